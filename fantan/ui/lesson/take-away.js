// Stars to take away from Binder. The state is from take_away.py.
import { h } from "../core/dom.js";
import { copyButton, saveFile } from "../core/copy-and-save.js";
import { bigCode, button, row } from "../core/forms.js";

/** @param {State.TakeAwayState} stars @param {boolean} open */
export function takeAway(stars, open) {
  return h(
    "details",
    { class: "ft-well ft-take-away", open },
    h("summary", {}, "Stopping for today? Take your stars with you."),
    h("p", {}, "Next time, this page may not know you. Write this code down:"),
    bigCode(stars.code),
    otherWays(stars),
  );
}

/** @param {State.TakeAwayState} stars */
export function otherWays({ code, link }) {
  const note = `My Fan Tan stars\n\nOpen this link:\n${link}\n\nOr type this code on the map:\n${code}\n`;
  const save = () => saveFile("my-fan-tan-stars.txt", note, "text/plain");
  return row(copyButton("Copy a link to my stars", link), button("Save them in a file", save));
}
