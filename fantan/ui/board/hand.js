// The player's hand: every card is a button, and the arrow keys move along it.
import { cardName } from "./card-names.js";
import { cardFace } from "./cards.js";
import { changed, childrenOf, div, h, keep, set } from "../core/dom.js";
import { say } from "../core/words.js";

const TARGET = 44; // the least width of a card that a finger can still hit
/** @returns {Record<string, string>} */
const markWords = () => ({
  named: say("named by the coach"),
  hint: say("the hint"),
  good: say("right", { context: "a card's mark" }),
  bad: say("not this one"),
});

/** @param {(card: string) => void} onCard */
export function createHand(onCard) {
  const cards = h("div", {
    class: "ft-hand",
    role: "group",
    "aria-label": say("Your hand"),
    onkeydown,
  });
  const el = div("ft-hand-room", cards);
  let place = 0;
  let room = 0;
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(el);

  /** Only on a resize: measuring in the middle of a draw would lay the page out twice. */
  function measure() {
    if (el.clientWidth) room = el.clientWidth - parseFloat(getComputedStyle(cards).paddingRight);
    balanceRows();
    set(el, { "data-measured": true });
  }

  /** Rows of equal length, as few as leave every card wide enough. */
  function balanceRows() {
    if (room < TARGET || !cards.children.length) return;
    const rows = Math.ceil(cards.children.length / Math.floor(room / TARGET));
    const across = Math.ceil(cards.children.length / rows);
    cards.style.setProperty("--across", `${across}`);
    // A single row is fanned: from -1 at the left to 1 at the right, and less for a few cards.
    const lean = (/** @type {number} */ at) =>
      rows > 1 ? 0 : (2 * at + 1 - across) / Math.max(across - 1, 8);
    childrenOf(cards).forEach((card, at) => card.style.setProperty("--lean", `${lean(at)}`));
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const count = cards.children.length;
    /** @type {Record<string, number>} */
    const goals = { ArrowLeft: place + count - 1, ArrowRight: place + 1, Home: 0, End: count - 1 };
    if (!(event.key in goals)) return;
    event.preventDefault();
    childrenOf(cards)[goals[event.key] % count].focus();
  }

  /** @param {State.HeldState} held */
  function make({ card }) {
    const button = h("button", { type: "button", class: "ft-bare ft-held" }, cardFace(card));
    set(button, { "data-card": card, "aria-label": cardName(card), onclick: () => onCard(card) });
    set(button, { onfocus: () => (place = childrenOf(cards).indexOf(button)) });
    return button;
  }

  /** @param {State.HeldState[]} hand @param {Record<string, string>} marks */
  function draw(hand, marks) {
    el.hidden = !hand.length;
    set(cards, { "data-some-fit": hand.some(({ playable }) => playable) });
    keep(
      cards,
      hand,
      ({ card }) => card,
      make,
      (button, { card, playable }) => {
        const about = [playable && say("playable"), markWords()[marks[card]]]
          .filter(Boolean)
          .join(", ");
        set(button, { "data-playable": playable, "data-mark": marks[card] });
        set(button, { "aria-description": about || null });
      },
    );
    const held = hand.map(({ card }) => card);
    if (changed(cards, held)) balanceRows();
  }

  /** Focuses the card that is where the last focused one was. Returns whether there is one. */
  function focus() {
    const button = childrenOf(cards).at(Math.min(place, cards.children.length - 1));
    button?.focus({ preventScroll: true });
    return Boolean(button);
  }
  return { el, draw, focus };
}
