// The class's results. Their state is from report.py, and their names are from list.js.
import { changed, div, fill, find, h, set } from "../../core/dom.js";
import { button, folded, keepOrLose, row } from "../../core/forms.js";
import { watchStartOver } from "../../core/linked.js";
import { widget } from "../../core/widget.js";
import { say } from "../../core/words.js";
import { teacherColumn, panel } from "../panels.js";
import { findings, heading, notice, weeksPanel } from "./findings.js";
import { keepingTyped, keptAcrossRebuilds } from "../rebuilds.js";
import { createLearners } from "./learners.js";
import { createList } from "./lists/list.js";
import { createLoader } from "./lists/loader.js";
import { createRanking } from "./ranking.js";
import { createSlides } from "../screen.js";

export default widget((page) => {
  /** @type {((state: State.ClassReportState) => void) | undefined} */
  let draw;
  return keepingTyped(page, (/** @type {State.ClassReportState} */ state) => {
    draw ??= build(page, state);
    draw(state);
  });
});

/** @param {import("../../core/widget.js").Page} page @param {State.ClassReportState} first */
function build(page, first) {
  const list = keptAcrossRebuilds(page, "list", () => createList(page.tell, first.reading));
  const loader = createLoader(page, first.reading, list, () => (isNew = true));
  const slides = createSlides(page);
  const ranking = createRanking(page, list.named);
  const learners = createLearners(page, list.named, list.rename);
  const body = h("div", { class: "ft-column ft-report", tabindex: -1, hidden: true });
  const warning = h("div", { class: "ft-if-any", role: "alert" });
  const notKept = h(
    "p",
    { class: "ft-notice ft-warning", role: "status", hidden: true },
    say(
      "This list is too big for the browser to keep, or the browser keeps nothing. Export the report before you reload or leave this page.",
    ),
  );
  page.el.append(teacherColumn(...loader.els, notKept, body), slides.el, ranking.screen);
  let isNew = false; // whether the report that is on its way is of a sheet that has just come

  /** @type {import("./findings.js").ReportActions} */
  const actions = {
    named: list.named,
    show: (wanted) => list.change({ wanted }),
    join: (joined) => list.change({ joined }),
    showLearners: learners.open,
  };

  function clear() {
    loader.clear();
    list.change({ sheets: [] });
    drawReport(null); // even if Python has gone
    ranking.draw(null, 0);
  }

  /** It asks first if any corrections would be lost. */
  function forget() {
    const count = new Set(Object.values(list.kept().names)).size;
    if (!count) return clear();
    const loss = say(
      "The name that you corrected will go.",
      "The {count} names that you corrected will go.",
      { count },
    );
    const stay = () => (fill(warning), body.focus({ preventScroll: true }));
    const answers = keepOrLose(
      say("Keep this report"),
      stay,
      say("Clear it", { context: "the report" }),
      clear,
    );
    fill(warning, notice(`${loss} ${say("Export the report first to keep a copy.")}`, answers));
    find(answers, "button")?.focus();
  }

  function sheetsPanel() {
    const { sheets } = list.kept();
    const lines = sheets.map((sheet, at) => {
      const [number, count] = [at + 1, list.partsOf(sheet).body.length];
      const takeOut = () =>
        sheets.length > 1
          ? list.change({ sheets: sheets.filter((each) => each !== sheet) })
          : forget();
      return h(
        "li",
        { class: "ft-wrap" },
        h(
          "p",
          {},
          say("Sheet {number} has one row.", "Sheet {number} has {count} rows.", { number, count }),
        ),
        button(say("Change the name columns"), () => loader.retick(sheet)),
        button(say("Take this sheet out"), takeOut),
      );
    });
    return div(
      "ft-panel",
      folded(
        say("Your sheets ({number})", { number: sheets.length }),
        h("ul", { class: "ft-column ft-list ft-report-sheets" }, ...lines),
      ),
      warning,
      row(button(say("Clear the report"), forget)),
    );
  }

  /** @param {State.ReportState | null} report */
  function drawReport(report) {
    const controls = () => [...body.querySelectorAll("button, input, summary")];
    const focused = controls().findIndex((each) => each === document.activeElement);
    const hadFocus = body.contains(document.activeElement);
    const opened = [...body.querySelectorAll("details[open] > summary")].map(
      (each) => each.textContent,
    );
    body.hidden = !report;
    fill(warning);
    fill(body);
    if (report) {
      const each = report.learners.length > 0 && panel(say("Who has mastered what"), learners.el);
      const named = [each, weeksPanel(report, actions)];
      const parts = report.learnerCount ? findings(report, page.tap, ...named) : named;
      fill(body, heading(report, actions), ranking.el, ...parts, sheetsPanel());
    }
    for (const fold of body.querySelectorAll("details"))
      fold.open = !isNew && opened.includes(fold.firstElementChild?.textContent ?? "");
    const again = /** @type {HTMLElement | undefined} */ (
      learners.el.open ? undefined : controls()[focused]
    );
    if (hadFocus || isNew) (again ?? body).focus({ preventScroll: true });
    if (isNew) body.firstElementChild?.scrollIntoView({ block: "nearest" });
    learners.draw(report);
    isNew = false;
  }

  watchStartOver(clear, page.signal);
  list.sendIfStale(first.edition);

  return (/** @type {State.ClassReportState} */ state) => {
    loader.follow(state.file);
    slides.draw(state.slide);
    notKept.hidden = list.hasRoom();
    if (!list.takeUp(state.edition)) return;
    if (changed(body, [state.report, state.edition])) drawReport(state.report);
    set(body, { "data-edition": state.edition });
    ranking.draw(state.ranking, state.edition);
  };
}
