// The report's table of learners, in which the teacher can correct a name.
import { fill, find, h, spokenAs } from "../../core/dom.js";
import { button, choice, folded, smallPrint, textBox } from "../../core/forms.js";
import { inlineForm } from "../panels.js";
import { keptAcrossRebuilds } from "../rebuilds.js";
import { say } from "../../core/words.js";

/** @type {Record<State.LearnerState["ideas"][number], string>} */
const SIGNS = { mastered: "✓", partly: "½", not_yet: "✗", unfinished: "…", not_reached: "–" };

/**
 * @param {import("../../core/widget.js").Page} page
 * @param {(text: string) => string} named
 * @param {(learner: State.LearnerState, name: string) => void} rename
 */
export function createLearners(page, named, rename) {
  const about = smallPrint();
  const grid = h("div", {
    class: "ft-learners",
    tabindex: 0,
    role: "region",
    "aria-label": say("Learners"),
  });
  // The page may be on the wall, so the names wait to be asked for.
  const el = folded(say("Show each learner"), about, grid);
  /** The learner whose name was just sent. Their row may move, and the focus follows it. */
  let sent = "";
  /** @type {string[]} */
  let everyone = [];
  /** @type {Set<string>} Those whose boxes are open. */
  const editing = keptAcrossRebuilds(page, "editing", () => new Set());

  /** @param {State.LearnerState} learner */
  function nameCell(learner) {
    const [name, written, { location }] = [named(learner.name), named(learner.written), learner];
    const id = `${name}/${learner.codes[0]}`;
    const label = [
      (name || !written) && h("bdi", {}, name || location),
      written && h("q", {}, h("bdi", {}, written)),
      written && h("small", {}, say("Not certain. Tap to type the name.")),
      !written && h("span", { "aria-hidden": "true" }, "✎"),
    ];
    const looks = {
      class: "ft-bare ft-learner-name",
      title: say("Correct this name"),
      "data-learner": name,
    };
    const shown = button(label, edit, looks);
    const cell = h("th", { scope: "row" }, shown);

    function close() {
      editing.delete(id);
      fill(cell, shown);
      shown.focus();
    }

    function edit() {
      editing.add(id);
      const box = showBox();
      box.focus();
      box.select();
    }

    function showBox() {
      const box = textBox({
        placeholder: say("Name"),
        "aria-label": say("The learner's name"),
        maxlength: 80,
      });
      box.value = name;
      box.addEventListener("keydown", (event) => event.key === "Escape" && close());
      function save(typed = box.value) {
        close();
        if (typed === name) return;
        sent = typed.trim();
        rename(learner, typed);
      }
      /** @type {[string, string][]} */
      const others = everyone.filter((each) => each !== name).map((each) => [each, each]);
      const same = choice([["", say("The same learner as…")], ...others], "", save);
      same.ariaLabel = say("The same learner as…");
      const buttons = [
        button(say("Save"), () => save(), { primary: true }),
        button(say("Cancel"), close),
      ];
      const editor = inlineForm(() => save(), box, ...buttons, others.length > 0 && same);
      fill(cell, written && h("q", {}, h("bdi", {}, written)), editor.el);
      return box;
    }

    if (editing.has(id)) showBox();
    return cell;
  }

  /** @param {State.LearnerState} learner @param {Record<string, string>} levels in words @param {number} width */
  function line(learner, levels, width) {
    const signs = learner.ideas.map((level) => {
      const about = { ...spokenAs(levels[level]), title: levels[level], "data-level": level };
      return h("i", about, SIGNS[level]);
    });
    const cells = learner.cells
      ? [...signs, ...learner.cells].map((each) => h("td", {}, each))
      : [h("td", { colspan: width - 1, class: "ft-absent" }, say("not handed in"))];
    return h("tr", {}, nameCell(learner), ...cells);
  }

  /** @param {State.ReportState | null} report */
  function draw(report) {
    if (grid.childElementCount) editing.clear(); // they stay open only through a change of language
    if (!report) return fill(grid);
    const { columns, levels, learners, learnerCount, absentCount } = report;
    const head = h("tr", {}, ...columns.map((title) => h("th", { scope: "col" }, title)));
    everyone = [...new Set(learners.map(({ name }) => name).filter(Boolean))].sort().map(named);
    const lines = learners.map((learner) => line(learner, levels, columns.length));
    fill(grid, h("table", {}, h("thead", {}, head), h("tbody", {}, ...lines)));
    const signs = Object.entries(SIGNS).map(([level, sign]) => `${sign}\u00a0${levels[level]}`);
    const cut = say("The first {most} are shown here, and the export has them all.", {
      most: learners.length,
    });
    fill(
      about,
      learners.some(({ ideas }) => ideas.length) && signs.join("  ·  "),
      learnerCount + absentCount > learners.length && h("span", {}, h("br"), cut),
    );
    if (sent) find(grid, `[data-learner="${CSS.escape(sent)}"]`)?.focus({ preventScroll: true });
    sent = "";
  }

  /** @param {string} [at] a selector for the row to go to */
  function open(at = "tbody tr") {
    el.open = true;
    find(grid, `${at} button`)?.focus();
  }

  return { el, draw, open, close: () => (el.open = false) };
}
