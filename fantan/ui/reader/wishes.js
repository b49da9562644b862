// How the reader wants to listen. It belongs to the device, so it is kept in the browser alone.
import { withStorage } from "../core/storage.js";

/**
 * `aloud` is "on", "off" or "by-link", `sounds` is "on" or "off", `speed` is a key of SPEEDS, and
 * each language has a voice of its own.
 * @typedef {"aloud" | "sounds" | "speed" | `voice:${string}`} Wish
 */

/** @type {Record<string, number>} */
export const SPEEDS = { slow: 0.75, normal: 0.95, fast: 1.25 };

/** @type {Map<Wish, string>} those that storage has refused */
const unsaved = new Map();

/** @param {Wish} name */
export function wish(name) {
  return unsaved.get(name) ?? withStorage(() => localStorage.getItem(`fantan:${name}`)) ?? "";
}

/** @param {Wish} name @param {string} value */
export function setWish(name, value) {
  unsaved.set(name, value);
  withStorage(() => {
    localStorage.setItem(`fantan:${name}`, value);
    unsaved.delete(name);
  });
}

export function wantsAllRead() {
  return ["on", "by-link"].includes(wish("aloud"));
}
