// Saves the progress in a file, and opens one.
import { saveFile } from "../core/copy-and-save.js";
import { changed, div, fill, h, set } from "../core/dom.js";
import { button, fileButton, inBase64, keepOrLose, row } from "../core/forms.js";

/** @param {Send} tap */
export function createCarrying(tap) {
  const body = div("ft-column");
  const news = h("p", { class: "ft-if-any ft-notice ft-my-news", role: "status" });
  const question = h("div", { class: "ft-if-any ft-column ft-notice ft-warning", role: "alert" });
  const el = h("section", { class: "ft-panel ft-column ft-carrying" }, body, news, question);
  let wantsFile = false; // a state that is drawn again must not save it again

  function save() {
    wantsFile = true;
    tap("save");
  }

  /** @param {State.FileQuestion | null} asked */
  function ask(asked) {
    if (!asked) return fill(question);
    const { text, items, keep, replace } = asked;
    const [onKeep, onReplace] = [() => tap("keep"), () => tap("replace")];
    const list = h("ul", {}, ...items.map((item) => h("li", {}, item)));
    fill(question, h("b", {}, text), list, keepOrLose(keep, onKeep, replace, onReplace));
    question.querySelector("button")?.focus();
  }

  /** @param {State.CarryingState} state */
  function draw(state) {
    // A file that cannot be read goes as an empty one, which Python refuses in plain words.
    const open = async (/** @type {File} */ file) =>
      tap("open", { file: await inBase64(file.slice(0, state.mostBytes)).catch(() => "") });
    if (changed(body, state.heading))
      fill(
        body,
        h("h2", { class: "ft-title" }, state.heading),
        h("p", {}, state.text),
        row(button(state.save, save), ...fileButton(state.open, open)),
      );
    if (state.file && wantsFile) {
      wantsFile = false;
      saveFile(...state.file, "text/plain");
    }
    if (changed(question, state.question)) ask(state.question);
    if (!changed(news, state.news)) return;
    set(news, { "data-refused": state.refused });
    fill(news, state.news);
    if (state.news) news.scrollIntoView({ block: "nearest" });
  }
  return { el, draw };
}
