// The speaker buttons. They are put in from outside, so that prose and still pictures have them too.
import { h, set } from "../core/dom.js";
import { say } from "../core/words.js";

const HOSTS = ".jp-RenderedMarkdown, .ft-tip, .ft-asking, .ft-coach, .ft-rung-idea";

/** Gives one to each part that lacks it, and names them all. @param {Element} lesson */
export function addSpeakers(lesson) {
  for (const host of lesson.querySelectorAll(HOSTS)) {
    if (!host.firstElementChild?.matches(".ft-speaker")) {
      if (host.matches(".jp-RenderedMarkdown") && !hasProse(host)) continue;
      host.prepend(h("button", { type: "button", class: "ft-speaker", "data-repeats": true }));
    }
    set(/** @type {HTMLElement} */ (host.firstElementChild), { "aria-label": say("Listen") });
  }
}

/** A link alone is not worth reading. @param {Element} host */
function hasProse(host) {
  const words = (/** @type {Element} */ part) => part.textContent?.replace(/\P{L}/gu, "") ?? "";
  return words(host) !== [...host.querySelectorAll("a")].map(words).join("");
}
