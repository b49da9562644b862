// Things that travel across the table.
import { h } from "../core/dom.js";
import { isRetelling } from "../core/retelling.js";

const FLIGHT = { duration: 340, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
export const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** Brings an element to where it now is. @param {HTMLElement} el @param {DOMRect} from */
export function arrive(el, from) {
  const to = el.getBoundingClientRect();
  if (STILL.matches || !to.width) return;
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  const start = `translate(${x}px, ${y}px) scale(${from.width / to.width}) rotate(-8deg)`;
  el.parentElement?.animate({ zIndex: [5, 5] }, FLIGHT);
  return el.animate({ transform: [start, "none"] }, FLIGHT);
}

/** @param {HTMLElement} from @param {HTMLElement} to */
export function slideChip(from, to) {
  const chip = h("i", { class: "ft-chip ft-sliding" });
  to.append(chip);
  const { x, y, width, height } = from.getBoundingClientRect();
  const flight = arrive(chip, new DOMRect(x + width / 2 - 12, y + height / 2 - 12, 24, 24));
  flight?.updatePlaybackRate(0.55);
  Promise.allSettled([flight?.finished]).then(() => chip.remove());
}

/**
 * Shows frames one after another. A new run ends the one before.
 * @template Frame
 * @param {(frame: Frame) => void} show
 */
export function createPacer(show) {
  /** @type {Frame[]} */
  let queue = [];
  let timer = 0;

  /** @param {Frame[]} frames @param {number} pause milliseconds between two */
  function run(frames, pause) {
    clearTimeout(timer);
    if (isRetelling()) frames = frames.slice(-1);
    queue = frames.slice(1);
    if (queue.length) timer = window.setTimeout(() => run(queue, pause), pause);
    if (frames.length) show(frames[0]);
  }
  const isRunning = () => queue.length > 0;

  /** A tap during a run was not on the latest state: it only skips ahead. @type {(tap: Send) => Send} */
  const guard = (tap) => (action, details) =>
    isRunning() ? run(queue.slice(-1), 0) : tap(action, details);
  return { run, isRunning, guard };
}
