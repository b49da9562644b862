// A run of exercises: the goal, the markers, the board and the coach. Its state is from exercises.py.
import { createAnswerBox } from "./answer-box.js";
import { drawAnswers, markAnswers } from "./answers.js";
import { createBoard } from "../board/board.js";
import { withCards } from "../board/cards.js";
import { chart } from "../pictures/charts.js";
import { cue } from "../core/cues.js";
import { changed, div, fill, find, h, set } from "../core/dom.js";
import { button } from "../core/forms.js";
import { drawEnding } from "./ending.js";
import { inTurn } from "../core/in-turn.js";
import { drawMarkers } from "./markers.js";
import { pointToMoreBelow } from "./more-below.js";
import { createPacer } from "../board/motion.js";
import { beckon, fitsOnScreen, goOnward, reveal } from "./onward.js";
import { drawRing } from "./ring.js";
import { stars } from "./stars.js";
import { createWhy } from "../why/why.js";
import { drawStory } from "./story.js";
import { createTally } from "./tally.js";
import { widget } from "../core/widget.js";
import { say } from "../core/words.js";

const PAUSE = 650; // ms between two players' moves
const TOUCH = matchMedia("(pointer: coarse)");

export default widget((page) => {
  const { el } = page;
  const queue = inTurn(page.tap);
  /** @type {Send} */
  const tap = (action, details) =>
    (shown?.gathers && ["card", "answer"].includes(action) ? queue : page).tap(action, details);
  const pacer = createPacer((/** @type {State.BoardState} */ frame) => {
    set(board.el, { "data-paced": pacer.isRunning() });
    board.draw(frame);
  });
  const tapBoard = pacer.guard((action, details) =>
    action === "onward" ? goOnward(part) : tap(action, details),
  );
  const answer = (/** @type {string} */ key) => tapBoard("answer", { key });
  const board = createBoard(tapBoard);
  const goal = h("p", { class: "ft-goal", "aria-live": "polite" });
  const markers = div("ft-wrap ft-markers");
  const ring = div("ft-ring");
  const story = h("ol", {
    class: "ft-wrap ft-list ft-story",
    "aria-label": say("The last turns, in order"),
  });
  const caption = div("ft-if-any ft-legend");
  const answers = div("ft-wrap ft-if-any ft-answers");
  const box = createAnswerBox((text) => tapBoard("typed", { text }));
  const tally = createTally(page);
  const prize = div("ft-if-any ft-prize");
  const evidence = div("ft-if-any ft-evidence");
  const clues = h("ul", { class: "ft-panel ft-clue-list", "aria-label": say("Clues") });
  const ending = div("ft-panel ft-column ft-ending");
  const current = div(
    "ft-exercise",
    div("ft-wrap ft-head", div("ft-beside ft-asking", goal), markers),
    board.el,
    board.dock,
    clues,
    evidence,
  );
  const part = h(
    "div",
    { class: "ft-exercises", "data-part": true, tabindex: -1 },
    current,
    ending,
  );
  const again = button(say("Try again"), () => tap("next"));
  const [hand, front] = [".ft-hand-room", ".ft-front"].map(
    (name) => /** @type {HTMLElement} */ (find(board.felt, name)),
  );
  const aboveHand = div("ft-above-hand", story);
  hand.before(ring, tally.el, aboveHand, caption);
  hand.after(box.el);
  board.dock.prepend(prize);
  el.append(part);
  const drawWhy = createWhy(part, page);
  pointToMoreBelow(part, page.signal);

  /** @type {State.ExerciseState | undefined} */
  let shown;
  /** @type {State.BoardState | undefined} */
  let latest;
  let asked = 0; // the questions so far, since two in a row can have the same words

  // Children tap the place where a card goes, as often as the card. Either will do.
  board.felt.addEventListener("click", ({ target }) => {
    const tapped =
      target instanceof Element && target.closest(".ft-place, .ft-held[aria-disabled]");
    if (!tapped || current.hasAttribute("data-solved")) return;
    const live = ".ft-held:not([aria-disabled])";
    const card = tapped.getAttribute("data-card");
    const held = find(hand, `${live}[data-card="${card}"]`);
    const meant = tapped.matches(".ft-place") && shown?.answers.find(({ place }) => place === card);
    if (meant) answer(meant.key);
    else if (held && tapped.hasAttribute("data-open")) held.click();
    else beckon(find(hand, live) ? hand : shown?.box ? box.el : answers);
  });

  /** @param {State.ExerciseState} state */
  function drawLevel(state) {
    const [last] = state.frames.slice(-1);
    set(current, {
      "data-look": state.look ?? "none",
      "data-counts": state.counts,
      "data-solved": state.solved,
    });
    if (changed(goal, state.goal)) fill(goal, ...withCards(state.goal));
    drawMarkers(markers, state, (at) => tap("open", { at }));
    const bySeat = drawRing(ring, state, answer);
    drawStory(story, state.ring.length ? [] : state.story);
    clues.hidden = !state.clues.length;
    if (changed(clues, state.clues))
      fill(clues, ...state.clues.map((text) => h("li", {}, ...withCards(text))));
    fill(caption, state.caption);
    drawAnswers(answers, bySeat ? [] : state.answers, answer);
    // A board with seats is tall, so its answers go where a short screen still shows them.
    const home = !last.seats.length ? board.felt : state.answers.length === 1 ? front : aboveHand;
    if (answers.parentElement !== home) home.append(answers);
    markAnswers(current, state);
    box.draw(state);
    tally.draw(state);
    if (changed(prize, state.stars)) {
      fill(prize, state.stars > 0 && stars(state.stars));
      if (state.stars > 0 && latest) cue("win");
    }
    if (changed(evidence, state.html)) fill(evidence, state.html && chart(state.html));

    pacer.run(latest && latest.moves < last.moves ? state.frames : [last], PAUSE);
    for (const card of hand.querySelectorAll("button"))
      set(card, { "aria-disabled": state.tapCards ? null : true });
    latest = last;
  }

  return (/** @type {State.Pages["lesson/exercises"]} */ state) => {
    const inUse = part.contains(document.activeElement);
    const wasDealing = shown?.isDealing;
    shown = "ending" in state ? undefined : state;
    const isNew = changed(current, [shown?.at, shown?.goal, shown?.solved]);
    if (isNew && !shown?.solved) set(current, { "data-asked": (asked += 1) });
    current.hidden = !shown;
    ending.hidden = Boolean(shown);
    if ("ending" in state) drawEnding(ending, state.ending, again);
    else drawLevel(state);
    queue.answered(Boolean(shown?.gathers) && !isNew);
    drawWhy(shown?.why ?? null);
    if (!inUse || shown?.why || (wasDealing && shown?.isDealing)) return;

    // Keep the keyboard on what is wanted next, and the coach's words on the screen.
    if (isNew || !part.contains(document.activeElement)) {
      const wanted = [".ft-dock .ft-primary", ".ft-held:not([aria-disabled])", "[data-answer]"];
      const found = shown && wanted.map((selector) => find(current, selector)).find(Boolean);
      // On a touch screen, a keyboard that came unasked would hide the question.
      const target = found ?? (shown?.box && !TOUCH.matches ? box.input : null);
      (target ?? part).focus({ preventScroll: true });
    }
    if (fitsOnScreen(part)) reveal(part, "nearest");
    else if (!shown) reveal(part, "start");
    else reveal(isNew && !shown.solved ? goal : board.dock, "nearest");
  };
});
