// Splits what was pasted into rows and cells. A spreadsheet's cells come with tabs between them.
import { codesIn } from "./result-codes.js";

/**
 * @typedef {object} SheetRow
 * @property {number} line
 * @property {string[]} cells
 * @property {import("./result-codes.js").FoundCode[]} codes mistyped ones too
 */

const [LONGEST_CELL, MOST_COLUMNS] = [10_000, 200];

/** Those that are not blank. @param {string} pasted @returns {SheetRow[]} */
export function rowsIn(pasted) {
  const text = pasted.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  let rows = split(text, separatorOf(text));
  // Excel shows a CSV with other separators than its own in one column, and copies it so.
  if (rows.every((cells) => cells.filter(Boolean).length < 2 && !cells[1])) {
    const column = rows.map(([first]) => first).join("\n");
    const separator = separatorOf(column);
    if (separator !== "\t") rows = split(column, separator);
  }
  return rows
    .map((cells, at) => ({ line: at + 1, cells, codes: cells.flatMap(codesIn) }))
    .filter(({ cells }) => /[\p{L}\p{N}\p{So}]/u.test(cells.join("")) && !/^sep=/.test(cells[0]));
}

/** A CSV's own text may be pasted too. Its separator splits off codes, or else headings. @param {string} text */
function separatorOf(text) {
  if (text.includes("\t")) return "\t";
  const isCode = (/** @type {string} */ cell) => codesIn(cell)[0]?.typed === cell;
  const splitsOffCodes = (/** @type {string} */ separator) =>
    split(text.slice(0, 50_000), separator).some((cells) => cells.length > 1 && cells.some(isCode));
  const [first, ...rest] = text.trim().split("\n", 50);
  const isHeading = !codesIn(first).length && rest.some((line) => codesIn(line).length);
  const separators = [";", ",", "|"];
  return (
    separators.find(splitsOffCodes) ??
    separators.find((each) => isHeading && first.includes(each)) ??
    "\t"
  );
}

/** A cell in quotation marks may hold anything, but a stray mark is only text. @param {string} text @param {string} separator */
function split(text, separator) {
  const quoted = `"((?:[^"]|""){0,${LONGEST_CELL}}?)"`;
  const cell = new RegExp(`(?: *${quoted} *|([^${separator}\\n]*))([${separator}\\n])`, "gy");
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, inQuotes, plain, end] of `${text}\n`.matchAll(cell)) {
    const cells = rows[rows.length - 1];
    const content = inQuotes?.replaceAll('""', '"') ?? plain;
    if (cells.length < MOST_COLUMNS) cells.push(content.trim().slice(0, LONGEST_CELL));
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}
