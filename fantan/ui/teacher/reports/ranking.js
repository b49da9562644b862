// A class tournament's places. Their state is from ranking.py.
import { changed, div, fill, find, h } from "../../core/dom.js";
import { button, folded, row, smallPrint } from "../../core/forms.js";
import { say } from "../../core/words.js";
import { exportButtons } from "./export.js";
import { grid } from "./grid.js";
import { createScreen } from "../screen.js";

/** @param {import("../../core/widget.js").Page} page @param {(text: string) => string} named */
export function createRanking({ tell }, named) {
  const title = say("The tournament");
  /** @type {ReturnType<typeof createScreen>} */
  const screen = createScreen(() => find(screen.el, ".ft-podiums")?.remove());
  const bar = h("progress", { class: "ft-judging" });
  const el = h("section", { class: "ft-panel ft-ranking", hidden: true });

  const [about, judging, how, buttons, table] = [h("p"), div(""), smallPrint(), row(), div("")];
  const waiting = h(
    "label",
    { class: "ft-column" },
    say("The wins are ready. The coach is looking at every choice…"),
    bar,
  );
  // The page may be on the wall, so the names wait to be asked for.
  const everyPlace = folded(say("Show every place"), how, table);
  fill(el, h("h3", {}, title), about, judging, buttons, everyPlace);
  /** @type {State.PodiumState[]} */
  let podiums = [];

  function showWall() {
    const lists = podiums.map((each) => podium(each, named));
    screen.show(say("Class tournament"), div("ft-podiums", ...lists));
  }
  const wall = button(say("Show the top few"), showWall, { primary: true });
  const exporting = div("ft-buttons ft-if-any");
  fill(buttons, wall, exporting);

  /** @param {State.RankingState | null} ranking @param {number} edition of the names */
  function draw(ranking, edition) {
    if (!changed(el, [ranking, edition])) return;
    el.hidden = !ranking;
    podiums = ranking?.podiums ?? [];
    if (!ranking) {
      screen.el.close();
      return fill(table);
    }
    const { judged, total, head, rows } = ranking;
    Object.assign(bar, { max: total || 1, value: judged });
    fill(about, ranking.about);
    fill(how, ranking.how);
    fill(judging, judged < total && waiting);
    judging.hidden = judged === total;
    buttons.hidden = everyPlace.hidden = !rows.length;
    if (changed(table, [rows, edition])) {
      fill(
        table,
        grid(
          title,
          head,
          rows.map((cells) => cells.map(named)),
        ),
      );
      const labels = /** @type {const} */ ([say("Export the places"), say("Copy the places")]);
      fill(exporting, ...(ranking.export ? exportButtons(...labels, ranking.export, named) : []));
      if (screen.el.open) showWall();
    }
    if (judged < total) tell("judge");
  }
  return { el, screen: screen.el, draw };
}

/** @param {State.PodiumState} podium @param {(text: string) => string} named */
function podium({ title, places }, named) {
  const lines = places.map(({ place, names, text }) => {
    const winners = names.map((name) => h("bdi", {}, named(name)));
    const who = h("div", {}, h("strong", {}, ...winners), h("span", {}, text));
    return h("li", { class: "ft-beside" }, h("i", {}, `${place}`), who);
  });
  return h("section", {}, h("h2", {}, title), h("ul", { class: "ft-column ft-list" }, ...lines));
}
