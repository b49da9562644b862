// The page's half of mirror.py.
import { fill, h } from "./dom.js";
import { listenHoweverLate } from "./late-start.js";

export default {
  initialize: listenHoweverLate,
  /** @param {{ model: any, el: HTMLElement }} context */
  render({ model, el }) {
    const notices = h("div", { class: "ft-mirror", role: "status" });
    el.append(notices);
    let written = "";
    let mayMove = true;

    function sync() {
      /** @type {State.CopyState} */
      const copy = model.get("copy");
      fill(notices, ...copy.notices.map((text) => h("p", {}, text)));
      withStorage(() => {
        const stored = localStorage.getItem(copy.key);
        if (stored && ![copy.text, copy.has_merged, written].includes(stored))
          model.send({ text: stored });
        else localStorage.setItem(copy.key, (written = copy.text));
      });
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
    const onOtherTab = ({ key, newValue }) => key === model.get("copy").key && newValue && sync();
    addEventListener("storage", onOtherTab);
    model.on("change:copy", sync);
    model.on("msg:custom", setAside);
    sync();
    return () => {
      removeEventListener("storage", onOtherTab);
      model.off("change:copy", sync);
      model.off("msg:custom", setAside);
    };
  },
};

/** A browser may refuse its storage, or have it full. The file still has the stars. @param {() => void} use */
function withStorage(use) {
  try {
    use();
  } catch (refusal) {
    if (!(refusal instanceof DOMException)) throw refusal;
  }
}
