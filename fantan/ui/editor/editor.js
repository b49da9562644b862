// The editor of positions, for any widget to put on its page. Its state is from state.py.
import { withCards } from "../board/cards.js";
import { changed, div, fill, group, h, keep, set } from "../core/dom.js";
import { button, choice, row } from "../core/forms.js";
import { inTurn } from "../core/in-turn.js";
import { createDeck } from "./deck.js";
import { createOthers } from "./others.js";
import { createRules } from "./rules.js";
import { createTyping } from "./typing.js";

/**
 * Call `draw` once for every state of the widget, with null while the editor is put away.
 * The widget's own controls go in `extras` or `tools`, and send their taps with the editor's `tap`.
 * @param {Send} send
 * @param {string} name what this tab keeps half-typed text under
 */
export function createEditor(send, name) {
  const { tap, answered } = inTurn(send);
  /** @type {Send} */
  const edit = (what, details) => tap("edit", { typed: typing.take(), ...details, edit: what });

  const deck = createDeck((card) => edit("card", { card }));
  const destinations = group("ft-buttons ft-where", "");
  const prompt = h("p", { class: "ft-size" });
  deck.felt.prepend(destinations, prompt);
  const players = choice({}, "", (count) => edit("players", { players: Number(count) }));
  const clear = button("", () => edit("clear", { typed: null }));
  const restore = button("", () => edit("restore", { typed: null }));
  const tools = row(players, clear, restore);
  const others = createOthers(edit);
  const rules = createRules(edit);
  const typing = createTyping(name, () => edit("typed"));
  const extras = div("ft-if-any ft-tiled");
  const done = button("", () => edit("done"), { primary: true, "data-key": "done" });
  const refusal = h("p", { class: "ft-notice ft-error ft-fault", role: "alert" });
  const el = div(
    "ft-column ft-editor",
    deck.el,
    tools,
    extras,
    div("ft-folds", others.el, rules.el, typing.el),
    done,
  );

  /** @param {State.EditorState} state */
  function drawDestinations({ destinations: all, words }) {
    set(destinations, { "aria-label": words.destinations });
    keep(
      destinations,
      all,
      ({ destination }) => destination,
      ({ destination }) =>
        button("", () => edit("destination", { destination }), { "data-destination": destination }),
      (tab, { label, pressed }) => {
        fill(tab, label);
        set(tab, { "aria-pressed": pressed });
      },
    );
  }

  /** It is said beside what was refused. @param {State.EditorState} state */
  function drawRefusal({ refusal: text, refused }) {
    if (!text) return refusal.remove();
    /** @type {Record<string, HTMLElement>} */
    const parts = { card: deck.el, typed: typing.el, pass: others.el, done };
    fill(refusal, ...withCards(text));
    (parts[refused] ?? rules.el).after(refusal);
    refusal.scrollIntoView({ block: "nearest" });
  }

  /** @param {State.EditorState | null} state */
  function draw(state) {
    el.hidden = !state;
    if (state) {
      const { words } = state;
      drawDestinations(state);
      fill(prompt, state.prompt);
      deck.draw(state.deck);
      if (changed(players, state.tableSizes))
        fill(players, ...choice(state.tableSizes, "").options);
      set(players, { "aria-label": words.players });
      players.value = `${state.players}`;
      fill(clear, words.clear);
      fill(restore, words.restore);
      if (!state.canRestore && document.activeElement === restore) clear.focus();
      restore.hidden = !state.canRestore;
      others.draw(state.others, words);
      rules.draw(state.rules, words);
      typing.draw(state);
      done.hidden = !state.done;
      fill(done, state.done);
      drawRefusal(state);
    }
    answered(Boolean(state));
  }
  return { el, tools, extras, tap, draw };
}
