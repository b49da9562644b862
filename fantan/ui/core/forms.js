// Buttons and form fields, each big enough for a finger.
import { div, fill, h, set } from "./dom.js";
import { buttonClass } from "./theme.js";

/** @typedef {Attributes & { primary?: boolean }} Extras */

/** @param {Child | Child[]} label @param {() => void} onclick @param {Extras} [extras] */
export function button(label, onclick, { primary, ...more } = {}) {
  const attributes = { type: "button", class: buttonClass(primary), onclick, ...more };
  return h("button", attributes, ...[label].flat());
}

/** The button that sends its form. @param {string} label @param {Extras} [extras] */
export function submitButton(label, extras) {
  return button(label, () => {}, { type: "submit", ...extras });
}

/** @param {Child | Child[]} label @param {string} href @param {Extras} [extras] */
export function linkButton(label, href, { primary, ...more } = {}) {
  return h("a", { class: buttonClass(primary), href, ...more }, ...[label].flat());
}

/** @param {Child[]} children */
export function row(...children) {
  return div("ft-buttons", ...children);
}

/**
 * The answers to a question before a loss. The safe one comes first.
 * @param {string} keep @param {() => void} onKeep @param {string} lose @param {() => void} onLose
 */
export function keepOrLose(keep, onKeep, lose, onLose) {
  return row(button(keep, onKeep, { primary: true }), button(lose, onLose));
}

/** What waits to be asked for. @param {Child} summary @param {Child[]} children */
export function folded(summary, ...children) {
  return h("details", {}, h("summary", {}, summary), ...children);
}

/** A code to write down or copy, which one tap selects. @param {string} code */
export function bigCode(code, className = "") {
  return h("b", { class: `ft-big-code ${className}` }, code);
}

/** The same in small type. @param {string} text */
export function copyable(text) {
  return h("code", { class: "ft-copyable" }, text);
}

/** @param {Child[]} children */
export function smallPrint(...children) {
  return h("p", { class: "ft-small" }, ...children);
}

/** A control under its label. @param {Child} label @param {HTMLElement} control */
export function labelled(label, control) {
  return h("label", { class: "ft-column ft-labelled" }, h("span", {}, label), control);
}

/** A control beside its label. @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", { class: "ft-beside ft-field" }, label, control);
}

/** For text that the keyboard must not correct. @param {Attributes} [more] */
export function textBox(more) {
  const asTyped = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return h("input", { class: "ft-input", ...asTyped, ...more });
}

/** @param {Attributes} more */
export function codeBox(more) {
  return textBox({ autocapitalize: "characters", ...more });
}

/**
 * @param {Record<string, string> | [string, string][]} labels for each value
 * @param {string} value
 * @param {(value: string) => void} [onChange]
 */
export function choice(labels, value, onChange) {
  const options = (Array.isArray(labels) ? labels : Object.entries(labels)).map(([each, label]) =>
    h("option", { value: each, selected: each === value }, label),
  );
  const select = h("select", { class: "ft-input" }, ...options);
  select.onchange = () => onChange?.(select.value);
  return select;
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} onChange */
export function tick(label, checked, onChange) {
  const box = h("input", { type: "checkbox", checked });
  box.onchange = () => onChange(box.checked);
  return { box, el: h("label", { class: "ft-beside ft-tick-box" }, box, h("span", {}, label)) };
}

/**
 * Gives null for an empty box, and leaves it to Python to refuse what does not fit.
 * @param {string} label @param {number | null} value @param {(value: number | null) => void} onChange
 */
export function numberField(label, value, onChange) {
  const box = textBox({ type: "number", inputmode: "numeric", min: 0, value });
  box.oninput = () => onChange(box.value === "" ? null : Number(box.value));
  return field(label, box);
}

/** @param {string} className @param {() => void} send @param {Child[]} children */
export function form(className, send, ...children) {
  const element = h("form", { class: className }, ...children);
  element.onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  return element;
}

/**
 * A box with its buttons, which sends nothing while it is empty.
 * @param {HTMLInputElement} box @param {(code: string) => void} send @param {Child[]} buttons
 */
export function codeForm(box, send, ...buttons) {
  const sendIfTyped = () => (box.value.trim() ? send(box.value) : box.focus());
  return form("ft-buttons", sendIfTyped, box, ...buttons);
}

/** Where a form says why it was refused. */
export function createRefusal() {
  const el = h("p", { class: "ft-notice ft-error", role: "alert", hidden: true });
  /** @param {string | undefined} text */
  function show(text) {
    el.hidden = !text;
    if (el.textContent !== (text ?? "")) fill(el, text);
  }
  return { el, show };
}

/**
 * One line to type in, with its button and a place for what is wrong with it.
 * @param {string} label @param {string} verb @param {(text: string) => void} onSend
 */
export function typedLine(label, verb, onSend) {
  const input = textBox({ type: "text" });
  const fault = h("p", { class: "ft-fault", role: "alert" });
  const send = () => onSend(input.value);
  const el = form("ft-typed", send, labelled(label, input), submitButton(verb), fault);
  /** @param {string} text */
  function showFault(text) {
    set(input, { "aria-invalid": Boolean(text) });
    fill(fault, text);
  }
  return { el, input, showFault };
}

/**
 * A button that asks for a file, and the hidden input that goes beside it.
 * @param {string} label @param {(file: File) => void} onFile @param {string} [accept]
 */
export function fileButton(label, onFile, accept) {
  const picker = h("input", { type: "file", accept, hidden: true });
  picker.onchange = () => {
    const file = picker.files?.[0];
    picker.value = ""; // so that the same file can be chosen again once it has changed
    if (file) onFile(file);
  };
  return [button(label, () => picker.click()), picker];
}

/** @param {Blob} file @returns {Promise<string>} */
export function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
