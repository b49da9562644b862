// The question that comes before moves are thrown away. Its words are from cautions.py.
import { withCards } from "../board/cards.js";
import { h } from "../core/dom.js";

/** @typedef {{ title: string, text: string, yes: string, no: string }} Caution */

/** The safe answer comes first. @param {Caution} caution @param {import("../core/widget.js").Send} tap */
export function cautionPanel({ title, text, yes, no }, tap) {
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) => key === "Escape" && tap("no");
  return h(
    "div",
    { class: "ft-panel", role: "alertdialog", "aria-label": `${title} ${text}`, onkeydown },
    h("p", { class: "ft-title" }, title),
    h("p", {}, ...withCards(text)),
    h(
      "div",
      { class: "ft-buttons" },
      h("button", { type: "button", class: "ft-button ft-primary", onclick: () => tap("no") }, no),
      h("button", { type: "button", class: "ft-button", onclick: () => tap("yes") }, yes),
    ),
  );
}
