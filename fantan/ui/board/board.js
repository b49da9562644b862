// The felt with everything on it, and the coach and buttons beside it. Its state is from board.py.
import { cardName } from "./card-names.js";
import { createCoach } from "./coach.js";
import { cue } from "../core/cues.js";
import { div, find, h, set } from "../core/dom.js";
import { createHand } from "./hand.js";
import { drawLayout } from "./layout.js";
import { arrive, slideChip } from "./motion.js";
import { bySide, drawPot, drawSeats } from "./seats.js";
import { drawButtons } from "../core/theme.js";
import { say } from "../core/words.js";

/**
 * A card in the hand sends `tap("card", { card })`, and a button `tap(action)`.
 * @param {Send} tap
 */
export function createBoard(tap) {
  const [left, top, right, near] = ["left", "top", "right", "near"].map((side) =>
    div(`ft-side ft-${side}`),
  );
  const others = div("ft-others", left, top, right);
  const layout = div("ft-layout");
  const pot = div("ft-beside ft-pot");
  const front = div("ft-beside ft-front", near, pot);
  const hand = createHand((card) => tap("card", { card }));
  const felt = div("ft-felt", others, layout, front, hand.el);
  const coach = createCoach();
  const buttons = div("ft-buttons");
  const dock = div("ft-wrap ft-dock", coach.el, buttons);
  const announcer = h("div", { class: "ft-unseen ft-moves-told", "aria-live": "polite" });
  const stage = div("ft-column ft-stage", felt, dock);
  const el = h("div", { class: "ft-board", tabindex: -1 }, stage, announcer);
  /** @type {State.BoardState | undefined} */
  let before;

  /** @param {State.BoardState} board */
  function draw(board) {
    const hadFocus = el.contains(document.activeElement);
    const move = before && board.moves === before.moves + 1 ? board.last : null;
    const from = move && startOf(move);

    set(felt, { "data-seats": board.seats.length || null });
    bySide(board.seats.slice(1)).forEach((seats, side) =>
      drawSeats([left, top, right][side], seats),
    );
    drawSeats(near, board.seats.slice(0, 1));
    drawPot(pot, board.pot);
    drawLayout(layout, board.layout, board.coach.marks, board.notes);
    hand.draw(board.hand, board.coach.marks);
    coach.draw(board.coach);
    drawButtons(buttons, board.buttons, tap);

    if (move) act(move, from, board);
    if (hadFocus && !el.contains(document.activeElement)) focus();
    before = board;
  }

  /** @param {State.Move} move */
  function startOf({ seat, card }) {
    const start =
      find(hand.el, `[data-card="${card}"]`) ?? find(felt, `[data-seat="${seat}"] .ft-avatar`);
    return start?.getBoundingClientRect();
  }

  /**
   * Moves the card or the chip, and tells screen readers.
   * @param {State.Move} move @param {DOMRect | null | undefined} from @param {State.BoardState} board
   */
  function act({ seat, card }, from, board) {
    const face = find(layout, `[data-card="${card}"] .ft-card`);
    if (face && from) arrive(face, from);
    const payer = find(felt, `[data-seat="${seat}"]`);
    const pays = (board.pot ?? 0) > (before?.pot ?? 0);
    if (payer && pays) slideChip(payer, pot);
    if (card || pays) cue(card ? "card" : "chip");
    const mover = board.seats.find((player) => player.seat === seat);
    announcer.append(h("p", {}, card ? played(cardName(card), mover) : passed(mover)));
    if (announcer.children.length > 8) announcer.firstChild?.remove();
  }

  /** Puts the focus on what is most likely wanted next. */
  function focus() {
    const primary = find(buttons, ".ft-primary");
    if (primary || !hand.focus()) (primary ?? el).focus({ preventScroll: true });
  }

  return { el, felt, dock, focus, draw };
}

/** @param {string} card its name @param {State.SeatState} [mover] unless no seats are shown */
function played(card, mover) {
  if (!mover) return say("Played the {card}.", { card });
  if (mover.isReader) return say("You played the {card}.", { card });
  return say("{name} played the {card}.", { name: mover.name, card });
}

/** @param {State.SeatState} [mover] */
function passed(mover) {
  if (!mover) return say("Passed.");
  return mover.isReader ? say("You passed.") : say("{name} passed.", { name: mover.name });
}
