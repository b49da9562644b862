// The seven explorer: the whole deck to pick a hand from, and what each seven would do.
import { cardAt, cardFace, cardName, cardPicture, SUITS, withCards } from "../board/cards.js";
import { chart } from "../pictures/charts.js";
import { createCoach } from "../board/coach.js";
import { changed, div, fill, h, set } from "../core/dom.js";
import { button, choice, row, typedLine } from "../core/forms.js";
import { inTurn } from "../core/in-turn.js";
import { widget } from "../core/widget.js";

export default widget(({ el, tap: send }) => {
  const { tap, answered } = inTurn(send);
  const picks = SUITS.map((_, suit) =>
    Array.from({ length: 13 }, (_, rank) => {
      const card = cardAt(suit, rank + 1);
      const about = { class: "ft-bare ft-pick", "aria-label": cardName(card), "data-card": card };
      return button(cardFace(card), () => tap("card", { card }), about);
    }),
  );
  const size = h("p", { class: "ft-size" });
  const deck = div("ft-column ft-deck", size, ...picks.map((suit) => h("div", {}, ...suit)));
  const counts = Object.fromEntries([3, 4, 5, 6, 7, 8].map((count) => [count, `${count} players`]));
  const players = choice(counts, "", (count) => tap("players", { players: Number(count) }));
  set(players, { "aria-label": "Players" });
  const deal = button("Deal a hand", () => tap("deal"), { primary: true });
  const actions = row(
    deal,
    button("Clear", () => tap("clear")),
    players,
  );
  const typed = typedLine("Or type a hand, like 7s 7h Ks 10d", "Show", (text) =>
    tap("typed", { text }),
  );
  const coach = createCoach();
  const chances = h("div");
  const leads = div("ft-tiled ft-leads");
  const controls = div("ft-column ft-controls", actions, typed.el);
  el.append(
    div(
      "ft-column ft-explorer",
      deck,
      controls,
      div("ft-column ft-verdict", coach.el, chances),
      leads,
    ),
  );

  return (/** @type {State.ExplorerState} */ state) => {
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

/** @param {State.Lead} lead @param {number} _place @param {State.Lead[]} all */
function drawLead({ card, is_best, frees, needs, keeps, gives }, _place, all) {
  const best = is_best && all.length > 1;
  const facts = {
    "Leads to your": frees,
    "You wait for": needs,
    "You still block": keeps,
    "Gives away": gives,
  };
  const terms = Object.entries(facts).flatMap(([term, cards]) => [
    h("dt", {}, term),
    h("dd", {}, ...withCards(cards || "nothing")),
  ]);
  const lead = h("div", {}, cardPicture(card), best && h("b", {}, "★ Best"));
  return h("div", { class: "ft-panel ft-lead", "data-best": best }, lead, h("dl", {}, ...terms));
}
