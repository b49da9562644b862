// The sheets for paper. Their state is from printouts.py.
import { div, fill, h, keep, set } from "../../core/dom.js";
import { button, folded, row } from "../../core/forms.js";
import { teacherColumn, panel, stack } from "../panels.js";
import { keepingTyped } from "../rebuilds.js";
import { saveFile } from "../../core/copy-and-save.js";
import { createLessonTabs } from "./lesson-tabs.js";
import { printSheet } from "./printing.js";
import { widget } from "../../core/widget.js";
import { say } from "../../core/words.js";

export default widget((page) => {
  const { el, tap } = page;
  const tabs = createLessonTabs("paper");
  const sheets = div("ft-tiled ft-sheets");
  let lesson = "";

  /** @param {State.SheetState} sheet */
  function makePanel({ sheet }) {
    const buttons = row(
      button(say("Print"), () => tap("print", { sheet, lesson }), { primary: true }),
      button(say("Save"), () => tap("save", { sheet, lesson })),
    );
    return panel("", h("p"), buttons);
  }

  /** @param {HTMLElement} section @param {State.SheetState} sheet */
  function drawPanel(section, { title, about }) {
    set(section, { "aria-label": title });
    fill(section.children[0], title);
    fill(section.children[1], about);
  }

  const another = button(say("Make another worksheet"), () => tap("another"));
  const earlier = button("", () => tap("earlier"));
  const about = say("Print worksheets, the rules or a score sheet");
  el.append(teacherColumn(folded(about, stack(tabs.el, sheets, row(another, earlier)))));

  /** @type {number | undefined} */
  let done;

  return keepingTyped(
    page,
    (/** @type {State.PrintoutsState} */ { worksheet, lessons, due, job }) => {
      tabs.draw(lessons, due, (key) => {
        lesson = key;
        keep(sheets, lessons[key].sheets, ({ sheet }) => sheet, makePanel, drawPanel);
      });
      fill(earlier, say("Back to worksheet {number}", { number: worksheet - 1 }));
      if (worksheet === 1 && document.activeElement === earlier) another.focus();
      earlier.hidden = worksheet === 1;
      if (job && done !== undefined && job.number > done) {
        if (job.action === "print") printSheet(job.html);
        else saveFile(job.file, job.html, "text/html");
      }
      done = job?.number ?? 0;
    },
  );
});
