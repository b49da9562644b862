// A simulation's chart, from tally.py. Python has no threads in a browser, so the page asks for
// each handful of deals, and only while the chart is on the screen.
import { chart } from "../pictures/charts.js";
import { changed, div, fill, set } from "../core/dom.js";

const BETWEEN = 40; // ms from one handful to asking for the next
const PATIENCE = 4000; // before asking again, in case the connection lost the question

/** @param {import("../core/widget.js").Page} page */
export function createTally({ tell, signal }) {
  const el = div("ft-if-any ft-panel ft-tally");
  let [isDealing, isSeen, timer] = [false, false, 0];

  /** @param {number} wait */
  function askIn(wait) {
    clearTimeout(timer);
    if (!isDealing || !isSeen || signal.aborted) return;
    timer = window.setTimeout(() => (tell("deal"), askIn(PATIENCE)), wait);
  }
  const watcher = new IntersectionObserver((entries) => {
    isSeen = entries[entries.length - 1].isIntersecting;
    askIn(BETWEEN);
  });
  watcher.observe(el);
  signal.addEventListener("abort", () => (watcher.disconnect(), clearTimeout(timer)));

  /** @param {State.ExerciseState} state */
  function draw(state) {
    isDealing = state.isDealing;
    set(el, { "aria-busy": isDealing });
    if (changed(el, state.tally)) fill(el, state.tally && chart(state.tally));
    askIn(BETWEEN);
  }
  return { el, draw };
}
