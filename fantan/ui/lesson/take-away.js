// Stars to take away from Binder. The state is from take_away.py.
import { h } from "../core/dom.js";
import { copyButton, saveFile } from "../core/copy-and-save.js";
import { bigCode, button, row } from "../core/forms.js";
import { say } from "../core/words.js";

/** @param {State.TakeAwayState} stars @param {boolean} open */
export function takeAway(stars, open) {
  return h(
    "details",
    { class: "ft-well ft-take-away", open },
    h("summary", {}, say("Stopping for today? Take your stars with you.")),
    h("p", {}, say("Next time, this page may not know you. Write this code down:")),
    bigCode(stars.code),
    otherWays(stars),
  );
}

/** @param {State.TakeAwayState} stars */
export function otherWays({ code, link }) {
  const note = [
    say("My Fan Tan stars"),
    `${say("Open this link:")}\n${link}`,
    `${say("Or type this code on the map:")}\n${code}\n`,
  ].join("\n\n");
  const save = () => saveFile("my-fan-tan-stars.txt", note, "text/plain");
  return row(
    copyButton(say("Copy a link to my stars"), link),
    button(say("Save them in a file"), save),
  );
}
