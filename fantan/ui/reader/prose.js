// The language of what is not a widget: a lesson's prose, and its still pictures.
import { h } from "../core/dom.js";

const sheet = h("style");

/**
 * Shows one of the versions that locale/side_by_side.py wrote, or else leaves the English.
 * @param {string} language
 */
export function showProseIn(language) {
  const wanted = `.ft-in[lang="${language}"]`;
  const rules = `${wanted} { display: block !important } .ft-in:has(~ ${wanted}) { display: none }`;
  if (sheet.textContent !== rules) document.head.appendChild(sheet).textContent = rules;
}
