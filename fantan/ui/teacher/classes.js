// The teacher's classes. Their state is from classes.py.
import { createOffer } from "./bookmark.js";
import { createClassForm } from "./class-form.js";
import { copyButton } from "../core/copy-and-save.js";
import { changed, div, fill, group, h, keep, set } from "../core/dom.js";
import {
  bigCode,
  button,
  createRefusal,
  folded,
  keepOrLose,
  row,
  smallPrint,
} from "../core/forms.js";
import { askFor, desk, stack } from "./desk.js";
import { keepingTyped } from "./lasting.js";
import { widget } from "../core/widget.js";
import { say } from "../core/words.js";

export default widget((page) => {
  const { el, tap, tell } = page;
  const offer = createOffer(tap, tell);
  const current = h("div", { class: "ft-wrap ft-made", tabindex: -1 });
  const caption = h("p", { class: "ft-label" }, say("Set another lesson"));
  const presets = group("ft-tiled ft-choices ft-presets", say("Set another lesson"));
  const refusal = createRefusal();
  const folds = createFolds(tap, current);
  const panel = div("ft-panel", current, h("div", {}, caption, presets), refusal.el, folds.el);
  el.append(desk(offer.el, panel));

  return keepingTyped(page, (/** @type {State.ClassesState} */ state) => {
    offer.draw(state);
    if (changed(current, state.made)) fill(current, ...heading(state.made));
    keep(
      presets,
      state.presets,
      ({ key }) => key,
      ({ key, label, about }) =>
        button([label, h("small", {}, about)], () => tap("preset", { key }), {
          "aria-label": label,
          "aria-description": about,
        }),
      (element, { isCurrent }) => set(element, { "aria-pressed": isCurrent }),
    );
    refusal.show(state.refusal.preset);
    folds.draw(state);
  });
});

/** @param {State.ClassState} made */
function heading({ code, isTypable, title, about }) {
  const what = h("div", {}, h("h3", {}, h("bdi", {}, title)), h("p", {}, about));
  if (isTypable) return [h("p", {}, say("Your class code"), bigCode(code)), what];
  return [
    stack(
      smallPrint(
        say("Your own positions make the code too long to type, so give learners the link."),
      ),
      row(copyButton(say("Copy the long code"), code)),
    ),
    what,
  ];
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
  const onLabel = (/** @type {string} */ text) => tap("label", { text });
  const labelling = askFor(
    say("A label for this class"),
    say("Save the label"),
    onLabel,
    say("Such as: 5B, Tuesday"),
  );
  labelling.box.maxLength = 40;
  const reuse = askFor(
    say("Class code"),
    say("Use this code"),
    (text) => tap("set", { text }),
    "C123-4567",
  );
  const removing = h("div", { class: "ft-column" });
  const again = button(say("Set the same for another group"), () => tap("again"));
  const tooMany = createRefusal();
  const noNames = smallPrint(
    say(
      "Labels are saved on this device and go in your teacher's link. Please keep pupils' names out of them.",
    ),
  );
  const parts = [list, labelling.el, noNames, row(again), tooMany.el, removing];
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
    fill(el.children[0], say("Your classes and their labels ({number})", { number: kept.length }));
    keep(
      list,
      kept,
      ({ name }) => name,
      ({ name }) => button("", () => tap("open", { name })),
      (element, { name, title, about }) => {
        fill(element, h("bdi", {}, title), h("small", {}, name));
        set(element, { "aria-pressed": name === made.name, title: about });
      },
    );
    if (changed(labelling.box, [made.name, made.label])) labelling.box.value = made.label;
    if (changed(removing, [made, kept.length])) {
      const hadFocus = removing.contains(document.activeElement);
      offerRemoval(made);
      if (hadFocus) list.querySelector("button")?.focus();
    }
    removing.hidden = kept.length < 2;
    tooMany.show(refusal.again);
    reuse.refuse(refusal.set);
  }
  return { el, draw };
}
