// The page's one notice that its widgets have lost their kernel.
import { relaunchIfRemoved } from "./binder.js";
import { div, fill, find, h, set } from "./dom.js";
import { drawButtons } from "./theme.js";
import { language, say } from "./words.js";

/**
 * Every widget has a copy of this module, so all that they share is in the document.
 * @param {HTMLElement} root a widget
 * @param {boolean} isStopped
 */
export function markStopped(root, isStopped) {
  root.toggleAttribute("data-stopped", isStopped);
  const notice = find(document.body, ".ft-gone") ?? document.body.appendChild(div("ft ft-gone"));
  if (isStopped && notice.lang !== language()) {
    notice.lang = language();
    fill(notice, newNotice());
  }
  set(notice, { hidden: !stoppedInView() });
}

/** A notebook in another of JupyterLab's tabs has no boxes on the screen. */
function stoppedInView() {
  const stopped = [...document.querySelectorAll(".ft-widget[data-stopped]")];
  return stopped.find((widget) => widget.getClientRects().length);
}

async function carryOn() {
  if (await relaunchIfRemoved()) return;
  const revive = new CustomEvent("fantan:revive", { bubbles: true, cancelable: true });
  if (stoppedInView()?.dispatchEvent(revive)) location.reload();
}

function newNotice() {
  const buttons = div("ft-buttons");
  drawButtons(buttons, [{ action: "revive", label: say("Carry on"), primary: true }], carryOn);
  return h(
    "div",
    { class: "ft-panel ft-column", role: "alert" },
    h("p", { class: "ft-title" }, say("The game has stopped.")),
    h("p", {}, say("Tap Carry on to wake it up.")),
    buttons,
    h("p", { class: "ft-small" }, say("Still stuck? Open your link again, or run all the cells.")),
  );
}
