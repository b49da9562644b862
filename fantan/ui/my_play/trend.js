// Whether the learner is getting better: a dot for each stretch of hands, from guessing to the coach.
import { div, h, spokenAs } from "../core/dom.js";
import { smallPrint } from "../core/forms.js";

const GUESSING = 100; // points given up

/** @param {State.TrendState} trend */
export function trendPanel(trend) {
  const { heading, outlook, filled, stretches, note } = trend;
  const needed = filled.map((isIn) => h("i", { "data-filled": isIn }));
  return h(
    "section",
    { class: "ft-panel ft-column ft-trend" },
    h("h2", { class: "ft-title" }, heading),
    h("p", {}, h("b", { "data-good": outlook.is_good }, outlook.title), " ", outlook.text),
    needed.length > 0 && h("div", { class: "ft-trend-needed", "aria-hidden": true }, ...needed),
    stretches.length > 0 && chart(trend),
    stretches.length > 0 && smallPrint(note),
  );
}

/** @param {State.TrendState} trend */
function chart({ stretches, best, guessing }) {
  const worst = Math.max(GUESSING, ...stretches.map(({ points }) => points)) * 1.15;
  const down = (/** @type {number} */ points) =>
    `${(100 * Math.min(Math.max(points, 0), worst)) / worst}%`;
  /** @param {string} label @param {number} points */
  const line = (label, points) =>
    h("div", { class: "ft-trend-line", style: `top: ${down(points)}` }, h("span", {}, label));
  const columns = stretches.map(({ label, points, margin, spoken }) =>
    h(
      "div",
      { class: "ft-trend-stretch", ...spokenAs(spoken) },
      h("i", { style: `top: ${down(points - margin)}; --to: ${down(points + margin)}` }),
      h("b", { style: `top: ${down(points)}` }),
      h("small", {}, label),
    ),
  );
  return div("ft-trend-chart", line(best, 0), line(guessing, GUESSING), ...columns);
}
