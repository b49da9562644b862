// The panels of a class's report. Their state is from findings.py and week_by_week.py.
import { div, h } from "../../core/dom.js";
import { button, folded, row, smallPrint, tick } from "../../core/forms.js";
import { say } from "../../core/words.js";
import { chart } from "../../pictures/charts.js";
import { panel } from "../panels.js";
import { exportButtons } from "./export.js";
import { grid } from "./grid.js";

/**
 * @typedef {object} ReportActions
 * @property {(text: string) => string} named
 * @property {(work: string) => void} show
 * @property {(classes: string[]) => void} join
 * @property {(at?: string) => void} showLearners
 */

/** @param {State.ReportState} report @param {ReportActions} actions */
export function heading(report, { named, show, showLearners }) {
  const { title, work, problems, problemCount, learnerCount, unsureCount, absentCount } = report;
  const weeks = work.map(({ name, title, isShown }) =>
    button(h("bdi", {}, title), () => show(name), { "aria-pressed": isShown }),
  );
  const doubt = say("One name is not certain.", "{count} names are not certain.", {
    count: unsureCount,
  });
  const absent = say("One learner has not handed in.", "{count} learners have not handed in.", {
    count: absentCount,
  });
  const notes = say("{count} note on your list", "{count} notes on your list", {
    count: problemCount,
  });
  const more = problemCount - problems.length;
  const list = h(
    "ul",
    {},
    ...problems.map((text) => h("li", {}, named(text))),
    more > 0 && h("li", {}, say("And {number} more.", { number: more })),
  );
  const labels = /** @type {const} */ ([say("Export as CSV"), say("Copy for a spreadsheet")]);
  return panel(
    title,
    work.length > 1 ? row(...weeks) : work[0] && h("p", {}, h("bdi", {}, work[0].title)),
    unsureCount > 0 &&
      notice(
        doubt,
        button(say("Check the names"), () => showLearners()),
      ),
    absentCount > 0 &&
      notice(
        absent,
        button(say("Show who"), () => showLearners("tr:has(.ft-absent)")),
      ),
    // Folded, since they name learners and the page may be on the wall.
    problemCount > 0 &&
      h("details", { class: "ft-notice ft-problems" }, h("summary", {}, notes), list),
    learnerCount > 0 && row(...exportButtons(...labels, report.export, named)),
  );
}

/** @param {string} text @param {HTMLElement} buttons */
export function notice(text, buttons) {
  return div("ft-wrap ft-notice ft-warning ft-report-ask", h("p", {}, text), buttons);
}

/** @param {State.ReportState} report @param {ReportActions} actions */
export function weeksPanel({ weekByWeek, joins, className }, { named, join }) {
  const title = say("From week to week");
  const ticks = joins.map(({ name, label, isJoined }) => {
    const others = joins
      .filter((each) => each.isJoined && each.name !== name)
      .map((each) => each.name);
    return tick(label, isJoined, (isOn) => join([className, ...others, ...(isOn ? [name] : [])]))
      .el;
  });
  if (!weekByWeek) return ticks.length > 0 && panel(title, ...ticks);
  const how = say(
    "Learners are matched by name. If one has two lines, tap the name under “Show each learner” to join them. “To work on” goes by the latest week that asked about each idea.",
  );
  const rows = weekByWeek.rows.map((cells) => cells.map(named));
  const labels = /** @type {const} */ ([say("Export all the weeks"), say("Copy all the weeks")]);
  return panel(
    title,
    ...ticks,
    h("p", {}, weekByWeek.about),
    folded(say("Follow each learner"), smallPrint(how), grid(title, weekByWeek.head, rows)),
    row(...exportButtons(...labels, weekByWeek.export, named)),
  );
}

/** @param {State.OwnPositionState} position @param {Send} tap */
function ownPosition({ title, about, chart: bars, question }, tap) {
  return div(
    "ft-column ft-well",
    h("div", {}, h("b", {}, title), h("p", {}, about), bars && chart(bars)),
    question !== null && row(projectButton(title, () => tap("question", { question }))),
  );
}

/**
 * @param {State.ReportState} report @param {Send} tap
 * @param {Child[]} named the panels that have names in them
 */
export function findings(report, tap, ...named) {
  const misses = report.misses.map(({ question, skill, about }) =>
    h(
      "li",
      { class: "ft-beside" },
      h("p", {}, h("b", {}, skill), h("span", { class: "ft-small" }, about)),
      projectButton(skill, () => tap("question", { question })),
    ),
  );
  const deals = report.deals.map(({ about, choices }, deal) => {
    const splits = choices.map(({ path, chart: bars }) => {
      const what = path.length
        ? say("Deal {number}, after {cards}", { number: deal + 1, cards: path.join(" ") })
        : say("Deal {number}, first choice", { number: deal + 1 });
      return div(
        "ft-column ft-well",
        chart(bars),
        row(projectButton(what, () => tap("choice", { deal, path }))),
      );
    });
    return folded(
      say("Shared deal {number}", { number: deal + 1 }),
      div("ft-column", h("p", {}, about), div("ft-tiled ft-splits", ...splits)),
    );
  });
  const wrong = misses.length
    ? h("ul", { class: "ft-column ft-list ft-misses" }, ...misses)
    : h("p", {}, say("Nobody has got anything wrong."));
  const own = report.own.map((position) => ownPosition(position, tap));
  return [
    report.mastery &&
      div(
        "ft-tiled ft-pair",
        panel(say("Ideas mastered"), chart(report.mastery)),
        panel(say("What went wrong most"), wrong),
      ),
    report.finished && panel(say("Lessons finished"), chart(report.finished)),
    ...named,
    own.length > 0 && panel(say("Your own positions"), div("ft-tiled ft-splits", ...own)),
    deals.length > 0 && panel(say("How they split"), div("", ...deals)),
  ];
}

/** @param {string} what @param {() => void} onclick */
function projectButton(what, onclick) {
  return button(say("Projector"), onclick, { "aria-label": say("Projector: {what}", { what }) });
}
