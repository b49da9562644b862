// A game at a real table: first the hand, and then each turn. Its state is from real_game_state.py.
import { withCards } from "../board/cards.js";
import { createCoach } from "../board/coach.js";
import { drawSeats } from "../board/seats.js";
import { createDeck } from "../editor/deck.js";
import { changed, childrenOf, div, fill, find, h, keep, set } from "../core/dom.js";
import { createEditor } from "../editor/editor.js";
import { choice, form, labelled, submitButton, textBox } from "../core/forms.js";
import { inTurn } from "../core/in-turn.js";
import { tabNote } from "../core/linked.js";
import { drawButtons } from "../core/theme.js";

/** @param {Send} send */
export function createRealGame(send) {
  const { tap, answered } = inTurn(send);
  const editor = createEditor(send, "ask:hand");
  const deck = createDeck((card) => tap("card", { card }));
  const seats = div("ft-others");
  deck.felt.prepend(seats);
  const table = div("ft-board", deck.el);
  const coach = createCoach();
  const [buttons, tools] = [div("ft-buttons ft-turn-buttons"), div("ft-buttons")];
  const dock = div("ft-column ft-turn-dock", coach.el, buttons);
  const typing = createTurnBox(tap);
  const [logTitle, log] = [h("summary"), h("ol", { class: "ft-turn-log" })];
  const folds = div("ft-folds", typing.el, h("details", {}, logTitle, log));
  const el = div("ft-column ft-real-game", editor.el, table, dock, folds, tools);

  /** @param {State.SeatChoice} asked */
  function makeChoice({ action, label, seats: names }) {
    const select = choice(names, "", (seat) => editor.tap(action, { seat: Number(seat) }));
    return labelled(label, select);
  }

  /** @param {HTMLElement} field @param {State.SeatChoice} asked */
  function showChoice(field, { seat }) {
    /** @type {HTMLSelectElement} */ (field.lastChild).value = `${seat}`;
  }

  /** @param {State.TurnsState} turns */
  function drawTurns(turns) {
    drawSeats(seats, turns.seats);
    deck.draw(turns.deck);
    typing.draw(turns);
    fill(logTitle, turns.logTitle);
    if (changed(log, turns.log))
      fill(log, ...turns.log.map((line) => h("li", {}, ...withCards(line))));
  }

  /** @param {State.RealGameState} state */
  function drawGame(state) {
    const hadFocus = el.contains(document.activeElement);
    /** @param {State.SeatChoice} asked */
    const keyOf = ({ action, seats: names }) => `${action}/${Object.keys(names).length}`;
    keep(editor.extras, state.choices, keyOf, makeChoice, showChoice);
    table.hidden = folds.hidden = !state.turns;
    if (state.turns) drawTurns(state.turns);
    dock.hidden = !state.coach;
    coach.draw(state.coach);
    drawButtons(buttons, state.buttons, tap);
    // Two players can pass in one breath, and a lost pass would give the next card to the wrong one.
    for (const each of childrenOf(buttons))
      set(each, { "data-repeats": each.matches("[data-key=pass], [data-key=undo]") });
    drawButtons(tools, state.tools, tap);
    if (hadFocus && !el.contains(document.activeElement))
      find(buttons, "button")?.focus({ preventScroll: true });
    if (hadFocus && state.coach && state.coach.tone !== "plain")
      dock.scrollIntoView({ block: "nearest" });
  }

  /** @param {State.RealGameState | null} state */
  function draw(state) {
    el.hidden = !state;
    if (state) drawGame(state);
    editor.draw(state?.editor ?? null);
    // Turns that were tapped after a refused one would go to the wrong players.
    answered(state?.turns?.isRefused === false);
  }
  return { el, draw };
}

/** @param {Send} tap */
function createTurnBox(tap) {
  const typed = tabNote("ask:turns");
  const box = textBox({ value: typed.read(), oninput: () => typed.write(box.value) });
  const title = h("summary");
  let isSent = false;
  const body = form("ft-typed", () => {
    isSent = true;
    tap("turns", { text: box.value });
  });
  const el = h("details", { open: Boolean(box.value) }, title, body);

  /** @param {State.TurnsState} turns */
  function draw({ words, untaken }) {
    if (changed(body, words)) {
      fill(title, words.typing);
      fill(body, labelled(words.box, box), submitButton(words.add));
    }
    if (isSent || (changed(box, untaken) && untaken)) typed.write((box.value = untaken));
    isSent = false;
  }
  return { el, draw };
}
