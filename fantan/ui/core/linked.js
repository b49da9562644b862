// What the link that opened this tab carried, as the page's arrival.js kept it.

/**
 * Hands a parameter over once, so that a reload does not undo what was chosen afterwards.
 * @param {"class" | "stars" | "teach" | "step"} name
 */
export function takeFromLink(name) {
  const value = sessionStorage.getItem(`fantan:${name}`);
  sessionStorage.removeItem(`fantan:${name}`);
  return value;
}

/** The same for a link within the course, which has no query. @param {"step"} name @param {number | null} value */
export function passOn(name, value) {
  if (value !== null) sessionStorage.setItem(`fantan:${name}`, `${value}`);
}
