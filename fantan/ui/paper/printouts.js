// The sheets for paper. Their state is from printouts.py.
import { div, fill, h, set } from "../core/dom.js";
import { button, row } from "../core/forms.js";
import { desk } from "../teacher/desk.js";
import { saveFile } from "../core/copy-and-save.js";
import { printSheet } from "./printing.js";
import { widget } from "../core/widget.js";

const SHEETS = {
  rules: "The whole game on one page, for the table or to take home.",
  worksheet: "Ten questions on one page. All it takes is a pencil.",
  key: "Each answer with its reason, from the game's own engine.",
};

export default widget(({ el, tap }) => {
  const panels = Object.entries(SHEETS).map(([sheet, about]) => {
    const title = h("h3");
    const buttons = row(
      button("Print", () => tap("print", { sheet }), { primary: true }),
      button("Save", () => tap("save", { sheet })),
    );
    return { title, el: h("section", { class: "ft-panel" }, title, h("p", {}, about), buttons) };
  });
  const sheets = div("ft-tiled ft-sheets", ...panels.map((panel) => panel.el));
  const another = button("Make another worksheet", () => tap("another"));
  const earlier = button("", () => tap("earlier"));
  el.append(desk(sheets, row(another, earlier)));

  /** @type {number | undefined} */
  let done;

  return (/** @type {State.PrintoutsState} */ { worksheet, job }) => {
    const names = ["Rules sheet", `Worksheet ${worksheet}`, `Answers to worksheet ${worksheet}`];
    panels.forEach((panel, at) => {
      fill(panel.title, names[at]);
      set(panel.el, { "aria-label": names[at] });
    });
    fill(earlier, `Back to worksheet ${worksheet - 1}`);
    if (worksheet === 1 && document.activeElement === earlier) another.focus();
    earlier.hidden = worksheet === 1;
    if (job && done !== undefined && job.number > done) {
      if (job.action === "print") printSheet(job.html);
      else saveFile(job.file, job.html, "text/html");
    }
    done = job?.number ?? 0;
  };
});
