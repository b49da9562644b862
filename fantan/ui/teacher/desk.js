// The layout that the widgets of the teacher's page share.
import { h } from "../core/dom.js";
import { form } from "../core/forms.js";
import { tabNote } from "../core/linked.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** @param {Child[]} children */
export const desk = (...children) => h("div", { class: "ft-desk" }, ...children);

/** @param {Child[]} children */
export const stack = (...children) => h("div", { class: "ft-desk-stack" }, ...children);

/** @param {string} title @param {Child[]} children */
export function panel(title, ...children) {
  return h("section", { class: "ft-panel" }, h("h3", {}, title), ...children);
}

/** @param {() => void} send @param {Child[]} children */
export const deskForm = (send, ...children) => form("ft-desk-form", send, ...children);

/** How the teacher left a part of the page. @param {string} name */
export const viewNote = (name) => tabNote(`teacher:${name}`);
