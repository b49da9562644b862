// Links between lessons, and the browser's Back button: the next lesson takes this one's place.

import { inView, isFolded } from "./calm.js";
import { release, succeeds } from "./kernels.js";
import { Lesson } from "./lesson.js";
import { patch } from "./patch.js";
import { say } from "./words.js";

/** @typedef {import("./plugin.js").Lab} Lab */

const RELATIVE_NOTEBOOK = /^(?!\/)([^:?#]+\.ipynb)(?:[?#]|$)/;

/** @type {WeakMap<Element, string>} */
const targets = new WeakMap();

/**
 * Lab turns the links in Markdown into downloads, so note where each one led.
 * @param {any} rendermime The registry, whose handler all notebooks share.
 */
export function noteLinks(rendermime) {
  patch(rendermime?.linkHandler, "handleLink", (stock, link, path, ...rest) => {
    if (path.endsWith(".ipynb")) targets.set(link, path);
    stock(link, path, ...rest);
  });
}

/**
 * @param {Lab} lab
 * @param {any} panel
 */
export function followLinks(lab, panel) {
  /** @param {MouseEvent} event */
  function onLink(event) {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const lesson = Lesson.of(panel);
    if (!link || !lesson || link.hasAttribute("download")) return;
    const relative = RELATIVE_NOTEBOOK.exec(link.getAttribute("href") ?? "")?.[1];
    const folder = lab.PathExt.dirname(panel.context.path);
    const path = targets.get(link) ?? (relative && lab.PathExt.join(folder, decodeURI(relative)));
    if (!path) return;
    const inNewTab = event.type !== "click" || event.ctrlKey || event.metaKey || event.shiftKey;
    if (event.type === "click") event.stopPropagation();
    if (inNewTab) {
      targets.set(link, path);
      link.href = addressOf(lab, path);
    } else {
      event.preventDefault();
      go(lab, lesson, path);
    }
  }
  for (const type of ["click", "auxclick", "contextmenu"]) {
    panel.node.addEventListener(type, onLink, true);
  }
}

/** @param {Lab} lab */
export function followHistory(lab) {
  // Lab pushes the address that it is already at, which would trap the Back button.
  const push = history.pushState.bind(history);
  /** @param {string | URL} url */
  const visit = (url) =>
    pathAt(url) === pathAt(location.href) ? history.replaceState({}, "", url) : push({}, "", url);
  patch(history, "pushState", (_stock, _state, _title, url) => lab.isSite || visit(url ?? ""));
  if (lab.isSite) {
    // JupyterLite would take the lesson out of the address, and a reload would not find it.
    lab.app.shell.currentChanged.connect(() => {
      const path = inView(lab)?.context?.path;
      if (path) visit(addressOf(lab, path));
    });
  }
  addEventListener("popstate", (event) => {
    const lesson = Lesson.of(inView(lab));
    const path = pathAt(location.href);
    if (!lesson || !path || path === lesson.panel.context.path) return;
    // JupyterLite would open the notebook as well, and start another Python for it.
    if (lab.isSite) event.stopImmediatePropagation();
    go(lab, lesson, path);
  });
}

/** @param {string | URL} address */
function pathAt(address) {
  const { pathname, searchParams } = new URL(address, location.href);
  const inTree = /\/tree\/(.+)$/.exec(pathname)?.[1];
  return inTree ? decodeURIComponent(inTree) : searchParams.get("path");
}

/** @type {(lab: Lab, path: string) => string} */
function addressOf(lab, path) {
  if (lab.isSite) return `${location.pathname}?path=${encodeURIComponent(path)}`;
  return `${lab.app.serviceManager.serverSettings.baseUrl}doc/tree/${encodeURI(path)}`;
}

/**
 * @param {Lab} lab
 * @param {Lesson} lesson
 * @param {string} path
 */
async function go(lab, lesson, path) {
  const { panel } = lesson;
  if (lesson.leaving) return; // children tap twice
  if (path === panel.context.path) return panel.content.outerNode.scrollTo(0, 0);
  lesson.leaving = true;
  try {
    await lab.app.serviceManager.contents.get(path, { content: false });
    if (panel.model.dirty && !(await succeeds(panel.context.save()))) {
      if (isFolded(panel)) lesson.fold(false); // so that Lab can ask again, or say why it cannot save
      return lesson.stay(say("Your changes are not saved yet, so this page stays open."));
    }
    // A kernel that ran the reader's own code, or ran in another folder, is no use to the next.
    const { dirname } = lab.PathExt;
    const reusable = isFolded(panel) && dirname(path) === dirname(panel.context.path);
    await release(lab, panel, reusable ? path : null);
  } catch (error) {
    const missing = /** @type {any} */ (error).response?.status === 404;
    if (!missing) return lesson.serverIsGone();
    return lesson.stay(say("There is no page called {path}.", { path }));
  }
  // Lab's address follows the focus, so the next page takes it before this one goes.
  const { node } = lab.documents.openOrReveal(path, "Notebook");
  node.tabIndex = -1;
  node.focus();
  panel.dispose();
}
