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
