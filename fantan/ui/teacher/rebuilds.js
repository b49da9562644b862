// A change of language builds a widget again. This carries over what only the page knew.
import { childrenOf } from "../core/dom.js";

/** @typedef {import("../core/widget.js").Page} Page */

/** @type {WeakMap<HTMLElement, Record<string, any>>} */
const kept = new WeakMap();

/**
 * Made for the widget's first build, and handed to each later one.
 * @template Value
 * @param {Page} page @param {string} name @param {() => Value} make
 * @returns {Value}
 */
export function keptAcrossRebuilds({ el }, name, make) {
  const values = kept.get(el) ?? {};
  kept.set(el, values);
  return (values[name] ??= make());
}

/**
 * Wraps a widget's `draw`, so that a new build's boxes and folds are as the teacher left them.
 * @template Shown
 * @param {Page} page @param {(state: Shown) => void} draw
 */
export function keepingTyped(page, draw) {
  /** @type {Map<string, Record<string, string | boolean>>} */
  const left = keptAcrossRebuilds(page, "typed", () => new Map());
  page.signal.addEventListener("abort", () => {
    for (const [path, element] of within(page.el)) {
      const entered = enteredIn(element);
      if (entered) left.set(path, entered);
    }
  });
  return (/** @type {Shown} */ state) => {
    draw(state);
    if (!left.size) return;
    for (const [path, element] of within(page.el)) Object.assign(element, left.get(path));
    left.clear();
  };
}

/** @param {HTMLElement} element @returns {Record<string, string | boolean> | undefined} */
function enteredIn(element) {
  if (element instanceof HTMLDetailsElement) return { open: element.open };
  if (element instanceof HTMLTextAreaElement) return { value: element.value };
  if (!(element instanceof HTMLInputElement) || element.type === "file") return;
  return { value: element.value, checked: element.checked };
}

/**
 * Every element, with a path that is the same in each language.
 * @param {HTMLElement} parent @returns {Generator<[string, HTMLElement]>}
 */
function* within(parent, above = "") {
  for (const [at, child] of childrenOf(parent).entries()) {
    const path = `${above}/${child.tagName}${at}`;
    yield [path, child];
    yield* within(child, path);
  }
}
