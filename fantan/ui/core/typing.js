// One line to type in, with its button and a place for what is wrong with it.
import { fill, h, set } from "./dom.js";

/** @param {string} label @param {string} verb @param {(text: string) => void} onSend */
export function typedLine(label, verb, onSend) {
  const input = h("input", {
    class: "ft-input",
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const fault = h("p", { class: "ft-fault", role: "alert" });
  const el = h(
    "form",
    {
      class: "ft-typed",
      onsubmit(event) {
        event.preventDefault();
        onSend(input.value);
      },
    },
    h("label", {}, h("span", {}, label), input),
    h("button", { type: "submit", class: "ft-button" }, verb),
    fault,
  );
  return {
    el,
    input,
    /** @param {string} text */
    showFault(text) {
      set(input, { "aria-invalid": Boolean(text) });
      fill(fault, text);
    },
  };
}
