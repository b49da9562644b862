// How far down each lesson was read, for as long as the browser's tab is open.

const READER_ACTS = ["wheel", "touchstart", "pointerdown", "click", "keydown"];

/**
 * Scrolls to where the reader left this page, and notes where they go from there.
 * @param {string} path
 * @param {HTMLElement} scroller
 * @param {HTMLElement} content
 * @returns {{ goTo: (node: HTMLElement) => void, close: () => void }}
 */
export function keepPlace(path, scroller, content) {
  const key = `fantan:place:${path}`;
  const left = Number(sessionStorage.getItem(key));
  let place = () => left;
  // Boards get their heights one by one, so the place is held until the reader takes over.
  const holder = new ResizeObserver(() => scroller.scrollTo({ top: place(), behavior: "instant" }));

  function hold() {
    [scroller, content].forEach((node) => holder.observe(node));
  }
  function note() {
    if (scroller.offsetHeight) sessionStorage.setItem(key, String(scroller.scrollTop));
  }
  function awaitReader() {
    for (const type of READER_ACTS)
      addEventListener(type, takeOver, { capture: true, passive: true });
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
  /** Its foot, where an error's message is, comes near the foot of the screen. @param {HTMLElement} node */
  function goTo(node) {
    const footOf = (/** @type {HTMLElement} */ each) => each.getBoundingClientRect().bottom;
    place = () => scroller.scrollTop + footOf(node) - footOf(scroller) + scroller.clientHeight / 6;
    stopHolding();
    hold();
    awaitReader();
  }

  if (left) hold();
  awaitReader();
  return { goTo, close: stopHolding };
}
