// The answers to tap, other than the cards in the hand: words, numbers and other people's moves.
import { cardFace, cardName, withCards } from "../board/cards.js";
import { changed, fill, h, set } from "../core/dom.js";

/** @typedef {{ label: string, card: string | null, place: string | null, mark: string | null }} Answer */

/** @type {Record<string, string>} */
const MARK_WORDS = { good: "right", bad: "not this one", hint: "the answer", named: "your answer" };

/** @param {HTMLElement} row @param {Answer[]} answers @param {(label: string) => void} onAnswer */
export function drawAnswers(row, answers, onAnswer) {
  if (
    !changed(
      row,
      answers.map(({ label, card }) => [label, card]),
    )
  )
    return;
  const asMoves = answers.some(({ card }) => card);
  const buttons = answers.map(({ label, card }) => {
    const face =
      card &&
      h("span", { class: "ft-move", role: "img", "aria-label": cardName(card) }, cardFace(card));
    const words = h("span", {}, ...withCards(label));
    return h(
      "button",
      { type: "button", class: "ft-button", "data-answer": label, onclick: () => onAnswer(label) },
      words,
      face,
    );
  });
  set(row, { "data-moves": asMoves });
  fill(row, ...buttons);
}

/**
 * Marks every answer inside `level`, whether it is a button of the row or a seat.
 * @param {HTMLElement} level
 * @param {{ answers: Answer[], solved: boolean }} state
 */
export function markAnswers(level, { answers, solved }) {
  for (const button of level.querySelectorAll("button")) {
    const answer = answers.find(({ label }) => label === button.dataset.answer);
    if (!answer) continue;
    const { mark } = answer;
    set(button, {
      "data-verdict": mark,
      "aria-description": mark && MARK_WORDS[mark],
      "aria-disabled": solved || null,
    });
  }
}
