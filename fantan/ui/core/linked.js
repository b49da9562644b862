// What this tab keeps through a reload or Back, such as what arrival.js found in its link.

/** @param {string} name */
export function tabNote(name) {
  const key = `fantan:${name}`;
  return {
    read: () => sessionStorage.getItem(key),
    write: (/** @type {string} */ text) => sessionStorage.setItem(key, text),
    forget: () => sessionStorage.removeItem(key),
  };
}

/**
 * Hands a parameter over once, so that a reload does not undo what was chosen afterwards.
 * @param {"class" | "stars" | "teach" | "step"} name
 */
export function takeFromLink(name) {
  const value = tabNote(name).read();
  tabNote(name).forget();
  return value;
}
