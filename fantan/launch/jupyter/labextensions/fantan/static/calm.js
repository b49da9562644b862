// A folded lesson is a page to read and tap: JupyterLab's menus, keys and dialogs stay out of it.

/** @typedef {import("./plugin.js").Lab} Lab */

const FOLDED = "fantan-folded";
const CALM = "fantan-calm";
const NO_SHORTCUTS = "data-lm-suppress-shortcuts";
const CELL_GESTURES = ["keydown", "mousedown", "dblclick", "focusin", "focusout"];

const isCalm = () => document.body.classList.contains(CALM);

/** @param {any} panel */
export const isFolded = (panel) => Boolean(panel?.hasClass(FOLDED));

/**
 * Lab's current widget is the last to have had the focus, and a page may open without getting it.
 * @param {Lab} lab
 */
export function inView({ app: { shell } }) {
  return [shell.currentWidget, ...shell.widgets("main")].find((each) => each && !each.isHidden);
}

/** @param {Lab} lab */
const refresh = (lab) => document.body.classList.toggle(CALM, isFolded(inView(lab)));

/** @param {Lab} lab */
export function keepCalm(lab) {
  // A lesson's successor is not folded until it has loaded: do not flash the menus meanwhile.
  async function refreshOnceLoaded() {
    await Promise.race([
      inView(lab)?.context?.ready,
      new Promise((done) => setTimeout(done, 3000)),
    ]);
    setTimeout(() => refresh(lab));
  }
  lab.app.shell.currentChanged.connect(refreshOnceLoaded);
  lab.app.shell.layoutModified?.connect(refreshOnceLoaded);

  // Lumino looks for this mark only on its way up to a shortcut's node, so it goes on the target.
  /** @param {Event} event */
  function suppressShortcuts({ target }) {
    if (!isCalm() || !(target instanceof Element)) return;
    target.setAttribute(NO_SHORTCUTS, "");
    setTimeout(() => target.removeAttribute(NO_SHORTCUTS));
  }
  addEventListener("keydown", suppressShortcuts, true);

  // These are about lost kernels and servers, which the lesson's bar explains in plain words.
  lab.Dialog.tracker.widgetAdded.connect(
    /** @type {(tracker: unknown, dialog: any) => void} */
    (_, dialog) => {
      if (isCalm()) setTimeout(() => dialog.reject());
    },
  );
}

/**
 * A notebook answers these by selecting, dragging and editing cells, or by moving the focus to one.
 * @param {HTMLElement} node
 * @param {() => boolean} when
 */
export function keepGesturesWithin(node, when = () => true) {
  for (const type of CELL_GESTURES) {
    node.addEventListener(type, (event) => when() && event.stopPropagation());
  }
}

/**
 * @param {Lab} lab
 * @param {any} panel
 * @param {boolean} folded
 */
export function fold(lab, panel, folded) {
  panel.toggleClass(FOLDED, folded);
  panel.node.toggleAttribute("data-jp-suppress-context-menu", folded);
  // To a screen reader, too, this is a page and not a feed of cells.
  panel.content.viewportNode.setAttribute("role", folded ? "main" : "feed");
  for (const cell of panel.content.widgets) {
    cell.node.role = folded ? "group" : null;
    if (cell.model.type === "markdown") cell.rendered = true;
    if (cell.model.type === "code" && !folded) cell.inputHidden = false;
  }
  refresh(lab);
  panel.fit();
}
