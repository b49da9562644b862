// The five rungs, and the one that is being looked at. Its state is from rungs.py.
import { changed, childrenOf, div, fill, group, h, set, spokenAs } from "../core/dom.js";
import { linkButton, row, smallPrint } from "../core/forms.js";
import { drawButtons } from "../core/theme.js";
import { face, portrait } from "../board/faces.js";

/** @param {Send} tap */
export function createRungs(tap) {
  const el = div("ft-column ft-if-any ft-rungs");

  /** @param {State.RungsState} state */
  function parts({ about, title, rungs, first, outcome }) {
    const steps = group("ft-steps-up", title, ...rungs.map(step));
    const card = h("section", { class: "ft-panel ft-rung" });

    /** @param {State.RungState} rung @param {number} height */
    function step(rung, height) {
      return h(
        "button",
        {
          type: "button",
          class: "ft-bare",
          style: `--height: ${height}`,
          "data-bot": rung.bot,
          "data-repeats": true,
          onclick: () => lookAt(rung),
        },
        portrait(rung.portrait),
        h("b", { "aria-hidden": true }, rung.name),
      );
    }

    /** @param {State.RungState} rung */
    function lookAt(rung) {
      for (const each of childrenOf(steps))
        set(each, { "aria-pressed": each.dataset.bot === rung.bot });
      fill(card, ...introduction(rung, tap));
    }
    rungs.filter(({ bot }) => bot === first).forEach(lookAt);
    const heading = h("h2", { class: "ft-title" }, title);
    return [outcome ? ending(outcome) : h("p", {}, about), div("ft-climb", heading, steps), card];
  }

  /** @param {State.RungsState | undefined} state */
  function draw(state) {
    if (changed(el, state)) fill(el, ...(state ? parts(state) : []));
  }
  return { el, draw };
}

/** @param {State.RungState} rung @param {Send} tap */
function introduction(rung, tap) {
  const play = row();
  drawButtons(play, [rung.play], (action) => tap(action, { bot: rung.bot }));
  if (rung.learnFirst)
    play.prepend(linkButton(rung.learnFirst.label, rung.learnFirst.link, { primary: true }));
  return [
    div(
      "ft-beside",
      face(rung.portrait.face),
      h("div", {}, h("h2", { class: "ft-title" }, rung.name), h("p", {}, rung.plays)),
    ),
    div("ft-wrap ft-rung-goal", h("b", {}, rung.goal), rung.score && score(rung.score), play),
    div(
      "ft-well ft-rung-idea",
      h("span", { class: "ft-owl" }),
      h("b", {}, rung.ideaTitle),
      h("p", {}, rung.advice),
      h("a", { href: rung.lesson.link }, rung.lesson.label),
    ),
    smallPrint(rung.conditions),
  ];
}

/** A mark for each hand of a match. @param {State.ScoreState} state */
export function score({ hands, label }) {
  const marks = hands.map((won) =>
    won === null ? h("i") : h("i", { "data-won": `${won}` }, won ? "✓" : "✗"),
  );
  return h("span", { class: "ft-hands-won", ...spokenAs(label), title: label }, ...marks);
}

/** @param {State.MatchEndState} outcome */
function ending({ face: key, cheer, title, text }) {
  const sparks = Array.from({ length: 14 }, (_, at) => h("i", { style: `--at: ${at}` }));
  return h(
    "div",
    { class: "ft-panel ft-beside ft-match-end", role: "status", "data-cheer": cheer },
    div("ft-medal", ...(cheer ? sparks : []), face(key)),
    h("div", {}, h("h2", { class: "ft-title" }, title), h("p", {}, text)),
  );
}
