// A repeated press must not act on the screen that the first one brought up.
//
// After a press, a shield takes any more of the same: it covers the spot under the finger, or it
// bears the name of the key. It is part of the document, since the next screen may be another
// widget's. A button that is `data-repeats` raises none.
import { h } from "./dom.js";

const REPEAT = 550; // ms; a press that follows another sooner than this is the same press again
const SLOW_REPEAT = 900; // on Hint, whose second press gives the answer away
const FIRST_LOOK = 350; // ms that a new screen is up before anyone can mean to press it

/** @typedef {{ x: number, y: number } | { key: string }} Press */

/**
 * @param {HTMLElement} root
 * @returns {() => void} to call as the answer to a press is drawn, which may be long after it
 */
export function guardAgainstRepeats(root) {
  /** @type {KeyboardEvent | null} The one whose click is being handled. */
  let stroke = null;
  /** @type {Press | null} */
  let latest = null;

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    stroke = event;
    setTimeout(() => stroke === event && (stroke = null));
    if (event.type === "keyup" || (latest && "key" in latest && latest.key === event.key)) return;
    latest = null; // whoever reaches for another key has seen the screen
    for (const shield of keyShields()) if (shield.dataset.press !== event.key) shield.remove();
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const target =
      event.target instanceof Element && event.target.closest("button, a, [data-open]");
    // A script's click is a press only while a key is being handled, and not just after one.
    const isByKey = stroke && (event.isTrusted || stroke.eventPhase !== Event.NONE);
    if (!target || !(event.detail || isByKey)) return;
    if (target.matches("[data-repeats]")) return void (latest = null);
    const key = event.detail ? undefined : stroke?.key;
    const isRepeat = key && (stroke?.repeat || keyShields().some((s) => s.dataset.press === key));
    if (isRepeat) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (!key) keyShields().forEach((shield) => shield.remove());
    latest = key ? { key } : { x: event.clientX, y: event.clientY };
    raise(latest, target.matches("[data-key=hint]") ? SLOW_REPEAT : REPEAT);
  }

  root.addEventListener("keydown", onKey, true);
  root.addEventListener("keyup", onKey, true);
  root.addEventListener("click", onClick, true);
  return () => latest && raise(latest, FIRST_LOOK);
}

function keyShields() {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".ft-shield[data-press]")]);
}

/** @param {Press} press @param {number} time */
function raise(press, time) {
  const shield =
    "key" in press
      ? h("div", { class: "ft-shield", "data-press": press.key, hidden: true })
      : h("div", {
          class: "ft-shield",
          style: `left: ${press.x}px; top: ${press.y}px`,
          onmousedown: (event) => event.preventDefault(), // or the focus would leave the board
          onclick: () => raise(press, REPEAT),
        });
  document.body.append(shield);
  setTimeout(() => shield.remove(), time);
}
