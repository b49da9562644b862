// Whether the learner is getting better: a dot for each half of their hands, from guessing to the coach.
import { div, h, spokenAs } from "../core/dom.js";
import { smallPrint } from "../core/forms.js";

const [GUESSING, BEST] = [0, 100];

/** @param {State.TrendState} trend */
export function trendPanel(trend) {
  const { heading, feedback, filled, stretches, note } = trend;
  const needed = filled.map((isIn) => h("i", { "data-filled": isIn }));
  return h(
    "section",
    { class: "ft-panel ft-column ft-trend" },
    h("h2", { class: "ft-title" }, heading),
    h("p", {}, h("b", { "data-good": feedback.is_good }, feedback.title), " ", feedback.text),
    needed.length > 0 && h("div", { class: "ft-trend-needed", "aria-hidden": true }, ...needed),
    stretches.length > 0 && chart(trend),
    stretches.length > 0 && smallPrint(note),
  );
}

/** @param {State.TrendState} trend */
function chart({ stretches, best, guessing }) {
  const depth = (BEST - Math.min(GUESSING, ...stretches.map(({ score }) => score))) * 1.15;
  const down = (/** @type {number} */ score) =>
    `${(100 * Math.min(Math.max(BEST - score, 0), depth)) / depth}%`;
  /** @param {string} label @param {number} score */
  const line = (label, score) =>
    h(
      "div",
      { class: "ft-trend-line", style: `top: ${down(score)}` },
      h("span", {}, label, h("br"), `${score}`),
    );
  const columns = stretches.map(({ label, score, margin, spoken }) =>
    h(
      "div",
      { class: "ft-trend-stretch", ...spokenAs(spoken) },
      h("i", { style: `top: ${down(score + margin)}; --to: ${down(score - margin)}` }),
      h("b", { style: `top: ${down(score)}` }, `${score}`),
      h("small", {}, label),
    ),
  );
  return div("ft-trend-chart", line(best, BEST), line(guessing, GUESSING), ...columns);
}
