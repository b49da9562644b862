// A lesson's tab is named after its heading, in the language that is showing.

import { watchPageLanguage } from "./words.js";

/**
 * @param {() => Element | undefined} lesson The one that fills the window, if any does.
 * @returns {() => void} Call it when a lesson has been drawn.
 */
export function keepTitle(lesson) {
  function name() {
    const headings = [...(lesson()?.querySelectorAll(".jp-RenderedMarkdown h1") ?? [])];
    const wanted = headings.find((h1) => h1.parentElement?.lang === document.documentElement.lang);
    const title = (wanted ?? headings[0])?.textContent
      ?.replace("¶", "")
      .replace(/\s+/g, " ")
      .trim();
    if (title && title !== document.title) document.title = title;
  }
  watchPageLanguage(name);
  // JupyterLab puts the file's name there again and again.
  const title = document.querySelector("title");
  if (title) new MutationObserver(name).observe(title, { childList: true });
  return name;
}
