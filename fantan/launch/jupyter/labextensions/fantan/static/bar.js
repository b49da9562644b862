// The strip above a lesson: the way home, the way to the code, and a line of news.

import { keepGesturesWithin } from "./calm.js";

export const START_PAGE = "00_start.ipynb";

/**
 * @param {string} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/**
 * @param {string} text
 * @param {Record<string, () => unknown>} choices A button for each.
 */
function notice(text, choices) {
  const buttons = Object.entries(choices).map(([label, onclick]) =>
    element("button", { type: "button", onclick }, label),
  );
  return element("div", {}, element("span", {}, text), ...buttons);
}

/**
 * Adds a notice that page.css shows for as long as Jupyter has failed to draw a lesson's widget.
 * @param {HTMLElement} lesson
 */
export function offerRedraw(lesson) {
  const offer = notice("Some cards did not arrive.", { "Try again": () => location.reload() });
  lesson.append(element("div", { className: "fantan-news fantan-undrawn", role: "alert" }, offer));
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
    const strip = element("nav", { className: "fantan-bar", ariaLabel: "Course" });
    strip.append(home, this.toggle);
    for (const node of [strip, this.news]) keepGesturesWithin(node);
    scroller.prepend(strip, this.news);
    offerRedraw(scroller);
  }

  /** @param {boolean} folded */
  offerToggle(folded) {
    this.toggle.hidden = false;
    this.toggle.textContent = folded ? "Show the Python" : "Hide the Python";
  }

  /** @type {(text: string, choices?: Record<string, () => unknown>) => void} */
  say(text, choices = {}) {
    this.news.replaceChildren(notice(text, choices));
  }

  hush() {
    this.news.replaceChildren();
  }
}
