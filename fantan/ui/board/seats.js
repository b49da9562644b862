// The players round the table, and the pot.
import { changed, div, fill, h, keep, set, spokenAs } from "../core/dom.js";
import { say } from "../core/words.js";

const newsWords = () => ({
  won: say("Winner", { context: "seat" }),
  turn: say("To play", { context: "seat" }),
  passed: say("Passed", { context: "seat" }),
});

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
  const { name, about, cards, chips, dealer, turn, passed, won, place } = seat;
  set(el, { "data-seat": seat.seat, "data-turn": turn, "data-won": won, title: name });
  const news = won ? "won" : place ? "place" : turn ? "turn" : passed && "passed";
  const badge = {
    class: "ft-dealer",
    ...spokenAs(say("dealer", { context: "seat" })),
    title: say("Dealer", { context: "seat" }),
  };
  fill(
    el,
    avatar(name, dealer && h("span", badge, say("D", { context: "dealer's badge" })), seat.face),
    h("span", { class: "ft-who" }, h("b", {}, name), about && h("small", {}, about)),
    h("span", { class: "ft-has" }, amount("card", cards), chips !== null && amount("chip", chips)),
    news && h("span", { class: "ft-news", "data-news": news }, { ...newsWords(), place }[news]),
  );
}

/**
 * A face takes the place of the initial. The page that seats a character brings its drawing.
 * @param {string} name @param {Child} [badge] @param {string} [face]
 */
export function avatar(name, badge, face) {
  const picture = face
    ? h("span", { class: "ft-face", "data-face": face })
    : h("span", { "aria-hidden": true }, initialOf(name));
  return h("span", { class: "ft-avatar" }, picture, badge);
}

/** "Player 2" is 2, and "Tú" is not taken for Theo. @param {string} name */
function initialOf(name) {
  const letters = [...name];
  return name.match(/ (\d)$/)?.[1] ?? (letters.length > 2 ? letters[0].toUpperCase() : name);
}

/** @param {HTMLElement} el @param {number | null} pot */
export function drawPot(el, pot) {
  el.hidden = pot === null;
  if (changed(el, pot) && pot !== null) fill(el, say("Pot"), amount("chip", pot));
}

/** @param {"card" | "chip"} thing @param {number} count */
function amount(thing, count) {
  const label = amountText(thing, count);
  const icon = h("i", { class: thing === "chip" ? "ft-chip" : "ft-backs" });
  const figure = `${count}`.replace("-", "−");
  return h("span", { class: "ft-amount", ...spokenAs(label), title: label }, icon, figure);
}

/** @param {"card" | "chip"} thing @param {number} count */
function amountText(thing, count) {
  if (thing === "card") return say("1 card", "{count} cards", { count });
  if (count < 0) return say("owes 1 chip", "owes {count} chips", { count: -count });
  return say("1 chip", "{count} chips", { count });
}
