// Keeps the teacher's list through a reload or Back. It holds names, so it stays in this one tab.

/**
 * @typedef {({ text: string } | { file: string }) & { alphabet?: string }} List as it was pasted, or a file in base 64
 * @typedef {{ class: string, source: string, names: Record<string, string> }} Edits
 * @typedef {{ list: List, edits: Edits }} Kept
 */

const KEY = "fantan:class-list";

/** @returns {Kept | null} */
export function keptList() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null; // the browser allows no storage
  }
}

/** Whether there was room for it. If not, no earlier list is left to come back. @param {Kept} kept */
export function keepList(kept) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
    return true;
  } catch {
    forgetList();
    return false;
  }
}

export function forgetList() {
  if (keptList()) sessionStorage.removeItem(KEY);
}
