// Run it yourself: cells with this tag wait behind a button, for the reader to change and run.

import { element } from "./bar.js";
import { say } from "./words.js";

const TAG = "run-it-yourself"; // as in launch/yourself.py

/** @param {any} cell */
export const runsByItself = (cell) => !cell.model.getMetadata("tags")?.includes?.(TAG);

/**
 * Gives each row of tagged cells its buttons, which page.css shows while the lesson is folded.
 * @param {import("./lesson.js").Lesson} lesson
 */
export async function offerToRun(lesson) {
  const notebook = lesson.panel.content;
  await Promise.all(notebook.widgets.map((/** @type {any} */ cell) => cell.ready));
  // An author may have tagged or moved cells since the lesson was last folded.
  for (const old of notebook.node.querySelectorAll(".fantan-opener")) old.remove();
  /** @type {any[]} */
  let row = [];
  for (const cell of notebook.widgets) {
    delete cell.node.dataset.fantanYourself;
    if (runsByItself(cell)) {
      row = [];
      continue;
    }
    cell.node.dataset.fantanYourself = "closed";
    if (row.push(cell) === 1) cell.node.querySelector(".jp-Cell-header").append(opener(row));
    if (cell.model.type === "code" && !cell.node.querySelector(".fantan-runner"))
      addRunner(lesson, cell);
  }
}

/** @param {any[]} cells */
function opener(cells) {
  const looks = { type: "button", className: "fantan-opener", ariaExpanded: "false" };
  const button = element("button", looks, say("Run it yourself"));
  button.onclick = () => {
    const opens = button.ariaExpanded === "false";
    button.ariaExpanded = String(opens);
    for (const cell of cells) {
      cell.node.dataset.fantanYourself = opens ? "open" : "closed";
      cell.inputHidden = false;
    }
  };
  return button;
}

/**
 * @param {import("./lesson.js").Lesson} lesson
 * @param {any} cell
 */
function addRunner(lesson, cell) {
  const run = element("button", { type: "button", onclick: start }, say("Run"));
  // A new kernel ends any loop, in a browser too, and this cell is not among those that run again.
  const onclick = () => lesson.revive();
  const stop = element("button", { type: "button", hidden: true, onclick }, say("Stop"));
  const runner = element(
    "div",
    { className: "fantan-runner" },
    run,
    stop,
    ...resetter(lesson, cell),
  );
  cell.node.querySelector(".jp-Cell-inputWrapper").after(runner);
  cell.editor.editor.contentDOM.ariaLabel = "Python";

  async function start() {
    if (lesson.state !== "done" || !stop.hidden) return;
    [run.ariaDisabled, stop.hidden] = ["true", false];
    await lesson.edits.keep(); // first, in case it never ends
    await lesson.lab.CodeCell.execute(cell, lesson.panel.sessionContext).catch(console.warn);
    [run.ariaDisabled, stop.hidden] = ["false", true];
  }

  // Lab's own shortcuts are off while the lesson is folded.
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!runner.offsetParent) return;
    if (event.key === "Escape") run.focus(); // since Tab indents
    if (event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      start();
    }
  }
  cell.editor.host.addEventListener("keydown", onKey, true);
  cell.editor.host.addEventListener("focusout", () => lesson.edits.keep());
}

/**
 * The way back from a change that went wrong, if we ship this lesson. A second press undoes it.
 * @param {import("./lesson.js").Lesson} lesson
 * @param {any} cell
 */
function resetter(lesson, cell) {
  const { codeCells, lab, panel } = lesson;
  const shipped = lab.trust.shipped[panel.context.path];
  if (shipped?.length !== codeCells.length) return [];
  const [ours, text] = [shipped[codeCells.indexOf(cell)], cell.model.sharedModel];
  let theirs = ours; // what the last press replaced
  const button = element("button", { type: "button", className: "fantan-reset" });
  button.onclick = () => {
    const wanted = text.getSource() === ours ? theirs : ours;
    theirs = text.getSource();
    text.setSource(wanted);
    lesson.edits.keep();
  };
  function draw() {
    const isOurs = text.getSource() === ours;
    button.hidden = isOurs && theirs === ours;
    button.replaceChildren(isOurs ? say("Put my code back") : say("Put the lesson's code back"));
  }
  text.changed.connect(
    (/** @type {unknown} */ _, /** @type {any} */ what) => what.sourceChange && draw(),
  );
  draw();
  return [button];
}
