// Finds and compares the names in a sheet, as columns.py and names.py do for `read_results`.
import { codesIn, without } from "./result-codes.js";

/** @typedef {import("./cells.js").SheetRow} SheetRow */

const [LONGEST_NAME, LAST_HEADING_ROW] = [80, 10];
const UNSEEN = /[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/gu;

/** On one line, and no longer than fits in a report. @param {string} text */
export function tidyName(text, longest = LONGEST_NAME) {
  const plain = text
    .trim()
    .slice(0, 4 * longest)
    .replace(/\s+/g, " ")
    .replace(UNSEEN, "");
  return [...plain.normalize()].slice(0, longest).join("").trim();
}

/** Two names are one if this is the same. @param {string} name */
export function foldedName(name) {
  return tidyName(name)
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
}

/** @param {Record<string, string>} patterns what to look for in headings, from Python */
export function createNameReader(patterns) {
  const compiled = new Map(Object.entries(patterns).map(([key, text]) => [key, RegExp(text)]));
  /** @param {string} pattern @param {string} [text] */
  const has = (pattern, text = "") => Boolean(compiled.get(pattern)?.test(foldedName(text)));

  /** Its row of headings, if it has one, and the rows under that. @param {SheetRow[]} rows */
  function parts(rows) {
    const merit = (/** @type {SheetRow} */ { cells }) =>
      cells.filter((cell) => has("name", cell) || has("code", cell)).length;
    const firstCoded = rows.findIndex(({ codes }) => codes.length);
    const top = rows.slice(0, firstCoded < 0 ? 1 : Math.min(firstCoded, LAST_HEADING_ROW));
    const heading = top
      .filter(merit)
      .sort((a, b) => merit(a) - merit(b))
      .at(-1);
    // The headings come again where two lists were joined.
    const body = rows.filter(
      ({ line, cells }) => !heading || (line > heading.line && `${cells}` !== `${heading.cells}`),
    );
    return { titles: heading?.cells ?? [], body };
  }

  /** The columns that most likely hold the name. @param {ReturnType<typeof parts>} sheet */
  function guess({ titles, body }) {
    const coded = body.filter(({ codes }) => codes.length);
    const sample = (coded.length ? coded : body).slice(0, 50);
    const names = (/** @type {number} */ at) => sample.map(({ cells }) => nameInCell(cells[at]));
    const filled = columnsOf(sample).filter((at) => names(at).some(Boolean));
    const headed = filled.filter((at) => has("name", titles[at]) && !has("other", titles[at]));
    // A form may give the name twice: from the account, and from a question.
    const own = [...new Map(headed.map((at) => [`${names(at).map(foldedName)}`, at])).values()];
    const surnames = own.filter((at) => has("surname", titles[at]));
    if (own.length)
      return inOrder(
        [...own.filter((at) => !surnames.includes(at)).slice(-1), ...surnames],
        titles,
      );
    const isChat = body.some(({ cells, codes }) => !codes.length && has("time", cells.join(" ")));
    const worded = filled.filter((at) => 2 * names(at).filter(isWorded).length >= sample.length);
    return isChat ? [] : worded.slice(0, 1);
  }

  /** @param {string} text */
  function isWorded(text) {
    const count = (/** @type {RegExp} */ kind) => text.match(kind)?.length ?? 0;
    return count(/\p{L}/gu) > count(/\d/g) && !has("time", text);
  }

  /** From left to right, except that surnames come last. @param {number[]} columns @param {string[]} titles */
  function inOrder(columns, titles) {
    const place = (/** @type {number} */ at) =>
      has("surname", titles[at]) ? 1 + Number(has("second", titles[at])) : 0;
    return [...columns].sort((a, b) => place(a) - place(b) || a - b);
  }

  /** @param {SheetRow} row @param {number[]} columns */
  function nameIn({ cells }, columns) {
    return tidyName(columns.map((at) => nameInCell(cells[at])).join(" "));
  }

  /** Beside a code, only "Ada:" or "Ada Quill" is a name. Anything else is free text. */
  function nameInCell(cell = "") {
    const codes = codesIn(cell);
    // Our own export puts an apostrophe before "=" and the like.
    if (!codes.length) return has("nobody", cell) ? "" : tidyName(cell.replace(/^'(?=\P{L})/u, ""));
    const words = without(cell, codes).trim();
    const signed = /^([^:\t]{1,40}):$/.exec(words);
    if (signed) return has("code", words) ? "" : tidyName(signed[1]);
    const name = tidyName(words.replace(/^[ ,;–-]+|[ ,;–-]{1,9}$/g, ""));
    const isPlain = !/[\d\t:!?“”"]/.test(words) && name.split(" ").length <= 6;
    return isPlain && !/^\p{Ll}| \p{Ll}\S*$/u.test(name) ? name : "";
  }

  return { parts, guess, inOrder, nameIn };
}

/** @param {SheetRow[]} rows */
export function columnsOf(rows) {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return [...Array(width).keys()];
}
