// The editor's boxes to type in. Text that is not yet taken stays, even through a reload.
import { changed, fill, h, set } from "../core/dom.js";
import { form, labelled, row, smallPrint, submitButton, textBox } from "../core/forms.js";
import { tabNote } from "../core/linked.js";

/** @param {string} name @param {() => void} onSend */
export function createTyping(name, onSend) {
  const title = h("summary");
  const body = form("ft-wrap ft-typing", onSend);
  const el = h("details", {}, title, body);
  const noteOf = (/** @type {string} */ box) => tabNote(`${name}:${box}`);
  /** @type {Record<string, HTMLInputElement>} */
  const boxes = {};
  /** @type {Record<string, string>} */
  let sent = {};

  /** @param {State.BoxState} box */
  function make({ name: key, label, example }) {
    boxes[key] = textBox({
      placeholder: example,
      oninput: () => noteOf(key).write(boxes[key].value),
    });
    el.open ||= noteOf(key).read() !== null;
    return labelled(label, boxes[key]);
  }

  /** The boxes' text, to go with a tap, if any of it is new. */
  function take() {
    const keys = Object.keys(boxes);
    if (keys.every((key) => noteOf(key).read() === null)) return null;
    for (const key of keys) noteOf(key).forget();
    sent = Object.fromEntries(keys.map((key) => [key, boxes[key].value]));
    return sent;
  }

  /** What was refused goes back in its boxes, to be mended. */
  function giveBack() {
    for (const [key, text] of Object.entries(sent)) noteOf(key).write(text);
    sent = {};
    el.open = true;
  }

  /** @param {State.EditorState} state */
  function draw({ boxes: asked, words, refused }) {
    if (changed(body, words)) {
      fill(title, words.typing);
      fill(body, smallPrint(words.notation), ...asked.map(make), row(submitButton(words.use)));
    }
    if (refused === "typed") giveBack();
    for (const { name: key, text } of asked) {
      const wanted = noteOf(key).read() ?? text;
      if (boxes[key].value !== wanted) boxes[key].value = wanted;
      set(boxes[key], { "aria-invalid": refused === "typed" });
    }
  }
  return { el, take, draw };
}
