// What floats over the page while the voice speaks, waits for a tap or cannot speak.
import { noVoice } from "./controls.js";
import { changed, div, fill, h, set } from "../core/dom.js";
import { button } from "../core/forms.js";
import { guardAgainstRepeats } from "../core/presses.js";
import { language, say } from "../core/words.js";

/** @param {{ stop: () => void, start: () => void, giveUp: () => void }} actions */
export function createStatus({ stop, start, giveUp }) {
  const el = div("ft ft-if-any ft-voice");
  guardAgainstRepeats(el); // or a second tap on Stop would press whatever lay under it

  /** @param {import("./speech.js").Status | "waiting"} status */
  function draw(status) {
    if (!changed(el, [status, language()])) return;
    /** @param {string} text */
    const notice = (text) =>
      h("div", { class: "ft-panel ft-column", role: "alert" }, text, button(say("OK"), giveUp));
    const parts = {
      silent: () => null,
      speaking: () => button(say("Stop", { context: "voice" }), stop, { "data-sign": "stop" }),
      waiting: () => button(say("Tap to listen"), start, { primary: true, "data-sign": "listen" }),
      "no-voice": () => notice(noVoice()),
      failed: () => notice(say("The voice did not work. Try again, or choose another voice.")),
    };
    set(el, { lang: language(), "data-status": status });
    fill(el, parts[status]());
    if (!el.isConnected) document.body.append(el);
  }
  return { el, draw };
}
