// The language of what is not a widget: a lesson's prose, and its still pictures.
import { h } from "./dom.js";
import { wantedLanguage, watchLanguage } from "./language.js";

const SHEET = "fantan-shown-language";

/**
 * Shows the wanted one of the versions that locale/side_by_side.py wrote, or else the English.
 * @param {string[]} offered @param {AbortSignal} signal
 */
export function showWantedLanguage(offered, signal) {
  const sheet =
    document.getElementById(SHEET) ?? document.head.appendChild(h("style", { id: SHEET }));
  function show() {
    const wanted = `.ft-in[lang="${wantedLanguage(offered)}"]`;
    const rules = `${wanted} { display: block } .ft-in:has(~ ${wanted}) { display: none }`;
    if (sheet.textContent !== rules) sheet.textContent = rules;
  }
  watchLanguage(show, signal);
  show();
}
