// The card at the end of a lesson or a check. Its state is from stage.py.
import { withCards } from "../board/cards.js";
import { changed, fill, h } from "../core/dom.js";
import { copyButton } from "../core/copy-and-save.js";
import { stars } from "./stars.js";
import { takeAway } from "./take-away.js";

/**
 * @typedef {{ name: string, title: string, blurb: string, card: string, link: string, number: number | null }} Page
 * @typedef {object} Ending
 * @property {string} title
 * @property {string} text
 * @property {number} stars
 * @property {{ text: string, revisit: Page | null }[]} findings
 * @property {string} code
 * @property {string} code_caption
 * @property {Page[]} links the first is the way on
 * @property {import("./take-away.js").TakeAway | null} takeAway
 */

/** @param {HTMLElement} el @param {Ending} ending @param {HTMLElement | false} extra one more button */
export function drawEnding(el, ending, extra) {
  if (!changed(el, ending)) return;
  const earned = ending.stars > 0;
  const mayGoOn = earned && !ending.findings.some(({ revisit }) => revisit);
  const links = ending.links.map((page, place) =>
    h(
      "a",
      { class: !place && mayGoOn ? "ft-button ft-primary" : "ft-button", href: page.link },
      place ? page.title : `Next: ${page.title}`,
    ),
  );
  fill(
    el,
    h("div", { class: "ft-prize" }, stars(ending.stars)),
    h("p", { class: "ft-title" }, ending.title),
    h("p", { class: "ft-summary" }, ...withCards(ending.text)),
    ending.findings.length > 0 &&
      h("ul", { class: "ft-findings" }, ...ending.findings.map(finding)),
    ending.code && handIn(ending, !extra),
    h("div", { class: "ft-buttons" }, ...(earned ? [...links, extra] : [extra, ...links])),
    // Beside a result code, a second code on show would get handed in by mistake.
    ending.takeAway && takeAway(ending.takeAway, earned && !ending.code),
  );
}

/** The name goes to the clipboard and nowhere else. @param {Ending} ending @param {boolean} isWayOn */
function handIn({ code, code_caption }, isWayOn) {
  const name = h("input", { class: "ft-input", maxlength: 40, autocomplete: "off" });
  const signed = () => (name.value.trim() ? `${name.value.trim()}: ${code}` : code);
  const copy = copyButton("Copy my code", signed, isWayOn);
  name.addEventListener("keydown", ({ key }) => key === "Enter" && copy.click());
  return h(
    "div",
    { class: "ft-hand-in" },
    h("p", {}, code_caption, h("b", { class: "ft-code" }, code)),
    h("label", {}, "Your name, to copy with it", name),
    copy,
  );
}

/** @param {Ending["findings"][number]} found */
function finding({ text, revisit }) {
  const sign = h(
    "i",
    { role: "img", "aria-label": revisit ? "missed" : "right" },
    revisit ? "✗" : "✓",
  );
  const back =
    revisit &&
    h("a", { class: "ft-button ft-primary", href: revisit.link }, `Lesson ${revisit.number}`);
  return h("li", { "data-missed": Boolean(revisit) }, sign, h("span", {}, text), back);
}
