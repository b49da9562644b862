// Takes things out of the page: to the clipboard, or to a file.
import { h } from "./dom.js";
import { button } from "./forms.js";
import { say } from "./words.js";

/**
 * A button that copies `text`, and says so.
 * @param {string} label @param {string | (() => string)} text
 */
export function copyButton(label, text, primary = false) {
  const el = button(label, onclick, { primary, "aria-live": "polite" });
  async function onclick() {
    const copied = await copy(typeof text === "string" ? text : text(), el);
    el.textContent = copied ? say("Copied ✓") : say("Please copy it by hand");
    setTimeout(() => (el.textContent = label), 2500);
  }
  return el;
}

/** @param {string} text @param {HTMLElement} beside */
async function copy(text, beside) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A school's own server may be plain http, where only the old way works.
    const box = h("textarea", { class: "ft-unseen" }, text);
    beside.after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    beside.focus();
    return copied;
  }
}

/** @param {string} name @param {BlobPart} content @param {string} type */
export function saveFile(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
