// Keeps the teacher's list through a reload or Back. It holds names, so it stays in this one tab.
import { tabNote } from "../core/linked.js";

/**
 * @typedef {({ text: string } | { file: string }) & { alphabet?: string }} List as it was pasted, or a file in base 64
 * @typedef {{ list: List, edits: State.ListEdits }} Kept
 */

const note = tabNote("class-list");

/** @returns {Kept | null} */
export function keptList() {
  try {
    return JSON.parse(note.read() ?? "null");
  } catch {
    return null; // the browser allows no storage
  }
}

/** Whether there was room for it. If not, no earlier list is left to come back. @param {Kept} kept */
export function keepList(kept) {
  try {
    note.write(JSON.stringify(kept));
    return true;
  } catch {
    forgetList();
    return false;
  }
}

export function forgetList() {
  if (keptList()) note.forget();
}
