// Charts are drawn in Python (charts.py), which escapes every label.
import { h } from "../core/dom.js";

/** @param {string} markup from charts.py, and from nowhere else */
export function chart(markup) {
  return Object.assign(h("div"), { innerHTML: markup });
}
