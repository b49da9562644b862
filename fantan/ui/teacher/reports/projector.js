// Chooses a position for the projector. Its state is from projector.py.
import { changed, fill, h } from "../../core/dom.js";
import { createEditor } from "../../editor/editor.js";
import { button, folded, row, smallPrint } from "../../core/forms.js";
import { teacherColumn, panel, stack } from "../panels.js";
import { keepingTyped } from "../rebuilds.js";
import { createSlides } from "../screen.js";
import { widget } from "../../core/widget.js";
import { say } from "../../core/words.js";

export default widget((page) => {
  const { el, tap } = page;
  const slides = createSlides(page);
  const editor = createEditor(tap, "teacher:position");
  const buttons = row();
  const advice = h("p", {}, say("Go through a deal together, one choice at a time."));
  const deals = panel(say("Your class's deals"), advice, buttons);
  const [title, code] = [h("h3"), smallPrint()];
  const about = say("Put a deal or a position on the projector");
  const fold = folded(about, stack(deals, title, editor.el, code));
  el.append(teacherColumn(fold), slides.el);

  return keepingTyped(page, (/** @type {State.ProjectorState} */ state) => {
    deals.hidden = !state.deals;
    if (changed(deals, state.deals)) {
      const games = Array.from({ length: state.deals }, (_, deal) =>
        button(say("Show deal {number}", { number: deal + 1 }), () => tap("deal", { deal })),
      );
      fill(buttons, ...games);
    }
    fill(title, state.title);
    fill(code, state.code);
    editor.draw(state.editor);
    slides.draw(state.slide);
  });
});
