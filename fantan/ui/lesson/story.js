// The turns that led to a position, with any that is a clue marked.
import { withCards } from "../board/cards.js";
import { changed, counted, fill, h } from "../core/dom.js";

/** @param {HTMLElement} list @param {State.TurnState[]} turns */
export function drawStory(list, turns) {
  list.hidden = !turns.length;
  if (changed(list, turns)) fill(list, ...turns.flatMap((turn) => [told(turn), leftOut(turn)]));
}

/** @param {State.TurnState} turn */
function told({ name, card, clue, refused }) {
  const pass = refused ? ["passed on ", ...withCards(refused)] : ["passed"];
  return h(
    "li",
    { "data-clue": clue },
    clue && h("small", {}, "Clue "),
    h("b", {}, name),
    " ",
    ...(card ? withCards([{ card }]) : pass),
  );
}

/** @param {State.TurnState} turn */
function leftOut({ gap }) {
  return gap > 0 && h("li", { "data-gap": true }, `… ${counted(gap, "turn")} …`);
}
