// The one place where the coach speaks.
import { withCards } from "./cards.js";
import { changed, div, fill, h, set } from "../core/dom.js";
import { say } from "../core/words.js";

export function createCoach() {
  const bubble = h("div", { class: "ft-bubble", role: "status" });
  const el = div("ft-coach", h("span", { class: "ft-owl" }), bubble);

  /** @param {State.Talk | null | undefined} said */
  function draw(said) {
    set(el, { hidden: !said, "data-tone": said?.tone ?? "plain" });
    if (!changed(bubble, said) || !said) return;
    const link = said.lesson && h("a", { href: `${said.lesson}.ipynb` }, say("See the lesson"));
    const title = said.title && h("strong", {}, said.title);
    fill(bubble, title, ...withCards(said.text), link && " ", link);
  }
  return { el, draw };
}

/** For words that do not change. @param {(Node | string)[]} words */
export function owlSaying(...words) {
  return div("ft-coach", h("span", { class: "ft-owl" }), div("ft-bubble", ...words));
}
