// The report's table of learners, in which the teacher can correct a name.
import { fill, find, h, set } from "../core/dom.js";
import { button, textBox } from "../core/forms.js";
import { deskForm } from "./desk.js";

/**
 * @typedef {object} Learner
 * @property {string} key
 * @property {string} name
 * @property {string} place its line in the list
 * @property {string} written that line, if the name is not certain
 * @property {string[]} ideas
 * @property {string} score
 * @property {string[]} deals
 */

/** @type {Record<string, string>} */
const SIGNS = { mastered: "✓", partly: "½", "not yet": "✗", unfinished: "…", "not reached": "–" };
const KEY = Object.entries(SIGNS)
  .map(([level, sign]) => `${sign}\u00a0${level}`)
  .join("  ·  ");

/** @param {import("../core/widget.js").Send} tap */
export function createLearners(tap) {
  const about = h("p", { class: "ft-small" });
  const grid = h("div", {
    class: "ft-learners",
    tabindex: 0,
    role: "region",
    "aria-label": "Learners",
  });
  // The page may be on the wall, so the names wait to be asked for.
  const el = h("details", {}, h("summary", {}, "Show each learner"), about, grid);
  /** The learner whose name was just sent. Their row may move, and the focus follows it. */
  let sent = "";

  /** @param {Learner} learner */
  function nameCell({ key, name, place, written }) {
    const shown = h(
      "button",
      { type: "button", class: "ft-learner-name", title: "Correct this name", "data-learner": key },
      (name || !written) && h("bdi", {}, name || place),
      written && h("q", {}, h("bdi", {}, written)),
      written && h("small", {}, "Not certain. Tap to type the name."),
      !written && h("span", { "aria-hidden": "true" }, "✎"),
    );
    const cell = h("th", { scope: "row" }, shown);

    function close() {
      fill(cell, shown);
      shown.focus();
    }

    function edit() {
      const box = textBox({ placeholder: "Name" });
      box.value = name;
      set(box, { "aria-label": "The learner's name", maxlength: 80 });
      box.addEventListener("keydown", (event) => event.key === "Escape" && close());
      function save() {
        close();
        if (box.value === name && !written) return;
        sent = key;
        tap("name", { key, name: box.value });
      }
      const editor = deskForm(
        save,
        box,
        button("Save", save, { primary: true }),
        button("Cancel", close),
      );
      fill(cell, written && h("q", {}, h("bdi", {}, written)), editor);
      box.focus();
      box.select();
    }

    shown.onclick = edit;
    return cell;
  }

  /** @param {Learner} learner */
  function line(learner) {
    const signs = learner.ideas.map((level) =>
      h("i", { role: "img", "aria-label": level, title: level, "data-level": level }, SIGNS[level]),
    );
    const cells = [...signs, learner.score, ...learner.deals].map((each) => h("td", {}, each));
    return h("tr", {}, nameCell(learner), ...cells);
  }

  /** @param {import("./report.js").Report | null} report */
  function draw(report) {
    if (!report) return fill(grid);
    const { ideas, deals, learners, learnerCount } = report;
    const titles = ["Learner", ...ideas, "Right", ...deals.map((_, deal) => `Deal ${deal + 1}`)];
    const head = h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)));
    fill(grid, h("table", {}, h("thead", {}, head), h("tbody", {}, ...learners.map(line))));
    const cut = `The first ${learners.length} are shown here, and the CSV has them all.`;
    fill(about, KEY, learnerCount > learners.length && h("span", {}, h("br"), cut));
    if (sent) find(grid, `[data-learner="${CSS.escape(sent)}"]`)?.focus({ preventScroll: true });
    sent = "";
  }

  function open() {
    el.open = true;
    find(grid, "button")?.focus();
  }

  return { el, draw, open, close: () => (el.open = false) };
}
