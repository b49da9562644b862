// The projector: a page that covers the whole window, in type that the back row can read.
import { withCards } from "../board/cards.js";
import { chart } from "../pictures/charts.js";
import { createCoach } from "../board/coach.js";
import { changed, div, fill, find, h } from "../core/dom.js";
import { button, row } from "../core/forms.js";
import { say } from "../core/words.js";

/** @param {() => void} onClose */
export function createScreen(onClose = () => {}) {
  const title = h("span");
  const body = h("div", { class: "ft-column ft-screen-body", tabindex: -1, autofocus: true });
  const tools = row(
    document.fullscreenEnabled &&
      button(say("Full screen"), () =>
        document.fullscreenElement ? document.exitFullscreen() : sheet.requestFullscreen(),
      ),
    button(say("Close"), () => el.close()),
  );
  /** @type {HTMLElement} */
  const sheet = div("ft-screen-sheet", h("header", { class: "ft-beside" }, title, tools), body);
  /** @type {HTMLDialogElement} */
  const el = h("dialog", { class: "ft-screen", "aria-label": say("Projector"), onclose }, sheet);

  function onclose() {
    if (document.fullscreenElement === sheet) document.exitFullscreen();
    onClose();
  }

  /** @param {string} heading @param {Node[]} content */
  function show(heading, ...content) {
    const isNew = !el.open || title.textContent !== heading;
    fill(title, heading);
    fill(body, ...content);
    if (!el.open) el.showModal();
    body.focus({ preventScroll: true });
    if (isNew) sheet.scrollTo(0, 0);
  }
  return { el, show };
}

/** @param {import("../core/widget.js").Page} page */
export function createSlides({ el: host, tap, signal }) {
  const screen = createScreen(() => tap("close"));
  // The notice that the kernel has gone would lie unseen behind the screen.
  const watcher = new MutationObserver(() => host.inert && screen.el.close());
  watcher.observe(host, { attributeFilter: ["inert"] });
  signal.addEventListener("abort", () => watcher.disconnect());

  /** @param {State.SlideState | null} slide */
  function draw(slide) {
    if (!changed(screen.el, slide) || !slide) return;
    const coach = createCoach();
    coach.draw(slide.coach);
    const facts = slide.facts.map((fact) => h("li", {}, ...withCards(fact)));
    const onward = slide.onward.map(({ key, label }) =>
      button(withCards(label), () => tap("onward", { key })),
    );
    const table = div(
      "ft-column ft-slide-table",
      slide.picture && chart(slide.picture),
      h("ul", { class: "ft-wrap ft-list ft-slide-facts" }, ...facts),
      row(...onward),
    );
    const side = div(
      "ft-column ft-slide-side",
      h("h2", {}, ...withCards(slide.question)),
      slide.split && chart(slide.split),
      slide.canAnswer &&
        row(button(say("Show the coach's answer"), () => tap("answer"), { primary: true })),
      coach.el,
      slide.chances && chart(slide.chances),
    );
    screen.show(
      slide.title,
      h("div", { class: "ft-column ft-slide", "data-bare": !slide.picture }, table, side),
    );
    find(side, ".ft-bubble")?.setAttribute("role", "alert"); // it arrives with its words already in it
  }
  return { el: screen.el, draw };
}
