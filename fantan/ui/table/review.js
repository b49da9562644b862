// The summary of a hand's review.
import { withCards } from "../board/cards.js";
import { chart } from "../pictures/charts.js";
import { group, h } from "../core/dom.js";
import { button, row } from "../core/forms.js";
import { say } from "../core/words.js";

/** @param {State.ReviewState} review @param {boolean} canRetry @param {Send} tap */
export function summary({ people, chart: markup, luck, costliest }, canRetry, tap) {
  const whose = people.map(({ seat, name, shown }) =>
    button(name, () => tap("review", { seat }), { "aria-pressed": shown }),
  );
  const choices = costliest.map(({ turn, title, text }, place) =>
    h(
      "li",
      { class: "ft-wrap" },
      h("span", { class: "ft-flag ft-rank" }, `${place + 1}`),
      h("p", {}, h("b", {}, title), " ", ...withCards(text)),
      row(
        canRetry && button(say("Try again"), () => tap("retry", { turn })),
        button(say("Show me"), () => tap("step", { turn })),
      ),
    ),
  );
  return group(
    "ft-panel ft-column ft-review",
    say("Review", { context: "heading" }),
    people.length > 1 && row(...whose),
    markup && chart(markup),
    luck && h("p", {}, h("b", {}, say("Your cards.")), ` ${luck}`),
    choices.length > 0 &&
      h("ol", { class: "ft-list", "aria-label": say("Costliest choices") }, ...choices),
  );
}
