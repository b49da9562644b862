// Beside the table: the options, a hint's numbers, the clues, and the moves so far.
import { withCards } from "../board/cards.js";
import { chart } from "../pictures/charts.js";
import { changed, div, fill, group, h, keep } from "../core/dom.js";
import { button, choice, field, smallPrint, tick } from "../core/forms.js";
import { scoreSheet } from "./score-sheet.js";
import { say } from "../core/words.js";

const choices = () => ({
  look: {
    label: say("Table", { context: "option" }),
    of: { spread: say("Spread out"), rows: say("Piles in rows"), columns: say("Piles in columns") },
  },
  speed: {
    label: say("Bot speed"),
    of: { slow: say("Slow"), normal: say("Normal"), fast: say("Fast"), instant: say("Instant") },
  },
});
const switches = () => ({
  coach: say("Coach"),
  tell_me_more: say("Tell me more"),
  tutor: say("Stop me after a mistake"),
  taught_only: say("Only ideas from my lessons"),
  plays_forced: say("Play for me when I have no choice"),
  show_playable: say("Mark the cards that fit"),
});

/** @param {Send} tap @param {() => void} replayDeal @param {boolean} showsOptions at first */
export function createAside(tap, replayDeal, showsOptions) {
  const options = group("ft-options", say("Options"));
  options.hidden = !showsOptions;
  const extra = div("ft-column ft-if-any ft-extra");
  const sheet = div("ft-if-any");
  const moves = h("ol", {
    class: "ft-moves",
    "data-if-empty": say("None yet.", { context: "moves" }),
  });
  const log = div("ft-log", h("p", { class: "ft-label" }, say("Moves")), moves);
  const el = h(
    "div",
    { class: "ft-well ft-aside", tabindex: 0, role: "group", "aria-label": say("Notes") },
    options,
    extra,
    sheet,
    log,
  );

  const selects = Object.entries(choices()).map(([name, { label, of }]) => {
    const select = choice(of, "", (value) => tap("option", { name, value }));
    options.append(field(label, select));
    return { name, select };
  });
  const boxes = Object.entries(switches()).map(([name, label]) => {
    const { el: line, box } = tick(label, false, (value) => tap("option", { name, value }));
    options.append(line);
    return { name, box, line };
  });
  const replay = button(say("Replay this deal"), replayDeal);
  options.append(replay);

  /** @param {State.TableFrame} frame @param {State.TableState} state */
  function draw(frame, { log: all, options: chosen, offered }) {
    const lines = all.slice(0, frame.board.moves);
    replay.hidden = !offered.includes("replay") || Boolean(frame.end);
    for (const { name, select } of selects) select.value = `${chosen[name]}`;
    for (const { name, box, line } of boxes) {
      box.checked = Boolean(chosen[name]);
      line.hidden = !(name in chosen);
    }
    if (changed(extra, [frame.chart, frame.clues, Boolean(frame.step)])) {
      const holders = frame.step && smallPrint(say("The letters show who held each card."));
      fill(extra, frame.chart && chart(frame.chart), frame.clues && clueList(frame.clues), holders);
      if (extra.firstChild) requestAnimationFrame(() => (el.scrollTop = 0));
    }
    if (changed(sheet, frame.sheet)) fill(sheet, frame.sheet && scoreSheet(frame.sheet));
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
    ? say("A letter on the table shows who has that card. ✕ means “has not”, and ? means “likely”.")
    : say("No clues yet. Watch for a pass.");
  const items = clues.map(({ text, sure, tag }) =>
    h("li", {}, h("span", { class: "ft-tag", "data-sure": sure }, tag), " ", ...withCards(text)),
  );
  return div(
    "ft-clues",
    h("p", { class: "ft-label" }, say("Who has what?")),
    h("ul", { class: "ft-column ft-list" }, ...items),
    smallPrint(key),
  );
}
