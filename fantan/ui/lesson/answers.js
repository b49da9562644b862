// The answers to tap, other than the cards in the hand: words, numbers and other people's moves.
import { cardPicture, withCards } from "../board/cards.js";
import { changed, fill, h, set } from "../core/dom.js";
import { button } from "../core/forms.js";
import { say } from "../core/words.js";

/** @returns {Record<string, string>} */
const markWords = () => ({
  good: say("right", { context: "answer" }),
  bad: say("not this one"),
  hint: say("the answer"),
  named: say("your answer"),
});

/** @param {HTMLElement} row @param {State.MarkedButton[]} answers @param {(key: string) => void} onAnswer */
export function drawAnswers(row, answers, onAnswer) {
  const unmarked = answers.map(({ key, label, card }) => [key, label, card]);
  if (!changed(row, unmarked)) return;
  const buttons = answers.map(({ key, label, card }) => {
    const face = card && cardPicture(card, "ft-move");
    const words = h("span", {}, ...withCards(label));
    return button([words, face], () => onAnswer(key), { "data-answer": key });
  });
  set(row, { "data-moves": answers.some(({ card }) => card) });
  fill(row, ...buttons);
}

/**
 * Marks every answer inside `current`, whether it is a button of the row or a seat.
 * @param {HTMLElement} current
 * @param {State.ExerciseState} state
 */
export function markAnswers(current, { answers, solved }) {
  for (const control of current.querySelectorAll("button")) {
    const answer = answers.find(({ key }) => key === control.dataset.answer);
    if (!answer) continue;
    const { mark } = answer;
    set(control, {
      "data-verdict": mark,
      "aria-description": mark && markWords()[mark],
      "aria-disabled": solved || null,
    });
  }
}
