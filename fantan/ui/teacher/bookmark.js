// The teacher's own link: showing it, and arriving by it.
import { changed, div, fill, h } from "../core/dom.js";
import { button, createRefusal, row } from "../core/forms.js";
import { linkOut, stack, viewNote } from "./desk.js";
import { copyButton } from "../core/copy-and-save.js";
import { takeFromLink } from "../core/linked.js";

/** @type {Record<string, (old: string, linked: string) => string>} */
const CHANGES = {
  class: (old, linked) => `The link has class ${linked}. It would take the place of class ${old}.`,
  repository: (old, linked) => `The link has the repository ${linked} in place of ${old}`,
  site: (old, linked) => `The link has the site ${linked} in place of ${old}`,
  hub: (old, linked) => `The link has the hub ${linked} in place of ${old}`,
};

const unanswered = viewNote("offer");

export function createBookmark() {
  const el = div("ft-panel");

  /** @param {State.ClassLinksState} state @param {State.WayState | undefined} way */
  function draw({ made }, way) {
    el.hidden = !made;
    if (!made || !changed(el, [made.code, way?.bookmark])) return;
    const title = h("h3", {}, "Keep your class for another day");
    if (!way) {
      const advice = `Write down the code ${made.code}. It brings your class back on any computer.`;
      return fill(el, title, h("p", {}, advice));
    }
    const why =
      "This browser may forget your class, and Binder often does. " +
      "Bookmark this link, or mail it to yourself. " +
      "It opens this page with your class code and addresses. It is not for learners.";
    const link = linkOut(way.bookmark, `Teach class ${made.code} (${way.title})`, "ft-bookmark");
    fill(el, title, h("p", {}, why), row(copyButton("Copy my teacher's link", way.bookmark), link));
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
    refusal.say(refused.bookmark);
    question.hidden = !offer;
    el.hidden = !offer && !refused.bookmark;
    if (!changed(question, offer) || !offer) return;
    fill(
      question,
      h("h3", {}, "Your link and this page differ"),
      ...Object.entries(offer.changes).map(([name, texts]) => h("p", {}, CHANGES[name](...texts))),
      row(
        button("Use what the link has", () => tap("restore")),
        button("Keep what this page has", () => tap("keep")),
      ),
    );
  }
  return { el, draw };
}
