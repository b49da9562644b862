// The controls that go through a hand one move at a time.
import { div, h, set } from "../core/dom.js";
import { button } from "../core/forms.js";
import { say } from "../core/words.js";

/** @param {(turn: number) => void} onTurn */
export function createStepper(onTurn) {
  let last = 0;
  /** @type {number | null} The first turn that was asked for since the last one was drawn. */
  let awaited = null;

  /** @param {number} turn */
  function go(turn) {
    slider.valueAsNumber = Math.min(Math.max(turn, 0), last);
    awaited ??= slider.valueAsNumber;
    onTurn(slider.valueAsNumber);
  }
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": say("Move", { context: "slider" }),
    onchange: () => go(slider.valueAsNumber),
  });
  /** @param {string} arrow @param {string} label @param {number} by */
  const stepButton = (arrow, label, by) =>
    button(arrow, () => go(slider.valueAsNumber + by), {
      "aria-label": label,
      "data-repeats": true,
    });
  const back = stepButton("◀\ufe0e", say("Move before"), -1);
  const on = stepButton("▶\ufe0e", say("Next move"), 1);
  const el = div("ft-beside ft-stepper", back, slider, on);

  /** @param {State.ReplayStep | null | undefined} step */
  function draw(step) {
    // Quick presses run ahead of Python, which drops all but the first. So ask for where they got to.
    const isBehind = step?.turn === awaited && slider.valueAsNumber !== awaited;
    awaited = null;
    el.hidden = !step;
    if (!step) return;
    if (isBehind) return go(slider.valueAsNumber);
    last = step.last;
    const place = say("{turn} of {last}", { turn: step.turn, last });
    set(slider, { max: last, "aria-valuetext": place });
    slider.valueAsNumber = step.turn;
  }
  return { el, draw };
}
