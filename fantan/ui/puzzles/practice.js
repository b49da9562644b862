// Under a puzzle: its code, and the choice of theme and level.
import { div, fill, group, h, keep, set } from "../core/dom.js";
import { button, copyable, typedLine } from "../core/forms.js";
import { takeFromLink } from "../core/linked.js";
import { widget } from "../core/widget.js";
import { say, sayAround } from "../core/words.js";

export default widget(({ el, tap, tell }) => {
  const about = h("p", { class: "ft-wrap ft-about" });
  const themes = group("ft-buttons", say("Theme"));
  const levels = group("ft-buttons", say("Level"));
  const friend = typedLine(say("A friend's puzzle code"), say("Open"), (text) =>
    tap("code", { text }),
  );
  el.append(div("ft-panel ft-column ft-practice", about, themes, levels, friend.el));
  const linked = takeFromLink("puzzle");
  if (linked) tell("code", { text: linked });
  let opened = Infinity; // the first state scrolls nothing, in whatever language

  /** @param {HTMLElement} row @param {string} action @param {State.PuzzleChoice[]} choices @param {unknown} chosen */
  function drawChoices(row, action, choices, chosen) {
    keep(
      row,
      choices,
      ({ key }) => String(key),
      ({ key }) => button("", () => tap(action, { key })),
      (element, { key, label, score }) => {
        set(element, { "aria-pressed": key === chosen });
        fill(element, label, score && h("small", {}, score));
      },
    );
  }

  return (/** @type {State.PuzzleMenuState} */ state) => {
    const theme = state.lesson ? h("a", { href: state.lesson }, state.about) : state.about;
    const code = h(
      "span",
      {},
      ...sayAround("Code to share: {code}", { code: copyable(state.code) }),
    );
    fill(about, h("span", {}, ...sayAround("This puzzle: {theme}", { theme })), code);
    drawChoices(themes, "theme", state.themes, state.theme);
    drawChoices(levels, "level", state.levels, state.level);
    friend.showFault(state.fault);
    if (state.opened > opened)
      document.querySelector(".ft-exercises")?.scrollIntoView({ block: "nearest" });
    opened = state.opened;
  };
});
