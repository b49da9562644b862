// One kernel serves a learner's whole walk through the course. That makes the next lesson open
// at once, and keeps a Binder server within its memory.

/** @typedef {import("./plugin.js").Lab} Lab */

const CLOSE_WIDGETS = `if "ipywidgets" in __import__("sys").modules:
    __import__("ipywidgets").Widget.close_all()`;
const FORGET_NAMES = "get_ipython().reset(new_session=False)";
const SET_ASIDE = ":set-aside:";
const BROWSER_KEYS = ["fantan:progress", "fantan:history"]; // `browser_key` in progress/store.py
const FETCH_NUMPY = "import fantan.launch.on_demand as _site; _site.fetch_ahead('numpy')";
const HAND_OVER_WITHIN = 3000; // ms; a kernel that is busy for longer is not worth waiting for
const HAND_OVER_ON_SITE = 30_000; // where a new one is slow to start, and loses what is unsaved

/** @param {Promise<unknown>} work */
export const succeeds = (work) => work.then(() => true).catch(() => false);

/**
 * @param {any} kernel
 * @param {string[]} lines
 */
async function runQuietly(kernel, lines) {
  const request = { code: lines.join("\n"), silent: true, store_history: false };
  const { content } = await kernel.requestExecute(request).done;
  if (content.status !== "ok") throw new Error(content.evalue);
}

/**
 * How many pages are connected to each kernel that has finished starting.
 * @param {Lab} lab
 * @returns {Promise<Map<string, number>>}
 */
async function audiences({ app }) {
  const { kernels } = app.serviceManager;
  await kernels.refreshRunning();
  const started = [...kernels.running()].filter((model) => model.execution_state !== "starting");
  return new Map(started.map((model) => [model.id, model.connections]));
}

/** @type {(lab: Lab, kernel: any) => Promise<boolean>} */
const isShared = async (lab, kernel) => ((await audiences(lab)).get(kernel.id) ?? 0) > 1;

/** The browser's copies of the progress and of the history, by key, with any that are set aside. */
export function browserCopy() {
  try {
    const isCopy = (/** @type {string} */ key) => BROWSER_KEYS.includes(key.split(SET_ASIDE)[0]);
    return Object.entries(localStorage).filter(([key]) => isCopy(key));
  } catch {
    return []; // a browser may refuse its storage
  }
}

/** A cache can still show an earlier site, which sets aside what this one wrote. So that is read too. */
function setUpSite() {
  const copies = browserCopy();
  const textsOf = (/** @type {string} */ name) =>
    copies.filter(([key]) => key.startsWith(name)).map(([, text]) => text);
  const texts = JSON.stringify(BROWSER_KEYS.map(textsOf)); // which is Python, too
  return `import fantan.launch.in_browser as _site; await _site.set_up(*${texts})`;
}

/**
 * Readies a kernel to run a lesson, dropping the widgets of an earlier run that nobody can see.
 * @param {Lab} lab
 * @param {any} kernel
 */
export async function prepare(lab, kernel) {
  if (lab.isSite) await runQuietly(kernel, [setUpSite()]);
  // Told the language first, Python need not draw each widget in English and then again.
  const tag = JSON.stringify(document.documentElement.lang);
  const noteLanguage = `__import__("os").environ["FANTAN_PAGE_LANGUAGE"] = ${tag}`;
  if (!(await isShared(lab, kernel))) await runQuietly(kernel, [CLOSE_WIDGETS, noteLanguage]);
}

/**
 * A static site opens with little. While the learner reads, it fetches NumPy for the coach, and
 * the rest of itself for a day with no network.
 * @param {Lab} lab
 * @param {any} kernel
 */
export async function fetchAhead(lab, kernel) {
  if (!lab.isSite) return;
  (await import("./offline.js")).keepForOffline();
  await runQuietly(kernel, [FETCH_NUMPY]);
}

/**
 * Gives up a lesson's kernel: to the notebook at `heir` if that can use it, else for good.
 * @param {Lab} lab
 * @param {any} panel
 * @param {string | null} heir
 */
export async function release(lab, panel, heir) {
  const { sessions } = lab.app.serviceManager;
  const { session } = panel.sessionContext;
  if (!session?.kernel || (await isShared(lab, session.kernel))) return;
  if (heir && !(await sessions.findByPath(heir))) {
    const cleaned = succeeds(runQuietly(session.kernel, [CLOSE_WIDGETS, FORGET_NAMES]));
    const patience = lab.isSite ? HAND_OVER_ON_SITE : HAND_OVER_WITHIN;
    const late = new Promise((done) => setTimeout(done, patience, false));
    if (await Promise.race([cleaned, late])) {
      // The open document would take the session's new path for its own new name.
      lab.Signal.disconnectBetween(panel.sessionContext, panel.context);
      await session.setPath(heir);
      await session.setName(lab.PathExt.basename(heir));
      return;
    }
  }
  sessions.shutdown(session.id).catch(console.warn);
}

/**
 * Stops the kernels of our lessons whose pages have been closed.
 * @param {Lab} lab
 */
export async function stopAbandoned(lab) {
  if (lab.isSite) return; // on a static site, kernels end with their page
  const { sessions } = lab.app.serviceManager;
  const [pages] = await Promise.all([audiences(lab), sessions.refreshRunning()]);
  for (const { id, path, kernel } of [...sessions.running()]) {
    const ours = Object.hasOwn(lab.trust.shipped, path);
    if (ours && pages.get(kernel?.id) === 0) await sessions.shutdown(id);
  }
}
