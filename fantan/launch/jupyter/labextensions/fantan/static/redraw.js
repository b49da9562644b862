// The way on from a widget that Jupyter could not draw.

/**
 * Adds a notice that page.css shows for as long as this lesson has such a widget.
 * @param {HTMLElement} lesson
 */
export function offerRedraw(lesson) {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: "Try again",
    onclick: () => location.reload(),
  });
  const words = document.createElement("div");
  words.append("Some cards did not arrive.", button);
  const notice = Object.assign(document.createElement("div"), {
    className: "fantan-news fantan-undrawn",
    role: "alert",
  });
  notice.append(words);
  lesson.append(notice);
}
