// The review of a hand: its summary, and the controls that step through it.
import { withCards } from "../board/cards.js";
import { chart } from "../pictures/charts.js";
import { div, group, h, set } from "../core/dom.js";
import { button, row } from "../core/forms.js";

/** @param {State.ReviewState} review @param {Send} tap */
export function summary({ people, chart: markup, luck, costliest, canRetry }, tap) {
  const whose = people.map(({ seat, name, shown }) =>
    button(name, () => tap("review", { seat }), { "aria-pressed": shown }),
  );
  const choices = costliest.map(({ turn, title, text }, place) =>
    h(
      "li",
      { class: "ft-wrap" },
      h("span", { class: "ft-flag ft-rank" }, `${place + 1}`),
      h("p", {}, h("b", {}, title), " ", ...withCards(text)),
      row(
        canRetry && button("Try again", () => tap("retry", { turn })),
        button("Show me", () => tap("step", { turn })),
      ),
    ),
  );
  return group(
    "ft-panel ft-column ft-review",
    "Review",
    people.length > 1 && row(...whose),
    chart(markup),
    h("p", {}, h("b", {}, "Your luck."), ` ${luck}`),
    choices.length > 0 &&
      h("ol", { class: "ft-list", "aria-label": "Costliest choices" }, ...choices),
  );
}

/** @param {Send} tap */
export function createStepper(tap) {
  let last = 0;
  /** @param {number} turn */
  const go = (turn) => tap("step", { turn: Math.min(Math.max(turn, 0), last) });
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": "Move",
    onchange: () => go(slider.valueAsNumber),
  });
  /** @param {string} arrow @param {string} label @param {number} by */
  const stepButton = (arrow, label, by) =>
    button(arrow, () => go(slider.valueAsNumber + by), {
      "aria-label": label,
      "data-repeats": true,
    });
  const back = stepButton("◀\ufe0e", "Move before", -1);
  const on = stepButton("▶\ufe0e", "Next move", 1);
  const el = div("ft-beside ft-stepper", back, slider, on);

  /** @param {State.ReplayStep | undefined} step */
  function draw(step) {
    el.hidden = !step;
    if (!step) return;
    last = step.last;
    set(slider, { max: last, "aria-valuetext": `${step.turn} of ${last}` });
    slider.valueAsNumber = step.turn;
  }
  return { el, draw };
}
