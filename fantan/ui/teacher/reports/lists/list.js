// The teacher's sheets and corrections. They hold names, so they stay in this one tab, and Python is
// sent good codes and numbers alone. tokens.py is the other half.
import { tabNote } from "../../../core/linked.js";
import { withStorage } from "../../../core/storage.js";
import { language } from "../../../core/words.js";
import { rowsIn } from "./cells.js";
import { createNameReader, foldedName, tidyName } from "./names.js";
import { without } from "./result-codes.js";

/**
 * @typedef {{ text: string, columns: number[] }} Sheet as it was pasted, and where its names are
 * @typedef {object} KeptList
 * @property {Sheet[]} sheets
 * @property {Record<string, string>} names typed by the teacher, by the name as read and a code
 * @property {string} wanted the work to show
 * @property {string[]} joined classes that are the same learners
 * @typedef {object} Answer one code of a row, or a row with none
 * @property {number} sheet
 * @property {number} line
 * @property {string} key for its correction
 * @property {string} name
 * @property {string} code
 * @property {string} written the row, if it has words but no name
 * @property {string[]} mistyped
 */

const LONGEST_SHOWN = 200;
const TOKEN = /\ue000(\d+)\ue001/g;
const note = tabNote("class-lists");

/** @returns {KeptList} */
const noList = () => ({ sheets: [], names: {}, wanted: "", joined: [] });

/** @returns {KeptList} */
function keptList() {
  const kept = withStorage(() => JSON.parse(note.read() ?? "{}"));
  return kept?.sheets ? kept : noList();
}

/** Whether there was room for it. If not, no earlier one is left to come back. @param {KeptList} list */
function keep(list) {
  withStorage(note.forget);
  if (!list.sheets.length) return true;
  withStorage(() => note.write(JSON.stringify(list)));
  return Boolean(withStorage(note.read));
}

/** @param {Send} tell @param {State.ReadingState} reading */
export function createList(tell, { patterns }) {
  const reader = createNameReader(patterns);
  let [kept, hasRoom, edition] = [keptList(), true, 0];
  /** @type {Answer[]} */
  let answers = [];
  /** What each token stands for: in the rows that were last sent, and in the report on show. */
  let [texts, textsShown] = [[""], [""]];
  /** @type {WeakMap<Sheet, ReturnType<typeof reader.parts>>} */
  const split = new WeakMap();

  /** @param {Sheet} sheet */
  function partsOf(sheet) {
    const parts = split.get(sheet) ?? reader.parts(rowsIn(sheet.text));
    split.set(sheet, parts);
    return parts;
  }

  /** @param {Sheet} sheet @param {number} at @returns {Answer[]} */
  function answersIn(sheet, at) {
    return partsOf(sheet).body.flatMap((row) => {
      const [read, whole] = [reader.nameIn(row, sheet.columns), row.cells.join(" ")];
      const good = [...new Set(row.codes.map(({ code }) => code).filter(Boolean))];
      // Beside a good code, the class's own is no mistake.
      const slips = row.codes.filter(
        ({ code, typed }) => !code && (!good.length || /^[hxy]/i.test(typed)),
      );
      const hasWords = /\p{L}/u.test(without(whole, row.codes));
      return (good.length ? good : [""]).map((code, which) => {
        const key = `${foldedName(read)}/${code}`;
        const name = kept.names[key] ?? read;
        const written = code && !name && hasWords ? tidyName(whole, LONGEST_SHOWN) : "";
        const mistyped = which ? [] : slips.map(({ typed }) => typed);
        return { sheet: at + 1, line: row.line, key, name, code, written, mistyped };
      });
    });
  }

  /** Python answers with the same `edition`, so that no token is ever read by the wrong list. */
  function send() {
    answers = kept.sheets.flatMap(answersIn);
    texts = ["", ...spellings(answers, Object.values(kept.names))];
    const learners = new Map(texts.map((name, token) => [foldedName(name), token]));
    const hidden = (/** @type {string} */ text) => (text ? texts.push(text) - 1 : 0);
    const rows = answers.map(({ sheet, line, name, code, written, mistyped }) => ({
      sheet,
      line,
      name: learners.get(foldedName(name)),
      codes: code ? [code] : [],
      written: hidden(written),
      mistyped: mistyped.map(hidden),
    }));
    edition = Math.ceil(Math.random() * 2 ** 30);
    tell("rows", { edition, rows, wanted: kept.wanted, joined: kept.joined });
  }

  /**
   * After a reload Python may have no rows, or another tab's, and another language may sort otherwise.
   * @param {number} answered
   */
  function sendIfStale(answered) {
    const names = spellings(answers, Object.values(kept.names));
    const isInOrder = names.every((name, at) => name === texts[at + 1]);
    if (answered !== edition || !isInOrder || (kept.sheets.length && !edition)) send();
  }

  /** @param {Partial<KeptList>} changes */
  function change(changes) {
    kept = { ...kept, ...changes };
    if (!kept.sheets.length) kept = noList();
    hasRoom = keep(kept);
    send();
  }

  /** Whether a report is on the last rows sent. If so, `named` reads its tokens. @param {number} answered */
  function takeUp(answered) {
    if (answered === edition) textsShown = texts;
    return answered === edition;
  }

  /** @param {string} text from Python */
  function named(text) {
    return text.replace(TOKEN, (_, token) => textsShown[Number(token)] ?? "");
  }

  /** With nothing typed, the name goes back to what the sheet says. @param {State.LearnerState} learner @param {string} typed */
  function rename(learner, typed) {
    const [name, names] = [foldedName(named(learner.name)), { ...kept.names }];
    const codes = ["", ...learner.codes.map((code) => code.replaceAll("-", ""))];
    for (const { key, code, name: own } of answers) {
      if (foldedName(own) !== name || !codes.includes(code) || !(code || name)) continue;
      if (tidyName(typed)) names[key] = tidyName(typed);
      else delete names[key];
    }
    change({ names });
  }

  /** A form's sheet grows each week, and takes the place of its shorter self. @param {Sheet} sheet */
  function othersThan(sheet) {
    const asText = (/** @type {Sheet} */ each) =>
      partsOf(each).body.map(({ cells }) => cells.join("\t").trim());
    const rows = new Set(asText(sheet));
    return kept.sheets.filter((each) => !asText(each).every((row) => rows.has(row)));
  }

  return {
    reader,
    partsOf,
    othersThan,
    sendIfStale,
    change,
    takeUp,
    named,
    rename,
    kept: () => kept,
    hasRoom: () => hasRoom,
  };
}

/**
 * One for each learner, in the reader's alphabetical order. The teacher's own is best, and then one
 * with capitals and small letters both.
 * @param {Answer[]} answers @param {string[]} typed
 */
function spellings(answers, typed) {
  const merit = (/** @type {string} */ name) =>
    typed.includes(name) ? 2 : Number(name !== name.toLowerCase() && name !== name.toUpperCase());
  /** @type {Map<string, string>} */
  const best = new Map();
  for (const { name } of answers) {
    const rival = best.get(foldedName(name));
    if (foldedName(name) && (!rival || merit(name) > merit(rival)))
      best.set(foldedName(name), name);
  }
  return [...best.values()].sort(new Intl.Collator(language(), { numeric: true }).compare);
}

/** @typedef {ReturnType<typeof createList>} List */
