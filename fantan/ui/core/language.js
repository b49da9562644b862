// Which language the reader wants. Every widget has a copy of this module, so the choice is kept in
// the browser, and news of it goes through the window.
import { withStorage } from "./storage.js";
const KEY = "fantan:language";

/** The reader's choice, or else the first of the browser's that is on offer. @param {string[]} offered */
export function wantedLanguage(offered) {
  const wishes = [chosen(), ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
  return wishes.find((tag) => offered.includes(tag)) ?? offered[0];
}

/** @param {string} tag */
export function chooseLanguage(tag) {
  document.documentElement.dataset.fantanLanguage = tag; // in case storage is refused
  withStorage(() => localStorage.setItem(KEY, tag));
  dispatchEvent(new Event(KEY));
}

/** @param {() => void} onChange @param {AbortSignal} signal */
export function watchLanguage(onChange, signal) {
  addEventListener(KEY, onChange, { signal });
  addEventListener("storage", ({ key }) => key === KEY && onChange(), { signal });
}

function chosen() {
  return (
    withStorage(() => localStorage.getItem(KEY)) ??
    document.documentElement.dataset.fantanLanguage ??
    ""
  );
}
