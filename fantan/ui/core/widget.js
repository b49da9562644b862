// The page's half of widget.py.
import { div, fill, h, set } from "./dom.js";
import { watchKernel } from "./heartbeat.js";
import { wantedLanguage, watchLanguage } from "./language.js";
import { listenHoweverLate } from "./late-start.js";
import { guardAgainstRepeats } from "./presses.js";
import { retell } from "./retelling.js";
import { sendToPython } from "./send.js";
import { markStopped } from "./stopped.js";
import { createTaken } from "./taken.js";
import { say, takeWords } from "./words.js";

/**
 * @typedef {object} Page
 * @property {HTMLElement} el where to draw
 * @property {Send} tap for `on_tap`, unless the state has moved on
 * @property {Send} tell for `on_news`
 * @property {AbortSignal} signal aborts when the widget leaves the page, or is built again
 */

/**
 * A widget's default export. `build` returns the function that draws each state. It runs once, and
 * again whenever the language changes.
 * @template Shown
 * @param {(page: Page) => (state: Shown) => void} build
 */
export function widget(build) {
  return {
    build,
    initialize: listenHoweverLate,
    /** @param {{ model: any, el: HTMLElement }} context */
    render({ model, el }) {
      const body = div("ft-body");
      const error = h("div", { class: "ft-notice ft-error", role: "alert", hidden: true });
      const root = h("div", { class: "ft ft-widget", "data-lm-suppress-shortcuts": "true" });
      const taken = createTaken();
      fill(root, error, taken.el, body);
      root.addEventListener("keydown", keepFromJupyter);
      const onAnswer = guardAgainstRepeats(root);
      el.append(root);

      let number = 0; // of the state that is showing
      const leaving = new AbortController();
      const isWaiting = () => root.hasAttribute("data-waiting");
      /** @type {{ language: string, draw: (state: Shown) => void, end: AbortController } | undefined} */
      let built;

      /** @param {string} language */
      function buildIn(language) {
        built?.end.abort();
        fill(body);
        set(root, { lang: language });
        const end = new AbortController();
        const draw = build({
          el: body,
          signal: end.signal,
          tell: (action, details) => sendToPython(model, { ...details, action }),
          tap(action, details) {
            set(root, { "data-waiting": action });
            taken.awaitAnswer();
            sendToPython(model, { ...details, action, number });
          },
        });
        return { language, draw, end };
      }

      function show() {
        const shown = JSON.parse(model.get("shown"));
        const words = model.get("words");
        takeWords(words);
        number = shown.number;
        if (isWaiting()) onAnswer();
        set(root, { "data-waiting": null, "data-number": shown.number });
        drawError(error, shown.error);
        try {
          const isRebuilt = built && built.language !== words.language;
          if (!built || isRebuilt) built = buildIn(words.language);
          const { draw } = built;
          if (isRebuilt) retell(() => draw(shown.state));
          else draw(shown.state);
          taken.draw(shown.taken);
        } catch (fault) {
          const text = say("Something went wrong in fantan. {fault}", { fault: `${fault}` });
          drawError(error, { text });
          throw fault;
        }
      }

      /** Only when the wish changes, so that two browsers on one kernel do not take turns for ever. */
      function askForLanguage() {
        const language = wantedLanguage(model.get("words").offered);
        const isAnother = language !== model.get("words").language;
        if (isAnother || built) sendToPython(model, { language });
        return isAnother;
      }
      takeWords(model.get("words"));
      model.on("change:shown", show);
      watchLanguage(askForLanguage, leaving.signal);
      if (!askForLanguage()) show();

      markStopped(root, false);
      const stop = watchKernel(model.widget_manager?.kernel, {
        isWaiting,
        report(isGone) {
          markStopped(root, isGone);
          set(body, { inert: isGone });
        },
        // A tap may have been lost with the connection. If it was not, its answer is on the way.
        onReconnect: () => set(root, { "data-waiting": null }),
      });
      return () => {
        stop();
        markStopped(root, false);
        leaving.abort();
        built?.end.abort();
        model.off("change:shown", show);
      };
    },
  };
}

/** @param {HTMLElement} box @param {{ text: string, trace?: string } | null} error */
function drawError(box, error) {
  const trace = error?.trace && h("pre", {}, error.trace);
  fill(box, error?.text, trace && h("details", {}, h("summary", {}, say("Details")), trace));
  box.hidden = !error;
  if (error) box.scrollIntoView({ block: "nearest" });
}

/** Keys pressed in a widget are not notebook commands. @param {KeyboardEvent} event */
function keepFromJupyter(event) {
  if (!event.ctrlKey && !event.metaKey && !event.altKey) event.stopPropagation();
}
