// The reader's own changes to an open notebook: when they are saved, and what is not theirs.

import { patch } from "./patch.js";
import { codeOf, same } from "./trust.js";

const TYPING_PAUSE = 300; // ms

export class Edits {
  /**
   * @param {any} panel
   * @param {object} listeners
   * @param {(code: string[]) => Promise<void>} listeners.onSaved Gets the code that was written.
   * @param {() => void} listeners.onLoaded The cells have been replaced with those of the file.
   */
  constructor(panel, { onSaved, onLoaded }) {
    const { context, model, sessionContext } = panel;
    this.panel = panel;
    this.saved = this.text();
    this.tried = this.saved;
    let loads = 0;

    const seesLoads = patch(model, "fromJSON", (load, notebook) => {
      load(notebook);
      loads += 1;
      this.saved = this.text();
      onLoaded();
    });

    const save = async (/** @type {Function} */ write) => {
      const [text, code, loadsBefore] = [this.text(), codeOf(panel), loads];
      await write(); // if another tab has written since, Lab asks which version to keep
      if (panel.isDisposed || loads !== loadsBefore) return;
      this.saved = text;
      model.dirty = this.unsaved; // Lab forgets what was typed during the write
      if (seesLoads) await onSaved(code); // or else it may be the file's code, not the reader's
    };
    // One at a time, or a save would take the one before it for another tab's.
    this.saving = Promise.resolve();
    patch(context, "save", (write) => {
      const next = () => save(write);
      return (this.saving = this.saving.then(next, next));
    });

    // An answer that has just been run must outlast a reload.
    sessionContext.statusChanged.connect(() => this.keep());
    // So must the mending of a loop that is still running, when the kernel's status never changes.
    model.contentChanged.connect(() => {
      if (sessionContext.kernelDisplayStatus !== "busy") return;
      clearTimeout(this.pause);
      this.pause = setTimeout(() => this.keep(), TYPING_PAUSE);
    });
    // Running is not a change worth saving, so a lesson's file stays as it was shipped.
    const settle = () => {
      if (!model.isDisposed && model.dirty && !this.unsaved) model.dirty = false;
    };
    model.stateChanged.connect(() => queueMicrotask(settle));
    settle();
  }

  get unsaved() {
    return !same(this.text(), this.saved);
  }

  text() {
    return [...this.panel.model.cells].map((cell) => [cell.type, cell.sharedModel.getSource()]);
  }

  /** Saves what was typed. Each text is tried only once, so a refusal is not asked about again. */
  async keep() {
    const { context, isDisposed } = this.panel;
    if (isDisposed || !context.contentsModel?.writable) return;
    if (this.unsaved && !same(this.text(), this.tried)) {
      this.tried = this.text();
      context.save();
    }
    await this.saving.catch(console.warn);
  }
}
