// The cards on the table: spread out four by thirteen, or in piles as on a real table.
import { SUIT_WORDS, cardAt, cardFace, cardName, looksOf } from "./cards.js";
import { changed, fill, h, keep, set } from "../core/dom.js";

/** @typedef {{ key: string, card: string, down: boolean, open: boolean, depth: number, turned: boolean }} Place */

const SEVEN = 7;

/**
 * @param {HTMLElement} el
 * @param {State.LayoutState} layout
 * @param {Record<string, string>} marks
 * @param {Record<string, State.NoteState>} [notes]
 */
export function drawLayout(el, layout, marks, notes = {}) {
  set(el, { "data-look": layout.look, role: "img", "aria-label": describe(layout) });
  const places = SUIT_WORDS.flatMap((_, suit) =>
    (layout.look === "spread" ? spread : piles)(layout, suit),
  );
  keep(
    el,
    places,
    ({ key }) => key,
    () => h("span", { class: "ft-place" }),
    (element, { card, down, open, depth, turned }) => {
      const mark = marks[card];
      const note = down ? undefined : notes[card];
      if (!changed(element, [card, down, open, mark, note])) return;
      set(element, { ...looksOf(card), "data-card": card, "data-down": down, "data-open": open });
      set(element, { "data-mark": mark, "data-depth": Math.min(depth, 3) });
      const face = turned ? h("span", { class: "ft-card ft-back" }) : cardFace(card);
      fill(
        element,
        down && face,
        note &&
          h(
            "span",
            { class: "ft-note", "data-sure": note.sure, "data-seat": note.seat },
            note.text,
          ),
      );
    },
  );
}

/** @param {State.LayoutState} layout @param {number} suit @returns {Place[]} */
function spread(layout, suit) {
  return Array.from({ length: 13 }, (_, step) => {
    const height = step + 1 + Number(layout.aceHigh);
    const card = cardAt(suit, height);
    const [down, open] = [layout.down, layout.open].map((heights) =>
      heights[suit].includes(height),
    );
    return { key: card, card, down, open, depth: 0, turned: false };
  });
}

/** The low pile, the seven and the high pile. @param {State.LayoutState} layout @param {number} suit @returns {Place[]} */
function piles(layout, suit) {
  const ends = layout.aceHigh ? [2, 14] : [1, 13];
  return [-1, 0, 1].map((side) => {
    const pile = layout.down[suit].filter((height) => Math.sign(height - SEVEN) === side);
    const top = pile.at(side < 0 ? 0 : -1) ?? SEVEN + side;
    return {
      key: `${suit}/${side}`,
      card: cardAt(suit, top),
      down: pile.length > 0,
      open: layout.open[suit].includes(top),
      depth: pile.length,
      turned: ends.includes(top),
    };
  });
}

/** @param {State.LayoutState} layout */
function describe({ down }) {
  const runs = down.flatMap((run, suit) => {
    const ends = new Set([...run.slice(0, 1), ...run.slice(-1)]);
    return run.length
      ? [[...ends].map((height) => cardName(cardAt(suit, height))).join(" to ")]
      : [];
  });
  return runs.length ? `On the table: ${runs.join(", ")}.` : "The table is empty.";
}
