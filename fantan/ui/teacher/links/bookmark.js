// The teacher's own link: showing it, and arriving by it.
import { changed, fill, h } from "../../core/dom.js";
import { button, copyable, createRefusal, row } from "../../core/forms.js";
import { linkOut, stack, viewNote } from "../panels.js";
import { copyButton } from "../../core/copy-and-save.js";
import { takeFromLink } from "../../core/linked.js";
import { say } from "../../core/words.js";

/** @type {Record<string, (old: string, linked: string) => string>} */
const CHANGES = {
  repository: (old, linked) =>
    say("The link has the repository {linked} in place of {old}", { linked, old }),
  site: (old, linked) => say("The link has the site {linked} in place of {old}", { linked, old }),
  hub: (old, linked) => say("The link has the hub {linked} in place of {old}", { linked, old }),
  form: (old, linked) => say("The link has the form {linked} in place of {old}", { linked, old }),
};

const unanswered = viewNote("offer");

export function createBookmark() {
  const el = h("details");

  /** @param {State.ClassLinksState} state @param {State.WayState | undefined} way */
  function draw({ made }, way) {
    if (!changed(el, [made.code, way?.bookmark])) return;
    const title = h("summary", {}, say("Take your classes to another computer"));
    if (!way) {
      const advice = say("Keep this code. It brings the class back on any computer.");
      return fill(el, title, stack(h("p", {}, advice), copyable(made.code)));
    }
    const why = [
      say("Bookmark this link, or mail it to yourself."),
      say("It opens this page with your classes, their names, your form and your addresses."),
      say("Take it again after you add a class. It is not for learners."),
    ].join(" ");
    const name = say("Teach class {code} ({way})", { code: made.name, way: way.title });
    const link = linkOut(way.bookmark, name, "ft-bookmark");
    const copy = copyButton(say("Copy my teacher's link"), way.bookmark);
    fill(el, title, stack(h("p", {}, why), row(copy, link)));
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
