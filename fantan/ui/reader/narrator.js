// What is read aloud, and when: a part whose speaker is pressed, or all that comes into view.
import { linesOf, textOf } from "./lines.js";
import { say } from "../core/words.js";

const MOVES = ".ft-moves-told > p";
const QUESTION = ".ft-goal, .ft-story, .ft-clue-list, [data-answer], .ft-answer-box span";
const WORDS = [
  ".jp-RenderedMarkdown, .ft-tip, .ft-bubble, .ft-ending > p, .ft-hand-in label > span",
  ".ft-widget [role=alert], .ft-notice[role=status], .ft-class-onward > b, .ft-editor .ft-size",
  ".ft-set-up h2, .ft-caution p, .ft-review > p, .ft-review li > p, .ft-why-sign, .ft-odds",
  ".ft-rungs > p, .ft-rung p, .ft-rung b, .ft-ladder-goal, .ft-match-end",
  "[data-asks], .ft-map-news, .ft-findings > li",
].join();
const YES_OR_NO = ".ft-caution button, [data-asks] + .ft-buttons > button";
const ASKS = `${QUESTION}, ${YES_OR_NO}, .ft-widget .ft-primary`; // read each time
const BUTTONS = ":is(.ft-dock, .ft-turn-dock) > .ft-buttons > button"; // read only once
const ALL = [MOVES, WORDS, ASKS, BUTTONS].join();
const NOTICES = ".ft-gone, .fantan-news > div:has(button)"; // these float over the lesson
const TRIES = ".ft-held, [data-answer], [data-key=pass], [type=submit]";
const REPLIES = ".ft-bubble, .ft-primary, [role=alert]";
const BOARD = ".ft-exercise:not([hidden]), .ft-table";
const UNDRAWN =
  '[data-mime-type$="widget-view+json"]:not(:has([data-number], .ft-mirror, .jupyter-widgets))';

/** @param {ReturnType<typeof import("./speech.js").createSpeech>} speech */
export function createNarrator(speech) {
  /** @type {Map<Element, string>} what each part was last queued with */
  const queued = new Map();
  const knownButtons = new Set();
  /** The owl often keeps its sentences and adds one. These are what it has said since a press. */
  const owlHasSaid = new Set();
  /** @type {{ widget: Element, number: string | null, isTry: boolean } | null} until it is answered */
  let press = null;

  /** @param {Element} speaker */
  function readBeside(speaker) {
    const host = /** @type {Element} */ (speaker.parentElement);
    const question = host.matches(".ft-asking") && host.closest(".ft-exercise");
    const parts = question
      ? shownIn(question, QUESTION)
      : [host.querySelector(".ft-bubble") ?? host];
    const excuse = say("These words are only for you, so I will not say them aloud.");
    speech.stop();
    parts.forEach(isNews);
    speech.add(
      parts.flatMap((part) =>
        linesOf(part, () => isShown(part), isPrivate(part) ? excuse : undefined),
      ),
    );
  }

  /** @param {Element[]} lessons */
  function readNews(lessons) {
    // The same try gets the same answer, and that is news too.
    if (press?.isTry && press.widget.getAttribute("data-number") !== press.number) {
      for (const part of press.widget.querySelectorAll(REPLIES)) queued.delete(part);
      press.isTry = false;
    }
    // So is whatever has gone and comes back.
    for (const part of queued.keys()) if (hasGone(part)) queued.delete(part);
    const parts = [...lessons.flatMap(partsInView), ...shownIn(document.body, NOTICES)];
    const news = parts.filter((part) => !isPrivate(part) && isNews(part));
    if (news.some((part) => press?.widget.contains(part))) {
      speech.stop();
      press = null;
    }
    if (news.length) speech.add(news.flatMap(linesWhileTrue));
  }

  /** @param {Element} part */
  function isNews(part) {
    // A new question, and its answers, may be worded like the last.
    const asked =
      part.matches(QUESTION) && part.closest("[data-asked]")?.getAttribute("data-asked");
    const [before, text] = [queued.get(part), `${asked || ""} ${textOf(part)}`];
    const isPlainButton = part.matches(BUTTONS) && !part.matches(ASKS);
    queued.set(part, isPlainButton ? "" : text);
    if (!isPlainButton) return text !== before;
    return !knownButtons.has(text) && Boolean(knownButtons.add(text));
  }

  /** By a sentence's turn, its part may have changed or left the screen. @param {Element} part */
  function linesWhileTrue(part) {
    const text = queued.get(part);
    return linesOf(part, (sentence) => {
      if (queued.get(part) !== text) return false;
      if (!isShown(part) || !isInView(part)) {
        if (!part.matches(MOVES)) queued.delete(part); // it is read when it comes back
        return false;
      }
      if (!part.matches(".ft-bubble")) return true;
      return !owlHasSaid.has(sentence) && Boolean(owlHasSaid.add(sentence));
    });
  }

  /** Moves made before the voice was on are no news. */
  function begin() {
    owlHasSaid.clear();
    document.querySelectorAll(ALL).forEach((part) => queued.delete(part));
    document.querySelectorAll(MOVES).forEach(isNews);
  }

  /** @param {Element} target */
  function notePress(target) {
    const widget = target.closest(".ft-widget");
    const isTry = Boolean(target.closest(TRIES));
    press = widget && { widget, number: widget.getAttribute("data-number"), isTry };
    owlHasSaid.clear();
  }
  return { readBeside, readNews, begin, notePress };
}

/** As far as the board that the learner is at: what follows it can wait. @param {Element} lesson */
function partsInView(lesson) {
  // Until the boards are there to part them, all of a lesson's paragraphs are in view at once.
  if (lesson.matches(":has(.fantan-bar):not([data-fantan-run=done])")) return [];
  const widgets = [...lesson.querySelectorAll(".ft-widget")].filter(isInView);
  const current =
    widgets.find((each) => each.querySelector("[data-part]")?.contains(document.activeElement)) ??
    widgets.find((each) => each.querySelector(BOARD));
  const ends = [current, lesson.querySelector(UNDRAWN)];
  const isLater = (/** @type {Element} */ part) =>
    ends.some((end) => end?.compareDocumentPosition(part) === Node.DOCUMENT_POSITION_FOLLOWING);
  const parts = shownIn(lesson, ALL).filter((part) => isInView(part) && !isLater(part));
  const outermost = parts.filter(
    (part) => !parts.some((other) => other !== part && other.contains(part)),
  );
  return outermost.sort((one, other) => Number(other.matches(MOVES)) - Number(one.matches(MOVES)));
}

/** @param {Element} within @param {string} selector */
function shownIn(within, selector) {
  const isOff = (/** @type {Element} */ part) => part.matches('[aria-disabled="true"], :disabled');
  return [...within.querySelectorAll(selector)].filter((part) => isShown(part) && !isOff(part));
}

/** @param {Element} part */
function isShown(part) {
  return part.getClientRects().length > 0;
}

/** A move is old news for as long as it is in the document. @param {Element} part */
function hasGone(part) {
  if (part.matches(MOVES)) return !part.isConnected;
  return !isShown(part) || !part.matches(`${ALL}, ${NOTICES}`);
}

/** A widget counts as a whole, once more than its edge shows. @param {Element} part */
function isInView(part) {
  const { top, bottom, height } = (part.closest(".ft-widget") ?? part).getBoundingClientRect();
  const enough = Math.min(height, innerHeight / 5) - 1;
  return height > 0 && top < innerHeight - enough && bottom > enough;
}

/** See table.js. @param {Element} part */
function isPrivate(part) {
  return Boolean(part.closest("[data-private]")) && !part.closest("[data-public]");
}
