// A class tournament's places. Their state is from ranking.py.
import { changed, div, fill, h } from "../core/dom.js";
import { button, folded, row, smallPrint } from "../core/forms.js";
import { say } from "../core/words.js";
import { grid } from "./grid.js";
import { createScreen } from "./screen.js";

/** @param {import("../core/widget.js").Page} page */
export function createRanking({ tap, tell }) {
  const title = say("The tournament");
  const screen = createScreen();
  const bar = h("progress", { class: "ft-judging" });
  const el = h("section", { class: "ft-panel ft-ranking", hidden: true });

  /** @param {State.RankingState} ranking */
  function places({ head, rows, podiums, how }) {
    const wall = () =>
      screen.show(say("Class tournament"), div("ft-podiums", ...podiums.map(podium)));
    return [
      smallPrint(how),
      row(
        button(say("Show the top few"), wall, { primary: true }),
        button(say("Export the places"), () => tap("export", { what: "places" })),
      ),
      folded(say("Show every place"), grid(title, head, rows)), // the page may be on the wall
    ];
  }

  /** @param {State.RankingState | null} ranking */
  function draw(ranking) {
    if (!changed(el, ranking)) return;
    el.hidden = !ranking;
    if (!ranking) return fill(el);
    const { judged, total } = ranking;
    Object.assign(bar, { max: total || 1, value: judged });
    const judging =
      judged < total &&
      h("label", { class: "ft-column" }, say("The coach is looking at every choice…"), bar);
    const found = ranking.rows.length ? places(ranking) : [];
    fill(el, h("h3", {}, title), h("p", {}, ranking.about), judging, ...found);
    if (judging) tell("judge");
  }
  return { el, screen: screen.el, draw };
}

/** @param {State.PodiumState} podium */
function podium({ title, places }) {
  const lines = places.map(({ place, names, text }) => {
    const named = names.map((name) => h("bdi", {}, name));
    const who = h("div", {}, h("strong", {}, ...named), h("span", {}, text));
    return h("li", { class: "ft-beside" }, h("i", {}, `${place}`), who);
  });
  return h("section", {}, h("h2", {}, title), h("ul", { class: "ft-column ft-list" }, ...lines));
}
