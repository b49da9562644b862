// The end of a lesson. Its state is from exercises.py.
import { find, h } from "../core/dom.js";
import { drawEnding } from "./ending.js";
import { partsAround, reveal } from "./onward.js";
import { drawButtons } from "../core/theme.js";
import { widget } from "../core/widget.js";

export default widget(({ el }) => {
  const card = h("div", { class: "ft-panel ft-ending", "data-part": true, tabindex: -1 });
  const back = h("div", { class: "ft-buttons" });
  drawButtons(back, [{ action: "back", label: "Take me there", primary: true }], toFirstUnsolved);
  el.append(card);

  function toFirstUnsolved() {
    const unsolved = ".ft-level:not([data-done])";
    const part = partsAround(card).find((each) => find(each, unsolved));
    if (!part) return;
    find(part, unsolved)?.click();
    part.focus({ preventScroll: true });
    reveal(part, "center");
  }

  return (/** @type {import("./ending.js").Ending} */ ending) =>
    drawEnding(card, ending, !ending.stars && back);
});
