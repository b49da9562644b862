// The form that learners hand their codes in to: how to make it, and a check of its link.
import { changed, div, fill, h } from "../../core/dom.js";
import { folded, row, smallPrint } from "../../core/forms.js";
import { askFor, linkOut, stack } from "../panels.js";
import { buttonClass } from "../../core/theme.js";
import { say } from "../../core/words.js";

/** @param {Send} tap */
export function createHandIn(tap) {
  const send = (/** @type {string} */ text) => tap("set", { field: "form", text });
  const asking = askFor(say("Your form's pre-filled link"), say("Use this form"), send, "https://");
  const check = h("div", { class: "ft-if-any ft-column ft-well ft-form-check", role: "status" });
  const el = folded("", stack(recipe(), asking.el, check));

  /** @param {State.FormState | null} form @param {string | undefined} refused */
  function draw(form, refused) {
    asking.refuse(refused);
    if (!changed(el, form)) return;
    asking.box.value = form?.link ?? "";
    const summary = form
      ? say("Learners hand in to your form at {host}", { host: form.host })
      : say("Let learners hand in with one tap");
    fill(el.children[0], summary);
    fill(check, ...(form ? checking(form) : []));
  }
  return { el, draw };
}

/** @param {State.FormState} form */
function checking({ trial, code }) {
  const question = say(
    "Try it now. The form should open with {code} as its code, and with no name. Do not submit it.",
    { code },
  );
  return [
    h("p", {}, question),
    row(linkOut(trial, say("Try the form"), buttonClass(true))),
    h("b", {}, say("Your class link now has the form in it, so copy the link again.")),
    smallPrint(say("To do without a form, empty the box and tap “Use this form”.")),
  ];
}

function recipe() {
  const [name, code] = [say("Your name"), say("Your code")];
  const menu = say("Pre-fill form");
  const steps = [
    step(
      say("Make a form with two short questions, in Google Forms or Microsoft Forms."),
      question(name, ""),
      question(code, ""),
    ),
    step(
      say("Open its ⋮ or ⋯ menu. Choose “Pre-fill form” or “Get pre-filled URL”."),
      h("b", { class: "ft-sketch-dots" }, "⋮"),
      h("span", { class: "ft-sketch-button" }, menu),
    ),
    step(
      say("Type CODE as the code, and leave the name empty. Copy the link, and paste it below."),
      question(code, "CODE"),
      h("span", { class: "ft-sketch-button" }, say("Get link")),
    ),
  ];
  return h("ol", { class: "ft-tiled ft-list ft-recipe" }, ...steps);
}

/** @param {string} text @param {Child[]} drawing */
function step(text, ...drawing) {
  const sketch = h("div", { class: "ft-column ft-sketch", "aria-hidden": true }, ...drawing);
  return h("li", {}, sketch, h("p", {}, text));
}

/** @param {string} label @param {string} answer */
function question(label, answer) {
  return div("ft-sketch-question", label, h("b", {}, answer));
}
