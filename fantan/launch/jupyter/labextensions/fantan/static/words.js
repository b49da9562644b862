// The extension's labels. launch/page_start.py puts their translations in the page, and its script
// keeps the page's `lang` to what the reader wants.

const root = document.documentElement;
const words = JSON.parse(document.getElementById("fantan-words")?.textContent ?? "{}");

/** @type {WeakMap<Element, () => string>} */
const texts = new WeakMap();

/**
 * A label that follows the page's language. The text must be written out in the call.
 * @param {string} one @param {Record<string, unknown>} [blanks]
 */
export function say(one, blanks = {}) {
  /** @returns {string} */
  const wording = () => words[root.lang]?.labels[one]?.[0] ?? one;
  const text = () => wording().replace(/\{(\w+)\}/g, (_, name) => `${blanks[name]}`);
  const label = document.createElement("span");
  Object.assign(label, { className: "fantan-label", textContent: text() });
  texts.set(label, text);
  return label;
}

/** @param {() => void} onChange */
export function watchPageLanguage(onChange) {
  new MutationObserver(onChange).observe(root, { attributeFilter: ["lang"] });
}

watchPageLanguage(() => {
  for (const label of document.querySelectorAll(".fantan-label")) {
    label.textContent = texts.get(label)?.() ?? label.textContent;
  }
});
