// The strip above a lesson: the way home, the way to the code, and a line of news.

import { keepGesturesWithin } from "./calm.js";
import { say } from "./words.js";

export const START_PAGE = "00_start.ipynb";

/** @typedef {[label: Node, onPress: () => unknown]} Choice */

/** @type {() => Choice} */
export const reloading = () => [say("Try again"), () => location.reload()];

/**
 * @param {string} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/**
 * @param {Node} text
 * @param {Choice[]} choices A button for each.
 */
function notice(text, choices) {
  const buttons = choices.map(([label, onclick]) =>
    element("button", { type: "button", onclick }, label),
  );
  return element("div", {}, text, ...buttons);
}

/**
 * Adds a notice that page.css shows for as long as Jupyter has failed to draw a lesson's widget.
 * @param {HTMLElement} lesson
 */
export function offerRedraw(lesson) {
  const offer = notice(say("Some cards did not arrive."), [reloading()]);
  lesson.append(element("div", { className: "fantan-news fantan-undrawn", role: "alert" }, offer));
}

let strips = 0;

/** Names the strip for screen readers. @param {Element} strip */
export function nameStrip(strip) {
  const name = Object.assign(say("Course"), { id: `fantan-strip-${++strips}`, hidden: true });
  strip.append(name);
  strip.setAttribute("aria-labelledby", name.id);
}

export class Bar {
  /**
   * @param {HTMLElement} scroller
   * @param {() => void} toggleCode
   */
  constructor(scroller, toggleCode) {
    const home = element("a", { className: "fantan-home", href: START_PAGE }, "Fan Tan");
    this.toggle = element("button", { type: "button", hidden: true, onclick: toggleCode });
    this.news = element("div", { className: "fantan-news", role: "status" });
    const strip = element("nav", { className: "fantan-bar" });
    strip.append(home, this.toggle);
    nameStrip(strip);
    for (const node of [strip, this.news]) keepGesturesWithin(node);
    scroller.prepend(strip, this.news);
    offerRedraw(scroller);
  }

  /** @param {boolean} folded */
  offerToggle(folded) {
    this.toggle.hidden = false;
    this.toggle.replaceChildren(folded ? say("Show the Python") : say("Hide the Python"));
  }

  /** @type {(text: Node, ...choices: Choice[]) => void} */
  tell(text, ...choices) {
    this.news.replaceChildren(notice(text, choices));
  }

  hush() {
    this.news.replaceChildren();
  }
}
