// Prints a whole HTML page by itself, without the notebook around it.
//
// Chrome and Firefox on iOS print the top page even when a frame asks. So the sheet goes into this
// page, in a shadow root that keeps its styles and the notebook's apart, and printing.css hides
// all else from the printer.
import { div, h } from "../../core/dom.js";

/** @param {string} html from paper.py, and from nowhere else */
export function printSheet(html) {
  dispatchEvent(new Event("fantan:print"));
  const sheet = new DOMParser().parseFromString(html, "text/html");
  const title = document.title;
  document.title = sheet.title; // it names the PDF

  const holder = div("ft-printing");
  const shadow = holder.attachShadow({ mode: "open" });
  shadow.append(sheet.documentElement);
  document.body.append(holder);
  const margins = [...shadow.styleSheets[0].cssRules].find((rule) => rule instanceof CSSPageRule);
  holder.append(h("style", {}, margins?.cssText)); // @page counts for nothing in a shadow root
  document.documentElement.classList.add("ft-has-sheet");

  // Phones print in the background, well after "afterprint". So the sheet stays until the teacher
  // is back at the page, or the next one is printed.
  const done = new AbortController();
  function putAway() {
    done.abort();
    holder.remove();
    document.documentElement.classList.remove("ft-has-sheet");
    document.title = title;
  }
  for (const type of ["pointerdown", "keydown", "popstate", "fantan:print"])
    addEventListener(type, putAway, { capture: true, signal: done.signal });
  print();
}
