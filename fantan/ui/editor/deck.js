// The whole deck, with every card a button. It is one stop for the Tab key. Its state is from deck.py.
import { cardName } from "../board/card-names.js";
import { cardFace } from "../board/cards.js";
import { div, h, keep, set } from "../core/dom.js";
import { button } from "../core/forms.js";

const SUIT = 13;

/** @param {(card: string) => void} onCard */
export function createDeck(onCard) {
  const suits = [0, 1, 2, 3].map(() => h("div"));
  const cards = h("div", { class: "ft-suits", role: "group", onkeydown }, ...suits);
  const felt = div("ft-column ft-deck", cards);
  const picks = () => [...cards.querySelectorAll("button")];
  let stop = "7♠";

  /** @param {string} card */
  function stopAt(card) {
    stop = card;
    for (const pick of picks()) set(pick, { tabindex: pick.dataset.card === stop ? 0 : -1 });
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const all = picks();
    const at = all.findIndex((pick) => pick === event.target);
    const start = at - (at % SUIT);
    /** @type {Record<string, number>} */
    const goals = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - SUIT,
      ArrowDown: at + SUIT,
      Home: start,
      End: start + SUIT - 1,
    };
    if (!(event.key in goals)) return;
    event.preventDefault();
    all.at(goals[event.key] % all.length)?.focus();
  }

  /** @param {State.PickState} pick */
  function make({ card }) {
    return button(cardFace(card), () => onCard(card), {
      class: "ft-bare ft-pick",
      "aria-label": cardName(card),
      "data-card": card,
      onfocus: () => stopAt(card),
    });
  }

  /** @param {State.DeckState} deck */
  function draw({ label, suits: rows, pressed }) {
    set(cards, { "aria-label": label });
    /** @param {HTMLElement} pick @param {State.PickState} state */
    const update = (pick, { where, fits, about }) =>
      set(pick, {
        "data-where": where,
        "data-fits": fits,
        "aria-pressed": pressed && where === pressed,
        "aria-description": about || null,
      });
    rows.forEach((row, suit) => keep(suits[suit], row, ({ card }) => card, make, update));
    stopAt(stop);
  }
  return { el: div("ft-deck-room", felt), felt, draw };
}
