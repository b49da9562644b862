// My play: what to work on, how it is going, and the hands. Its state is from my_play.py.
import { createCarrying } from "./carrying.js";
import { createCoach } from "../board/coach.js";
import { changed, div, fill, find, h } from "../core/dom.js";
import { button, linkButton } from "../core/forms.js";
import { habitsPanel } from "./habits.js";
import { createHands } from "./hands.js";
import { trendPanel } from "./trend.js";
import { widget } from "../core/widget.js";

export default widget(({ el, tap }) => {
  const back = button("", () => tap("back"));
  const bar = h("div", { class: "ft-my-bar", tabindex: -1 }, back);
  const news = h("p", { class: "ft-if-any ft-notice ft-my-news", role: "status" });
  const coach = createCoach();
  const steps = div("ft-my-steps");
  const lead = h("div", { class: "ft-column ft-my-lead", tabindex: -1 }, coach.el, steps);
  const findings = div("ft-if-any ft-tiled ft-my-findings");
  const hands = createHands(tap);
  const carrying = createCarrying(tap);
  const page = div("ft-column ft-my-play", news, lead, findings, hands.el, carrying.el);
  el.append(bar, page);
  /** @type {boolean | undefined} */
  let wasAway;

  /** @param {State.NextStep} step @param {number} place */
  function stepButton({ label, note, link }, place) {
    const words = [h("b", {}, label), " ", h("small", {}, note)];
    const extras = { primary: place === 0 };
    return link ? linkButton(words, link, extras) : button(words, () => tap("retry"), extras);
  }

  /** @param {State.OverviewState} overview */
  function drawOverview({ coach: said, steps: offered, trend, habits, hands: played }) {
    coach.draw(said);
    if (changed(steps, offered)) fill(steps, ...offered.map(stepButton));
    if (changed(findings, [trend, habits]))
      fill(findings, trend && trendPanel(trend), habits && habitsPanel(habits));
    hands.draw(played);
  }

  return (/** @type {State.MyPlayState} */ state) => {
    const isAway = !state.overview;
    bar.hidden = !isAway;
    page.hidden = isAway;
    if (changed(back, state.back)) fill(back, h("span", { "aria-hidden": true }, "←"), state.back);
    if (changed(news, state.news)) fill(news, state.news);
    if (state.overview) drawOverview(state.overview);
    carrying.draw(state.carrying);
    // What had the focus has just gone, and the page is another length.
    if (wasAway === !isAway && document.hasFocus()) {
      (isAway ? bar : (find(steps, ".ft-primary") ?? lead)).focus({ preventScroll: true });
      (isAway ? bar : page).scrollIntoView({ block: "start" });
    }
    wasAway = isAway;
  };
});
