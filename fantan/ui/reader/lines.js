// From a part of the page to the sentences that a voice says, with its cards as words.
import { SUITS, cardName, suitName } from "../board/card-names.js";
import { cellAfter } from "../core/cells.js";
import { language, say } from "../core/words.js";

const UNSPOKEN =
  '[aria-hidden="true"], .ft-speaker, .jp-InternalAnchorLink, .anchor-link, pre, .fantan-opener';
const CARD = /((?:10|[2-9AJQK])[♠♥♦♣])/;
const RUN = new RegExp(`${CARD.source}\\s?[-–]\\s?${CARD.source}`, "g");
const SENTENCE_END = /\n|(?<=[^\d\s][.!?…]|\S \d+[.!?])\s+/;

/** What can be seen of it, with a line for each block. @param {Node} node @returns {string} */
export function textOf(node) {
  if (!(node instanceof Element)) return node instanceof Text ? node.data.replace(/\s+/g, " ") : "";
  const { display } = getComputedStyle(node);
  if (display === "none" || node.matches(UNSPOKEN)) return "";
  if (node.matches(".ft-name")) return node.textContent ?? "";
  if (node.matches("[role=img]")) return ` ${node.getAttribute("aria-label")} `;
  const text = [...node.childNodes].map(textOf).join("");
  if (node.matches("button, th, td") || node.parentElement?.matches("button")) return ` ${text} `;
  return display.startsWith("inline") ? text : `\n${text}\n`;
}

/**
 * @param {Element} part
 * @param {(sentence: string) => boolean} isWanted
 * @param {string} [text] to say in place of its own
 * @returns {import("./speech.js").Line[]}
 */
export function linesOf(part, isWanted, text = textOf(part)) {
  const sentences = text.split(SENTENCE_END).filter((each) => /[\p{L}\p{N}]/u.test(each));
  return sentences.map((sentence) => {
    const { spoken, cards } = inWords(sentence);
    /** @param {number | null} at */
    function onProgress(at) {
      // Not every voice tells how far it has got, so until it does, all the cards are lit.
      const named = at === -1 ? cards : cards.filter(({ from }) => from <= (at ?? -1)).slice(-1);
      light(at === null ? [] : [part, ...named.flatMap(({ card }) => facesOf(card, part))]);
    }
    return {
      text: spoken,
      language: languageOf(part),
      isWanted: () => isWanted(spoken),
      onProgress,
    };
  });
}

/** Prose that has no translation may not be in the reader's language. @param {Element} part */
function languageOf(part) {
  return (
    (!part.querySelector(".ft-in") && part.closest("[lang]")?.getAttribute("lang")) || language()
  );
}

/** @param {string} sentence */
function inWords(sentence) {
  const pieces = sentence
    .replace(/\s+/g, " ")
    .trim()
    .replace(RUN, (_, low, high) =>
      say("{low} to {high}", { context: "a run of cards", low, high }),
    )
    .split(CARD);
  let spoken = "";
  const cards = [];
  for (const [at, piece] of pieces.entries()) {
    if (at % 2) cards.push({ card: piece, from: spoken.length });
    spoken += at % 2 ? cardName(piece) : withoutSigns(piece);
  }
  return { spoken, cards };
}

/** A suit's sign is its name, unless that has just been said: "hearts ♥". @param {string} words */
function withoutSigns(words) {
  return words
    .replace(/[✓✗★☆→←·▶◀\ufe0e]/g, "")
    .replace(/ ?([♠♥♦♣])/g, (_, sign, at, whole) => {
      const name = suitName(SUITS.indexOf(sign));
      return whole.slice(0, at).toLowerCase().endsWith(name) ? "" : ` ${name}`;
    });
}

/** In the hand or on the table. Prose is about the picture after it. @param {string} card @param {Element} part */
function facesOf(card, part) {
  const board = part.closest(".ft-widget") ?? cellAfter(part);
  const looks = `[data-rank="${card.slice(0, -1)}"][data-pip^="${card.slice(-1)}"]`;
  return [
    ...(board?.querySelectorAll(`.ft-place${looks}, :not(.ft-place) > .ft-card${looks}`) ?? []),
  ];
}

/** @type {Element[]} */
let lit = [];

/** @param {Element[]} parts */
function light(parts) {
  for (const part of lit) part.removeAttribute("data-spoken");
  for (const part of (lit = parts)) part.setAttribute("data-spoken", "");
}
