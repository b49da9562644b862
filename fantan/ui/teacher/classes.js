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
import { widget } from "../core/widget.js";

export default widget(({ el, tap, tell }) => {
  const offer = createOffer(tap, tell);
  const current = h("div", { class: "ft-wrap ft-made", tabindex: -1 });
  const caption = h("p", { class: "ft-label" });
  const presets = group("ft-tiled ft-choices ft-presets", "");
  const refusal = createRefusal();
  /** @type {ReturnType<typeof createFolds> | undefined} They need the words of the first state. */
  let folds;
  const panel = div("ft-panel", current, h("div", {}, caption, presets), refusal.el);
  el.append(desk(offer.el, panel));

  return (/** @type {State.ClassesState} */ state) => {
    const { words, made } = state;
    offer.draw(state);
    if (changed(current, made)) fill(current, ...heading(made, words));
    fill(caption, words.presets);
    set(presets, { "aria-label": words.presets });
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
    refusal.say(state.refusal.preset);
    if (!folds) panel.append((folds = createFolds(tap, words, current)).el);
    folds.draw(state);
  };
});

/** @param {State.ClassState} made @param {Record<string, string>} words */
function heading({ code, isTypable, title, about }, words) {
  const what = h("div", {}, h("h3", {}, h("bdi", {}, title)), h("p", {}, about));
  if (isTypable) return [h("p", {}, words.code, bigCode(code)), what];
  return [stack(smallPrint(words.tooLong), row(copyButton(words.copyCode, code))), what];
}

/** @param {Send} tap @param {Record<string, string>} words @param {HTMLElement} current */
function createFolds(tap, words, current) {
  const form = createClassForm(tap, words);
  const kept = createKept(tap, words);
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

/** @param {Send} tap @param {Record<string, string>} words */
function createKept(tap, words) {
  const list = div("ft-tiled ft-choices ft-kept");
  const onLabel = (/** @type {string} */ text) => tap("label", { text });
  const labelling = askFor(words.label, words.saveLabel, onLabel, words.labelExample);
  labelling.box.maxLength = 40;
  const reuse = askFor(words.classCode, words.useCode, (text) => tap("set", { text }), "C123-4567");
  const removing = h("div", { class: "ft-column" });
  const again = button(words.again, () => tap("again"));
  const tooMany = createRefusal();
  const parts = [list, labelling.el, smallPrint(words.noNames), row(again), tooMany.el, removing];
  const el = folded("", stack(...parts, folded(words.hasCode, reuse.el)));

  /** @param {State.ClassState} made */
  function offerRemoval(made) {
    const start = button(words.remove, () => {
      const back = () => offerRemoval(made).focus();
      const answers = keepOrLose(words.keepIt, back, words.reallyRemove, () => tap("remove"));
      fill(removing, h("p", { class: "ft-notice ft-warning" }, made.beforeRemoving), answers);
      answers.querySelector("button")?.focus();
    });
    fill(removing, row(start));
    return start;
  }

  /** @param {State.ClassesState} state */
  function draw({ made, kept, keptTitle, refusal }) {
    fill(el.children[0], keptTitle);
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
    tooMany.say(refusal.again);
    reuse.refuse(refusal.set);
  }
  return { el, draw };
}
