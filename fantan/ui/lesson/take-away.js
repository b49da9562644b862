// Stars to take away from Binder. The state is from take_away.py.
import { h } from "../core/dom.js";
import { copyButton, saveFile } from "../core/copy-and-save.js";

/** @typedef {{ code: string, link: string }} TakeAway */

/** @param {TakeAway} stars @param {boolean} open */
export function takeAway(stars, open) {
  return h(
    "details",
    { class: "ft-take-away", open },
    h("summary", {}, "Stopping for today? Take your stars with you."),
    h("p", {}, "Next time, this page may not know you. Write this code down:"),
    h("b", {}, stars.code),
    otherWays(stars),
  );
}

/** @param {TakeAway} stars */
export function otherWays({ code, link }) {
  const note = `My Fan Tan stars\n\nOpen this link:\n${link}\n\nOr type this code on the map:\n${code}\n`;
  const onclick = () => saveFile("my-fan-tan-stars.txt", note, "text/plain");
  return h(
    "div",
    { class: "ft-buttons" },
    copyButton("Copy a link to my stars", link),
    h("button", { type: "button", class: "ft-button", onclick }, "Save them in a file"),
  );
}
