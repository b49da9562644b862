// What lies over the felt: the hand-over between two people, and the result of a hand.
import { cardBack, cardPicture, fanned } from "../board/cards.js";
import { avatar } from "../board/seats.js";
import { cue } from "../core/cues.js";
import { div, h, spokenAs } from "../core/dom.js";
import { saveFile } from "../core/copy-and-save.js";
import { button } from "../core/forms.js";
import { isRetelling } from "../core/retelling.js";
import { say, sayAround } from "../core/words.js";

export function faceDownHand() {
  const backs = fanned(Array.from({ length: 5 }, cardBack));
  return div("ft-face-down", div("ft-fan", ...backs));
}

/** @param {string} name @param {Send} tap */
export function handOver(name, tap) {
  const show = button(say("I am {name}. Show my cards", { name }), () => tap("show_cards"), {
    primary: true,
  });
  return h(
    "div",
    { role: "group", tabindex: -1, "aria-label": say("{name} is next", { name }) },
    show,
  );
}

/** @param {State.HandEnd} end */
export function results({ title, cheer, rows, left, nets, totals, isInChips, code, record }) {
  const headings = [say("Player"), left, nets, totals];
  const lines = rows.map((row) => resultRow(row, isInChips));
  const head = h("tr", {}, ...headings.map((text) => text && h("th", { scope: "col" }, text)));
  const save =
    record &&
    button(say("Save this hand"), () => saveFile("fan-tan-hand.txt", record, "text/plain"));
  return h(
    "div",
    { class: "ft-column ft-results", "data-many": rows.length > 5 },
    cheer && confetti(),
    h("h2", {}, title),
    h("table", {}, h("thead", {}, head), h("tbody", {}, ...lines)),
    save &&
      div(
        "ft-wrap ft-hand-copy",
        code &&
          h(
            "span",
            {},
            ...sayAround("Deal code {code}", {
              code: h("b", { class: "ft-copyable ft-code" }, code),
            }),
          ),
        save,
      ),
  );
}

/** @param {State.ResultRow} row @param {boolean} isInChips */
function resultRow({ seat, name, face, won, cards, account, notes, net, total, leads }, isInChips) {
  const faces = cards.map((card) => cardPicture(card));
  const items = [...notes, ...account.map(([cause, chips]) => `${cause} ${signed(chips)}`)].map(
    (item) => item.replaceAll(" ", "\u00a0"),
  );
  return h(
    "tr",
    { "data-won": won, "data-seat": seat },
    h(
      "th",
      { scope: "row" },
      div("ft-beside", avatar(name, null, face), h("span", { title: name }, name)),
    ),
    h(
      "td",
      {},
      div(
        "ft-wrap ft-left-over",
        ...faces,
        !cards.length && (won ? say("Out first") : say("Out", { context: "no cards left" })),
      ),
      items.length > 0 && h("small", {}, items.join(" · ")),
    ),
    net !== null && h("td", { class: "ft-sum" }, isInChips ? signed(net) : `${net}`),
    total !== null &&
      h(
        "td",
        { class: "ft-sum" },
        leads && h("span", spokenAs(say("leader")), "★ "),
        total < 0 ? say("owes {chips}", { chips: -total }) : `${total}`,
      ),
  );
}

/** @param {number} chips */
function signed(chips) {
  return chips > 0 ? `+${chips}` : `${chips}`.replace("-", "−");
}

export function confetti() {
  if (!isRetelling()) cue("win");
  const pieces = Array.from({ length: isRetelling() ? 0 : 28 }, (_, n) =>
    h("i", {
      style: `left: ${(n * 37) % 100}%; animation-delay: ${(n * 130) % 900}ms; background: hsl(${n * 67} 90% 68%)`,
    }),
  );
  return div("ft-confetti", ...pieces);
}
