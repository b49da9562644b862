// The teacher's classes. Their state is from classes.py.
import { createOffer } from "../links/bookmark.js";
import { createClassForm } from "./class-form.js";
import { copyButton } from "../../core/copy-and-save.js";
import { changed, div, fill, group, h, keep, set } from "../../core/dom.js";
import {
  bigCode,
  button,
  createRefusal,
  folded,
  keepOrLose,
  row,
  smallPrint,
} from "../../core/forms.js";
import { askFor, teacherColumn, stack } from "../panels.js";
import { keepingTyped } from "../rebuilds.js";
import { drawButtons } from "../../core/theme.js";
import { widget } from "../../core/widget.js";
import { say } from "../../core/words.js";

export default widget((page) => {
  const { el, tap, tell } = page;
  const offer = createOffer(tap, tell);
  const code = h("div");
  const onLabel = (/** @type {string} */ text) => tap("label", { text });
  const naming = askFor(
    say("Name of this class"),
    say("Save the name"),
    onLabel,
    say("Such as: 5B"),
  );
  naming.box.maxLength = 40;
  let savedName = "";
  const showIfSaved = () => {
    const isSaved = savedName && naming.box.value === savedName;
    fill(naming.submit, isSaved ? say("✓ Saved") : say("Save the name"));
  };
  naming.box.addEventListener("input", showIfSaved);
  const current = h("div", { class: "ft-wrap ft-made", tabindex: -1 }, code, naming.el);
  const weeks = group("ft-buttons ft-weeks", say("What are you teaching now?"));
  const caption = h("p", { class: "ft-label" }, say("What are you teaching now?"));
  const about = h("p", {});
  const refusal = createRefusal();
  const folds = createFolds(tap, current);
  const thisWeek = div("ft-column ft-this-week", caption, weeks, about);
  el.append(teacherColumn(offer.el, div("ft-panel", current, thisWeek, refusal.el, folds.el)));

  return keepingTyped(page, (/** @type {State.ClassesState} */ state) => {
    const { made } = state;
    offer.draw(state);
    if (changed(code, [made.code, made.title])) fill(code, codeOf(made));
    if (changed(naming.box, [made.name, made.label])) naming.box.value = made.label;
    savedName = made.label;
    showIfSaved();
    caption.hidden = weeks.hidden = !state.weeks.length;
    const tabs = state.weeks.map(({ key, label, isCurrent }) => ({
      action: key,
      label,
      pressed: isCurrent,
    }));
    drawButtons(weeks, tabs, (key) => tap("week", { key }));
    fill(about, made.title && h("b", {}, made.title, ". "), made.about);
    refusal.show(state.refusal.week || state.refusal.label);
    folds.draw(state);
  });
});

/** @param {State.ClassState} made */
function codeOf({ code, isTypable }) {
  if (isTypable) return h("p", {}, say("Your class code"), bigCode(code));
  return stack(
    smallPrint(say("This code is too long to type, so give learners the link.")),
    row(copyButton(say("Copy the long code"), code)),
  );
}

/** @param {Send} tap @param {HTMLElement} current */
function createFolds(tap, current) {
  const form = createClassForm(tap);
  const kept = createKept(tap);
  let name = "";

  /** @param {State.ClassesState} state */
  function draw(state) {
    if (name && name !== state.made.name && form.el.contains(document.activeElement)) {
      form.el.open = false;
      current.focus();
    }
    name = state.made.name;
    form.draw(state);
    kept.draw(state);
  }
  return { el: h("div", {}, form.el, kept.el), draw };
}

/** @param {Send} tap */
function createKept(tap) {
  const list = div("ft-tiled ft-choices ft-kept");
  const reuse = askFor(
    say("Class code"),
    say("Use this code"),
    (text) => tap("set", { text }),
    "G123-4567",
  );
  const removing = h("div", { class: "ft-column" });
  const again = button(say("Add another class"), () => tap("new"));
  const tooMany = createRefusal();
  const noNames = smallPrint(
    say(
      "A class's name is saved, and goes in your teacher's link. Please keep pupils' names out of it.",
    ),
  );
  const parts = [list, noNames, row(again), tooMany.el, removing];
  const el = folded("", stack(...parts, folded(say("I have a code from before"), reuse.el)));

  /** @param {State.ClassState} made */
  function offerRemoval(made) {
    const start = button(say("Remove this class"), () => {
      const back = () => offerRemoval(made).focus();
      const answers = keepOrLose(
        say("Keep it", { context: "a class" }),
        back,
        say("Remove it", { context: "a class" }),
        () => tap("remove"),
      );
      const warning = say(
        "Its link goes on working for learners. To have it on this page again, you will need its code: {code}",
        { code: made.code },
      );
      fill(removing, h("p", { class: "ft-notice ft-warning" }, warning), answers);
      answers.querySelector("button")?.focus();
    });
    fill(removing, row(start));
    return start;
  }

  /** @param {State.ClassesState} state */
  function draw({ made, kept, refusal }) {
    fill(el.children[0], say("Your classes and extra work ({number})", { number: kept.length }));
    keep(
      list,
      kept,
      ({ name }) => name,
      ({ name }) => button("", () => tap("open", { name })),
      (element, { name, title }) => {
        fill(element, h("bdi", {}, title), h("small", {}, name));
        set(element, { "aria-pressed": name === made.name });
      },
    );
    if (changed(removing, [made, kept.length])) {
      const hadFocus = removing.contains(document.activeElement);
      offerRemoval(made);
      if (hadFocus) list.querySelector("button")?.focus();
    }
    removing.hidden = kept.length < 2;
    tooMany.show(refusal.new);
    reuse.refuse(refusal.set);
  }
  return { el, draw };
}
