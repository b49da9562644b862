// The notebook around a widget.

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
  if (isFirst && hasRunOn && last !== cellAfter(part)) cells[0].scrollIntoView();
}
