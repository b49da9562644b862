// The teacher's own link: showing it, and arriving by it.
import { changed, div, fill, h } from "../core/dom.js";
import { button, copyable, createRefusal, row } from "../core/forms.js";
import { linkOut, stack, viewNote } from "./desk.js";
import { copyButton } from "../core/copy-and-save.js";
import { takeFromLink } from "../core/linked.js";
import { say } from "../core/words.js";

/** @type {Record<string, (old: string, linked: string) => string>} */
const CHANGES = {
  repository: (old, linked) =>
    say("The link has the repository {linked} in place of {old}", { linked, old }),
  site: (old, linked) => say("The link has the site {linked} in place of {old}", { linked, old }),
  hub: (old, linked) => say("The link has the hub {linked} in place of {old}", { linked, old }),
};

const unanswered = viewNote("offer");

export function createBookmark() {
  const el = div("ft-panel");

  /** @param {State.ClassLinksState} state @param {State.WayState | undefined} way */
  function draw({ made }, way) {
    if (!changed(el, [made.code, way?.bookmark])) return;
    const title = h("h3", {}, say("Keep your classes for another day"));
    if (!way) {
      const advice = say("Keep this code. It brings the class back on any computer.");
      return fill(el, title, h("p", {}, advice), copyable(made.code));
    }
    const why = [
      say("On another computer, your classes will not be there."),
      say("Bookmark this link, or mail it to yourself."),
      say("It opens this page with your classes, their labels and your addresses."),
      say("Take it again after you set a lesson. It is not for learners."),
    ].join(" ");
    const name = say("Teach class {code} ({way})", { code: made.name, way: way.title });
    const link = linkOut(way.bookmark, name, "ft-bookmark");
    fill(
      el,
      title,
      h("p", {}, why),
      row(copyButton(say("Copy my teacher's link"), way.bookmark), link),
    );
  }
  return { el, draw };
}

/** Hands the link to Python, which asks before it replaces anything. @param {Send} tap @param {Send} tell */
export function createOffer(tap, tell) {
  const refusal = createRefusal();
  const question = h("div", { class: "ft-notice ft-warning ft-column", role: "alert" });
  const el = stack(refusal.el, question);
  let linked = takeFromLink("teach") || unanswered.read();

  /** @param {State.ClassesState} state */
  function draw({ offer, browserKey, refusal: refused }) {
    if (linked) tell("bookmark", { text: linked, copy: localStorage.getItem(browserKey) });
    linked = null;
    unanswered.write(offer?.text ?? "");
    refusal.show(refused.bookmark);
    question.hidden = !offer;
    el.hidden = !offer && !refused.bookmark;
    if (!changed(question, offer) || !offer) return;
    fill(
      question,
      h("h3", {}, say("Your link and this page differ")),
      ...Object.entries(offer.changes).map(([name, texts]) => h("p", {}, CHANGES[name](...texts))),
      row(
        button(say("Use what the link has"), () => tap("restore")),
        button(say("Keep what this page has"), () => tap("keep")),
      ),
    );
  }
  return { el, draw };
}
