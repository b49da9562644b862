// The page's one notice that its widgets have lost their kernel.
import { div, h, set } from "./dom.js";
import { drawButtons } from "./theme.js";

/**
 * Every widget has a copy of this module, so all that they share is in the document.
 * @param {HTMLElement} root a widget
 * @param {boolean} isStopped
 */
export function markStopped(root, isStopped) {
  root.toggleAttribute("data-stopped", isStopped);
  const notice = document.querySelector(".ft-gone") ?? document.body.appendChild(newNotice());
  set(/** @type {HTMLElement} */ (notice), { hidden: !stoppedInView() });
}

/** A notebook in another of JupyterLab's tabs has no boxes on the screen. */
function stoppedInView() {
  const stopped = [...document.querySelectorAll(".ft-widget[data-stopped]")];
  return stopped.find((widget) => widget.getClientRects().length);
}

function carryOn() {
  const revive = new CustomEvent("fantan:revive", { bubbles: true, cancelable: true });
  if (stoppedInView()?.dispatchEvent(revive)) location.reload();
}

function newNotice() {
  const buttons = div("ft-buttons");
  drawButtons(buttons, [{ action: "revive", label: "Carry on", primary: true }], carryOn);
  const notice = h(
    "div",
    { class: "ft-panel ft-column", role: "alert" },
    h("p", { class: "ft-title" }, "The game has stopped."),
    h("p", {}, "Tap Carry on to wake it up."),
    buttons,
    h("p", { class: "ft-small" }, "Still stuck? Open your link again, or run all the cells."),
  );
  return h("div", { class: "ft ft-gone", hidden: true }, notice);
}
