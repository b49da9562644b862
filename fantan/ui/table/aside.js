// Beside the table: the options, a hint's numbers, the clues, and the moves so far.
import { withCards } from "../board/cards.js";
import { chart } from "../pictures/charts.js";
import { changed, div, fill, group, h, keep } from "../core/dom.js";
import { button, choice, field, smallPrint, tick } from "../core/forms.js";

const CHOICES = {
  look: {
    label: "Table",
    of: { spread: "Spread out", rows: "Piles in rows", columns: "Piles in columns" },
  },
  speed: {
    label: "Bot speed",
    of: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
  },
};
const SWITCHES = {
  coach: "Coach",
  tutor: "Stop me after a mistake",
  taught_only: "Only ideas from my lessons",
  show_playable: "Mark the cards that fit",
};

/** @param {Send} tap @param {() => void} replayDeal */
export function createAside(tap, replayDeal) {
  const options = group("ft-options", "Options");
  options.hidden = true;
  const extra = div("ft-column ft-if-any ft-extra");
  const moves = h("ol", { class: "ft-moves" });
  const log = div("ft-log", h("p", { class: "ft-label" }, "Moves"), moves);
  const el = h(
    "div",
    { class: "ft-well ft-aside", tabindex: 0, role: "group", "aria-label": "Notes" },
    options,
    extra,
    log,
  );

  const selects = Object.entries(CHOICES).map(([name, { label, of }]) => {
    const select = choice(of, "", (value) => tap("option", { name, value }));
    options.append(field(label, select));
    return { name, select };
  });
  const boxes = Object.entries(SWITCHES).map(([name, label]) => {
    const { el: line, box } = tick(label, false, (value) => tap("option", { name, value }));
    options.append(line);
    return { name, box, line };
  });
  const replay = button("Replay this deal", replayDeal);
  options.append(replay);

  /** @param {State.TableFrame} frame @param {State.TableState} state */
  function draw(frame, { log: all, options: chosen, fixed }) {
    const lines = all.slice(0, frame.board.moves);
    replay.hidden = fixed || Boolean(frame.end);
    for (const { name, select } of selects) select.value = `${chosen[name]}`;
    for (const { name, box, line } of boxes) {
      box.checked = Boolean(chosen[name]);
      line.hidden =
        (fixed && name === "coach") ||
        (["tutor", "taught_only"].includes(name) && (fixed || !chosen.coach));
    }
    if (changed(extra, [frame.chart, frame.clues, Boolean(frame.step)])) {
      const holders = frame.step && smallPrint("The letters show who held each card.");
      fill(extra, frame.chart && chart(frame.chart), frame.clues && clueList(frame.clues), holders);
      if (extra.firstChild) requestAnimationFrame(() => (el.scrollTop = 0));
    }
    keep(
      moves,
      lines.map((line, turn) => ({ ...line, turn: turn + 1 })).reverse(),
      (line) => JSON.stringify(line),
      ({ text, turn, verdict }) =>
        h(
          "li",
          { value: turn },
          ...withCards(text),
          verdict && h("p", { "data-tone": verdict.tone }, ...withCards(verdict.text)),
        ),
    );
  }

  function toggleOptions() {
    options.hidden = !options.hidden;
    el.scrollTop = 0;
    if (!options.hidden) selects[0].select.focus();
  }
  return { el, draw, toggleOptions, showsOptions: () => !options.hidden };
}

/** @param {State.ClueState[]} clues */
function clueList(clues) {
  const key = clues.length
    ? "A letter on the table shows who has that card. ✕ means “has not”, and ? means “likely”."
    : "No clues yet. Watch for a pass.";
  const items = clues.map(({ text, sure, turn }) => {
    const tag = `${sure ? "Certain" : "Guess"} · move ${turn}`;
    return h(
      "li",
      {},
      h("span", { class: "ft-tag", "data-sure": sure }, tag),
      " ",
      ...withCards(text),
    );
  });
  return div(
    "ft-clues",
    h("p", { class: "ft-label" }, "Who has what?"),
    h("ul", { class: "ft-column ft-list" }, ...items),
    smallPrint(key),
  );
}
