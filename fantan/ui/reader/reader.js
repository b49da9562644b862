// The page in the reader's language, and read aloud. A page has one of these, whatever is on it.
import { createControls } from "./controls.js";
import { wantedLanguage, watchLanguage } from "../core/language.js";
import { createNarrator } from "./narrator.js";
import { showProseIn } from "./prose.js";
import { startSounds } from "./sounds.js";
import { addSpeakers } from "./speakers.js";
import { createSpeech } from "./speech.js";
import { createStatus } from "./status.js";
import { watchVoices } from "./voices.js";
import { setWish, wantsAllRead, wish } from "./wishes.js";
import { language, say, takeWords } from "../core/words.js";

const STARTED = "data-fantan-reader";
const ALOUD = "data-fantan-aloud"; // for status.css
const PLACE = ".fantan-bar, .ft-reader-place"; // our own strip, or else where mirror.js makes room

/** @param {Record<string, import("../core/words.js").Words>} words in each language */
export function startReader(words) {
  if (document.documentElement.hasAttribute(STARTED)) return;
  document.documentElement.setAttribute(STARTED, "");
  const offered = Object.keys(words);
  const names = Object.fromEntries(offered.map((tag) => [tag, ownName(words[tag])]));
  /** @type {Map<Element, ReturnType<typeof createControls>>} by their place */
  const controls = new Map();
  const lessons = () => [...new Set([...controls.keys()].map(lessonAround))];

  /** Whether a tap has let the voice start. */
  let isAwake = false;
  /** @type {import("./speech.js").Status} */
  let voice = "silent";
  const speech = createSpeech((now) => {
    voice = now;
    drawStatus();
  });
  const narrator = createNarrator(speech);
  const status = createStatus({ stop: speech.stop, start: () => readAll(true), giveUp });
  const wakeSounds = startSounds();
  const reader = { names, toggle: () => readAll(!wantsAllRead()), trySpeech, wakeSounds };

  function drawStatus() {
    const isWaiting = voice === "silent" && wantsAllRead() && !isAwake;
    document.documentElement.toggleAttribute(ALOUD, wantsAllRead() || voice === "speaking");
    if (controls.size) status.draw(isWaiting ? "waiting" : voice);
  }

  function draw() {
    takeWords(words[wantedLanguage(offered)]);
    showProseIn(language());
    for (const each of controls.values()) each.draw();
    lookSoon();
  }

  let isDue = false;
  function lookSoon() {
    if (!isDue) requestAnimationFrame(look);
    isDue = true;
  }

  function look() {
    isDue = false;
    for (const place of controls.keys()) if (!place.isConnected) controls.delete(place);
    for (const place of document.querySelectorAll(PLACE)) {
      if (controls.has(place) || lessons().includes(lessonAround(place))) continue;
      const made = createControls(reader);
      controls.set(place, made);
      place.append(made.el);
    }
    lessons().forEach(addSpeakers);
    if (isAwake && wantsAllRead()) narrator.readNews(lessons());
    drawStatus();
  }

  /** @param {boolean} isOn */
  function readAll(isOn) {
    setWish("aloud", isOn ? "on" : "off");
    speech.stop();
    if (isOn) wake();
    draw();
  }

  function giveUp() {
    if (voice === "no-voice" && wantsAllRead()) readAll(false);
    else speech.stop();
  }

  /** It has to happen during a tap. */
  function wake() {
    isAwake = true;
    narrator.begin();
    speech.prime(language());
    look();
  }

  function trySpeech() {
    const text = say("A seven starts each suit.");
    speech.stop();
    speech.add([{ text, language: language(), isWanted: () => true, onProgress() {} }]);
  }

  /** @param {MouseEvent} event */
  function onClick({ target, detail }) {
    if (!(target instanceof Element) || target.matches(".ft-shield")) return;
    wakeSounds();
    for (const each of controls.values()) each.closeUnlessAt(target);
    if (target.closest(".ft-reader, .ft-voice")) return;
    // A screen reader's clicks have no count. A link must not set a second voice on its user.
    if (!isAwake && (wish("aloud") === "on" || (wantsAllRead() && detail))) wake();
    narrator.notePress(target);
    if (!target.matches(".ft-speaker")) return;
    narrator.readBeside(target);
    target.scrollIntoView({ block: "nearest" }); // out from under Stop
  }

  const { signal } = new AbortController(); // for as long as the page is open
  watchLanguage(() => (speech.stop(), draw()), signal);
  watchVoices(draw);
  addEventListener("storage", ({ key }) => key === "fantan:aloud" && (speech.stop(), draw()));
  addEventListener("click", onClick, true);
  addEventListener("keydown", ({ key }) => key === "Escape" && speech.stop(), true);
  addEventListener("scroll", () => wantsAllRead() && lookSoon(), true);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? speech.stop() : lookSoon(),
  );
  new MutationObserver(lookSoon).observe(document.documentElement, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "data-fantan-run", "data-number"],
  });
  draw();
}

/** @param {Element} place */
function lessonAround(place) {
  return place.closest(".jp-NotebookPanel") ?? document.body;
}

/** @param {import("../core/words.js").Words} words */
function ownName(words) {
  takeWords(words);
  return say("English", { context: "the name of this language, in itself" });
}
