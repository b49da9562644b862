// The notebook around a widget.

const OUTPUTS_ARRIVE_WITHIN = 5000; // ms

/**
 * The cell after the one that holds `part`. It need not be a sibling: Voilà wraps each cell.
 * @param {Element} part
 * @returns {Element | undefined}
 */
export function cellAfter(part) {
  const cells = [...(part.closest(".jp-Notebook")?.querySelectorAll(".jp-Cell") ?? [])];
  return cells.find((_, at) => cells[at - 1]?.contains(part));
}

/**
 * Run All leaves a notebook on its last cell, and a lesson is read from the top.
 * @param {Element} part in the first cell of code, or else nothing is done
 */
export function backToTopAfterRunAll(part) {
  const cells = [...(part.closest(".jp-Notebook")?.querySelectorAll(".jp-Cell") ?? [])];
  const isFirst = cells.find((cell) => cell.matches(".jp-CodeCell"))?.contains(part);
  const last = cells.at(-1);
  const hasRunOn = last?.matches(".jp-mod-active") && !last.contains(part);
  if (!isFirst || !hasRunOn || last === cellAfter(part)) return;

  // JupyterLab follows that cell as the outputs push it down. So hold on, until the reader moves.
  const holding = new AbortController();
  const options = { capture: true, passive: true, signal: holding.signal };
  const [toTop, letGo] = [() => cells[0].scrollIntoView(), () => holding.abort()];
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, letGo, options);
  setTimeout(letGo, OUTPUTS_ARRIVE_WITHIN);
  part.closest(".jp-Notebook")?.addEventListener("scroll", toTop, options);
  toTop();
}
