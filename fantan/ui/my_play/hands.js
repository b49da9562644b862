// The finished hands, newest first. Each opens its review.
import { changed, childrenOf, div, fill, h, keep, set } from "../core/dom.js";
import { button, row, smallPrint } from "../core/forms.js";
import { language } from "../core/words.js";

const SIGNS = { good: "✓", bad: "✗", mended: "★" };

/** @param {Send} tap */
export function createHands(tap) {
  const head = div("ft-column");
  const tiles = div("ft-tiled ft-played-tiles");
  const more = button("", () => tap("more"));
  const el = h("section", { class: "ft-panel ft-column ft-played" }, head, tiles, row(more));

  /** @param {State.HandsState | null} hands */
  function draw(hands) {
    el.hidden = !hands;
    if (!hands) return;
    const { heading, totals, note } = hands;
    const figures = totals.map(([figure, label]) => div("ft-well", h("b", {}, figure), " ", label));
    fill(
      head,
      h("h2", { class: "ft-title" }, heading),
      div("ft-played-totals", ...figures),
      smallPrint(note),
    );
    const before = tiles.children.length;
    const make = (/** @type {State.HandTile} */ { key }) =>
      button("", () => tap("review", { key }));
    keep(tiles, hands.tiles, ({ key }) => key, make, drawTile);
    if (document.activeElement === more) childrenOf(tiles)[before]?.focus();
    fill(more, hands.more);
    set(/** @type {HTMLElement} */ (more.parentElement), { hidden: !hands.more });
  }
  return { el, draw };
}

/** @param {number} time */
function dayOf(time) {
  return new Date(time).toLocaleDateString(language(), { day: "numeric", month: "short" });
}

/** @param {HTMLElement} element @param {State.HandTile} tile */
function drawTile(element, tile) {
  if (!changed(element, tile)) return;
  const marks = tile.marks.map((mark) => h("i", { "data-choice": mark }, SIGNS[mark]));
  set(element, { "data-won": tile.won, disabled: !tile.canOpen });
  fill(
    element,
    h("span", {}, h("b", {}, tile.title), " ", h("small", {}, dayOf(tile.ended))),
    " ",
    h("span", { class: "ft-played-result" }, tile.result),
    " ",
    h("span", { class: "ft-wrap ft-played-marks", "aria-hidden": true }, ...marks),
    h("small", {}, tile.note),
  );
}
