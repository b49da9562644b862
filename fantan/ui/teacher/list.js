// Keeps the teacher's lists through a reload or Back. They hold names, so they stay in this one tab.
import { tabNote } from "../core/linked.js";

/**
 * @typedef {object} About
 * @property {number} list its number among those that are loaded together
 * @property {string} [title]
 * @property {string} [alphabet]
 * @property {State.ListEdits} [edits]
 * @property {string} [class] the class that was on show
 * @typedef {({ text: string } | { file: string }) & About} List as it was pasted, or a file in base 64
 */

const note = tabNote("class-lists");

/** @returns {List[]} */
function keptLists() {
  try {
    return JSON.parse(note.read() ?? "[]");
  } catch {
    return []; // the browser allows no storage
  }
}

/** Whether there was room for them. If not, no earlier ones are left to come back. @param {List[]} lists */
function keepLists(lists) {
  try {
    if (lists.length) note.write(JSON.stringify(lists));
    else note.forget();
    return true;
  } catch {
    if (keptLists().length) note.forget();
    return !lists.length;
  }
}

/**
 * Sends lists to Python one by one, since several files would be too big for one message, and keeps
 * those that it could read.
 * @param {Send} tap
 */
export function createLists(tap) {
  /** @type {Map<number, List>} */
  const loaded = new Map();
  /** @type {List[]} The first of them is with Python. */
  let waiting = [];
  let isAdded = false;
  /** @type {State.ClassReportState | undefined} */
  let before;
  let [keptAs, hasRoom] = ["", true];
  /** @type {{ title?: string, text: string, tries: number }[]} */
  let refusals = [];

  /** @param {List[]} lists @param {boolean} add whether those that are loaded stay */
  function send(lists, add) {
    [waiting, isAdded, refusals] = [lists, add, []];
    sendNext();
  }

  function sendNext() {
    if (waiting.length) tap("load", { ...waiting[0], isAdded });
  }

  /** @param {({ text: string } | { file: string, title: string })[]} lists @param {boolean} add */
  function load(lists, add) {
    const first = add ? Math.max(0, ...loaded.keys()) + 1 : 1;
    const numbered = lists.map((list, at) => ({ ...list, list: first + at }));
    send(numbered, add);
  }

  /** @param {State.ListState} list @param {string} alphabet */
  function reread({ number, edits }, alphabet) {
    const list = loaded.get(number);
    if (list) send([{ ...list, alphabet, edits, class: before?.report?.name }], true);
  }

  /** @param {State.ClassReportState} state */
  function follow(state) {
    const isAnswer = Boolean(before && state.tries > before.tries && waiting.length);
    const isNew = Boolean(before && isAnswer && state.loads > before.loads);
    if (isAnswer) {
      const [list, ...rest] = waiting;
      if (isNew) loaded.set(list.list, list);
      else refusals.push({ title: list.title, text: state.refusal, tries: state.tries });
      [waiting, isAdded] = [rest, isAdded || isNew];
      sendNext();
    }
    // A page that has just loaded asks for what it had.
    if (!before && !state.report) send(keptLists(), false);
    else if (!before) for (const list of keptLists()) loaded.set(list.list, list);
    before = state;
    if (!waiting.length) keep(state.report, isAnswer);
    const latest = refusals.find(({ tries }) => tries === state.tries);
    if (latest && state.refusal) latest.text = state.refusal; // the language may have changed
    const said = refusals.map(({ title, text }) => (title ? `${title}: ${text}` : text));
    return { isNew, hasRoom, refusal: said.join(" ") };
  }

  /** @param {State.ReportState | null} report @param {boolean} isAnswer */
  function keep(report, isAnswer) {
    const shown = report?.lists ?? [];
    const now = JSON.stringify([shown.map(({ number, edits }) => [number, edits]), report?.name]);
    if (now === keptAs && !isAnswer) return;
    if (!isAnswer) refusals = [];
    const lists = shown.flatMap(({ number, edits }) => {
      const list = loaded.get(number);
      return list ? [{ ...list, edits, class: report?.name }] : [];
    });
    loaded.clear();
    for (const list of lists) loaded.set(list.list, list);
    [keptAs, hasRoom] = [now, keepLists(lists)];
  }

  return { load, reread, follow };
}
