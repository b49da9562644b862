// The teacher's class, and the making of one. Their state is from classes.py.
import { createOffer } from "./bookmark.js";
import { createMaker } from "./class-form.js";
import { desk } from "./desk.js";
import { widget } from "../core/widget.js";

export default widget(({ el, tap, tell }) => {
  const offer = createOffer(tap, tell);
  const maker = createMaker(tap);
  el.append(desk(offer.el, maker.el));

  return (/** @type {State.ClassesState} */ state) => {
    offer.draw(state);
    maker.draw(state);
  };
});
