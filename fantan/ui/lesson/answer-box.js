// Where a number is typed. Python reads it, and the coach says what is wrong with it.
import { changed, div, fill, h, set } from "../core/dom.js";
import { button, form, submitButton, textBox } from "../core/forms.js";
import { say } from "../core/words.js";

/** @returns {Record<string, string>} */
const keyNames = () => ({
  "/": say("Fraction bar"),
  "%": say("Percent sign"),
  "-": say("Minus sign"),
});

/** @param {(typed: string) => void} onAnswer */
export function createAnswerBox(onAnswer) {
  const input = textBox({ type: "text", inputmode: "decimal", enterkeyhint: "done" });
  const label = h("span");
  const keys = div("ft-if-any ft-beside");
  const send = submitButton("", { primary: true });
  const submit = () => {
    if (input.readOnly) return;
    if (input.value.trim()) onAnswer(input.value);
    else input.focus();
  };
  const el = form("ft-answer-box", submit, h("label", {}, label, input), keys, send);

  /** A phone's number pad has no such sign. @param {string} sign */
  function key(sign) {
    const type = () => {
      const end = input.value.length;
      input.setRangeText(sign, input.selectionStart ?? end, input.selectionEnd ?? end, "end");
      input.focus();
    };
    return button(sign, type, {
      "aria-label": keyNames()[sign],
      "data-repeats": true,
      onmousedown: (event) => event.preventDefault(), // or the phone would put its keyboard away
    });
  }

  /** @param {State.ExerciseState} state */
  function draw({ at, box, solved }) {
    el.hidden = !box;
    // Any other redrawing leaves alone what is half typed.
    if (changed(input, [at, box?.typed])) {
      input.value = box?.typed ?? "";
      if (box?.mark === "bad" && document.activeElement === input) input.select();
    }
    if (!box) return;
    fill(label, box.label);
    fill(send, box.verb);
    if (changed(keys, box.keys)) fill(keys, ...box.keys.map(key));
    keys.hidden = send.hidden = input.readOnly = solved;
    set(input, { "data-verdict": box.mark, "aria-invalid": box.mark === "bad" });
  }
  return { el, input, draw };
}
