// The seven explorer: the editor to pick a hand with, and what each seven would do.
import { cardPicture, withCards } from "../board/cards.js";
import { chart } from "../pictures/charts.js";
import { createCoach } from "../board/coach.js";
import { div, fill, h } from "../core/dom.js";
import { createEditor } from "../editor/editor.js";
import { button } from "../core/forms.js";
import { widget } from "../core/widget.js";
import { say } from "../core/words.js";

export default widget(({ el, tap }) => {
  const editor = createEditor(tap, "explorer");
  const deal = button("", () => editor.tap("deal"), { primary: true });
  editor.tools.prepend(deal);
  const coach = createCoach();
  const chances = h("div");
  const leads = div("ft-tiled ft-leads");
  const verdict = div("ft-column ft-verdict", coach.el, chances);
  el.append(div("ft-column ft-explorer", editor.el, verdict, leads));

  return (/** @type {State.ExplorerState} */ state) => {
    fill(deal, state.deal);
    coach.draw(state.coach);
    fill(chances, chart(state.chart));
    fill(leads, ...state.leads.map(drawLead));
    editor.draw(state.editor);
  };
});

/** @param {State.Lead} lead @param {number} _place @param {State.Lead[]} all */
function drawLead({ card, is_best, frees, needs, keeps, gives }, _place, all) {
  const best = is_best && all.length > 1;
  const facts = {
    [say("Leads to your")]: frees,
    [say("You wait for")]: needs,
    [say("You still block")]: keeps,
    [say("Gives away")]: gives,
  };
  const terms = Object.entries(facts).flatMap(([term, cards]) => [
    h("dt", {}, term),
    h("dd", {}, ...withCards(cards || say("nothing", { context: "list" }))),
  ]);
  const lead = h("div", {}, cardPicture(card), best && h("b", {}, say("★ Best")));
  return h("div", { class: "ft-panel ft-lead", "data-best": best }, lead, h("dl", {}, ...terms));
}
