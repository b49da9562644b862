// Cards. A face is one empty element, and cards.css draws it. A card is known by its text, "10♥".
import { SUITS, cardName } from "./card-names.js";
import { h, spokenAs } from "../core/dom.js";

const SUIT_KEYS = ["spades", "hearts", "diamonds", "clubs"];
const AS_TEXT = "\ufe0e"; // and not as an emoji
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** A high ace stands at 14. @param {number} suit @param {number} height */
export function cardAt(suit, height) {
  return RANKS[(height - 1) % 13] + SUITS[suit];
}

/** The attributes that cards.css draws from. @param {string} card */
export function looksOf(card) {
  const [rank, pip] = [card.slice(0, -1), card.slice(-1)];
  return {
    "data-rank": rank,
    "data-suit": SUIT_KEYS[SUITS.indexOf(pip)],
    "data-pip": pip + AS_TEXT,
  };
}

/** @param {string} card */
export function cardFace(card) {
  return h("span", { class: "ft-card", ...looksOf(card) });
}

export function cardBack() {
  return h("span", { class: "ft-card ft-back" });
}

/** A face that a screen reader names. @param {string} card @param {string} [className] */
export function cardPicture(card, className) {
  return h("span", { class: className, ...spokenAs(cardName(card)) }, cardFace(card));
}

/** A message, with its cards set as little cards. @param {State.Text} text */
export function withCards(text) {
  return [text].flat().map((piece) => {
    if (typeof piece === "string") return piece;
    const about = spokenAs(cardName(piece.card));
    const suit = looksOf(piece.card)["data-suit"];
    return h("span", { class: "ft-name", "data-suit": suit, ...about }, piece.card);
  });
}

/** Each in a place that knows how far round the fan it is. @param {HTMLElement[]} faces */
export function fanned(faces) {
  const middle = (faces.length - 1) / 2;
  return faces.map((face, at) => h("span", { style: `--from-middle: ${at - middle}` }, face));
}
