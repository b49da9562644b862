// The form that makes a class code, or takes one from before.
import { changed, fill, h, set } from "../core/dom.js";
import { button, choice, createRefusal, labelled, row, textBox } from "../core/forms.js";
import { deskForm, stack } from "./desk.js";

/**
 * @typedef {import("./links.js").State} State
 * @typedef {import("../core/widget.js").Send} Send
 */

/** @type {Record<string, string>} The short plan has no time for a game, and the long one has. */
const USUAL_DEALS = { 4: "0", 6: "1" };

/** @param {Send} tap */
export function createMaker(tap) {
  const current = h("div", { class: "ft-made", tabindex: -1 });
  const fields = h("div", { class: "ft-terms" });
  /** @type {Record<string, HTMLSelectElement>} */
  const selects = {};
  const chosen = () =>
    Object.fromEntries(Object.entries(selects).map(([name, select]) => [name, select.value]));
  const old = textBox({ placeholder: "C123-4567" });
  const refusal = createRefusal();
  const reuse = deskForm(
    () => tap("set", { field: "class", text: old.value }),
    labelled("Class code", old),
    h("button", { class: "ft-button" }, "Use this code"),
    refusal.el,
  );
  const warning = h("p", { class: "ft-warning" });
  const making = stack(
    fields,
    warning,
    row(button("Make a class code", () => tap("make", chosen()), { primary: true })),
    h("details", {}, h("summary", {}, "I have a code from before"), reuse),
  );
  const again = button("Make another class", () =>
    set(again, { "aria-expanded": !(making.hidden = !making.hidden) }),
  );

  let hasChosenDeals = false;

  /** @param {string} name @param {string} value */
  function onChange(name, value) {
    if (name === "deals") hasChosenDeals = true;
    if (name === "lessons" && !hasChosenDeals) selects.deals.value = USUAL_DEALS[value];
  }

  /** @param {State} state */
  function draw({ made, fields: asked, refusal: refused }) {
    refusal.say(refused.class);
    if (!changed(current, made)) return;
    const hadFocus = making.contains(document.activeElement);
    fill(
      fields,
      ...asked.map(({ name, label, value, options }) =>
        labelled(label, (selects[name] = choice(options, value, (now) => onChange(name, now)))),
      ),
    );
    hasChosenDeals = selects.deals.value !== USUAL_DEALS[selects.lessons.value];
    warning.hidden = !made;
    fill(
      warning,
      made &&
        `Another code takes the place of class ${made.code} on this page. ` +
          "Write that code down first if you still need it. It goes on working for its learners.",
    );
    fill(
      current,
      made && h("p", {}, "Your class code", h("b", {}, made.code)),
      made && h("p", {}, made.about),
      again,
    );
    set(again, { "aria-expanded": false });
    current.hidden = !made;
    making.hidden = Boolean(made);
    if (hadFocus) current.focus({ preventScroll: true });
  }
  return { el: h("div", { class: "ft-panel" }, current, making), draw };
}
