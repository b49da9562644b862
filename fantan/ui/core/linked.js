// What this tab keeps through a reload or Back, such as what arrival.js found in its link.
import { withStorage } from "./storage.js";

const PREFIX = "fantan:";
const FROM_LINKS = ["class", "form", "stars", "teach"].map((name) => PREFIX + name);
// When Start over was last chosen on this device. Each tab keeps the time that it knows of.
const STARTED_OVER = `${PREFIX}started-over`;

/** @param {string} name */
export function tabNote(name) {
  const key = PREFIX + name;
  forgetTheLastLearner();
  return {
    read: () => (forgetTheLastLearner(), sessionStorage.getItem(key)),
    write: (/** @type {string} */ text) => sessionStorage.setItem(key, text),
    forget: () => sessionStorage.removeItem(key),
  };
}

/**
 * Hands a parameter over once, so that a reload does not undo what was chosen afterwards.
 * @param {"class" | "stars" | "teach" | "step" | "rung" | "deal" | "puzzle"} name
 */
export function takeFromLink(name) {
  const value = tabNote(name).read();
  tabNote(name).forget();
  return value;
}

/** Clears the notes of every tab, which may hold names. The others do so before they read one. */
export function startOverInEveryTab() {
  withStorage(() => localStorage.setItem(STARTED_OVER, `${Date.now()}`));
  sessionStorage.setItem(STARTED_OVER, "now");
  forgetTheLastLearner();
}

/** @param {() => void} onStartOver in another tab @param {AbortSignal} signal */
export function watchStartOver(onStartOver, signal) {
  addEventListener("storage", ({ key }) => key === STARTED_OVER && onStartOver(), { signal });
}

function forgetTheLastLearner() {
  withStorage(() => {
    const latest = withStorage(() => localStorage.getItem(STARTED_OVER)) ?? "";
    if ((sessionStorage.getItem(STARTED_OVER) ?? latest) !== latest)
      for (const key of Object.keys(sessionStorage))
        if (key.startsWith(PREFIX) && !FROM_LINKS.includes(key)) sessionStorage.removeItem(key);
    sessionStorage.setItem(STARTED_OVER, latest);
  });
}
