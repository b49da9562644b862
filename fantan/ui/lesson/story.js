// The turns that led to a position, with any that is a clue marked.
import { withCards } from "../board/cards.js";
import { changed, fill, h } from "../core/dom.js";
import { say, sayAround } from "../core/words.js";

/** @param {HTMLElement} list @param {State.TurnState[]} turns */
export function drawStory(list, turns) {
  list.hidden = !turns.length;
  if (changed(list, turns)) fill(list, ...turns.flatMap((turn) => [told(turn), leftOut(turn)]));
}

/** @param {State.TurnState} turn */
function told(turn) {
  const label = turn.clue && h("small", {}, say("Clue"), " ");
  return h("li", { "data-clue": turn.clue }, label, ...move(turn).flat());
}

/** The learner is in seat 0. @param {State.TurnState} turn */
function move({ seat, name: called, card, refused }) {
  const name = h("b", {}, called);
  if (card) return [name, " ", withCards([{ card }])];
  const cards = withCards(refused);
  if (seat === 0)
    return refused
      ? sayAround("{you} passed on {cards}", { you: [name], cards })
      : sayAround("{you} passed", { you: name });
  return refused
    ? sayAround("{name} passed on {cards}", { name: [name], cards })
    : sayAround("{name} passed", { name });
}

/** @param {State.TurnState} turn */
function leftOut({ gap }) {
  const turns = say("{count} turn", "{count} turns", { count: gap });
  return gap > 0 && h("li", { "data-gap": true }, `… ${turns} …`);
}
