// Stars to take away from Binder. The state is from take_away.py.
import { h } from "../core/dom.js";
import { copyButton } from "../core/copy-and-save.js";
import { bigCode, row } from "../core/forms.js";
import { say } from "../core/words.js";

/** @param {State.TakeAwayState} stars @param {boolean} open */
export function takeAway(stars, open) {
  return h(
    "details",
    { class: "ft-well ft-take-away", open },
    h("summary", {}, say("On another device next time? Take your stars with you.")),
    h("p", {}, say("Write this code down, and type it on the map:")),
    bigCode(stars.code),
    starsLink(stars),
  );
}

/** @param {State.TakeAwayState} stars */
export function starsLink({ link }) {
  return row(copyButton(say("Copy a link to my stars"), link));
}
