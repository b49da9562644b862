// The start page. Its state is from course_map.py.
import { cardFace, fanned } from "../board/cards.js";
import { owlSaying } from "../board/coach.js";
import { changed, div, fill, h, set } from "../core/dom.js";
import { bigCode, codeBox, codeForm, createRefusal, row, submitButton } from "../core/forms.js";
import { startOverInEveryTab, takeFromLink } from "../core/linked.js";
import { portrait } from "../board/faces.js";
import { pageButton } from "../lesson/page-link.js";
import { stars } from "../lesson/stars.js";
import { starsLink } from "../lesson/take-away.js";
import { drawButtons } from "../core/theme.js";
import { widget } from "../core/widget.js";
import { say } from "../core/words.js";

export default widget(({ el, tap, tell }) => {
  const top = div("ft-column ft-map-pages");
  const pages = div("ft-column ft-map-pages");
  const box = createCodeBox(tap);
  const returning = div("ft-if-any ft-panel ft-wrap ft-returning");
  const keeping = createKeeping(tap);
  el.append(div("ft-column ft-map", top, returning, pages, keeping.el));
  const linked = takeFromLink("stars");
  if (linked) tell("resume", { code: linked });

  return (/** @type {State.MapState} */ state) => {
    if (changed(pages, [state.sections, state.onward, state.advice])) {
      fill(top, welcome(state), state.advice && advice(state.advice));
      fill(pages, ...state.sections.filter((each) => each.tiles.length).map(section));
    }
    // The map has one box. It is near the top for as long as there are no stars.
    if (changed(returning, state.code === "")) {
      fill(keeping.boxPlace, state.code && box.el);
      fill(returning, ...(state.code ? [] : [h("b", {}, say("Been here before?")), box.el]));
    }
    box.draw(state.refusal);
    keeping.draw(state);
  };
});

/** @param {Send} tap */
function createCodeBox(tap) {
  const typed = codeBox({ "aria-label": say("Your code"), placeholder: say("Type your code") });
  const refusal = createRefusal();
  let sent = "";
  const send = (/** @type {string} */ code) => tap("resume", { code: (sent = code) });
  const form = codeForm(typed, send, submitButton(say("Use my code")));

  /** A code that was refused comes back, to be put right. @param {string} why */
  function draw(why) {
    refusal.show(why);
    set(typed, { "aria-invalid": Boolean(why) });
    if (why) typed.value ||= sent;
    else if (typed.value === sent) typed.value = "";
  }
  return { el: div("ft-column ft-code-box", form, refusal.el), draw };
}

/** @param {State.MapState} state */
function welcome({ onward, started, shortcuts, stars: earned, most }) {
  const sevens = fanned(["7♠", "7♥", "7♣", "7♦"].map(cardFace));
  const { number, title } = onward;
  const name = number ? say("Lesson {number}: {title}", { number, title }) : title;
  const label = [
    h("b", {}, started ? say("Continue") : say("Start", { context: "the course" })),
    " ",
    h("small", {}, name),
  ];
  const go = pageButton(label, onward, true);
  // A class may begin anywhere.
  const noStars =
    started || number !== 1
      ? say("Finish a lesson to earn its stars.")
      : say("A few short lessons, and you can play.");
  const note = earned ? say("You have {earned} of {most} stars.", { earned, most }) : noStars;
  const ways = shortcuts.map(({ link, label }) => h("a", { href: link }, label));
  return div(
    "ft-wrap ft-welcome",
    h("div", { class: "ft-sevens", "aria-hidden": true }, ...sevens),
    div("ft-column ft-go", go, h("span", {}, note)),
    h(
      "nav",
      { class: "ft-shortcuts", "aria-label": say("Short ways in") },
      h("b", {}, say("Know the rules?")),
      ...ways,
    ),
  );
}

/** The tile of My play is far down the map, so its finding comes here too. @param {State.AdviceState} state */
function advice({ finding, way }) {
  const owl = owlSaying(h("b", {}, finding), " ", h("a", { href: way.link }, way.label));
  return div("ft-map-advice", owl);
}

/** @param {State.MapSection} section */
function section({ title, tiles }) {
  return h("section", {}, heading(title), div("ft-tiled ft-tiles", ...tiles.map(tile)));
}

/** @param {string} title */
function heading(title) {
  return h("h2", { class: "ft-title" }, title);
}

/** @param {State.TileState} state */
function tile({
  page: { link, number, title, blurb, card },
  stars: earned,
  solved,
  isNext,
  missed,
  news,
  portraits,
}) {
  const soFar = say("{count} solved", "{count} solved", { count: solved });
  const note = missed ? say("Look again") : !earned && solved > 0 && soFar;
  return h(
    "a",
    {
      class: "ft-panel ft-tile",
      href: link,
      "data-done": Boolean(earned),
      "aria-current": isNext ? "step" : null,
    },
    h("span", { class: "ft-emblem" }, cardFace(card)),
    h("b", {}, number ? `${number}. ${title}` : title),
    h("span", { class: "ft-blurb" }, blurb),
    news && h("span", { class: "ft-blurb ft-tile-news" }, news),
    portraits.length > 0 &&
      h("span", { class: "ft-beside ft-score ft-portraits" }, ...portraits.map(portrait)),
    earned !== null &&
      h("span", { class: "ft-beside ft-score" }, stars(earned), note && h("small", {}, note)),
  );
}

/** The resume code and Start over. @param {Send} tap */
function createKeeping(tap) {
  const code = h("p", {});
  const link = h("div");
  const boxPlace = h("div");
  const takeAll = h("a", { class: "ft-take-all" });
  const warning = h("p", {});
  const losses = h("ul", { class: "ft-losses" });
  const stays = h("div");
  const buttons = row();
  const news = h("p", { class: "ft-map-news", role: "status" });
  const question = h("div", { role: "status" }, warning, losses, stays);
  const el = h(
    "section",
    { class: "ft-keeping" },
    div("ft-panel", heading(say("Take your stars with you")), code, link, boxPlace, takeAll),
    div("ft-panel", heading(say("Sharing this device?")), question, buttons),
    news,
  );

  function startOver() {
    startOverInEveryTab();
    tap("start-over");
  }

  /** The safe choice keeps the focus. @param {boolean} asking */
  function offerStartOver(asking) {
    fill(
      warning,
      asking ? say("Are you sure? All of this will go.") : say("Clear it for the next player."),
    );
    losses.hidden = stays.hidden = !asking;
    set(question, { "data-asks": asking });
    const first = { action: "toggle", label: asking ? say("No, keep it") : say("Start over") };
    drawButtons(
      buttons,
      asking ? [first, { action: "start-over", label: say("Yes, clear it") }] : [first],
      (action) => {
        if (action === "start-over") startOver();
        offerStartOver(!asking);
        buttons.scrollIntoView({ block: "nearest" });
      },
    );
  }
  offerStartOver(false);

  /** @param {State.MapState} state */
  function draw(state) {
    if (state.code)
      fill(
        code,
        say("Write down this code, and type it on your other device."),
        bigCode(state.code, "ft-resume"),
      );
    else fill(code, say("Earn a star, and your code will be here."));
    if (changed(link, state.take_away)) fill(link, state.take_away && starsLink(state.take_away));
    set(takeAll, { href: state.takeAll.link });
    fill(takeAll, state.takeAll.label);
    if (changed(losses, [state.losses, state.stays])) drawQuestion(state);
    if (!changed(news, state.news)) return;
    fill(news, state.news);
    if (state.news) news.scrollIntoView({ block: "nearest" });
  }

  /** @param {State.MapState} state */
  function drawQuestion(state) {
    const names = say("Any names that were typed or pasted, such as a teacher's report.");
    const items = state.losses.map(([text, note, codes]) =>
      h("li", {}, text, " ", note, ...codes.flatMap((each) => [" ", h("b", {}, each)])),
    );
    fill(losses, ...items, h("li", {}, names));
    const staying = h("ul", { class: "ft-stays" }, ...state.stays.map((each) => h("li", {}, each)));
    fill(stays, ...(state.stays.length ? [h("p", {}, say("This will stay.")), staying] : []));
  }
  return { el, boxPlace, draw };
}
