// The question that comes before moves are thrown away. Its words are from cautions.py.
import { withCards } from "../board/cards.js";
import { h } from "../core/dom.js";
import { keepOrLose } from "../core/forms.js";

/** @param {State.Caution} caution @param {Send} tap */
export function cautionPanel({ title, text, yes, no }, tap) {
  const [keep, lose] = [() => tap("no"), () => tap("yes")];
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) => key === "Escape" && keep();
  const pieces = [text].flat().map((piece) => (typeof piece === "string" ? piece : piece.card));
  const spoken = `${title} ${pieces.join("")}`;
  return h(
    "div",
    { class: "ft-panel ft-column", role: "alertdialog", "aria-label": spoken, onkeydown },
    h("p", { class: "ft-title" }, title),
    h("p", {}, ...withCards(text)),
    keepOrLose(no, keep, yes, lose),
  );
}
