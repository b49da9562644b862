// The page's half of mirror.py.
import { createCookie, relaunchIfRemoved } from "./binder.js";
import { backToTopAfterRunAll } from "./cells.js";
import { div, fill, h } from "./dom.js";
import { wantedLanguage, watchLanguage } from "./language.js";
import { listenHoweverLate } from "./late-start.js";
import { startReader } from "../reader/reader.js";
import { sendToPython } from "./send.js";
import { withStorage } from "./storage.js";

export default {
  initialize: listenHoweverLate,
  /** @param {{ model: any, el: HTMLElement }} context */
  render({ model, el }) {
    const notices = h("div", { class: "ft-mirror", role: "status" });
    el.append(notices);

    const offered = Object.keys(model.get("copy").notices);
    const leaving = new AbortController();
    watchLanguage(drawNotices, leaving.signal);
    // A JupyterLab that someone started themselves has neither our strip nor our page's start.
    if (!document.getElementById("fantan-words")) {
      el.prepend(div("ft-reader-place"));
      requestAnimationFrame(() => backToTopAfterRunAll(el)); // once it is in its cell
    }
    startReader(model.get("words"));

    function drawNotices() {
      /** @type {State.CopyState} */
      const copy = model.get("copy");
      const lang = wantedLanguage(offered);
      fill(notices, ...copy.notices[lang].map((text) => h("p", { lang }, text)));
    }

    const copies = mirrorCopies(model);
    const cookie = createCookie(() => sendToPython(model, {}));
    // The cookie knows of a Start over on another hub, so it is heard before this hub's old copy.
    let isReady = !model.get("copy").relaunch;

    function sync() {
      const { relaunch } = model.get("copy");
      drawNotices();
      if (isReady) copies.sync();
      if (!relaunch) return;
      document.documentElement.dataset.fantanRelaunch = relaunch;
      cookie.exchange().then(() => isReady || ((isReady = true), copies.sync()));
    }

    /** @param {StorageEvent} event */
    function onOtherTab({ key, newValue }) {
      const copy = model.get("copy");
      if (isReady && newValue && [copy.key, copy.history_key].includes(key)) copies.sync();
    }
    const { signal } = leaving;
    addEventListener("storage", onOtherTab, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || sync(), { signal });
    document.addEventListener("fantan:server-gone", relaunchIfRemoved, { signal });
    model.on("change:copy", sync);
    model.on("msg:custom", copies.onMessage);
    sync();
    return () => {
      leaving.abort();
      model.off("change:copy", sync);
      model.off("msg:custom", copies.onMessage);
    };
  },
};

/** A copy in the browser is replaced only by one that it has been merged into. @param {any} model */
function mirrorCopies(model) {
  let written = "";
  /** What Python has last been sent, so that nothing is sent twice. @type {Record<string, string>} */
  const offered = {};
  /** Once for each key: a newer fantan in another tab would put its copy back for ever. */
  const setAside = new Set();
  let isRefused = false;

  /** @param {() => void} use */
  function inStorage(use) {
    if (withStorage(() => (use(), true)) || isRefused) return;
    isRefused = true;
    sendToPython(model, { is_refused: true });
  }

  function sync() {
    /** @type {State.CopyState} */
    const copy = model.get("copy");
    inStorage(() => {
      const text = localStorage.getItem(copy.key);
      const history = localStorage.getItem(copy.history_key) ?? "";
      const isKnown = !text || [copy.text, copy.has_merged, written].includes(text);
      const heads = `${headOf(history)} ${copy.history_head}`;
      const news = {
        ...(!isKnown && offered.text !== text && { text }),
        ...(headOf(history) !== copy.history_head && offered.heads !== heads && { history }),
      };
      Object.assign(offered, { text, heads });
      if (Object.keys(news).length) sendToPython(model, news);
      if (isKnown) localStorage.setItem(copy.key, (written = copy.text));
    });
  }

  /** @param {{ set_aside: string, key: string } | { history: string, replaces: string }} message */
  function onMessage(message) {
    inStorage(() => {
      if ("history" in message) {
        const key = model.get("copy").history_key;
        const isAsOffered = headOf(localStorage.getItem(key) ?? "") === message.replaces;
        if (isAsOffered) localStorage.setItem(key, message.history);
        return;
      }
      const { key, set_aside } = message;
      if (setAside.has(key) || localStorage.getItem(key) !== set_aside) return;
      setAside.add(key);
      localStorage.setItem(`${key}:set-aside:${Date.now()}`, set_aside);
      localStorage.removeItem(key);
      sync();
    });
  }
  return { sync, onMessage };
}

/** The first line of a history stands for all of it. @param {string} history */
function headOf(history) {
  return history.split("\n", 1)[0];
}
