// An imagined deal, which takes the place of the real board while it shows. Its state is from showing.py.
import { createBoard } from "../board/board.js";
import { withCards } from "../board/cards.js";
import { changed, div, fill, find, group, h, keep, set } from "../core/dom.js";
import { button, smallPrint } from "../core/forms.js";
import { createPacer } from "../board/motion.js";
import { avatar } from "../board/seats.js";
import { createStepper } from "../board/stepper.js";
import { isRetelling } from "../core/retelling.js";
import { say, sayAround } from "../core/words.js";

/**
 * Returns the function that draws a state, or with null brings the real board back.
 * @param {HTMLElement} real
 * @param {{ tap: Send, signal: AbortSignal }} page
 */
export function createWhy(real, { tap, signal }) {
  /** @type {ReturnType<typeof open> | null} */
  let showing = null;
  signal.addEventListener("abort", () => showing?.close());

  return (/** @type {State.WhyState | null} */ state) => {
    if (Boolean(state) === Boolean(showing)) return state && showing?.draw(state);
    const hadFocus = (showing?.el ?? real).contains(document.activeElement);
    showing?.close();
    showing = state && open(tap);
    real.hidden = Boolean(showing);
    if (showing && state) {
      real.after(showing.el);
      showing.draw(state);
    }
    // Back on the button that led here, and never on a card, which one more press would play.
    const next = showing
      ? find(showing.el, ".ft-primary")
      : (find(real, "[data-key=why]") ?? find(real, "[data-key=hint]"));
    if (isRetelling()) return;
    if (hadFocus) next?.focus({ preventScroll: true });
    (showing?.el ?? real).scrollIntoView({ block: "nearest" });
    showing?.sign.scrollIntoView({ block: "nearest" }); // on a phone, not all of it fits
  };
}

/** @param {Send} tap */
function open(tap) {
  const pacer = createPacer(show);
  const board = createBoard((action) => {
    if (action !== "card") (action === "why_next" ? pacer.guard(tap) : tap)(action);
  });
  const stepper = createStepper((turn) => tap("why_step", { turn }));
  const lines = group("ft-buttons ft-lines", say("The card to try"));
  const odds = h("p", { class: "ft-well ft-odds" });
  const hands = h("ul", {
    class: "ft-tiled ft-list ft-hands",
    "aria-label": say("Imagined cards"),
  });
  const sign = div(
    "ft-why-sign",
    h("b", { class: "ft-title" }, say("An imagined deal")),
    smallPrint(say("The others' cards are made up.")),
  );
  const el = h(
    "section",
    { class: "ft-why", "aria-label": say("An imagined deal"), onkeydown },
    div("ft-why-parts", div("ft-beside ft-why-head", sign, lines), board.el, board.dock, hands),
  );
  board.dock.append(stepper.el, odds);

  /** @param {KeyboardEvent} event */
  function onkeydown({ key }) {
    if (key === "Escape") tap("why_close");
  }

  /** @param {State.WhyFrame} frame */
  function show(frame) {
    set(el, { "data-paced": pacer.isRunning() });
    board.draw(frame.board);
    for (const card of board.felt.querySelectorAll("button")) set(card, { "aria-disabled": true });
    stepper.draw(frame.step);
    keep(
      hands,
      frame.hands,
      ({ seat }) => `${seat}`,
      () => h("li"),
      drawHand,
    );
  }

  /** @param {State.WhyState} state */
  function draw(state) {
    keep(
      lines,
      [...state.lines.entries()],
      ([line]) => `${line}`,
      ([line, { card }]) =>
        button(sayAround("If {card}", { card: withCards([{ card }])[0] }), () =>
          tap("why_line", { line }),
        ),
      (tab, [, { shown }]) => set(tab, { "aria-pressed": shown }),
    );
    if (changed(odds, state.odds)) fill(odds, ...withCards(state.odds));
    pacer.run(state.frames, state.pause);
  }

  function close() {
    pacer.run([], 0);
    el.remove();
  }
  return { el, sign, draw, close };
}

/** @param {HTMLElement} el @param {State.ImaginedHand} hand */
function drawHand(el, { seat, name, face, cards }) {
  if (!changed(el, cards)) return;
  set(el, { class: "ft-beside", "data-seat": seat });
  const who = h("b", {}, name);
  const held = cards ? [who, " ", ...withCards(cards)] : sayAround("{name} is out", { name: who });
  fill(el, avatar(name, null, face), h("p", {}, ...held));
}
