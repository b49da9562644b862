// Runs a lesson's cells in order, as far as the first that fails or that did not finish last time.

import { isFolded } from "./calm.js";
import { codeOf } from "./trust.js";
import { Unfinished } from "./unfinished.js";
import { say } from "./words.js";

const SLOW = 4000; // ms, after which a cell may well be in a loop

/** @type {(cell: any) => string} */
const sourceOf = (cell) => cell.model.sharedModel.getSource();

export class Runner {
  /** @param {import("./lesson.js").Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    this.unfinished = new Unfinished(lesson.panel.context.path);
    /** @type {string | null} The code of the cell that is running, whoever started it. */
    this.running = null;
    /** @type {(() => void) | null} Says why the cells stopped, for as long as that is so. */
    this.explain = null;
    this.offersStop = false;
    this.onError = () => {};
    lesson.panel.sessionContext.iopubMessage.connect(
      /** @type {(sender: unknown, message: any) => void} */ (_, message) => this.hear(message),
    );
    lesson.panel.disposed.connect(() => clearTimeout(this.patience));
  }

  /**
   * One at a time: after an error, kernels drop the cells that wait, and those look busy for ever.
   * @param {any[]} cells
   * @param {() => boolean} isCurrent
   */
  async run(cells, isCurrent) {
    const { panel } = this.lesson;
    const code = codeOf(panel);
    this.unfinished.forget((old) => !code.includes(old));
    this.explain = null;
    for (const { model } of cells) {
      model.executionCount = null;
      model.executionState = "idle";
    }
    for (const [at, cell] of cells.entries()) {
      if (!isCurrent()) return;
      if (cell.isDisposed) continue;
      // In a shared document, someone else may have typed since the code was allowed.
      if (panel.model.collaborative && !this.lesson.allowed?.includes(sourceOf(cell))) {
        return this.lesson.ask();
      }
      if (this.unfinished.has(sourceOf(cell))) {
        if (isFolded(panel)) this.lesson.fold(false);
        const why = say("Your code did not finish, so it has not run again. Check it first.");
        return this.halt(cell, why, cells.slice(at), isCurrent);
      }
      const failed = await this.execute(cell);
      if (failed && isCurrent()) {
        cell.model.executionState = "idle";
        const why = say("This page stopped at an error. The cells below it have not run.");
        return this.halt(failed, why, cells.slice(at), isCurrent);
      }
    }
  }

  /**
   * @param {any} cell
   * @returns {Promise<any>} The cell that failed: this one, or one that the reader ran meanwhile.
   */
  execute(cell) {
    const { lab, panel, codeCells } = this.lesson;
    const code = sourceOf(cell);
    if (code.trim()) this.begin(code); // a crash may send no word of it
    return new Promise((resolve) => {
      this.onError = () => {
        const other = codeCells.find((each) => sourceOf(each) === this.running);
        if (other && this.running !== code) resolve(other);
      };
      lab.CodeCell.execute(cell, panel.sessionContext).then(
        (/** @type {any} */ reply) => resolve(reply && reply.content.status !== "ok" && cell),
        () => resolve(null), // the reader has run it afresh, or the kernel has gone
      );
    });
  }

  /**
   * @param {any} culprit
   * @param {Node} why
   * @param {any[]} waiting The cells that are still to run.
   * @param {() => boolean} isCurrent
   */
  halt(culprit, why, waiting, isCurrent) {
    const { bar, panel, place } = this.lesson;
    const carryOn = async () => {
      const rest = waiting.filter((cell) => !cell.isDisposed);
      bar.hush();
      this.unfinished.forget((code) => code === rest.map(sourceOf)[0]);
      await this.run(rest, isCurrent);
      if (isCurrent()) this.report();
    };
    this.explain = () => bar.tell(why, [say("Run from there"), carryOn]);
    if (panel.content.mode === "edit") return; // the reader is typing
    if (!isFolded(panel)) panel.content.activeCellIndex = panel.content.widgets.indexOf(culprit);
    place.goTo(culprit.node);
  }

  report() {
    if (this.explain) this.explain();
    else this.lesson.bar.hush();
  }

  /** @param {any} message */
  hear({ header, parent_header: request, content }) {
    if (request.msg_type !== "execute_request") return;
    if (header.msg_type === "execute_input") {
      if (codeOf(this.lesson.panel).includes(content.code)) this.begin(content.code);
    } else if (header.msg_type === "error") {
      this.onError();
      if (content.ename === "KeyboardInterrupt") this.abandon();
    } else if (content.execution_state === "idle") {
      this.unfinished.forget((code) => code === this.running);
      this.end();
    }
  }

  /** @param {string} code */
  begin(code) {
    const { lab, panel, bar } = this.lesson;
    this.end();
    this.running = code;
    // Only a student's own cell is blamed at once. A reload may merely catch another one running.
    if (!isFolded(panel) && !lab.trust.shipsCell(code)) this.unfinished.add(code);
    this.patience = setTimeout(() => {
      this.suspect();
      if (!lab.isSite || isFolded(panel)) return;
      this.offersStop = true;
      bar.tell(say("A cell is still running."), [say("Stop"), () => this.stop()]);
    }, SLOW);
  }

  end() {
    clearTimeout(this.patience);
    if (this.offersStop) this.report();
    this.running = null;
    this.offersStop = false;
  }

  /** Any cell can be held up by what the reader has changed in another. */
  suspect() {
    const { lab, panel } = this.lesson;
    if (this.running && !lab.trust.ships(codeOf(panel))) this.unfinished.add(this.running);
  }

  /** The cell will never finish. If it hangs or kills its kernel, it would do so again. */
  abandon() {
    this.suspect();
    this.end();
  }

  /** In a browser, Python cannot be interrupted. It can only be replaced. */
  stop() {
    if (!this.running) return;
    this.unfinished.add(this.running);
    this.lesson.revive();
  }
}
