// The questions about how a family plays. Its state is from family.py.
import { withCards } from "../board/cards.js";
import { div, fill, h, keep, set } from "../core/dom.js";
import { button, row, smallPrint } from "../core/forms.js";
import { inTurn } from "../core/in-turn.js";
import { tabNote } from "../core/linked.js";
import { drawButtons } from "../core/theme.js";
import { widget } from "../core/widget.js";
import { say } from "../core/words.js";
import { pointToMoreBelow } from "../lesson/more-below.js";
import { printSheet } from "../teacher/paper/printing.js";

export default widget(({ el, tap, tell, signal }) => {
  const queue = inTurn(tap);
  const questions = div("ft-if-any ft-tiled ft-family-questions");
  const summary = h("p", { class: "ft-notice ft-well", role: "status" });
  const buttons = row();
  const note = smallPrint();
  const part = { class: "ft-panel ft-column ft-family", "data-part": true, tabindex: -1 };
  const panel = h("div", part, questions, summary, buttons, note);
  el.append(panel);
  pointToMoreBelow(panel, signal);

  const wasAtTable = tabNote("family-table");
  if (wasAtTable.read()) tell("reopen");
  /** @type {number | undefined} */
  let printed;

  /** @param {State.FamilyQuestion} question */
  function makeQuestion({ key: question, text, answers }) {
    const choices = answers.map(({ key, label }) =>
      button(withCards(label), () => queue.tap("answer", { question, key }), { "data-key": key }),
    );
    const about = { class: "ft-column", role: "group", "aria-label": text };
    return h("div", about, h("p", { "data-asks": true }, text), row(...choices));
  }

  /** @param {HTMLElement} part @param {State.FamilyQuestion} question */
  function markChosen(part, { chosen }) {
    for (const each of part.querySelectorAll("button"))
      set(each, { "aria-pressed": each.dataset.key === chosen });
  }

  return (/** @type {State.FamilyState} */ state) => {
    keep(questions, state.questions, ({ key }) => key, makeQuestion, markChosen);
    fill(summary, ...withCards(state.summary));
    const offered = [
      { action: "play", label: state.play, primary: true },
      { action: "change", label: state.questions.length ? "" : say("Change our rules") },
      { action: "print", label: say("Print our rules") },
    ].filter(({ label }) => label);
    drawButtons(buttons, offered, queue.tap);
    fill(note, state.note);
    if (state.hasTable) wasAtTable.write("yes");
    if (state.sheet && printed !== undefined && state.printed > printed) printSheet(state.sheet);
    printed = state.printed;
    queue.answered(true);
  };
});
