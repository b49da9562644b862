// A sheet's first rows, over which the teacher ticks the columns that hold the name.
import { div, fill, h } from "../../../core/dom.js";
import { button, row, tick } from "../../../core/forms.js";
import { say } from "../../../core/words.js";
import { panel } from "../../panels.js";
import { columnsOf, tidyName } from "./names.js";

const [ROWS_SHOWN, LONGEST_CELL] = [4, 48];

/**
 * @param {import("./list.js").List} list
 * @param {import("./list.js").Sheet} sheet whose `columns` follow the ticks
 * @param {{ accept: () => void, cancel: () => void }} answers
 * @param {Child[]} notes
 */
export function preview({ reader, partsOf }, sheet, { accept, cancel }, ...notes) {
  const { titles, body } = partsOf(sheet);
  const coded = body.filter(({ codes }) => codes.length);
  const first = (coded.length ? coded : body).slice(0, ROWS_SHOWN);
  const columns = columnsOf(body).filter((at) => body.some(({ cells }) => cells[at]));
  const outcome = h("p", { class: "ft-preview-names", role: "status" });

  function showNames() {
    const names = first.map((each) => reader.nameIn(each, sheet.columns)).filter(Boolean);
    const none = say(
      "No names are ticked. Each line will be shown as it is written, and you can type its name.",
    );
    fill(
      outcome,
      names.length ? say("The names will read:") : none,
      ...names.map((name) => h("bdi", {}, name)),
    );
  }

  const head = columns.map((at) => {
    const title =
      tidyName(titles[at] ?? "", LONGEST_CELL) || say("Column {number}", { number: at + 1 });
    const { el } = tick(title, sheet.columns.includes(at), (isOn) => {
      const others = sheet.columns.filter((each) => each !== at);
      sheet.columns = reader.inOrder(isOn ? [...others, at] : others, titles);
      showNames();
    });
    return h("th", { scope: "col" }, el);
  });
  const lines = first.map(({ cells }) =>
    h("tr", {}, ...columns.map((at) => h("td", {}, h("bdi", {}, tidyName(cells[at] ?? "", 200))))),
  );
  const question = say("Which columns hold the learner's name?");
  showNames();
  return panel(
    question,
    h(
      "div",
      { class: "ft-preview", tabindex: 0, role: "region", "aria-label": question },
      h("table", {}, h("thead", {}, h("tr", {}, ...head)), h("tbody", {}, ...lines)),
    ),
    outcome,
    !coded.length &&
      h("p", {}, say("This sheet has no result codes, so it is taken as your register.")),
    div("ft-column ft-if-any", ...notes),
    row(
      button(say("These are the names"), accept, { primary: true }),
      button(say("Cancel"), cancel),
    ),
  );
}
