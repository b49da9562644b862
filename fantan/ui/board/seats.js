// The players round the table, and the pot.
import { changed, counted, div, fill, h, keep, set, spokenAs } from "../core/dom.js";

const NEWS = { won: "Winner", turn: "To play", passed: "Passed" };

/**
 * The other players, clockwise from the viewer's left, shared out between three sides.
 * @param {State.SeatState[]} others
 */
export function bySide(others) {
  const each = others.length > 5 ? 2 : 1;
  return [others.slice(0, each), others.slice(each, -each), others.slice(each).slice(-each)];
}

/** @param {HTMLElement} side @param {State.SeatState[]} seats */
export function drawSeats(side, seats) {
  keep(
    side,
    seats,
    ({ seat }) => `${seat}`,
    () => div("ft-seat"),
    drawSeat,
  );
}

/** @param {HTMLElement} el @param {State.SeatState} seat */
function drawSeat(el, seat) {
  if (!changed(el, seat)) return;
  const { name, about, cards, chips, dealer, turn, passed, won } = seat;
  set(el, { "data-seat": seat.seat, "data-turn": turn, "data-won": won, title: name });
  const news = won ? "won" : turn ? "turn" : passed && "passed";
  const badge = { class: "ft-dealer", ...spokenAs("dealer"), title: "Dealer" };
  fill(
    el,
    avatar([...name][0], dealer && h("span", badge, "D"), seat.face),
    h("span", { class: "ft-who" }, h("b", {}, name), about && h("small", {}, about)),
    h("span", { class: "ft-has" }, amount("card", cards), chips !== null && amount("chip", chips)),
    news && h("span", { class: "ft-news", "data-news": news }, NEWS[news]),
  );
}

/**
 * A face takes the place of the initial. The page that seats a character brings its drawing.
 * @param {string | undefined} sign @param {Child} [badge] @param {string} [face]
 */
export function avatar(sign, badge, face) {
  const picture = face
    ? h("span", { class: "ft-face", "data-face": face })
    : h("span", { "aria-hidden": true }, sign?.toUpperCase());
  return h("span", { class: "ft-avatar" }, picture, badge);
}

/** @param {HTMLElement} el @param {number | null} pot */
export function drawPot(el, pot) {
  el.hidden = pot === null;
  if (changed(el, pot) && pot !== null) fill(el, "Pot", amount("chip", pot));
}

/** @param {"card" | "chip"} thing @param {number} count */
function amount(thing, count) {
  const label = count < 0 ? `owes ${counted(-count, thing)}` : counted(count, thing);
  const icon = h("i", { class: thing === "chip" ? "ft-chip" : "ft-backs" });
  const figure = `${count}`.replace("-", "−");
  return h("span", { class: "ft-amount", ...spokenAs(label), title: label }, icon, figure);
}
