// Takes a sheet in, from the box or from a file, and has the teacher confirm where its names are.
import { div, fill, find, h } from "../../../core/dom.js";
import {
  button,
  choice,
  createRefusal,
  fileButton,
  inBase64,
  labelled,
  row,
  smallPrint,
} from "../../../core/forms.js";
import { language, say } from "../../../core/words.js";
import { keptAcrossRebuilds } from "../../rebuilds.js";
import { preview } from "./preview.js";

/**
 * @typedef {import("./list.js").Sheet} Sheet
 * @typedef {object} Waiting
 * @property {Sheet[]} sheets to be confirmed, one at a time
 * @property {Sheet} [old] the loaded sheet whose ticks are being changed
 * @property {{ data: string, asked: number, answer?: State.OpenedFileState }} [file]
 */

const MOST_SHEETS = 12;

/**
 * @param {import("../../../core/widget.js").Page} page @param {State.ReadingState} reading
 * @param {import("./list.js").List} list @param {() => void} onAdded
 */
export function createLoader(page, { takesFiles, mostBytes, mostRows, alphabets }, list, onAdded) {
  /** @type {{ now: Waiting }} */
  const waiting = keptAcrossRebuilds(page, "waiting", () => ({ now: { sheets: [] } }));
  const refusal = createRefusal();
  const pasted = h("textarea", {
    class: "ft-input",
    rows: 2,
    spellcheck: "false",
    autocomplete: "off",
    placeholder: say("Names and codes, with their headings. Your register works too."),
  });
  const box = h(
    "div",
    { class: "ft-panel", ondragover: ownDrop, ondrop: ownDrop },
    labelled(say("Paste your form's sheet"), pasted),
    refusal.el,
    row(
      button(say("Show the report"), loadText, { primary: true }),
      ...(takesFiles
        ? fileButton(say("Load a CSV or Excel file"), loadFile, ".csv,.tsv,.txt,.xlsx,.zip")
        : []),
    ),
    smallPrint(takesFiles ? say("Pasted names stay in this tab.") : copyTheCells()),
  );
  const asking = div("ft-if-any");

  function copyTheCells() {
    return say(
      "On Binder no file is loaded, so that names stay in this tab. Open the sheet, copy its cells and paste them here.",
    );
  }

  /** @param {Blob} blob */
  function isTooBig({ size }) {
    const limit = say("That is too big. The limit is {most} MB.", { most: mostBytes / 1e6 });
    refusal.show(size > mostBytes ? limit : "");
    return size > mostBytes;
  }

  function loadText() {
    if (!pasted.value.trim()) refusal.show(say("Paste the sheet into the box first."));
    else if (!isTooBig(new Blob([pasted.value]))) ask({ sheets: [guessed(pasted.value)] });
  }

  /** @param {File} file */
  function loadFile(file) {
    if (isTooBig(file)) return;
    const refuse = () => refusal.show(say("{file} could not be read.", { file: file.name }));
    inBase64(file).then((data) => open(data, ""), refuse);
  }

  /** Python turns it into text. @param {string} data @param {string} alphabet */
  function open(data, alphabet) {
    const asked = Date.now();
    waiting.now.file = { data, asked };
    page.tell("file", { file: data, alphabet, asked });
  }

  /** A dropped file is never left to JupyterLab or the browser. @param {DragEvent} event */
  function ownDrop(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (event.type !== "drop" || !file) return;
    if (takesFiles) loadFile(file);
    else refusal.show(copyTheCells());
  }

  /** @param {string} text @returns {Sheet} */
  function guessed(text) {
    const sheet = { text, columns: /** @type {number[]} */ ([]) };
    sheet.columns = list.reader.guess(list.partsOf(sheet));
    return sheet;
  }

  /** @param {Sheet} sheet @param {Sheet[]} others */
  function whyNot(sheet, others) {
    const rows = [sheet, ...others].flatMap((each) => list.partsOf(each).body);
    const answers = rows.reduce((sum, { codes }) => sum + (codes.length || 1), 0);
    if (!list.partsOf(sheet).body.length)
      return say("That sheet has no names and no result codes.");
    if (answers > mostRows)
      return say("That list is too long. The limit is {most} rows.", {
        most: mostRows.toLocaleString(language()),
      });
    if (others.length < MOST_SHEETS) return "";
    return say("Up to {most} sheets can be loaded together. Take one out.", { most: MOST_SHEETS });
  }

  /** @param {Waiting} next */
  function ask(next) {
    const [sheet] = next.sheets;
    const fault = sheet ? whyNot(sheet, list.othersThan(sheet)) : "";
    refusal.show(fault);
    waiting.now = sheet && !fault ? next : { sheets: [] };
    draw();
    find(asking, ".ft-primary")?.focus();
    find(asking, "th:has(:checked)")?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  function accept() {
    const {
      sheets: [sheet, ...rest],
      old,
    } = waiting.now;
    if (old)
      list.change({ sheets: list.kept().sheets.map((each) => (each === old ? sheet : each)) });
    else list.change({ sheets: [...list.othersThan(sheet), sheet], wanted: "" });
    if (!old) pasted.value = "";
    ask({ ...waiting.now, sheets: rest });
    onAdded();
  }

  function cancel() {
    ask({ ...waiting.now, sheets: waiting.now.sheets.slice(1) });
    if (!box.hidden) pasted.focus();
  }

  function draw() {
    const {
      sheets: [sheet],
      file,
    } = waiting.now;
    const { notes = [], alphabet = "" } = file?.answer ?? {};
    const readings =
      file && alphabet && choice(alphabets, alphabet, (other) => open(file.data, other));
    const about = [
      ...notes.map((text) => h("p", {}, text)),
      readings && labelled(say("Do names look wrong? Read them as"), readings),
    ];
    box.hidden = Boolean(sheet);
    fill(asking, sheet && preview(list, sheet, { accept, cancel }, ...about));
  }

  /** @param {State.OpenedFileState | null} answer */
  function follow(answer) {
    const { file } = waiting.now;
    if (!answer || answer.asked !== file?.asked || file.answer) return;
    ask({ sheets: answer.sheets.map(guessed), file: { ...file, answer } });
    if (answer.refusal) refusal.show(answer.refusal);
  }

  function clear() {
    pasted.value = "";
    ask({ sheets: [] });
  }

  draw();
  const retick = (/** @type {Sheet} */ old) => ask({ sheets: [{ ...old }], old });
  return { els: [box, asking], follow, retick, clear };
}
