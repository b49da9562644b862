// The page's half of mirror.py.
import { div, fill, h } from "./dom.js";
import { wantedLanguage, watchLanguage } from "./language.js";
import { listenHoweverLate } from "./late-start.js";
import { startReader } from "../reader/reader.js";
import { withStorage } from "./storage.js";

export default {
  initialize: listenHoweverLate,
  /** @param {{ model: any, el: HTMLElement }} context */
  render({ model, el }) {
    const notices = h("div", { class: "ft-mirror", role: "status" });
    el.append(notices);
    let written = "";
    let mayMove = true;
    const history = mirrorHistory(model);

    const offered = Object.keys(model.get("copy").notices);
    const leaving = new AbortController();
    watchLanguage(drawNotices, leaving.signal);
    // A JupyterLab that someone started themselves has neither our strip nor our page's start.
    if (!document.getElementById("fantan-words")) el.prepend(div("ft-reader-place"));
    startReader(model.get("words"));

    function drawNotices() {
      /** @type {State.CopyState} */
      const copy = model.get("copy");
      const lang = wantedLanguage(offered);
      fill(notices, ...copy.notices[lang].map((text) => h("p", { lang }, text)));
    }

    function sync() {
      /** @type {State.CopyState} */
      const copy = model.get("copy");
      drawNotices();
      withStorage(() => {
        const stored = localStorage.getItem(copy.key);
        if (stored && ![copy.text, copy.has_merged, written].includes(stored))
          model.send({ text: stored });
        else localStorage.setItem(copy.key, (written = copy.text));
      });
      history.follow(); // after the progress, which says whether there was a "start over"
    }

    /** @param {{ set_aside: string }} message */
    function setAside({ set_aside }) {
      const { key } = model.get("copy");
      withStorage(() => {
        // Once only: a newer fantan in another tab would put its copy back for ever.
        if (!mayMove || localStorage.getItem(key) !== set_aside) return;
        mayMove = false;
        localStorage.setItem(`${key}:set-aside:${Date.now()}`, set_aside);
        localStorage.removeItem(key);
        sync();
      });
    }

    /** @param {StorageEvent} event */
    function onOtherTab({ key, newValue }) {
      if (key === model.get("copy").key && newValue) sync();
      if (key === model.get("copy").history_key && newValue) history.offer();
    }
    /** @param {{ set_aside: string } | { history: string }} message */
    const onMessage = (message) =>
      "history" in message ? history.take(message.history) : setAside(message);
    addEventListener("storage", onOtherTab, { signal: leaving.signal });
    model.on("change:copy", sync);
    model.on("msg:custom", onMessage);
    sync();
    return () => {
      leaving.abort();
      model.off("change:copy", sync);
      model.off("msg:custom", onMessage);
    };
  },
};

/** The browser's history is replaced only by one that it has been merged into. @param {any} model */
function mirrorHistory(model) {
  const key = model.get("copy").history_key;
  const stored = () => localStorage.getItem(key) ?? "";
  let followed = "";
  /** @type {string[]} */
  const offered = []; // each gets one answer, in order

  function offer() {
    withStorage(() => {
      const history = stored();
      if (history.startsWith(model.get("copy").history_head)) return;
      offered.push(history);
      model.send({ history });
    });
  }

  /** Most changes of progress leave the history alone, and cost nothing here. */
  function follow() {
    if (followed === model.get("copy").history_head) return;
    followed = model.get("copy").history_head;
    offer();
  }

  /** @param {string} merged */
  function take(merged) {
    const replaced = offered.shift();
    withStorage(() => (stored() === replaced ? localStorage.setItem(key, merged) : offer()));
  }
  return { offer, follow, take };
}
