// The form that sets a class in detail. Its state is from class_form.py and own_positions.py.
import { withCards } from "../../board/cards.js";
import { changed, div, fill, group, h } from "../../core/dom.js";
import {
  button,
  choice,
  createRefusal,
  folded,
  labelled,
  row,
  smallPrint,
  tick,
} from "../../core/forms.js";
import { askFor, stack, viewNote } from "../panels.js";
import { createEditor } from "../../editor/editor.js";
import { say } from "../../core/words.js";

/** @typedef {Record<string, string[]>} Chosen */

const unsent = viewNote("class-form");

/** @param {Send} send */
export function createClassForm(send) {
  const settings = stack();
  const own = createOwnPositions(send);
  const refusal = createRefusal();
  /** @type {Chosen} */
  let chosen = {};
  const make = button(say("Make this extra work"), () => own.tap("make", chosen), {
    primary: true,
  });
  const making = stack(
    row(make),
    smallPrint(say("It gets a link of its own. The class's link and its weeks stay as they are.")),
  );
  const el = folded(
    say("Set extra work: lessons, puzzles and your own positions"),
    stack(settings, own.el, refusal.el, making),
  );

  /** @param {string} work the class and week that it starts from @param {State.ClassFormState} form */
  function fillIn(work, { ticks, menus, faults, template }) {
    const left = JSON.parse(unsent.read() ?? "{}")[work] ?? {};
    chosen = Object.fromEntries([...ticks, ...menus].map((each) => [each.name, each.chosen]));
    Object.assign(chosen, left);

    /** @param {string} name @param {string[]} values */
    function choose(name, values) {
      chosen[name] = values;
      unsent.write(JSON.stringify({ [work]: chosen }));
    }

    /** @param {State.SettingState} setting */
    function boxes({ name, label, options }) {
      const all = options.map(([value, text]) => {
        const others = () => chosen[name].filter((each) => each !== value);
        const onTick = (/** @type {boolean} */ on) =>
          choose(name, on ? [...others(), value] : others());
        return tick(text, chosen[name].includes(value), onTick).el;
      });
      return h("div", {}, h("strong", {}, label), group("ft-tiled ft-ticks", label, ...all));
    }

    /** @param {State.SettingState} setting */
    function menu({ name, label, options }) {
      const select = choice(options, chosen[name][0], (value) => choose(name, [value]));
      return labelled(label, select);
    }

    fill(
      settings,
      h("p", {}, h("a", { href: template }, say("Write a lesson of your own, from the template"))),
      ...faults.map((fault) => h("p", { class: "ft-well" }, ...withCards(fault))),
      ...ticks.map(boxes),
      div("ft-tiled ft-class-settings", ...menus.map(menu)),
    );
  }

  /** @param {State.ClassesState} state */
  function draw(state) {
    const work = `${state.made.name} ${state.weeks.find((week) => week.isCurrent)?.key ?? ""}`;
    if (changed(settings, work)) fillIn(work, state.form);
    refusal.show(state.refusal.make);
    if (changed(el, Boolean(state.own.editor))) el.open ||= Boolean(state.own.editor);
    making.hidden = Boolean(state.own.editor); // which has the one next step
    own.draw(state);
  }
  return { el, draw };
}

/** @param {Send} send */
function createOwnPositions(send) {
  const editor = createEditor(send, "teacher:own-position");
  const { tap } = editor;
  editor.tools.append(button(say("Cancel"), () => tap("cancel")));
  const list = h("ul", { class: "ft-column ft-list ft-own" });
  const add = button(say("Add a position of your own"), () => tap("add_position"));
  const onCode = (/** @type {string} */ text) => tap("position_code", { text });
  const byCode = askFor(say("Position code"), say("Add it", { context: "a position" }), onCode);
  const adding = stack(row(add), folded(say("I have a position's code"), byCode.el));
  const el = h("div", { class: "ft-column", tabindex: -1 });
  fill(
    el,
    h("strong", {}, say("Positions of your own. Each is a puzzle at the end of the check.")),
    list,
    adding,
    editor.el,
  );

  /** @param {State.ClassesState} state */
  function draw({ own, refusal }) {
    const hadFocus = el.contains(document.activeElement);
    if (changed(list, own.added)) {
      const lines = own.added.map((text, at) => {
        const remove = button(say("Take it out", { context: "a position" }), () =>
          tap("remove_position", { at }),
        );
        return h("li", { class: "ft-beside" }, h("p", {}, ...withCards(text)), remove);
      });
      fill(list, ...lines);
      byCode.box.value = "";
    }
    list.hidden = !own.added.length;
    adding.hidden = !own.hasRoom || Boolean(own.editor);
    byCode.refuse(refusal.position_code);
    editor.draw(own.editor);
    if (changed(el, [own.added, Boolean(own.editor)]) && hadFocus) el.focus();
  }
  return { el, draw, tap };
}
