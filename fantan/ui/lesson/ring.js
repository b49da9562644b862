// A round table seen from above, for questions about the players. Seats go clockwise from the near one.
import { cardFace, cardName } from "../board/cards.js";
import { changed, childrenOf, fill, h, set } from "../core/dom.js";
import { drawPot, drawSeats } from "../board/seats.js";

/**
 * @typedef {{ seat: number, name: string, card: string | null }} Turn
 * @typedef {{ seats: State.SeatState[], dealt: Turn[], pot: number | null, tappable: boolean }} Ring
 */

/** @param {HTMLElement} el @param {Ring} ring @param {(name: string) => void} onSeat */
export function drawRing(el, ring, onSeat) {
  const { seats, dealt, tappable } = ring;
  el.hidden = !seats.length;
  if (!changed(el, ring)) return;
  /** @param {number} place */
  function at(place) {
    const angle = 2 * Math.PI * (0.25 + place / seats.length);
    return `--angle: ${angle}rad; --across: ${Math.cos(angle)}; --down: ${Math.sin(angle)}`;
  }
  const pot = h("div", { class: "ft-pot" });
  drawPot(pot, ring.pot);

  const places = seats.map((seat, place) => {
    const plate = tappable
      ? h("button", { type: "button", onclick: () => onSeat(seat.name) })
      : h("div");
    set(plate, { class: "ft-ring-seat", style: at(place), "data-answer": tappable && seat.name });
    drawSeats(plate, [{ ...seat, dealer: false }]); // a beginner needs the word, not a "D"
    if (seat.dealer) plate.append(h("span", { class: "ft-news" }, "Dealer"));
    const cards = dealt.flatMap(({ seat: to, card }) => (to === seat.seat && card ? [card] : []));
    const faces = cards.map((card) =>
      h("span", { role: "img", "aria-label": cardName(card) }, cardFace(card)),
    );
    if (faces.length) childrenOf(plate)[0].append(h("span", { class: "ft-dealt" }, ...faces));
    return plate;
  });
  const arrows = seats.map((_, place) =>
    h("i", { class: "ft-ring-arrow", style: at(place + 0.5) }),
  );
  set(el, { role: "group", "aria-label": "The players, each on the left of the one before" });
  fill(el, h("div", { class: "ft-ring-path" }), ...arrows, pot, ...places);
}
