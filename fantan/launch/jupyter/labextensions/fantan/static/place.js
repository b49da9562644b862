// How far down each lesson was read, for as long as the browser's tab is open.

const READER_ACTS = ["wheel", "touchstart", "pointerdown", "click", "keydown"];

/**
 * Scrolls to where the reader left this page, and notes where they go from there.
 * @param {string} path
 * @param {HTMLElement} scroller
 * @param {HTMLElement} content
 * @returns {() => void} Call it when the page closes.
 */
export function keepPlace(path, scroller, content) {
  const key = `fantan:place:${path}`;
  const place = Number(sessionStorage.getItem(key));
  // Boards get their heights one by one, so the place is held until the reader takes over.
  const holder = new ResizeObserver(() => scroller.scrollTo({ top: place, behavior: "instant" }));
  if (place) [scroller, content].forEach((node) => holder.observe(node));

  function note() {
    if (scroller.offsetHeight) sessionStorage.setItem(key, String(scroller.scrollTop));
  }
  function takeOver() {
    stopHolding();
    scroller.addEventListener("scroll", note, { passive: true });
    note();
  }
  function stopHolding() {
    holder.disconnect();
    for (const type of READER_ACTS) removeEventListener(type, takeOver, true);
  }
  for (const type of READER_ACTS)
    addEventListener(type, takeOver, { capture: true, passive: true });
  return stopHolding;
}
