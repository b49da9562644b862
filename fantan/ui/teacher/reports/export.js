// Takes a table of the report to a spreadsheet, with the names put in. Its state is from export.py.
import { copyButton, saveFile } from "../../core/copy-and-save.js";
import { button } from "../../core/forms.js";

// A spreadsheet takes "=…" or "+…" for a formula and "1-2" for a date, unless it is marked.
const MISREAD = /^(?:[=+@-]|[\d\s.,:/%-]+$)/;

/**
 * @param {string} saveLabel @param {string} copyLabel
 * @param {State.ExportState} exported @param {(text: string) => string} named
 */
export function exportButtons(saveLabel, copyLabel, { file, table }, named) {
  const text = () =>
    table.map((cells) => `${cells.map((cell) => asCell(cell, named)).join("\t")}\r\n`).join("");
  return [
    button(saveLabel, () => saveFile(file, inUtf16(text()), "text/csv")),
    copyButton(copyLabel, text),
  ];
}

/** @param {string | number} cell @param {(text: string) => string} named */
function asCell(cell, named) {
  // With the device's own decimal sign, which is the one that its spreadsheet expects.
  if (typeof cell === "number")
    return cell.toLocaleString([], { useGrouping: false, numberingSystem: "latn" });
  const text = named(cell);
  const marked = MISREAD.test(text.normalize("NFKC")) ? `'${text}` : text;
  return /[",;]/.test(marked) ? `"${marked.replaceAll('"', '""')}"` : marked;
}

/**
 * Excel splits UTF-8 at commas or at semicolons, by country, but UTF-16 at tabs everywhere.
 * @param {string} text
 */
function inUtf16(text) {
  return Uint16Array.from(`\ufeff${text}`.split(""), (unit) => unit.charCodeAt(0));
}
