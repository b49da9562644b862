// The editor's rules, folded away until they are wanted.
import { changed, div, fill, h } from "../core/dom.js";
import { choice, field, labelled, smallPrint, textBox, tick } from "../core/forms.js";

/** @param {Send} edit */
export function createRules(edit) {
  const title = h("summary");
  const body = div("ft-column ft-edited-rules");
  const el = h("details", {}, title, body);
  const about = smallPrint();
  const pot = textBox({ type: "number", inputmode: "numeric", min: 0 });
  pot.onchange = () => edit("pot", { pot: pot.value === "" ? null : Number(pot.value) });
  /** @type {ReturnType<typeof build>} */
  let controls;

  /** @param {State.EditedRules} rules @param {Record<string, string>} words */
  function build(rules, words) {
    const named = choice(rules.named, rules.name, send);
    const ticks = rules.switches.map(({ key }) => ({ key, ...tick(words[key], false, send) }));
    const potField = field(words.pot, pot);
    fill(body, labelled(words.rules, named), about, ...ticks.map((each) => each.el), potField);
    return { named, ticks, potField };
  }

  function send() {
    const { named, ticks } = controls;
    // A tick that came with one rule set does not go on to the next.
    const chosen = ticks.map(({ key, box }) => [key, box.checked && !box.disabled]);
    edit("rules", { rules: named.value, ...Object.fromEntries(chosen) });
  }

  /** @param {State.EditedRules | null} rules @param {Record<string, string>} words */
  function draw(rules, words) {
    el.hidden = !rules;
    if (!rules) return;
    if (changed(body, words)) controls = build(rules, words);
    fill(title, rules.title);
    fill(about, rules.about);
    controls.named.value = rules.name;
    rules.switches.forEach(({ isOn, isFixed }, at) =>
      Object.assign(controls.ticks[at].box, { checked: isOn, disabled: isFixed }),
    );
    controls.potField.hidden = rules.pot === null;
    pot.value = `${rules.pot ?? ""}`;
  }
  return { el, draw };
}
