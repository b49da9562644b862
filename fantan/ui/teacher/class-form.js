// The form that makes a class code, or takes one from before.
import { changed, div, fill, h, set } from "../core/dom.js";
import { bigCode, button, choice, folded, labelled, row } from "../core/forms.js";
import { askFor, stack } from "./desk.js";

/** @type {Record<string, string>} The short plan has no time for a game, and the long one has. */
const USUAL_DEALS = { 4: "0", 6: "1" };

/** @param {Send} tap */
export function createMaker(tap) {
  const current = h("div", { class: "ft-wrap ft-made", tabindex: -1 });
  const fields = div("ft-tiled ft-terms");
  /** @type {Record<string, HTMLSelectElement>} */
  const selects = {};
  const chosen = () =>
    Object.fromEntries(Object.entries(selects).map(([name, select]) => [name, select.value]));
  const send = (/** @type {string} */ text) => tap("set", { field: "class", text });
  const reuse = askFor("Class code", "Use this code", send, "C123-4567");
  const warning = h("p", { class: "ft-notice ft-warning" });
  const making = stack(
    fields,
    warning,
    row(button("Make a class code", () => tap("make", chosen()), { primary: true })),
    folded("I have a code from before", reuse.el),
  );
  const again = button("Make another class", () => {
    making.hidden = !making.hidden;
    set(again, { "aria-expanded": !making.hidden });
  });

  let hasChosenDeals = false;

  /** @param {string} name @param {string} value */
  function onChange(name, value) {
    if (name === "deals") hasChosenDeals = true;
    if (name === "lessons" && !hasChosenDeals) selects.deals.value = USUAL_DEALS[value];
  }

  /** @param {State.ClassesState} state */
  function draw({ made, fields: asked, refusal: refused }) {
    reuse.refuse(refused.class);
    if (!changed(current, made)) return;
    const hadFocus = making.contains(document.activeElement);
    for (const { name, value, options } of asked)
      selects[name] = choice(options, value, (now) => onChange(name, now));
    fill(fields, ...asked.map(({ name, label }) => labelled(label, selects[name])));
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
      made && h("p", {}, "Your class code", bigCode(made.code)),
      made && h("p", {}, made.about),
      again,
    );
    set(again, { "aria-expanded": false });
    current.hidden = !made;
    making.hidden = Boolean(made);
    if (hadFocus) current.focus({ preventScroll: true });
  }
  return { el: div("ft-panel", current, making), draw };
}
