// A class tournament's places. Their state is from ranking.py.
import { changed, div, fill, h } from "../core/dom.js";
import { button, folded, row, smallPrint } from "../core/forms.js";
import { grid } from "./grid.js";
import { createScreen } from "./screen.js";

/** @param {import("../core/widget.js").Page} page */
export function createRanking({ tap, tell }) {
  const screen = createScreen();
  const bar = h("progress", { class: "ft-judging" });
  const el = h("section", { class: "ft-panel ft-ranking", hidden: true });

  /** @param {State.RankingState} ranking */
  function places({ words, head, rows, podiums, how }) {
    const wall = () => screen.show(words.wall, div("ft-podiums", ...podiums.map(podium)));
    return [
      smallPrint(how),
      row(
        button(words.project, wall, { primary: true }),
        button(words.export, () => tap("export", { what: "places" })),
      ),
      folded(words.everyone, grid(words.title, head, rows)), // the page may be on the wall
    ];
  }

  /** @param {State.RankingState | null} ranking */
  function draw(ranking) {
    if (!changed(el, ranking)) return;
    el.hidden = !ranking;
    if (!ranking) return fill(el);
    const { words, judged, total } = ranking;
    Object.assign(bar, { max: total || 1, value: judged });
    const judging = judged < total && h("label", { class: "ft-column" }, words.judging, bar);
    const found = ranking.rows.length ? places(ranking) : [];
    fill(el, h("h3", {}, words.title), h("p", {}, ranking.about), judging, ...found);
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
