// The table: the board, with what goes over it and beside it. Its state is from table.py.
import { createBoard } from "../board/board.js";
import {} from "../board/faces.js"; // for its drawings, which lessons can do without
import { changed, div, fill, find, h, set } from "../core/dom.js";
import { button, row, smallPrint } from "../core/forms.js";
import { takeFromLink } from "../core/linked.js";
import { createPacer } from "../board/motion.js";
import { createAside } from "./aside.js";
import { cautionPanel } from "./caution.js";
import { faceDownHand, handOver, results } from "./end.js";
import { summary } from "./review.js";
import { setUpPanel } from "./setup.js";
import { createStepper } from "../board/stepper.js";
import { drawButtons } from "../core/theme.js";
import { createWhy } from "../why/why.js";
import { widget } from "../core/widget.js";
import { isRetelling } from "../core/retelling.js";
import { say } from "../core/words.js";

/** @type {Record<string, string>} */
const KEYS = { p: "pass", h: "hint", u: "undo", w: "who_has_what" };
// Hebrew has an apostrophe where W would be.
const NOT_LATIN = /^([^\p{ASCII}\p{Script=Latin}]|')$/u;

/**
 * A Latin layout has its letters where it likes. Any other has them printed as on QWERTY.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  return (NOT_LATIN.test(key) ? code.replace("Key", "") : key).toLowerCase();
}

/**
 * What only the page knows, for the table that is built next in the same place.
 * @type {WeakMap<HTMLElement, { draft: import("./setup.js").Draft, showsOptions: boolean }>}
 */
const leftOff = new WeakMap();

export default widget(({ el, tap, tell, signal }) => {
  let draft = leftOff.get(el)?.draft ?? {};
  const pacer = createPacer(show);
  const offers = (/** @type {string} */ action) => state.offered.some((each) => each === action);
  let skipsToEnd = false; // the bots' last moves had not come when it was asked for
  const board = createBoard(
    pacer.guard((action, more) => {
      if (action === "skip") skipsToEnd = true;
      // A card is a button even where it cannot be played, as in the review.
      else if (offers(action)) tap(action, more);
    }),
  );
  const aside = createAside(
    tap,
    () => leaveOptions("replay"),
    leftOff.get(el)?.showsOptions ?? false,
  );
  const stepper = createStepper((turn) => tap("step", { turn: state.firstTurn + turn }));
  const cover = div("ft-if-any ft-cover");
  const curtain = div("ft-if-any ft-curtain");
  const backs = faceDownHand();
  const menu = row();
  const occasion = smallPrint();
  const notice = h("p", { class: "ft-wrap ft-notice ft-table-note", role: "status" });
  const ownGame = h(
    "p",
    { class: "ft-wrap ft-notice ft-table-note" },
    say("This is a saved hand. Your own game is waiting."),
    button(say("Back to my game"), () => tap("own_game")),
  );
  const caution = div("ft-if-any ft-caution");
  const setUp = h("div");
  const table = h(
    "section",
    { class: "ft-table", "aria-label": say("Fan Tan table"), onkeydown },
    notice,
    ownGame,
    setUp,
    board.el,
    caution,
  );
  find(board.felt, ".ft-layout")?.after(curtain);
  for (const part of [curtain, find(board.el, ".ft-moves-told")])
    part?.setAttribute("data-public", "");
  board.felt.append(backs, cover);
  board.dock.append(stepper.el, aside.el, div("ft-wrap ft-menu", occasion, menu));
  el.append(table);
  const drawWhy = createWhy(table, { tap, signal });
  signal.addEventListener("abort", () => {
    pacer.run([], 0);
    leftOff.set(el, { draft, showsOptions: aside.showsOptions() });
  });
  const code = takeFromLink("deal");
  tell(code ? "deal_code" : "drawn", { code });
  // Another tab may have played on meanwhile.
  document.addEventListener("visibilitychange", () => document.hidden || tell("drawn"), { signal });

  /** @type {State.TableState} */
  let state;

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { target, repeat, ctrlKey, metaKey, altKey } = event;
    const isTyping =
      target instanceof Element && target.matches("select, textarea, input:not([type=checkbox])");
    if (isTyping || repeat || ctrlKey || metaKey || altKey || state.form || state.caution) return;
    find(board.dock, `button[data-key="${KEYS[letterOf(event)]}"]`)?.click();
  }

  /** Left open, they would hide the moves of the next hand. @param {string} action */
  function leaveOptions(action) {
    tap(action);
    if (!aside.showsOptions()) return;
    aside.toggleOptions();
    board.focus();
  }

  function drawMenu() {
    const buttons = [
      { action: "options", label: say("Options"), pressed: aside.showsOptions() },
      ...(offers("set_up") ? [{ action: "set_up", label: say("New game") }] : []),
    ];
    drawButtons(menu, buttons, (action) => {
      if (action === "set_up") return leaveOptions(action);
      aside.toggleOptions();
      drawMenu();
    });
  }

  /** @param {State.TableFrame} frame */
  function show(frame) {
    const hadFocus = table.contains(document.activeElement);
    const { end, review, step } = frame;
    set(table, { "data-paced": frame.passing, "data-covered": Boolean(end || review) });
    // With several people, the owl talks to one about their cards. None of it may be read aloud.
    set(el, { "data-private": state.isShared && !end && !review });
    board.draw(frame.board);
    if (changed(cover, [end, review]))
      fill(cover, end && results(end), review && summary(review, offers("retry"), tap));
    if (changed(curtain, frame.handOver))
      fill(curtain, frame.handOver && handOver(frame.handOver, tap));
    backs.hidden = !frame.handOver;
    ownGame.hidden = !offers("own_game") || Boolean(end || state.form);
    stepper.draw(step && { turn: step.turn - state.firstTurn, last: step.last - state.firstTurn });
    aside.draw(frame, state);
    if (hadFocus) keepFocus();
    const isNews = !frame.passing && changed(board.dock, [frame.board.coach, frame.handOver]);
    if (isNews && !step && !isRetelling() && isInUse()) revealTurn();
  }

  /** The focus may still be on the page that opened this table, such as the ladder. */
  function isInUse() {
    const focused = document.activeElement;
    return (el.closest(".widget-vbox") ?? table).contains(focused) && !aside.el.contains(focused);
  }

  /** A phone may not have room for all of these, so the one that matters most comes last. */
  function revealTurn() {
    if (find(cover, ".ft-review")) return;
    for (const part of [".ft-results", ".ft-coach", ".ft-dock > .ft-buttons", ".ft-hand"])
      find(board.el, part)?.scrollIntoView({ block: "nearest" });
    curtain.scrollIntoView({ block: "nearest" });
  }

  /** Whatever had the focus may have gone or been covered. A keyboard player must not be lost. */
  function keepFocus() {
    const focused = document.activeElement;
    const reachable = state.caution ? caution : table;
    const isInReach = focused && reachable.contains(focused) && focused !== board.el;
    if (isInReach && focused.getClientRects().length) return;
    // Not the hand-over's button, or the key that played a card would show the next hand.
    const next = find(caution, "button") ?? find(setUp, "h2") ?? find(curtain, "[role=group]");
    if (next) next.focus({ preventScroll: true });
    else board.focus();
  }

  /** Another page has opened this table, with a button that may now be gone. */
  function arrive() {
    table.scrollIntoView({ block: "nearest" });
    revealTurn();
    if (document.activeElement === document.body) board.focus();
  }

  return (/** @type {State.TableState} */ next) => {
    const hadFocus = table.contains(document.activeElement);
    const arrives = !state && !isRetelling() && next.takesFocus;
    if (arrives) requestAnimationFrame(arrive);
    else if (!state && !isRetelling()) requestAnimationFrame(() => isInUse() && revealTurn());
    const isNew = changed(table, next.frames);
    const movesOn = state && Boolean(state.form) !== Boolean(next.form);
    state = next;
    set(notice, { hidden: !state.notice });
    const isNews = changed(notice, state.notice) && state.notice && !isRetelling();
    fill(notice, state.notice);
    const isAsked = changed(caution, state.caution);
    if (isAsked) fill(caution, state.caution && cautionPanel(state.caution, tap));
    for (const part of [ownGame, setUp, board.el]) part.inert = Boolean(state.caution);
    fill(occasion, state.occasion);
    drawMenu();
    if (changed(setUp, state.form)) {
      if (!isRetelling()) draft = {};
      fill(setUp, state.form && setUpPanel(state.form, state, tap, draft));
    }
    board.el.hidden = Boolean(state.form);
    pacer.run(isNew && !skipsToEnd ? state.frames : state.frames.slice(-1), state.pause);
    skipsToEnd = false;
    if (hadFocus || (state.caution && !isRetelling())) keepFocus();
    if (movesOn) table.scrollIntoView({ block: "nearest" });
    if (movesOn && !state.form) revealTurn();
    drawWhy(state.why);
    if (isNews) notice.scrollIntoView({ block: "nearest" });
    // The tap that brought the question up may have been on another part of the page.
    if (isAsked && !isRetelling()) find(caution, ".ft-panel")?.scrollIntoView({ block: "nearest" });
  };
});
