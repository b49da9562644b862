// What the link that opened this tab carried, as the page's arrival.js kept it.

/**
 * Hands a parameter over once, so that a reload does not undo what was chosen afterwards.
 * @param {"class" | "stars" | "teach"} name
 */
export function takeFromLink(name) {
  const value = sessionStorage.getItem(`fantan:${name}`);
  sessionStorage.removeItem(`fantan:${name}`);
  return value;
}
