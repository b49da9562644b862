// The start page. Its state is from course_map.py.
import { cardFace } from "../board/cards.js";
import { changed, fill, h, set } from "../core/dom.js";
import { takeFromLink } from "../core/linked.js";
import { stars } from "../lesson/stars.js";
import { otherWays } from "../lesson/take-away.js";
import { drawButtons } from "../core/theme.js";
import { widget } from "../core/widget.js";

/**
 * @typedef {State.PageState} Page
 * @typedef {Page & { stars: number | null, solved: number, isNext: boolean, missed: boolean }} Tile
 * @typedef {object} State
 * @property {Page} onward
 * @property {boolean} started
 * @property {Page[]} shortcuts play, the check, and the first strategy lesson
 * @property {number} stars
 * @property {number} most
 * @property {{ title: string, tiles: Tile[] }[]} sections
 * @property {string} code
 * @property {State.TakeAwayState | null} takeAway
 * @property {[string, string][]} losses what "start over" would clear, and the code for each
 * @property {string} news about the last code or "start over"
 * @property {boolean} refused
 */

const SHORTCUTS = ["Play a game", "Test me", "Learn to win"];

export default widget(({ el, tap, tell }) => {
  const pages = h("div", { class: "ft-map-pages" });
  const keeping = createKeeping(tap);
  el.append(h("div", { class: "ft-map" }, pages, keeping.el));
  const linked = takeFromLink("stars");
  if (linked) tell("resume", { code: linked });

  return (/** @type {State} */ state) => {
    if (changed(pages, [state.sections, state.onward]))
      fill(pages, welcome(state), ...state.sections.map(section));
    keeping.draw(state);
  };
});

/** @param {State} state */
function welcome({ onward, started, shortcuts, stars: earned, most }) {
  const sevens = ["7♠", "7♥", "7♣", "7♦"].map((card) => h("span", {}, cardFace(card)));
  const name = onward.number ? `Lesson ${onward.number}: ${onward.title}` : onward.title;
  const go = h(
    "a",
    { class: "ft-button ft-primary", href: onward.link },
    h("b", {}, started ? "Continue" : "Start"),
    " ",
    h("small", {}, name),
  );
  const noStars = started
    ? "Finish a lesson to earn its stars."
    : "Six short lessons, and you can play.";
  const note = earned ? `You have ${earned} of ${most} stars.` : noStars;
  const ways = shortcuts.map(({ link }, place) => h("a", { href: link }, SHORTCUTS[place]));
  return h(
    "div",
    { class: "ft-welcome" },
    h("div", { class: "ft-sevens", "aria-hidden": true }, ...sevens),
    h("div", { class: "ft-go" }, go, h("span", {}, note)),
    h(
      "nav",
      { class: "ft-shortcuts", "aria-label": "Short ways in" },
      h("b", {}, "Know the rules?"),
      ...ways,
    ),
  );
}

/** @param {State["sections"][number]} section */
function section({ title, tiles }) {
  return h(
    "section",
    {},
    h("h2", { class: "ft-title" }, title),
    h("div", { class: "ft-tiles" }, ...tiles.map(tile)),
  );
}

/** @param {Tile} page */
function tile({ link, number, title, blurb, card, stars: earned, solved, isNext, missed }) {
  const note = missed ? "Look again" : !earned && solved > 0 && `${solved} solved`;
  return h(
    "a",
    {
      class: "ft-tile",
      href: link,
      "data-done": Boolean(earned),
      "aria-current": isNext ? "step" : null,
    },
    h("span", { class: "ft-emblem" }, cardFace(card)),
    h("b", {}, number ? `${number}. ${title}` : title),
    h("span", { class: "ft-blurb" }, blurb),
    earned !== null &&
      h("span", { class: "ft-score" }, stars(earned), note && h("small", {}, note)),
  );
}

/** The resume code and "start over". @param {import("../core/widget.js").Send} tap */
function createKeeping(tap) {
  const code = h("p", {});
  const typed = h("input", {
    class: "ft-input",
    "aria-label": "Your code",
    placeholder: "Type a code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const bring = h("button", { class: "ft-button" }, "Get my stars");
  const form = h("form", { class: "ft-buttons", onsubmit }, typed, bring);
  const ways = h("div");
  const warning = h("p", {});
  const losses = h("ul", { class: "ft-losses" });
  const buttons = h("div", { class: "ft-buttons" });
  const news = h("p", { class: "ft-map-news", role: "status" });
  const el = h(
    "section",
    { class: "ft-keeping" },
    h(
      "div",
      { class: "ft-panel" },
      h("h2", { class: "ft-title" }, "Take your stars with you"),
      code,
      ways,
      form,
    ),
    h(
      "div",
      { class: "ft-panel" },
      h("h2", { class: "ft-title" }, "Sharing this device?"),
      warning,
      losses,
      buttons,
    ),
    news,
  );

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (typed.value.trim()) tap("resume", { code: typed.value });
    else typed.focus();
  }

  function startOver() {
    const scrolled = Object.keys(sessionStorage).filter((key) => key.startsWith("fantan:place:"));
    scrolled.forEach((key) => sessionStorage.removeItem(key));
    tap("start-over");
  }

  /** The safe choice keeps the focus. @param {boolean} asking */
  function offerStartOver(asking) {
    fill(warning, asking ? "Are you sure? All of this will go." : "Clear it for the next player.");
    losses.hidden = !asking;
    const first = { action: "toggle", label: asking ? "No, keep it" : "Start over" };
    drawButtons(
      buttons,
      asking ? [first, { action: "start-over", label: "Yes, clear it" }] : [first],
      (action) => {
        if (action === "start-over") startOver();
        offerStartOver(!asking);
        buttons.scrollIntoView({ block: "nearest" });
      },
    );
  }
  offerStartOver(false);

  /** @param {State} state */
  function draw(state) {
    if (state.code)
      fill(
        code,
        "Write down this code, and type it on your other device.",
        h("b", { class: "ft-resume" }, state.code),
      );
    else fill(code, "Have a code from another device? Type it here.");
    if (changed(ways, state.takeAway)) fill(ways, state.takeAway && otherWays(state.takeAway));
    fill(losses, ...state.losses.map(([text, kept]) => h("li", {}, text, " ", h("b", {}, kept))));
    set(typed, { "aria-invalid": state.refused });
    set(news, { "data-refused": state.refused });
    if (!changed(news, state.news)) return;
    fill(news, state.news);
    if (!state.refused) typed.value = "";
    if (state.news) news.scrollIntoView({ block: "nearest" });
  }
  return { el, draw };
}
