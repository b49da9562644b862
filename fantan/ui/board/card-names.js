// Cards in words.
import { say } from "../core/words.js";

export const SUITS = ["♠", "♥", "♦", "♣"];

/** As in "queen of hearts". @param {string} card */
export function cardName(card) {
  const suit = suitName(SUITS.indexOf(card.slice(-1)));
  return say("{rank} of {suit}", { rank: rankName(card.slice(0, -1)), suit });
}

/** @param {number} suit its place in SUITS */
export function suitName(suit) {
  return [
    say("spades", { context: "suit" }),
    say("hearts", { context: "suit" }),
    say("diamonds", { context: "suit" }),
    say("clubs", { context: "suit" }),
  ][suit];
}

/** @param {string} sign as in a card's corner */
function rankName(sign) {
  /** @type {Record<string, string>} */
  const court = {
    A: say("ace", { context: "rank" }),
    J: say("jack", { context: "rank" }),
    Q: say("queen", { context: "rank" }),
    K: say("king", { context: "rank" }),
  };
  return court[sign] ?? sign;
}
