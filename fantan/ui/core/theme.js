// The shared look: theme.css, and the buttons that it styles.
import { h, keep, set } from "./dom.js";

/** @typedef {{ action: string, label: string, primary?: boolean, enabled?: boolean, pressed?: boolean }} Button */

export function buttonClass(primary = false) {
  return primary ? "ft-button ft-primary" : "ft-button";
}

/**
 * Draws a row of buttons. One that is not enabled can still be focused, so nobody loses their place.
 * @param {HTMLElement} row
 * @param {Button[]} buttons
 * @param {(action: string) => void} onPress
 */
export function drawButtons(row, buttons, onPress) {
  keep(
    row,
    buttons,
    ({ action }) => action,
    () => h("button", { type: "button" }),
    (element, { action, label, primary, enabled = true, pressed }) => {
      if (element.textContent !== label) element.textContent = label;
      set(element, {
        class: buttonClass(primary),
        "aria-disabled": enabled ? null : true,
        "aria-pressed": pressed,
        onclick: () => enabled && onPress(action),
      });
    },
  );
}
