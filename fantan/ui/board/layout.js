// The cards on the table: spread out four by thirteen, or in piles as on a real table.
import { SUITS, cardName } from "./card-names.js";
import { cardAt, cardBack, cardFace, looksOf } from "./cards.js";
import { changed, fill, h, keep, set, spokenAs } from "../core/dom.js";
import { say } from "../core/words.js";

/**
 * @param {HTMLElement} el
 * @param {State.LayoutState} layout
 * @param {Record<string, string>} marks
 * @param {Record<string, State.NoteState>} [notes]
 */
export function drawLayout(el, layout, marks, notes = {}) {
  set(el, { "data-look": layout.look, ...spokenAs(describe(layout)) });
  const places = layout.look === "spread" ? spread(layout) : layout.piles;
  keep(
    el,
    [...places.entries()],
    ([at]) => `${layout.look}/${at}`,
    () => h("span", { class: "ft-place" }),
    (element, [, { suit, height, depth, open, turned }]) => {
      const card = cardAt(suit, height);
      const down = depth > 0;
      const mark = marks[card];
      const note = down ? undefined : notes[card];
      if (!changed(element, [card, down, open, mark, note])) return;
      set(element, { ...looksOf(card), "data-card": card, "data-down": down, "data-open": open });
      set(element, {
        "data-mark": mark,
        "data-noted": Boolean(note),
        "data-depth": Math.min(depth, 3),
      });
      const face = turned ? cardBack() : cardFace(card);
      const looks = { class: "ft-note", "data-sure": note?.sure, "data-seat": note?.seat };
      fill(element, down && face, note && h("span", looks, note.text));
    },
  );
}

/** Each card is a pile of its own. @param {State.LayoutState} layout @returns {State.PileState[]} */
function spread({ aceHigh, down, open }) {
  const heights = Array.from({ length: 13 }, (_, step) => step + (aceHigh ? 2 : 1));
  return SUITS.flatMap((_, suit) =>
    heights.map((height) => ({
      suit,
      height,
      depth: down[suit].includes(height) ? 1 : 0,
      open: open[suit].includes(height),
      turned: false,
    })),
  );
}

/** @param {State.LayoutState} layout */
function describe({ down }) {
  const runs = down.flatMap((run, suit) => {
    if (!run.length) return [];
    const [low, high] = [run[0], run[run.length - 1]].map((at) => cardName(cardAt(suit, at)));
    return run.length > 1 ? say("{low} to {high}", { context: "a run of cards", low, high }) : low;
  });
  if (!runs.length) return say("The table is empty.");
  return say("On the table: {runs}.", { runs: runs.join(say(", ", { context: "list" })) });
}
