// The lesson plans. Their state is from printouts.py.
import { chart } from "../../pictures/charts.js";
import { div, fill } from "../../core/dom.js";
import { button, folded, row } from "../../core/forms.js";
import { teacherColumn, stack } from "../panels.js";
import { keepingTyped } from "../rebuilds.js";
import { createLessonTabs } from "./lesson-tabs.js";
import { printSheet } from "./printing.js";
import { widget } from "../../core/widget.js";
import { say } from "../../core/words.js";

export default widget((page) => {
  const tabs = createLessonTabs("plan");
  const panel = div("ft-panel ft-plan");
  page.el.append(teacherColumn(folded(say("The plan, minute by minute"), stack(tabs.el, panel))));

  return keepingTyped(page, (/** @type {State.PlansState} */ { plans, due }) =>
    tabs.draw(plans, due, (key) => {
      const { body, sheet } = plans[key];
      fill(panel, chart(body), row(button(say("Print this plan"), () => printSheet(sheet))));
    }),
  );
});
