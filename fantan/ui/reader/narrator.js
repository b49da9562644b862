// What is read aloud, and when: a part whose speaker is pressed, or all that comes into view.
import { linesOf, textOf } from "./lines.js";
import { say } from "../core/words.js";

const MOVES = ".ft-moves-told > p";
const QUESTION = ".ft-goal, .ft-story, .ft-clue-list, [data-answer]";
const WORDS = [
  ".jp-RenderedMarkdown, .ft-tip, .ft-bubble, .ft-why-sign, .ft-results > h2, .ft-ending > p",
  ".ft-class-onward > b, .ft-rung-idea, .ft-review > p, .ft-review li > p, .ft-odds",
  ".ft-match-end, .ft-widget [role=alert], .ft-notice[role=status], .ft-caution p",
].join();
const ASKS = `${QUESTION}, .ft-primary`; // read each time; any other button only the first
const BUTTONS = ".ft-dock > .ft-buttons > button, .ft-caution button";
const ALL = [MOVES, WORDS, ASKS, BUTTONS].join();
const BOARD = ".ft-exercise:not([hidden]), .ft-table";

/** @param {ReturnType<typeof import("./speech.js").createSpeech>} speech */
export function createNarrator(speech) {
  /** @type {WeakMap<Element, string>} */
  const heard = new WeakMap();
  const knownButtons = new Set();
  /** @type {Element | null} the widget whose answer will cut the voice short */
  let pressed = null;

  /** @param {Element} speaker */
  function readBeside(speaker) {
    const host = /** @type {Element} */ (speaker.parentElement);
    const question = host.matches(".ft-asking") && host.closest(".ft-exercise");
    const parts = question
      ? shownIn(question, QUESTION)
      : [host.querySelector(".ft-bubble") ?? host];
    const excuse = say("These words are only for you, so I will not say them aloud.");
    speech.stop();
    parts.forEach(takeNews);
    speech.add(
      parts.flatMap((part) =>
        linesOf(part, () => isShown(part), isPrivate(part) ? excuse : undefined),
      ),
    );
  }

  /** @param {Element[]} lessons */
  function readNews(lessons) {
    const parts = lessons.flatMap(partsInView).filter((part) => !isPrivate(part));
    const news = parts.map((part) => ({ part, text: takeNews(part) })).filter(({ text }) => text);
    if (!news.length) return;
    if (news.some(({ part }) => pressed?.contains(part))) {
      speech.stop();
      pressed = null;
    }
    speech.add(
      news.flatMap(({ part, text }) => {
        const whole = heard.get(part) ?? "";
        const stands = () => Boolean(heard.get(part)?.startsWith(whole));
        return linesOf(part, () => isShown(part) && isInView(part) && stands(), text);
      }),
    );
  }

  /** What has not been heard of it yet. The owl often just adds a sentence. @param {Element} part */
  function takeNews(part) {
    const text = textOf(part).trim();
    if (part.matches(BUTTONS) && !part.matches(ASKS)) {
      const isKnown = knownButtons.has(text);
      knownButtons.add(text);
      heard.set(part, "");
      return isKnown ? "" : text;
    }
    const before = heard.get(part) ?? "";
    heard.set(part, text);
    return text === before || text.startsWith(`${before} `) ? text.slice(before.length) : text;
  }

  /** Moves made before the voice was on are no news. */
  function begin() {
    document.querySelectorAll(ALL).forEach((part) => heard.delete(part));
    document.querySelectorAll(MOVES).forEach(takeNews);
  }

  /** @param {Element} target */
  function notePress(target) {
    pressed = target.closest(".ft-widget");
  }
  return { readBeside, readNews, begin, notePress };
}

/** As far as the board that the learner is at: what follows it can wait. @param {Element} lesson */
function partsInView(lesson) {
  const widgets = [...lesson.querySelectorAll(".ft-widget")].filter(isInView);
  const current =
    widgets.find((widget) => widget.contains(document.activeElement)) ??
    widgets.find((widget) => widget.querySelector(BOARD));
  const isLater = (/** @type {Element} */ part) =>
    current?.compareDocumentPosition(part) === Node.DOCUMENT_POSITION_FOLLOWING;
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
