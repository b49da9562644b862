// The review of a hand: its summary, and the controls that step through it.
import { withCards } from "../board/cards.js";
import { chart } from "../pictures/charts.js";
import { h, set } from "../core/dom.js";

/**
 * @typedef {{ turn: number, title: string, text: string }} Costly
 * @typedef {{ seat: number, name: string, shown: boolean }} Person
 * @typedef {{ people: Person[], chart: string, luck: string, costliest: Costly[], canRetry: boolean }} Review
 * @typedef {{ turn: number, last: number }} Step
 * @typedef {import("../core/widget.js").Send} Send
 */

/** @param {string} label @param {() => void} onclick @param {import("../core/dom.js").Attributes} [more] */
function button(label, onclick, more) {
  return h("button", { type: "button", class: "ft-button", onclick, ...more }, label);
}

/** @param {Review} review @param {Send} tap */
export function summary({ people, chart: markup, luck, costliest, canRetry }, tap) {
  const whose = people.map(({ seat, name, shown }) =>
    button(name, () => tap("review", { seat }), { "aria-pressed": shown }),
  );
  const choices = costliest.map(({ turn, title, text }, place) =>
    h(
      "li",
      {},
      h("span", { class: "ft-rank" }, `${place + 1}`),
      h("p", {}, h("b", {}, title), " ", ...withCards(text)),
      h(
        "div",
        { class: "ft-buttons" },
        canRetry && button("Try again", () => tap("retry", { turn })),
        button("Show me", () => tap("step", { turn })),
      ),
    ),
  );
  return h(
    "div",
    { class: "ft-panel ft-review", role: "group", "aria-label": "Review" },
    people.length > 1 && h("div", { class: "ft-buttons" }, ...whose),
    chart(markup),
    h("p", {}, h("b", {}, "Your luck."), ` ${luck}`),
    choices.length > 0 && h("ol", { "aria-label": "Costliest choices" }, ...choices),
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
  const back = button("◀\ufe0e", () => go(slider.valueAsNumber - 1), {
    "aria-label": "Move before",
    "data-repeats": true,
  });
  const on = button("▶\ufe0e", () => go(slider.valueAsNumber + 1), {
    "aria-label": "Next move",
    "data-repeats": true,
  });
  const el = h("div", { class: "ft-stepper" }, back, slider, on);

  /** @param {Step | undefined} step */
  function draw(step) {
    el.hidden = !step;
    if (!step) return;
    last = step.last;
    set(slider, { max: last, "aria-valuetext": `${step.turn} of ${last}` });
    slider.valueAsNumber = step.turn;
  }
  return { el, draw };
}
