// The end of a lesson. Its state is from ending.py.
import { find, h } from "../core/dom.js";
import { drawEnding } from "./ending.js";
import { pointToMoreBelow } from "./more-below.js";
import { partsAround, reveal } from "./onward.js";
import { button } from "../core/forms.js";
import { widget } from "../core/widget.js";
import { say } from "../core/words.js";

export default widget(({ el, signal }) => {
  const card = h("div", { class: "ft-panel ft-column ft-ending", "data-part": true, tabindex: -1 });
  const back = button(say("Take me there"), toFirstUnsolved, { primary: true });
  el.append(card);
  pointToMoreBelow(card, signal);

  function toFirstUnsolved() {
    const unsolved = ".ft-marker:not([data-done])";
    const part = partsAround(card).find((each) => find(each, unsolved));
    if (!part) return;
    find(part, unsolved)?.click();
    part.focus({ preventScroll: true });
    reveal(part, "center");
  }

  return (/** @type {State.EndingState} */ ending) =>
    drawEnding(card, ending, !ending.stars && back);
});
