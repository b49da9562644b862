// The score sheet: a line for each hand, and the totals. Its state is from score_sheet.py.
import { h, spokenAs } from "../core/dom.js";
import { say } from "../core/words.js";

const MOST_NAMES = 4; // that fit side by side

/** @param {State.ScoreSheet} sheet */
export function scoreSheet({ title, names, initials, hands, totals }) {
  const heads = names.map((name, seat) =>
    h(
      "th",
      { scope: "col", title: name },
      names.length > MOST_NAMES ? h("span", spokenAs(name), initials[seat]) : name,
    ),
  );
  return h(
    "table",
    { class: "ft-score-sheet" },
    h("caption", { class: "ft-label" }, title),
    h(
      "thead",
      {},
      h("tr", {}, h("th", { scope: "col" }, say("Hand", { context: "one game" })), ...heads),
    ),
    h("tbody", {}, ...hands.map((figures, at) => line(`${at + 1}`, figures))),
    h("tfoot", {}, line(say("Total"), totals)),
  );
}

/** @param {string} label @param {number[]} figures */
function line(label, figures) {
  const cells = figures.map((figure) => h("td", {}, `${figure}`));
  return h("tr", {}, h("th", { scope: "row" }, label), ...cells);
}
