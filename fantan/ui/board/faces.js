// The characters' faces, which faces.css draws.
import { h, spokenAs } from "../core/dom.js";

/** @param {string} key */
export function face(key) {
  return h("span", { class: "ft-face", "data-face": key });
}

/** A face that shows whether it is beaten, next or still to come. @param {State.Portrait} state */
export function portrait({ face: key, standing, label }) {
  const attributes = { class: "ft-portrait", "data-standing": standing, ...spokenAs(label) };
  return h("span", attributes, face(key));
}
