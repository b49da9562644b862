// The learner's choices beside the coach's. Its state is from comparison.py.
import { cardPicture, withCards } from "../board/cards.js";
import { div, h, set } from "../core/dom.js";
import { button, row, smallPrint } from "../core/forms.js";
import { drawButtons } from "../core/theme.js";

const SIGNS = { same: "✓", equal: "✓", worse: "!" };

/** @param {State.ComparisonState} state @param {Send} tap */
export function comparison(state, tap) {
  const ways = row();
  drawButtons(ways, state.buttons, tap);
  const list = h("ol", { class: "ft-column ft-list" }, ...state.rows.map(choice));

  /** @param {State.ChoiceRow} row */
  function choice({ turn, yours, coachs, likeness, title, text }) {
    const why = button(state.whyLabel, () => {
      // The imagined deal gives the focus back to the button with this key.
      for (const other of list.querySelectorAll("button")) set(other, { "data-key": null });
      set(why, { "data-key": "why" });
      tap("why", { turn });
    });
    const sign = h("i", { "aria-hidden": true }, SIGNS[likeness]);
    return h(
      "li",
      { class: "ft-panel", "data-likeness": likeness },
      div("ft-two-picks", picked(state.you, yours), picked(state.coach, coachs)),
      h("p", {}, h("b", { class: "ft-beside" }, sign, title), ...withCards(text)),
      why,
    );
  }

  return div(
    "ft-column ft-comparison",
    div(
      "ft-beside",
      h("span", { class: "ft-owl" }),
      h("div", {}, h("h2", { class: "ft-title" }, state.summary), smallPrint(state.note)),
    ),
    ways,
    list,
  );
}

/** @param {string} who @param {string} card */
function picked(who, card) {
  return h("div", {}, h("small", {}, who), cardPicture(card, "ft-picked"));
}
