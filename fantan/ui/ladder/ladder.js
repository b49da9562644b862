// The ladder's page. Its state is from ladder.py.
import { changed, div, fill, h } from "../core/dom.js";
import { button, smallPrint } from "../core/forms.js";
import { takeFromLink } from "../core/linked.js";
import { widget } from "../core/widget.js";
import { createWhy } from "../why/why.js";
import { comparison } from "./comparison.js";
import { dayInWords, localDate, offer } from "./daily.js";
import { face } from "../board/faces.js";
import { createRungs, score } from "./rungs.js";

export default widget(({ el, tap, tell, signal }) => {
  const head = div("ft-if-any");
  const daily = div("ft-if-any");
  const compared = div("ft-if-any");
  const rungs = createRungs(tap);
  const page = h(
    "div",
    { class: "ft-column ft-ladder", tabindex: -1 },
    head,
    rungs.el,
    daily,
    compared,
  );
  el.append(page);
  const drawWhy = createWhy(page, { tap, signal });

  const tellDate = () => document.hidden || tell("date", { date: localDate() });
  tellDate();
  const sentTo = takeFromLink("rung");
  if (sentTo) tell("rung", { bot: sentTo });
  document.addEventListener("visibilitychange", tellDate, { signal });
  /** Midnight may have passed since the last one. @type {Send} */
  const tapDated = (action, details) => tap(action, { ...details, date: localDate() });

  /** @type {number | undefined} */
  let moves;
  return (/** @type {State.LadderState} */ state) => {
    if (changed(head, state.head)) fill(head, state.head && strip(state.head, tap));
    rungs.draw(state.rungs);
    if (changed(daily, state.offer)) fill(daily, state.offer && offer(state.offer, tapDated));
    if (changed(compared, state.comparison))
      fill(compared, state.comparison && comparison(state.comparison, tapDated));
    drawWhy(state.why);
    if (moves !== undefined && moves !== state.moves) {
      // The button that was pressed has gone, and may have been far down the page.
      page.focus({ preventScroll: true });
      page.scrollIntoView({ block: "start" });
      tellDate();
    }
    moves = state.moves;
  };
});

/** @param {State.HeadState} head @param {Send} tap */
function strip({ back, title, note, face: key, score: hands, day }, tap) {
  return div(
    "ft-wrap ft-ladder-head",
    button([h("span", { "aria-hidden": true }, "‹"), back], () => tap("rungs")),
    div(
      "ft-beside ft-ladder-goal",
      key && face(key),
      h("div", {}, h("b", {}, title), smallPrint(day && dayInWords(day)), smallPrint(note)),
    ),
    hands && score(hands),
  );
}
