// A table with a learner on each line, which scrolls sideways on a narrow page.
import { h } from "../../core/dom.js";

/** @param {string} label @param {string[]} head @param {string[][]} rows each begins with a name */
export function grid(label, head, rows) {
  const titles = head.map((title) => h("th", { scope: "col" }, h("bdi", {}, title)));
  const lines = rows.map(([name, ...cells]) => {
    const figures = cells.map((cell) => h("td", {}, cell));
    return h("tr", {}, h("th", { scope: "row" }, h("bdi", {}, name)), ...figures);
  });
  return h(
    "div",
    { class: "ft-learners ft-grid", tabindex: 0, role: "region", "aria-label": label },
    h("table", {}, h("thead", {}, h("tr", {}, ...titles)), h("tbody", {}, ...lines)),
  );
}
