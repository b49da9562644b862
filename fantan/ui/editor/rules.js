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
    const aceHigh = tick(words.ace_high, false, send);
    const honour = tick(words.honour_system, false, send);
    const potField = field(words.pot, pot);
    fill(body, labelled(words.rules, named), about, aceHigh.el, honour.el, potField);
    return { named, aceHigh: aceHigh.box, honour: honour.box, potField };
  }

  function send() {
    const { named, aceHigh, honour } = controls;
    edit("rules", { rules: named.value, ace_high: aceHigh.checked, honour_system: honour.checked });
  }

  /** @param {State.EditedRules | null} rules @param {Record<string, string>} words */
  function draw(rules, words) {
    el.hidden = !rules;
    if (!rules) return;
    if (changed(body, words)) controls = build(rules, words);
    fill(title, rules.title);
    fill(about, rules.about);
    controls.named.value = rules.name;
    controls.aceHigh.checked = rules.aceHigh;
    controls.honour.checked = rules.honourSystem;
    controls.potField.hidden = rules.pot === null;
    pot.value = `${rules.pot ?? ""}`;
  }
  return { el, draw };
}
