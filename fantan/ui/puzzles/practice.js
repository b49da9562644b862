// Under a puzzle: its code, and the choice of theme and level.
import { fill, h, keep, set } from "../core/dom.js";
import { typedLine } from "../core/forms.js";
import { widget } from "../core/widget.js";

/**
 * @typedef {{ key: string | number, label: string, score: string }} PracticeChoice
 * @typedef {object} PracticeState
 * @property {PracticeChoice[]} themes
 * @property {string} theme
 * @property {PracticeChoice[]} levels
 * @property {number} level
 * @property {string} about
 * @property {string | null} lesson
 * @property {string} code
 * @property {string} fault
 * @property {number} opened
 */

export default widget(({ el, tap }) => {
  const about = h("p", { class: "ft-about" });
  const themes = h("div", { class: "ft-buttons", role: "group", "aria-label": "Theme" });
  const levels = h("div", { class: "ft-buttons", role: "group", "aria-label": "Level" });
  const friend = typedLine("A friend's puzzle code", "Open", (text) => tap("code", { text }));
  el.append(h("div", { class: "ft-panel ft-practice" }, about, themes, levels, friend.el));
  let opened = 0;

  /** @param {HTMLElement} row @param {string} action @param {PracticeChoice[]} choices @param {unknown} chosen */
  function drawChoices(row, action, choices, chosen) {
    keep(
      row,
      choices,
      ({ key }) => String(key),
      ({ key }) =>
        h("button", { type: "button", class: "ft-button", onclick: () => tap(action, { key }) }),
      (button, { key, label, score }) => {
        set(button, { "aria-pressed": key === chosen });
        fill(button, label, score && h("small", {}, score));
      },
    );
  }

  return (/** @type {PracticeState} */ state) => {
    fill(
      about,
      h(
        "span",
        {},
        "This puzzle: ",
        state.lesson ? h("a", { href: state.lesson }, state.about) : state.about,
      ),
      h("span", {}, "Code to share: ", h("code", {}, state.code)),
    );
    drawChoices(themes, "theme", state.themes, state.theme);
    drawChoices(levels, "level", state.levels, state.level);
    friend.showFault(state.fault);
    if (state.opened > opened)
      document.querySelector(".ft-exercises")?.scrollIntoView({ block: "nearest" });
    opened = state.opened;
  };
});
