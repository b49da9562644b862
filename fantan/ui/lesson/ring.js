// A round table seen from above, for questions about the players. Seats go clockwise from the near one.
import { cardPicture } from "../board/cards.js";
import { changed, childrenOf, div, fill, h, set } from "../core/dom.js";
import { drawPot, drawSeats } from "../board/seats.js";
import { say } from "../core/words.js";

/**
 * @param {HTMLElement} el @param {State.ExerciseState} state @param {(key: string) => void} onSeat
 * @returns {boolean} whether the seats stand for the answers
 */
export function drawRing(el, { ring: seats, story: dealt, frames, answers }, onSeat) {
  const keys = seats.map(({ seat }) => answers.find((answer) => answer.seat === seat)?.key);
  const tappable = seats.length > 0 && keys.every(Boolean);
  const chips = frames[frames.length - 1].pot;
  el.hidden = !seats.length;
  if (!changed(el, [seats, dealt, chips, keys])) return tappable;
  /** @param {number} place */
  function at(place) {
    const angle = 2 * Math.PI * (0.25 + place / seats.length);
    return `--angle: ${angle}rad; --across: ${Math.cos(angle)}; --down: ${Math.sin(angle)}`;
  }
  const pot = div("ft-beside ft-pot");
  drawPot(pot, chips);

  const places = seats.map((seat, place) => {
    const key = tappable && keys[place];
    const plate = key ? h("button", { type: "button", onclick: () => onSeat(key) }) : h("div");
    set(plate, { class: "ft-bare ft-ring-seat", style: at(place), "data-answer": key });
    drawSeats(plate, [{ ...seat, dealer: false }]); // a beginner needs the word, not a "D"
    if (seat.dealer) plate.append(h("span", { class: "ft-news" }, say("Dealer")));
    const cards = dealt.flatMap(({ seat: to, card }) => (to === seat.seat && card ? [card] : []));
    const faces = cards.map((card) => cardPicture(card));
    if (faces.length) childrenOf(plate)[0].append(h("span", { class: "ft-dealt" }, ...faces));
    return plate;
  });
  const arrows = seats.map((_, place) =>
    h("i", { class: "ft-ring-arrow", style: at(place + 0.5) }),
  );
  set(el, { role: "group", "aria-label": say("The players, each on the left of the one before") });
  fill(el, div("ft-ring-path"), ...arrows, pot, ...places);
  return tappable;
}
