// The life of one open lesson: may it run, run it, and run it again when its kernel is new.

import { Bar, reloading } from "./bar.js";
import { fold, isFolded, keepGesturesWithin } from "./calm.js";
import { Edits } from "./edits.js";
import { fetchAhead, prepare, stopAbandoned } from "./kernels.js";
import { keepPlace } from "./place.js";
import { Runner } from "./runner.js";
import { codeOf, same } from "./trust.js";
import { say } from "./words.js";
import { offerToRun, runsByItself } from "./yourself.js";

/** @typedef {import("./plugin.js").Lab} Lab */

const WIDGET = "application/vnd.jupyter.widget-view+json";
const DRAWN_WITHIN = 2000; // ms after its cell has run, by when a widget has its height back
const LONG_WAIT = 60_000; // ms, after which a start may well have stalled

/** @type {WeakMap<object, Lesson>} */
const lessons = new WeakMap();

export class Lesson {
  /** @param {any} panel */
  static of(panel) {
    return lessons.get(panel);
  }

  /**
   * @param {Lab} lab
   * @param {any} panel
   */
  constructor(lab, panel) {
    this.lab = lab;
    this.panel = panel;
    lessons.set(panel, this);
    this.bar = new Bar(panel.content.outerNode, () => this.fold(!isFolded(panel)));
    /** While the kernel is being given up, what becomes of it is no news. */
    this.leaving = false;
    /** @type {string[] | null} The code that may run. */
    this.allowed = null;
    /** Whether that code may run on later visits too, and so the reader's edits of it. */
    this.isAlwaysAllowed = false;
    /** @type {string | null} The kernel that holds this page's widgets. */
    this.kernelId = null;
    this.runs = 0;

    this.edits = new Edits(panel, {
      onSaved: (code) => this.allowEdited(code),
      onLoaded: () => this.start(),
    });
    const { outerNode, viewportNode } = panel.content;
    const { language } = panel.model.getMetadata("fantan"); // of a notebook that has only one
    if (language) viewportNode.lang = language;
    keepGesturesWithin(outerNode, () => isFolded(panel));
    this.place = keepPlace(panel.context.path, outerNode, viewportNode);
    panel.disposed.connect(this.place.close);
    this.runner = new Runner(this);
    panel.node.addEventListener("fantan:interrupt", () => this.runner.stop());
    panel.sessionContext.statusChanged.connect(() => this.watchKernel());
    panel.sessionContext.sessionChanged.connect(() => this.watchKernel());
    panel.sessionContext.connectionStatusChanged.connect(() => this.watchKernel());
    panel.node.addEventListener("fantan:revive", (/** @type {Event} */ event) => {
      event.preventDefault();
      this.revive();
    });
  }

  /** For styles and tests: "asking", "waiting", "running", "done", "stopped" or "lost". */
  get state() {
    return this.panel.node.dataset.fantanRun;
  }

  set state(value) {
    this.panel.node.dataset.fantanRun = value;
  }

  /** @returns {any[]} */
  get codeCells() {
    return this.panel.content.widgets.filter((/** @type {any} */ c) => c.model.type === "code");
  }

  /** The cells have come from the file, which anyone may have written. */
  async start() {
    this.allowed = null;
    this.isAlwaysAllowed = false;
    const run = ++this.runs;
    // Saved widgets belong to a kernel of the past, and would say "model not found".
    this.clear((output) => WIDGET in output.data);
    const code = codeOf(this.panel);
    const allowed = await this.lab.trust.allows(code);
    if (run !== this.runs || this.panel.isDisposed) return;
    this.isAlwaysAllowed = allowed;
    if (allowed) this.accept(code);
    else this.ask();
  }

  /** Runs nothing until the reader chooses. */
  ask() {
    const once = () => this.accept(codeOf(this.panel));
    const always = async () => {
      const code = codeOf(this.panel);
      await this.lab.trust.approve(this.panel.context.path, code).catch(console.warn);
      this.isAlwaysAllowed = true;
      this.accept(code);
    };
    const why = say(
      "This notebook is not one of ours, or its code was changed, so it has not run. Run it if the changes are yours, or if you trust whoever wrote it.",
    );
    this.state = "asking";
    this.runs += 1;
    if (isFolded(this.panel)) this.fold(false);
    for (const cell of this.codeCells) cell.inputHidden = false; // so that it can be read first
    this.bar.tell(why, [say("Run it once"), once], [say("Always run it"), always]);
  }

  /**
   * What the reader types into allowed code is allowed for just as long.
   * @param {string[]} code
   */
  async allowEdited(code) {
    // In a shared document, other people type too.
    if (!this.allowed || this.panel.model.collaborative) return;
    // On a site, a copy with the reader's notes in it may outlast the build whose code it has.
    if (same(code, this.allowed) && !this.lab.isSite) return;
    this.allowed = code;
    if (this.isAlwaysAllowed)
      await this.lab.trust.approve(this.panel.context.path, code).catch(console.warn);
  }

  /** @param {string[]} code */
  accept(code) {
    this.allowed = code;
    if (!this.panel.model.getMetadata("fantan")?.show_code) this.fold(true);
    this.wait();
    this.panel.sessionContext.ready.then(() => this.watchKernel());
  }

  /** @param {boolean} folded */
  fold(folded) {
    fold(this.lab, this.panel, folded);
    this.bar.offerToggle(folded);
    if (folded) offerToRun(this);
  }

  wait() {
    this.runner.abandon();
    this.state = "waiting";
    this.kernelId = null;
    this.runs += 1; // whatever was running is out of date
    this.bar.tell(say("Getting the cards ready…"));
    clearTimeout(this.patience);
    this.patience = setTimeout(() => {
      if (!["waiting", "running"].includes(this.state)) return;
      this.bar.tell(say("Still getting the cards ready… You can wait, or try again."), reloading());
    }, LONG_WAIT);
  }

  watchKernel() {
    const { session, isReady, isRestarting, kernelDisplayStatus } = this.panel.sessionContext;
    if (this.leaving || !this.allowed || this.state === "asking") return;
    const kernel = session?.kernel;
    if (isRestarting || ["restarting", "autorestarting"].includes(kernel?.status)) {
      this.wait();
    } else if (!kernel || ["dead", "disconnected"].includes(kernelDisplayStatus)) {
      // Not by itself: a server that stops idle kernels needs the memory for someone else.
      if ((isReady || this.kernelId) && !["stopped", "lost"].includes(this.state)) {
        this.stopped();
      }
    } else if (kernel.id !== this.kernelId && ["idle", "busy"].includes(kernelDisplayStatus)) {
      this.run(kernel);
    }
  }

  /** @param {any} kernel */
  async run(kernel) {
    const { lab, panel } = this;
    const run = ++this.runs;
    const current = () => run === this.runs && !panel.isDisposed && !this.leaving;
    this.kernelId = kernel.id;
    this.state = "running";
    try {
      await Promise.all([prepare(lab, kernel), this.edits.keep()]);
      if (!current()) return;
      if (!same(codeOf(panel), this.allowed)) return this.ask();
      const letGo = this.holdHeights();
      this.clear(() => true);
      const cells = this.codeCells.filter(runsByItself);
      await this.runner.run(cells, current).finally(() => setTimeout(letGo, DRAWN_WITHIN));
      if (!current()) return;
      this.runner.report();
      this.state = "done";
      lab.nameTab();
      stopAbandoned(lab).catch(console.warn);
      setTimeout(() => fetchAhead(lab, kernel).catch(console.warn), DRAWN_WITHIN);
    } catch (error) {
      if (current()) this.stopped(say("The lesson could not start. {error}", { error }));
    }
  }

  stopped(news = say("This page went to sleep. Your stars are safe.")) {
    this.runner.abandon();
    this.state = "stopped";
    this.kernelId = null;
    this.runs += 1;
    this.bar.tell(news, [say("Wake it up"), () => this.revive()]);
  }

  /** @param {Node} why */
  stay(why) {
    this.leaving = false;
    if (this.state === "running") {
      this.kernelId = null; // its cells were broken off, so they start again
      this.watchKernel();
    }
    this.bar.tell(why, [say("OK"), () => this.bar.hush()]);
  }

  serverIsGone() {
    this.leaving = false;
    this.state = "lost";
    const news = say("Fan Tan has stopped. Open your class link again, or start fantan again.");
    this.bar.tell(news, [say("Try again"), () => this.revive()]);
  }

  /** A new kernel, even if the old one is only stuck: progress is not kept in it. */
  async revive() {
    if (this.leaving) return;
    const { sessionContext } = this.panel;
    this.leaving = true;
    this.wait();
    try {
      await this.lab.app.serviceManager.sessions.refreshRunning();
      await sessionContext.shutdown();
      await sessionContext.changeKernel({ name: sessionContext.specsManager.specs.default });
      this.leaving = false;
      this.watchKernel();
    } catch {
      this.serverIsGone();
      document.dispatchEvent(new Event("fantan:server-gone")); // on Binder, the page launches again
    }
  }

  /** @param {(output: any) => boolean} unwanted */
  clear(unwanted) {
    for (const { model } of this.codeCells) {
      const outputs = Array.from({ length: model.outputs.length }, (_, i) => model.outputs.get(i));
      if (outputs.some(unwanted)) model.outputs.clear();
    }
  }

  /** Keeps the reader's place while the outputs are replaced. Returns how to let go. */
  holdHeights() {
    const nodes = this.codeCells.map((cell) => cell.node);
    const heights = nodes.map((node) => node.offsetHeight);
    nodes.forEach((node, i) => (node.style.minHeight = `${heights[i]}px`));
    return () => nodes.forEach((node) => (node.style.minHeight = ""));
  }
}
