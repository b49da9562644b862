// How often each idea was gone against: a bar that leads to its lesson.
import { cardFace } from "../board/cards.js";
import { div, h, spokenAs } from "../core/dom.js";
import { smallPrint } from "../core/forms.js";

const SHORTEST_SCALE = 6; // so that one slip does not fill the bar

/** @param {State.HabitsState} habits */
export function habitsPanel({ heading, note, rows, mistakes, lapses }) {
  const most = Math.max(SHORTEST_SCALE, ...rows.map((row) => row.mistakes + row.lapses));
  /** @param {string} kind @param {number} count */
  const part = (kind, count) =>
    count > 0 &&
    h("span", { "data-slip": kind, style: `width: ${(100 * count) / most}%` }, `${count}`);
  const bars = rows.map((row) =>
    h(
      "a",
      { class: "ft-habit", href: row.page.link },
      h("span", { "aria-hidden": true }, cardFace(row.page.card)),
      row.page.title,
      h(
        "span",
        { class: "ft-habit-bar", ...spokenAs(row.spoken) },
        part("mistake", row.mistakes),
        part("lapse", row.lapses),
      ),
    ),
  );
  /** @param {string} kind @param {string} label */
  const key = (kind, label) => h("span", {}, h("i", { "data-slip": kind }), label);
  return h(
    "section",
    { class: "ft-panel ft-column ft-habits" },
    h("h2", { class: "ft-title" }, heading),
    ...bars,
    div("ft-wrap ft-small ft-habit-key", key("mistake", mistakes), key("lapse", lapses)),
    smallPrint(note),
  );
}
