// Says what came of a code, and goes to the page that it is for. See any_code.py.
import { fill, h } from "./dom.js";
import { tabNote } from "./linked.js";

export function createTaken() {
  const el = h("p", { class: "ft-if-any ft-notice ft-taken", role: "status" });
  let isAwaited = false; // so that a state which is drawn again leads nowhere

  function awaitAnswer() {
    isAwaited = true;
    fill(el);
  }

  /** @param {State.Taken | null | undefined} taken */
  function draw(taken) {
    const isElsewhere = taken?.page && !location.href.includes(taken.page.link);
    const link = isElsewhere && h("a", { href: taken.page?.link }, taken.page?.title);
    fill(el, taken?.text, link && " ", link);
    if (!taken || !isAwaited) return;
    isAwaited = false;
    el.scrollIntoView({ block: "center" });
    if (taken.hand_over) tabNote(taken.hand_over[0]).write(taken.hand_over[1]);
    if (link) link.click();
  }
  return { el, awaitAnswer, draw };
}
