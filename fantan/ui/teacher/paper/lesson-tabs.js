// A tab for each lesson. They follow the class that is set, until the teacher picks another.
import { row } from "../../core/forms.js";
import { viewNote } from "../panels.js";
import { drawButtons } from "../../core/theme.js";

/** @param {string} name under which the pick is kept */
export function createLessonTabs(name) {
  const el = row();

  /** @param {Record<string, { tab: string }>} lessons @param {string} due @param {(key: string) => void} show */
  function draw(lessons, due, show) {
    const picked = viewNote(`${name}:${due}`);
    const open = Object.keys(lessons).find((key) => key === picked.read()) ?? due;
    const buttons = Object.entries(lessons).map(([key, { tab }]) => ({
      action: key,
      label: tab,
      pressed: key === open,
    }));
    drawButtons(el, buttons, (key) => {
      picked.write(key);
      draw(lessons, due, show);
    });
    show(open);
  }
  return { el, draw };
}
