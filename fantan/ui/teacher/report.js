// The class's results. Their state is from report.py.
import { chart } from "../pictures/charts.js";
import { grid } from "./grid.js";
import { keepingTyped, lasting } from "./lasting.js";
import { createLearners } from "./learners.js";
import { createLists } from "./list.js";
import { createRanking } from "./ranking.js";
import { changed, div, fill, find, h } from "../core/dom.js";
import {
  button,
  choice,
  createRefusal,
  folded,
  inBase64,
  keepOrLose,
  labelled,
  row,
  smallPrint,
  tick,
} from "../core/forms.js";
import { desk, panel } from "./desk.js";
import { saveFile } from "../core/copy-and-save.js";
import { watchStartOver } from "../core/linked.js";
import { createSlides } from "./screen.js";
import { widget } from "../core/widget.js";
import { say } from "../core/words.js";

export default widget((page) => {
  const { el, tap } = page;
  const slides = createSlides(page);
  const refusal = createRefusal();
  const lists = lasting(page, "lists", () => createLists(tap));
  const ranking = createRanking(page);
  const adding = tick(
    say("Keep the lists that are loaded, to follow the same learners from lesson to lesson"),
    false,
    () => {},
  );
  const accept = ".csv,.tsv,.txt,.xlsx,.zip";
  const picker = h("input", { type: "file", accept, multiple: true, hidden: true });
  picker.onchange = () => {
    loadFiles([...(picker.files ?? [])]);
    picker.value = ""; // so that the same file can be chosen again once it has changed
  };
  const learners = createLearners(page);
  const warning = h("div", { class: "ft-if-any ft-report-warning", role: "alert" });
  const notKept = h(
    "p",
    { class: "ft-notice ft-warning", role: "status", hidden: true },
    say(
      "This list is too big for the browser to keep, or the browser keeps nothing. Export the report before you reload or leave this page.",
    ),
  );
  const pasted = h("textarea", {
    class: "ft-input",
    rows: 4,
    spellcheck: "false",
    autocomplete: "off",
    placeholder: say("One learner on each line, with a name if you like"),
  });
  const loader = h(
    "div",
    { class: "ft-panel", ondragover: ownDrop, ondrop: ownDrop },
    labelled(say("Paste the result codes"), pasted),
    adding.el,
    refusal.el,
    row(
      button(say("Show the report"), loadText, { primary: true }),
      button(say("Load a CSV or Excel file"), () => picker.click()),
      picker,
    ),
  );
  const body = h("div", { class: "ft-column ft-report", tabindex: -1 });
  el.append(desk(loader, warning, notKept, body), slides.el, ranking.screen);

  /** @type {State.ClassReportState} */
  let state;

  /**
   * Goes ahead at once if no corrections would be lost.
   * @param {string} label @param {() => void} go
   */
  function warnFirst(label, go, going = state.report?.lists ?? []) {
    const loss = whatWouldGo(going);
    if (!loss) return go();
    /** @param {() => void} [then] */
    function answer(then) {
      fill(warning);
      body.focus({ preventScroll: true });
      then?.();
    }
    const answers = keepOrLose(
      say("Keep this report"),
      () => answer(),
      label,
      () => answer(go),
    );
    fill(warning, warningWith(loss, answers));
    find(answers, "button")?.focus();
  }

  /** @param {Parameters<typeof lists.load>[0]} next */
  function load(next) {
    if (state.report && adding.box.checked) lists.load(next, true);
    else warnFirst(say("Load the other list"), () => lists.load(next, false));
  }

  /** So big a message would break the connection before Python could refuse it. @param {Blob} blob */
  function isTooBig({ size }) {
    const limit = say("That is too big. The limit is {most} MB.", { most: state.mostBytes / 1e6 });
    refusal.show(size > state.mostBytes ? limit : "");
    return size > state.mostBytes;
  }

  function loadText() {
    if (!pasted.value.trim())
      refusal.show(say("Paste the codes into the box first, or load a file."));
    else if (!isTooBig(new Blob([JSON.stringify(pasted.value)]))) load([{ text: pasted.value }]);
  }

  /** @param {File[]} files */
  function loadFiles(files) {
    if (!files.length || files.some(isTooBig)) return;
    const read = files.map((file) =>
      inBase64(file).then(
        (encoded) => ({ file: encoded, title: file.name }),
        () => Promise.reject(say("{file} could not be read.", { file: file.name })),
      ),
    );
    Promise.all(read).then(load, refusal.show);
  }

  /** @param {DragEvent} event */
  function ownDrop(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") loadFiles([...event.dataTransfer.files]);
  }

  /** @param {State.ListState} list */
  function takeOut(list) {
    warnFirst(say("Take this list out"), () => tap("take_out", { list: list.number }), [list]);
  }

  function forget() {
    warnFirst(say("Clear it", { context: "the report" }), clear);
  }

  function clear() {
    pasted.value = "";
    tap("forget");
  }

  watchStartOver(clear, page.signal);

  /** @param {State.ClassReportState} next */
  function draw(next) {
    const { report } = next;
    if (state && next.export.number > state.export.number)
      saveFile(next.export.file, next.export.text, "text/csv");
    state = next;
    const { isNew, hasRoom, refusal: refused } = lists.follow(state);
    if (changed(refusal.el, [refused, state.tries])) refusal.show(refused);
    adding.el.hidden = body.hidden = !report;
    ranking.draw(state.ranking);
    if (changed(body, report)) {
      const hadFocus = body.contains(document.activeElement);
      const pickers = () => [...body.querySelectorAll("select")];
      const picking = pickers().findIndex((select) => select === document.activeElement);
      const actions = { forget, takeOut, reread: lists.reread, showNames: learners.open };
      const parts = report?.learnerCount ? findings(report, tap, learners.el) : [];
      fill(body, report && heading(report, tap, actions), ranking.el, ...parts);
      if (hadFocus) (pickers()[picking] ?? body).focus({ preventScroll: true });
      learners.draw(report);
    }
    if (isNew) {
      learners.close();
      body.focus({ preventScroll: true });
      body.firstElementChild?.scrollIntoView({ block: "nearest" });
    }
    notKept.hidden = hasRoom;
    slides.draw(state.slide);
  }
  return keepingTyped(page, draw);
});

/** @param {State.ListState[]} lists */
function whatWouldGo(lists) {
  const count = lists.flatMap(({ edits }) => Object.keys(edits.names)).length;
  const sentences = [
    count > 0 &&
      say("The name that you corrected will go.", "The {count} names that you corrected will go.", {
        count,
      }),
    lists.some(({ edits }) => edits.source) && say("Your choice of where the names are will go."),
  ].filter(Boolean);
  const advice = say("Export the report first to keep a copy.");
  return sentences.length ? [...sentences, advice].join(" ") : "";
}

/** @param {string} text @param {HTMLElement} buttons */
function warningWith(text, buttons) {
  return div("ft-wrap ft-notice ft-warning ft-report-ask", h("p", {}, text), buttons);
}

/**
 * @typedef {object} Actions
 * @property {() => void} forget
 * @property {() => void} showNames
 * @property {(list: State.ListState) => void} takeOut
 * @property {(list: State.ListState, alphabet: string) => void} reread
 */

/** @param {State.ReportState} report @param {Send} tap @param {Actions} actions */
function heading(report, tap, actions) {
  const { forget, showNames } = actions;
  const { title, problems, problemCount, learnerCount, unsureCount, otherClasses } = report;
  const doubt = say("One name is not certain.", "{count} names are not certain.", {
    count: unsureCount,
  });
  const notes = say("{count} note on your list", "{count} notes on your list", {
    count: problemCount,
  });
  const more = problemCount - problems.length;
  const list = h(
    "ul",
    {},
    ...problems.map((text) => h("li", {}, text)),
    more > 0 && h("li", {}, say("And {number} more.", { number: more })),
  );
  const others = otherClasses.map(({ name, label }) =>
    button(label, () => tap("class", { code: name })),
  );
  return panel(
    title,
    report.label && h("p", {}, h("bdi", {}, report.label)),
    unsureCount > 0 && warningWith(doubt, button(say("Check the names"), showNames)),
    ...report.lists.map((each) => listTools(each, report, tap, actions)),
    problemCount > 0 &&
      h(
        "details",
        { class: "ft-notice ft-problems", open: problemCount <= 8 },
        h("summary", {}, notes),
        list,
      ),
    row(
      learnerCount > 0 && button(say("Export as CSV"), () => tap("export")),
      ...others,
      button(say("Clear the report"), forget),
    ),
  );
}

/**
 * @param {State.ListState} list @param {State.ReportState} report
 * @param {Send} tap @param {Actions} actions
 */
function listTools(list, { lists, alphabets }, tap, { reread, takeOut }) {
  const { number, title, sources, alphabet, edits } = list;
  const onSource = (/** @type {string} */ source) => tap("source", { list: number, source });
  const places = choice([["", say("Wherever the list says")], ...sources], edits.source, onSource);
  const readings = choice(alphabets, alphabet, (other) => reread(list, other));
  const isOneOfSeveral = lists.length > 1;
  return div(
    "ft-if-any ft-wrap ft-list-tools",
    isOneOfSeveral && h("strong", {}, h("bdi", {}, title)),
    sources.length > 0 && labelled(say("Take the names from"), places),
    alphabet && labelled(say("Do names look wrong? Read them as"), readings),
    isOneOfSeveral && button(say("Take this list out"), () => takeOut(list)),
  );
}

/** @param {State.FollowingState} following @param {Send} tap */
function followingPanel({ about, head, rows }, tap) {
  const title = say("From lesson to lesson");
  const how = say(
    "Learners are matched by name. If one has two lines, correct the name in that lesson's report. “To work on” goes by the latest lesson that asked about each idea.",
  );
  return panel(
    title,
    h("p", {}, about),
    folded(say("Follow each learner"), smallPrint(how), grid(title, head, rows)),
    row(button(say("Export all the lessons"), () => tap("export", { what: "lessons" }))),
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
      const what = path.length
        ? say("Deal {number}, after {cards}", { number: deal + 1, cards: path.join(" ") })
        : say("Deal {number}, first choice", { number: deal + 1 });
      return div(
        "ft-column ft-well",
        chart(bars),
        row(projectButton(what, () => tap("choice", { deal, path }))),
      );
    });
    return panel(
      say("How they split on shared deal {number}", { number: deal + 1 }),
      h("p", {}, about),
      div("ft-tiled ft-splits", ...splits),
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
    panel(say("Who has mastered what"), learners),
    report.following && followingPanel(report.following, tap),
    own.length > 0 && panel(say("Your own positions"), div("ft-tiled ft-splits", ...own)),
    ...deals,
  ];
}

/** @param {string} what @param {() => void} onclick */
function projectButton(what, onclick) {
  return button(say("Projector"), onclick, { "aria-label": say("Projector: {what}", { what }) });
}
