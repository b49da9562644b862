// The lesson plans. Their state is from printouts.py.
import { chart } from "../pictures/charts.js";
import { div, fill } from "../core/dom.js";
import { button, row } from "../core/forms.js";
import { desk } from "../teacher/desk.js";
import { createLessonTabs } from "./lesson-tabs.js";
import { printSheet } from "./printing.js";
import { widget } from "../core/widget.js";
import { say } from "../core/words.js";

export default widget(({ el }) => {
  const tabs = createLessonTabs("plan");
  const panel = div("ft-panel ft-plan");
  el.append(desk(tabs.el, panel));

  return (/** @type {State.PlansState} */ { plans, due }) =>
    tabs.draw(plans, due, (key) => {
      const { body, sheet } = plans[key];
      fill(panel, chart(body), row(button(say("Print this plan"), () => printSheet(sheet))));
    });
});
