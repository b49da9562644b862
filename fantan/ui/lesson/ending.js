// The card at the end of a lesson or a check. Its state is from ending.py.
import { withCards } from "../board/cards.js";
import { changed, div, fill, h, spokenAs } from "../core/dom.js";
import { copyButton } from "../core/copy-and-save.js";
import { bigCode, folded, labelled, linkButton, row, smallPrint, textBox } from "../core/forms.js";
import { pageButton } from "./page-link.js";
import { stars } from "./stars.js";
import { takeAway } from "./take-away.js";
import { say } from "../core/words.js";

/** @param {HTMLElement} el @param {State.EndingState} ending @param {HTMLElement | false} extra one more button */
export function drawEnding(el, ending, extra) {
  if (!changed(el, ending)) return;
  const earned = ending.stars > 0;
  const links = ending.links.map((page, place) =>
    pageButton(
      place || page.rung ? page.title : say("Next: {title}", { title: page.title }),
      page,
      !place && ending.leads_on && !ending.hand_in,
    ),
  );
  const findings = ending.findings.map((each) => finding(each, !ending.leads_on));
  const buttons = row(...(ending.leads_on ? [...links, extra] : [extra, ...links]));
  const details = [
    findings.length > 0 && h("ul", { class: "ft-tiled ft-list ft-findings" }, ...findings),
    ending.hand_in && toTheForm(ending.hand_in),
    ending.code && toCopy(ending, !extra),
  ];
  fill(
    el,
    div("ft-if-any ft-prize", stars(ending.stars)),
    h("p", { class: "ft-title" }, ending.title),
    h("p", { class: "ft-summary" }, ...withCards(ending.text)),
    // A class's card ends in handing in. Any other has its way on first, where a phone shows it.
    ...(extra ? [buttons, ...details] : [...details, buttons]),
    // Beside a result code, a second code on show would get handed in by mistake.
    ending.take_away && takeAway(ending.take_away, earned && !ending.code),
  );
}

/** @param {State.HandIn} form */
function toTheForm({ link, host }) {
  const opens = { target: "_blank", rel: "noopener noreferrer", "data-hands-in": true };
  return div(
    "ft-column ft-well ft-hand-in ft-to-the-form",
    linkButton(say("Hand in"), link, { primary: true, ...opens }),
    h("p", {}, say("Type your name in the form, and send it.")),
    h("p", {}, say("In a pair? Each of you taps Hand in.")),
    smallPrint(say("It opens your teacher's form at {host}.", { host })),
  );
}

/** The name goes to the clipboard and nowhere else. @param {State.EndingState} ending @param {boolean} isWayOn */
function toCopy({ code, code_caption, hand_in }, isWayOn) {
  const name = textBox({ maxlength: 40, autocapitalize: "words" });
  const signed = () => (name.value.trim() ? `${name.value.trim()}: ${code}` : code);
  const copy = copyButton(say("Copy my code"), signed, isWayOn && !hand_in);
  copy.toggleAttribute("data-hands-in", true);
  name.addEventListener("keydown", ({ key }) => key === "Enter" && copy.click());
  const box = div(
    "ft-wrap ft-well ft-hand-in",
    h("p", {}, code_caption, bigCode(code, "ft-code")),
    labelled(say("Your name, to copy with it"), name),
    copy,
  );
  return hand_in ? folded(say("The form will not open"), box) : box;
}

/** @param {State.Finding} found @param {boolean} primary */
function finding({ text, revisit }, primary) {
  const verdict = revisit
    ? say("missed", { context: "answer" })
    : say("right", { context: "answer" });
  const sign = h("i", spokenAs(verdict), revisit ? "✗" : "✓");
  const back =
    revisit &&
    linkButton(say("Lesson {number}", { number: `${revisit.number}` }), revisit.link, { primary });
  return h("li", { "data-missed": Boolean(revisit) }, sign, h("span", {}, text), back);
}
