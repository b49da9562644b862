// Leads the learner's eye: within a board, and on to the next, which is another widget on the page.
import { STILL } from "../board/motion.js";
import { cellAfter } from "../core/cells.js";

/** @param {Element} target @param {ScrollLogicalPosition} block */
export function reveal(target, block) {
  target.scrollIntoView({ block, behavior: STILL.matches ? "auto" : "smooth" });
}

/** In the part of it that the page scrolls things to. @param {HTMLElement} part */
export function fitsOnScreen(part) {
  const kept = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  return part.offsetHeight <= innerHeight - kept;
}

/** Says "tap here instead" without words. @param {Element} target */
export function beckon(target) {
  const hop = { transform: ["none", "translateY(-10px)", "none"] };
  target.animate(STILL.matches ? { opacity: [1, 0.6, 1] } : hop, { duration: 280, iterations: 2 });
}

/** The parts of the lesson that `part` is in, from the top. @param {HTMLElement} part */
export function partsAround(part, selector = "[data-part]") {
  const lesson = part.closest(".jp-Notebook") ?? document;
  return /** @type {HTMLElement[]} */ ([...lesson.querySelectorAll(selector)]);
}

/** Scrolls to the words that follow this part, and hands the keyboard to the next. @param {HTMLElement} part */
export function goOnward(part) {
  const parts = partsAround(part);
  const next = parts[parts.indexOf(part) + 1];
  const words = cellAfter(part);
  next?.focus({ preventScroll: true });
  if (words ?? next) reveal(words ?? next, "start");
}
