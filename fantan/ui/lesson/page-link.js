// A button that leads to a page of the course.
import { linkButton } from "../core/forms.js";
import { tabNote } from "../core/linked.js";

/**
 * A link within the course has no query, so a note tells the ladder which rung was meant.
 * @param {Parameters<typeof linkButton>[0]} label @param {State.Page} page @param {boolean} primary
 */
export function pageButton(label, { link, rung }, primary) {
  const passOn = () => rung && tabNote("rung").write(rung);
  return linkButton(label, link, { primary, onpointerdown: passOn, onkeydown: passOn });
}
