// Form controls, each big enough for a finger.
import { h } from "./dom.js";

/**
 * @param {Record<string, string>} labels for each value
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
export function choice(labels, value, onChange) {
  const options = Object.entries(labels).map(([each, label]) =>
    h("option", { value: each, selected: each === value }, label),
  );
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { class: "ft-input", onchange: () => onChange(select.value) },
    ...options,
  );
  return select;
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} onChange */
export function tick(label, checked, onChange) {
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "checkbox", checked, onchange: () => onChange(box.checked) });
  return { box, el: h("label", { class: "ft-tick-box" }, box, h("span", {}, label)) };
}

/**
 * Gives null for an empty box, and leaves it to Python to refuse what does not fit.
 * @param {string} label @param {number | null} value @param {(value: number | null) => void} onChange
 */
export function numberField(label, value, onChange) {
  const oninput = () => onChange(input.value === "" ? null : Number(input.value));
  /** @type {HTMLInputElement} */
  const input = h("input", {
    class: "ft-input",
    type: "number",
    inputmode: "numeric",
    min: 0,
    value,
    oninput,
  });
  return h("label", { class: "ft-field" }, label, input);
}
