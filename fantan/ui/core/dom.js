// Small helpers for building the page. Text always goes in as text, never as HTML.

/**
 * An element, as in `h("button", { class: "ft-button", onclick }, "Pass")`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/** @param {string} className @param {Child[]} children */
export function div(className, ...children) {
  return h("div", { class: className }, ...children);
}

/** Parts that a screen reader names as one. @param {string} className @param {string} label @param {Child[]} children */
export function group(className, label, ...children) {
  return h("div", { class: className, role: "group", "aria-label": label }, ...children);
}

/** The attributes that have a screen reader say `label`, and not what is inside. @param {string} label */
export function spokenAs(label) {
  return { role: "img", "aria-label": label };
}

/**
 * Sets attributes. Null and false remove one, except that ARIA spells out "false".
 * @param {HTMLElement} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
    const text = isFlag ? (value ? "" : null) : value?.toString();
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (text == null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Makes the children of `parent` match `items`. Elements that stay are not rebuilt or moved
 * needlessly, so they keep the focus.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 * @param {(item: Item) => HTMLElement} make
 * @param {(element: HTMLElement, item: Item) => void} [update]
 */
export function keep(parent, items, keyOf, make, update = () => {}) {
  const keys = items.map(keyOf);
  const old = new Map(childrenOf(parent).map((child) => [child.dataset.key ?? "", child]));
  for (const [key, child] of old) if (!keys.includes(key)) child.remove();
  items.forEach((item, place) => {
    const child = old.get(keys[place]) ?? make(item);
    set(child, { "data-key": keys[place] });
    update(child, item);
    if (parent.children[place] !== child)
      parent.insertBefore(child, parent.children[place] ?? null);
  });
}

/** @param {Element} parent */
export function childrenOf(parent) {
  return /** @type {HTMLElement[]} */ ([...parent.children]);
}

/** @param {Element} parent @param {string} selector @returns {HTMLElement | null} */
export function find(parent, selector) {
  return parent.querySelector(selector);
}

const drawn = new WeakMap();

/**
 * Whether `data` differs from what this element was last asked about.
 * @param {Element} element @param {unknown} data
 */
export function changed(element, data) {
  const before = drawn.get(element);
  drawn.set(element, JSON.stringify(data));
  return before !== drawn.get(element);
}
