// The seven explorer: the whole deck to pick a hand from, and what each seven would do.
import { cardAt, cardFace, cardName, SUITS, withCards } from "../board/cards.js";
import { chart } from "../pictures/charts.js";
import { createCoach } from "../board/coach.js";
import { changed, fill, h, set } from "../core/dom.js";
import { inTurn } from "../core/in-turn.js";
import { drawButtons } from "../core/theme.js";
import { typedLine } from "../core/forms.js";
import { widget } from "../core/widget.js";

/**
 * @typedef {{ card: string, best: boolean, frees: string, needs: string, keeps: string, gives: string }} Lead
 * @typedef {object} ExplorerState
 * @property {string[]} hand
 * @property {number} players
 * @property {string} size
 * @property {string} fault
 * @property {State.BubbleState} coach
 * @property {string} chart
 * @property {Lead[]} leads
 */

export default widget(({ el, tap: send }) => {
  const { tap, answered } = inTurn(send);
  const picks = SUITS.map((_, suit) =>
    Array.from({ length: 13 }, (_, rank) => {
      const card = cardAt(suit, rank + 1);
      const about = {
        type: "button",
        class: "ft-pick",
        "aria-label": cardName(card),
        "data-card": card,
      };
      return h("button", { ...about, onclick: () => tap("card", { card }) }, cardFace(card));
    }),
  );
  const size = h("p", { class: "ft-size" });
  const deck = h("div", { class: "ft-deck" }, size, ...picks.map((row) => h("div", {}, ...row)));
  const actions = h("div", { class: "ft-buttons" });
  const counts = [3, 4, 5, 6, 7, 8].map((count) =>
    h("option", { value: count }, `${count} players`),
  );
  const players = h("select", { class: "ft-input", "aria-label": "Players" }, ...counts);
  players.onchange = () => tap("players", { players: Number(players.value) });
  drawButtons(
    actions,
    [
      { action: "deal", label: "Deal a hand", primary: true },
      { action: "clear", label: "Clear" },
    ],
    tap,
  );
  actions.append(players);
  const typed = typedLine("Or type a hand, like 7s 7h Ks 10d", "Show", (text) =>
    tap("typed", { text }),
  );
  const coach = createCoach();
  const chances = h("div");
  const leads = h("div", { class: "ft-leads" });
  const controls = h("div", { class: "ft-controls" }, actions, typed.el);
  el.append(
    h(
      "div",
      { class: "ft-explorer" },
      deck,
      controls,
      h("div", { class: "ft-verdict" }, coach.el, chances),
      leads,
    ),
  );

  return (/** @type {ExplorerState} */ state) => {
    for (const pick of picks.flat())
      set(pick, { "aria-pressed": state.hand.includes(pick.dataset.card ?? "") });
    // What was mistyped stays in the box, to be mended.
    if (changed(typed.input, state.hand)) typed.input.value = state.hand.join(" ");
    typed.showFault(state.fault);
    players.value = String(state.players);
    fill(size, state.size);
    coach.draw(state.coach);
    fill(chances, chart(state.chart));
    fill(leads, ...state.leads.map(drawLead));
    answered(true);
  };
});

/** @param {Lead} lead */
function drawLead({ card, best, frees, needs, keeps, gives }) {
  const facts = {
    "Leads to your": frees,
    "You wait for": needs,
    "You still block": keeps,
    "Gives away": gives,
  };
  return h(
    "div",
    { class: "ft-panel ft-lead", "data-best": best },
    h(
      "div",
      {},
      h("span", { role: "img", "aria-label": cardName(card) }, cardFace(card)),
      best && h("b", {}, "★ Best"),
    ),
    h(
      "dl",
      {},
      ...Object.entries(facts).flatMap(([term, cards]) => [
        h("dt", {}, term),
        h("dd", {}, ...withCards(cards || "nothing")),
      ]),
    ),
  );
}
