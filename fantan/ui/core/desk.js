// The parts that the teacher's widgets share.
import { fill, h } from "./dom.js";

/** @param {string} label @param {() => void} onclick */
export function button(label, onclick, primary = false) {
  return h(
    "button",
    { type: "button", class: primary ? "ft-button ft-primary" : "ft-button", onclick },
    label,
  );
}

/** @param {(Node | false | null | undefined | "")[]} children */
export function row(...children) {
  return h("div", { class: "ft-buttons" }, ...children);
}

/** @param {string} label @param {HTMLElement} control */
export function labelled(label, control) {
  return h("label", { class: "ft-desk-field" }, h("span", {}, label), control);
}

/** @param {string} placeholder */
export function textBox(placeholder) {
  return h("input", {
    class: "ft-input",
    placeholder,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
}

/** @param {() => void} send @param {(Node | false)[]} children */
export function form(send, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send();
  };
  return h("form", { class: "ft-desk-form", onsubmit }, ...children);
}

/**
 * How the teacher left a part of this tab, for after a reload or Back.
 * @param {string} name
 */
export function viewNote(name) {
  const key = `fantan:teacher:${name}`;
  return {
    read: () => sessionStorage.getItem(key),
    write: (/** @type {string} */ text) => sessionStorage.setItem(key, text),
  };
}

/** Where a form says why it was refused. */
export function createRefusal() {
  const el = h("p", { class: "ft-error", role: "alert", hidden: true });
  /** @param {string | undefined} text */
  function say(text) {
    el.hidden = !text;
    if (el.textContent !== (text ?? "")) fill(el, text);
  }
  return { el, say };
}
