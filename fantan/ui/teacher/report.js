// The class's results. Their state is from report.py.
import { chart } from "../pictures/charts.js";
import { createLearners } from "./learners.js";
import { forgetList, keepList, keptList } from "./list.js";
import { changed, counted, div, fill, find, h } from "../core/dom.js";
import {
  button,
  choice,
  createRefusal,
  fileButton,
  inBase64,
  keepOrLose,
  labelled,
  row,
} from "../core/forms.js";
import { desk, panel } from "./desk.js";
import { saveFile } from "../core/copy-and-save.js";
import { createSlides } from "./screen.js";
import { widget } from "../core/widget.js";

/** @typedef {import("./list.js").List} List */

const NOT_KEPT =
  "This list is too big for the browser to keep, or the browser keeps nothing. " +
  "Export the report before you reload or leave this page.";

export default widget((page) => {
  const { el, tap } = page;
  const slides = createSlides(page);
  const refusal = createRefusal();
  const learners = createLearners(tap);
  const warning = h("div", { class: "ft-if-any ft-report-warning", role: "alert" });
  const notKept = h("p", { class: "ft-notice ft-warning", role: "status", hidden: true }, NOT_KEPT);
  const pasted = h("textarea", {
    class: "ft-input",
    rows: 4,
    spellcheck: "false",
    autocomplete: "off",
    placeholder: "One learner on each line, with a name if you like",
  });
  const loader = h(
    "div",
    { class: "ft-panel", ondragover: ownDrop, ondrop: ownDrop },
    labelled("Paste the result codes", pasted),
    refusal.el,
    row(
      button("Show the report", loadText, { primary: true }),
      ...fileButton("Load a CSV or Excel file", loadFile, ".csv,.tsv,.txt,.xlsx,.zip"),
    ),
  );
  const body = h("div", { class: "ft-column ft-report", tabindex: -1 });
  el.append(desk(loader, warning, notKept, body), slides.el);

  /** @type {State.ClassReportState} */
  let state;
  /** @type {List | null} The one that the report is of. */
  let list = keptList()?.list ?? null;
  /** @type {List | null} The teacher's new one, until Python has read it. */
  let offered = null;

  /** Goes ahead at once if no corrections would be lost. @param {string} label @param {() => void} go */
  function warnFirst(label, go) {
    const loss = state.report && whatWouldGo(state.report.edits);
    if (!loss) return go();
    /** @param {() => void} [then] */
    function answer(then) {
      fill(warning);
      body.focus({ preventScroll: true });
      then?.();
    }
    const answers = keepOrLose(
      "Keep this report",
      () => answer(),
      label,
      () => answer(go),
    );
    fill(warning, warningWith(loss, answers));
    find(answers, "button")?.focus();
  }

  /** @param {List} next */
  function load(next) {
    warnFirst("Load the other list", () => tap("load", (offered = next)));
  }

  /** So big a message would break the connection before Python could refuse it. @param {Blob} blob */
  function isTooBig({ size }) {
    refusal.say(
      size > state.mostBytes ? `That is too big. The limit is ${state.mostBytes / 1e6} MB.` : "",
    );
    return size > state.mostBytes;
  }

  function loadText() {
    if (!pasted.value.trim()) refusal.say("Paste the codes into the box first, or load a file.");
    else if (!isTooBig(new Blob([JSON.stringify(pasted.value)]))) load({ text: pasted.value });
  }

  /** @param {File | undefined} file */
  function loadFile(file) {
    if (!file || isTooBig(file)) return;
    inBase64(file).then(
      (encoded) => load({ file: encoded }),
      () => refusal.say(`${file.name} could not be read.`),
    );
  }

  /** @param {DragEvent} event */
  function ownDrop(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") loadFile(event.dataTransfer.files[0]);
  }

  /** @param {string} alphabet */
  function reread(alphabet) {
    if (list) tap("load", { ...(offered = { ...list, alphabet }), edits: state.report?.edits });
  }

  function forget() {
    warnFirst("Clear it", () => {
      pasted.value = "";
      list = null;
      forgetList();
      tap("forget");
    });
  }

  return (/** @type {State.ClassReportState} */ next) => {
    const { report } = next;
    if (report && state && next.export.number > state.export.number)
      saveFile(report.file, next.export.text, "text/csv");
    const kept = state || report ? null : keptList(); // a page that has just loaded asks for it
    const isNewList = Boolean(offered && next.loads > state.loads);
    if (isNewList) [list, offered] = [offered, null];
    state = next;
    refusal.say(state.refusal);
    body.hidden = !report;
    if (changed(body, report)) {
      const hadFocus = body.contains(document.activeElement);
      const wasPicking = document.activeElement?.matches(".ft-report select");
      const parts = report?.learnerCount ? findings(report, tap, learners.el) : [];
      fill(
        body,
        report && heading(report, tap, { forget, reread, showNames: learners.open }),
        ...parts,
      );
      if (hadFocus) (wasPicking ? find(body, "select") : body)?.focus({ preventScroll: true });
      learners.draw(report);
    }
    if (isNewList) {
      learners.close();
      body.focus({ preventScroll: true });
      body.firstElementChild?.scrollIntoView({ block: "nearest" });
    }
    if (!report) notKept.hidden = true;
    else if (list && (changed(notKept, report.edits) || isNewList))
      notKept.hidden = keepList({ list, edits: report.edits });
    if (kept) tap("load", { ...kept.list, edits: kept.edits });
    slides.draw(state.slide);
  };
});

/** @param {State.ListEdits} edits */
function whatWouldGo({ names, source }) {
  const count = Object.keys(names).length;
  const sentences = [
    count === 1 && "The name that you corrected will go.",
    count > 1 && `The ${count} names that you corrected will go.`,
    source && "Your choice of where the names are will go.",
  ].filter(Boolean);
  return sentences.length ? `${sentences.join(" ")} Export the report first to keep a copy.` : "";
}

/** @param {string} text @param {HTMLElement} buttons */
function warningWith(text, buttons) {
  return div("ft-wrap ft-notice ft-warning ft-report-ask", h("p", {}, text), buttons);
}

/**
 * @param {State.ReportState} report @param {Send} tap
 * @param {{ forget(): void, reread(alphabet: string): void, showNames(): void }} actions
 */
function heading(report, tap, { forget, reread, showNames }) {
  const { title, problems, problemCount, learnerCount, unsureCount, otherClasses } = report;
  const doubt =
    unsureCount > 1 ? `${unsureCount} names are not certain.` : "One name is not certain.";
  const more = problemCount - problems.length;
  const list = h(
    "ul",
    {},
    ...problems.map((text) => h("li", {}, text)),
    more > 0 && h("li", {}, `And ${more} more.`),
  );
  const others = otherClasses.map((code) =>
    button(`Switch to class ${code}`, () => tap("class", { code })),
  );
  return panel(
    title,
    unsureCount > 0 && warningWith(doubt, button("Check the names", showNames)),
    report.sources.length > 0 && sourcePicker(report, tap),
    report.alphabet &&
      labelled(
        "Do names look wrong? Read them as",
        choice(report.alphabets, report.alphabet, reread),
      ),
    problemCount > 0 &&
      h(
        "details",
        { class: "ft-notice ft-problems", open: problemCount <= 8 },
        h("summary", {}, `${counted(problemCount, "note")} on your list`),
        list,
      ),
    row(
      learnerCount > 0 && button("Export as CSV", () => tap("export")),
      ...others,
      button("Clear the report", forget),
    ),
  );
}

/** @param {State.ReportState} report @param {Send} tap */
function sourcePicker({ sources, edits }, tap) {
  const onChange = (/** @type {string} */ source) => tap("source", { source });
  const select = choice([["", "Wherever the list says"], ...sources], edits.source, onChange);
  return labelled("Take the names from", select);
}

/** @param {State.ReportState} report @param {Send} tap @param {HTMLElement} learners */
function findings(report, tap, learners) {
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
      const what = `Deal ${deal + 1}, ${path.length ? `after ${path.join(" ")}` : "first choice"}`;
      return div(
        "ft-column ft-well",
        chart(bars),
        row(projectButton(what, () => tap("choice", { deal, path }))),
      );
    });
    return panel(
      `How they split on shared deal ${deal + 1}`,
      h("p", {}, about),
      div("ft-tiled ft-splits", ...splits),
    );
  });
  const wrong = misses.length
    ? h("ul", { class: "ft-column ft-list ft-misses" }, ...misses)
    : h("p", {}, "Nobody has got anything wrong.");
  return [
    div(
      "ft-tiled ft-pair",
      panel("Ideas mastered", chart(report.mastery)),
      panel("What went wrong most", wrong),
    ),
    panel("Who has mastered what", learners),
    ...deals,
  ];
}

/** @param {string} what @param {() => void} onclick */
function projectButton(what, onclick) {
  return button("Projector", onclick, { "aria-label": `Projector: ${what}` });
}
