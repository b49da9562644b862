// Ask the coach: the three ways in, and the screen that is open. Its state is from ask.py.
import { changed, div, fill, find, h } from "../core/dom.js";
import { createEditor } from "../editor/editor.js";
import {
  button,
  codeBox,
  createRefusal,
  form,
  labelled,
  row,
  submitButton,
} from "../core/forms.js";
import { tabNote } from "../core/linked.js";
import { createRealGame } from "./real-game.js";
import { drawButtons } from "../core/theme.js";
import { createVerdict } from "./verdict.js";
import { widget } from "../core/widget.js";

// Where the keyboard goes on a new screen, if what it was on has gone.
const FIRST_STOPS = [".ft-held", '.ft-pick[tabindex="0"]', "input", ".ft-button"];

export default widget((page) => {
  const { el, tap } = page;
  const ways = div("ft-buttons ft-ask-ways");
  const note = h("p", { class: "ft-small ft-if-any" });
  const editor = createEditor(tap, "ask:position");
  const verdict = createVerdict(page);
  const game = createRealGame(tap);
  const code = createCodeBox(tap);
  const head = div("ft-wrap", ways, note);
  const whole = div("ft-column ft-ask", head, editor.el, verdict.el, game.el, code.el);
  el.append(whole);
  let isFirst = true;

  function takeFocus() {
    const shown = (/** @type {string} */ stop) =>
      /** @type {HTMLElement[]} */ ([...whole.querySelectorAll(stop)]).find(
        (at) => at.offsetParent,
      );
    FIRST_STOPS.map(shown).find(Boolean)?.focus({ preventScroll: true });
  }

  return (/** @type {State.AskState} */ state) => {
    const focused = document.activeElement;
    const wasInUse = whole.contains(focused) || Boolean(find(ways, "[data-key=back]"));
    drawButtons(ways, state.ways, tap);
    fill(note, state.note);
    editor.draw(state.editor);
    verdict.draw(state.verdict, state.why);
    game.draw(state.game);
    code.draw(state.code);
    const isNew = changed(whole, [state.screen, Boolean(state.game?.turns)]) && !isFirst;
    isFirst = false;
    if (!isNew || !wasInUse) return;
    if (!ways.contains(document.activeElement)) takeFocus();
    whole.scrollIntoView({ block: "start" });
  };
});

/** @param {Send} tap */
function createCodeBox(tap) {
  const typed = tabNote("ask:code");
  const box = codeBox({ value: typed.read(), oninput: () => typed.write(box.value) });
  const send = (/** @type {string} */ action) => tap(action, { text: box.value });
  const refusal = createRefusal();
  const el = form("ft-panel ft-column ft-ask-code", () => send("solve"));

  /** @param {State.CodeBoxState | null} state */
  function draw(state) {
    el.hidden = !state;
    if (!state) return;
    if (changed(el, state.label)) {
      const solve = submitButton(state.solve, { primary: true });
      const ask = button(state.ask, () => send("ask"));
      fill(el, labelled(state.label, box), refusal.el, row(solve, ask));
    }
    refusal.show(state.refusal);
  }
  return { el, draw };
}
