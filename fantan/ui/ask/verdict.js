// A position on the board, to ask about card by card. Its state is from verdict.py.
import { createBoard } from "../board/board.js";
import { withCards } from "../board/cards.js";
import { chart } from "../pictures/charts.js";
import { copyButton } from "../core/copy-and-save.js";
import { changed, div, fill, find, h } from "../core/dom.js";
import { bigCode, choice, labelled, row, smallPrint } from "../core/forms.js";
import { drawStory } from "../lesson/story.js";
import { createWhy } from "../why/why.js";

/** @param {import("../core/widget.js").Page} page */
export function createVerdict(page) {
  const board = createBoard(page.tap);
  const story = h("ol", { class: "ft-wrap ft-list ft-story" });
  const passes = h("ul", { class: "ft-wrap ft-list ft-if-any ft-told" });
  board.felt.after(story, passes);
  const [opponents, chances] = [div("ft-buttons"), div("ft-if-any")];
  const figures = div("ft-column", opponents, chances);
  const sharing = div("ft-well ft-column ft-sharing");
  const real = div("ft-column", board.el, div("ft-tiled ft-afterword", figures, sharing));
  const el = div("ft-verdicts", real);
  const drawWhy = createWhy(real, page);

  /** The menu is kept, so that it keeps the focus. @param {State.OpponentsState} state */
  function drawOpponents({ label, choices, chosen }) {
    if (changed(opponents, [label, choices])) {
      const menu = choice(choices, chosen, (key) => page.tap("opponents", { opponents: key }));
      fill(opponents, labelled(label, menu));
    }
    /** @type {HTMLSelectElement} */ (find(opponents, "select")).value = chosen;
  }

  /** @param {State.SharingState} state */
  function drawSharing({ title, code, about, copy }) {
    const heading = h("p", { class: "ft-label" }, title);
    fill(sharing, heading, bigCode(code), smallPrint(about), row(copyButton(copy, code)));
  }

  /** @param {State.VerdictState | null} state @param {State.WhyState | null} why */
  function draw(state, why) {
    const wasOpen = !el.hidden;
    el.hidden = !state;
    if (state) {
      board.draw(state.board);
      drawStory(story, state.story);
      fill(passes, ...state.passes.map((fact) => h("li", {}, ...withCards(fact))));
      drawOpponents(state.opponents);
      if (changed(chances, state.chart)) fill(chances, state.chart && chart(state.chart));
      if (changed(sharing, state.sharing)) drawSharing(state.sharing);
      const hasSpoken = changed(board.dock, state.board.coach) && wasOpen;
      if (hasSpoken && board.el.contains(document.activeElement))
        board.dock.scrollIntoView({ block: "nearest" });
    }
    drawWhy(why);
  }
  return { el, draw };
}
