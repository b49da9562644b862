// Moments that have a sound. Every widget has a copy of this module, so they go through the window
// to reader/sounds.js, of which a page has one.

const EVENT = "fantan:cue";

/** @typedef {"card" | "chip" | "win"} Cue */

/** @param {Cue} name */
export function cue(name) {
  dispatchEvent(new CustomEvent(EVENT, { detail: name }));
}

/** @param {(name: Cue) => void} onCue */
export function watchCues(onCue) {
  addEventListener(EVENT, (event) => onCue(/** @type {CustomEvent} */ (event).detail));
}
