// The controls at the top of a page: read aloud, how, and in which language.
import { cue } from "../core/cues.js";
import { div, fill, h, set } from "../core/dom.js";
import { choice, labelled, smallPrint, tick } from "../core/forms.js";
import { chooseLanguage } from "../core/language.js";
import { guardAgainstRepeats } from "../core/presses.js";
import { voicesFor } from "./voices.js";
import { setWish, wantsAllRead, wish } from "./wishes.js";
import { language, say } from "../core/words.js";

/**
 * @typedef {object} Reader
 * @property {Record<string, string>} names of the languages, each in itself
 * @property {() => void} toggle the switch that reads everything
 * @property {() => void} trySpeech says a sample, in the voice and at the speed just chosen
 * @property {() => void} wakeSounds
 */

/** @param {Reader} reader */
export function createControls(reader) {
  const caption = h("span");
  const aloud = h(
    "button",
    { type: "button", class: "ft-tool ft-aloud", onclick: reader.toggle },
    caption,
  );
  const gear = h("summary", { class: "ft-tool ft-gear" });
  const settings = div("ft-panel ft-column ft-listening");
  const more = h("details", { ontoggle: drawSettings, onkeydown }, gear, settings);
  const languages = choice(reader.names, language(), chooseLanguage);
  for (const option of languages.options) option.lang = option.value;
  const shown = h("span", { "aria-hidden": true });
  const el = div("ft ft-reader", aloud, more, div("ft-tool ft-globe", shown, languages));
  guardAgainstRepeats(el);

  /** @param {KeyboardEvent} event */
  function onkeydown({ key }) {
    if (key !== "Escape") return;
    more.open = false;
    gear.focus();
  }

  function drawSettings() {
    if (!more.open) return;
    const voices = voicesFor(language());
    /** @param {import("./wishes.js").Wish} name */
    const setting = (name) => (/** @type {string} */ value) => {
      setWish(name, value);
      reader.trySpeech();
    };
    const speeds = {
      slow: say("Slow", { context: "voice" }),
      normal: say("Normal", { context: "voice" }),
      fast: say("Fast", { context: "voice" }),
    };
    const named = Object.fromEntries(voices.map(({ voiceURI, name }) => [voiceURI, name]));
    const speaking = voices.length
      ? [
          labelled(say("Voice"), choice(named, voices[0].voiceURI, setting(`voice:${language()}`))),
          labelled(
            say("Speed of the voice"),
            choice(speeds, wish("speed") || "normal", setting("speed")),
          ),
          smallPrint(
            say(
              "Your browser says that these voices run on this device. On Android, a voice may still send what it reads to its maker.",
            ),
          ),
        ]
      : [h("p", {}, noVoice())];
    const sounds = tick(say("Sounds for cards, chips and wins"), wish("sounds") === "on", (on) => {
      setWish("sounds", on ? "on" : "off");
      reader.wakeSounds();
      cue("chip");
    });
    fill(settings, ...speaking, sounds.el);
  }

  function draw() {
    set(el, { lang: language() });
    fill(caption, say("Read aloud"));
    set(aloud, { "aria-pressed": wantsAllRead(), title: say("Read everything aloud") });
    set(gear, { "aria-label": say("Voice and sounds"), title: say("Voice and sounds") });
    set(languages, { "aria-label": say("Language") });
    languages.value = language();
    fill(shown, reader.names[language()]);
    if (!settings.contains(document.activeElement)) drawSettings();
  }

  /** @param {Element} target */
  function closeUnlessAt(target) {
    if (!more.contains(target)) more.open = false;
  }
  draw();
  return { el, draw, closeUnlessAt };
}

export function noVoice() {
  return say(
    "This device has no voice of its own for this language, so it cannot read aloud. A grown-up can add one in its settings.",
  );
}
