// The lesson plans. Their state is from printouts.py.
import { chart } from "../pictures/charts.js";
import { div, fill } from "../core/dom.js";
import { button, row } from "../core/forms.js";
import { desk, viewNote } from "../teacher/desk.js";
import { printSheet } from "./printing.js";
import { drawButtons } from "../core/theme.js";
import { widget } from "../core/widget.js";

const chosen = viewNote("plan");

export default widget(({ el }) => {
  const tabs = row();
  const panel = div("ft-panel ft-plan");
  el.append(desk(tabs, panel));

  /** @param {State.PlansState} state */
  function draw(state) {
    const open =
      state.plans.find(({ minutes }) => `${minutes}` === chosen.read()) ?? state.plans[0];
    const buttons = state.plans.map(({ minutes }) => ({
      action: `${minutes}`,
      label: `${minutes} minutes`,
      pressed: minutes === open.minutes,
    }));
    drawButtons(tabs, buttons, (minutes) => {
      chosen.write(minutes);
      draw(state);
    });
    const { body, sheet } = open;
    fill(panel, chart(body), row(button("Print this plan", () => printSheet(sheet))));
  }
  return draw;
});
