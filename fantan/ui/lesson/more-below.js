// A phone cannot show a lesson's words and the board after them at once, and a child may not think
// to scroll. So while the thing to tap is below the screen, an arrow offers to bring it up.
import { h } from "../core/dom.js";
import { button } from "../core/forms.js";
import { partsAround, reveal } from "./onward.js";
import { guardAgainstRepeats } from "../core/presses.js";
import { say } from "../core/words.js";

const TO_TAP = ".ft-felt, .ft-dock > .ft-buttons, .ft-primary";
const PARTS = "[data-part], .ft-table"; // no arrow leads away from a game
const PASSED = 64; // px; a part that ends above this is behind the learner

/** @param {HTMLElement} part @param {AbortSignal} signal */
export function pointToMoreBelow(part, signal) {
  const bottomOf = (/** @type {Element} */ each) => each.getBoundingClientRect().bottom;
  const lowest = () =>
    [...part.querySelectorAll(TO_TAP)].sort((one, other) => bottomOf(other) - bottomOf(one))[0];
  const arrow = button("", () => reveal(lowest(), "end"), {
    primary: true,
    "aria-label": say("More below"),
  });
  const el = h("div", { class: "ft ft-more-below", hidden: true }, arrow);
  guardAgainstRepeats(el); // or a second tap would press whatever came up under it
  document.body.append(el);

  function look() {
    const current = partsAround(part, PARTS).find((each) => bottomOf(each) > PASSED);
    const target = current === part && lowest();
    el.hidden = !target || bottomOf(target) < innerHeight + 1;
  }
  const watchers = [
    new ResizeObserver(look),
    new IntersectionObserver(look, { threshold: [0, 1] }),
  ];
  for (const watcher of watchers) watcher.observe(part);
  for (const name of ["scroll", "resize"]) addEventListener(name, look, { capture: true, signal });
  signal.addEventListener("abort", () => {
    for (const watcher of watchers) watcher.disconnect();
    el.remove();
  });
}
