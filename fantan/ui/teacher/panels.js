// The layout that the widgets of the teacher's page share.
import { div, h } from "../core/dom.js";
import { createRefusal, form, labelled, submitButton, textBox } from "../core/forms.js";
import { tabNote } from "../core/linked.js";

/** @param {Child[]} children */
export const teacherColumn = (...children) => div("ft-column ft-teacher-column", ...children);

/** @param {Child[]} children */
export const stack = (...children) => div("ft-column", ...children);

/** @param {string} title @param {Child[]} children */
export function panel(title, ...children) {
  return h("section", { class: "ft-panel" }, h("h3", {}, title), ...children);
}

/**
 * Fields and their button, with a place to say why they were refused.
 * @param {() => void} send @param {Child[]} children
 */
export function inlineForm(send, ...children) {
  const refusal = createRefusal();
  return {
    el: form("ft-wrap ft-inline-form", send, ...children, refusal.el),
    refuse: refusal.show,
  };
}

/**
 * A form with one box.
 * @param {string} label @param {string} verb @param {(text: string) => void} onSend @param {string} [placeholder]
 */
export function askFor(label, verb, onSend, placeholder) {
  const box = textBox({ placeholder });
  const field = labelled(label, box);
  const submit = submitButton(verb);
  return {
    ...inlineForm(() => onSend(box.value), field, submit),
    box,
    caption: field.children[0],
    submit,
  };
}

/** It leaves the teacher's page open. @param {string} href @param {string} text @param {string} [className] */
export function linkOut(href, text, className) {
  return h("a", { class: className, href, target: "_blank", rel: "noopener noreferrer" }, text);
}

/** How the teacher left a part of the page. @param {string} name */
export const viewNote = (name) => tabNote(`teacher:${name}`);
