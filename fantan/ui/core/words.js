// The page's own labels. Python sends their translations with the first state: see labels.py.

/** @typedef {{ language: string, labels: Record<string, string[]>, forms: number[] }} Words */
/** @typedef {Record<string, string | number>} Blanks */

/** @type {Words | undefined} */
let words;

/** @param {Words} sent */
export function takeWords(sent) {
  words = sent;
}

export function language() {
  return current().language;
}

/**
 * As in Python: `say("Pass")`, `say("Hello, {name}.", { name })` or
 * `say("One card", "{count} cards", { count })`. The texts must be written out in the call, and a
 * `context` comes first among the blanks.
 * @param {string} one @param {string | Blanks} [many] @param {Blanks} [blanks]
 */
export function say(one, many, blanks) {
  return sayAround(one, many, blanks).join("");
}

/**
 * The same in parts, so that a blank can be an element, such as a link.
 * @template Blank
 * @param {string} one @param {string | Record<string, Blank>} [many] @param {Record<string, Blank>} [blanks]
 * @returns {(string | Exclude<Blank, number>)[]}
 */
export function sayAround(one, many, blanks) {
  /** @type {Record<string, any>} */
  const given = (typeof many === "string" ? blanks : many) ?? {};
  const translations = current().labels[given.context ? `${given.context}\x04${one}` : one];
  const text =
    typeof many === "string"
      ? (translations?.[formFor(given.count)] ?? (given.count === 1 ? one : many))
      : (translations?.[0] ?? one);
  const parts = text.split(/\{(\w+)\}/).map((part, at) => (at % 2 ? given[part] : part));
  return parts.map((part) => (typeof part === "number" ? String(part) : part));
}

/** Plural rules repeat with each hundred after the first. @param {number} count */
function formFor(count) {
  const whole = Math.abs(Math.round(count));
  return current().forms[whole < 200 ? whole : 100 + (whole % 100)];
}

function current() {
  if (!words) throw new Error("A label was asked for before the first state. Ask in a function.");
  return words;
}
