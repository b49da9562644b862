// Lets our widgets take as long to start as the device needs.
//
// As anywidget 0.11 makes a model, it starts a two-second `AbortSignal.timeout`, and throws if that
// ends before the widget's script has loaded. Should this patch stop applying, the widgets still
// work: see ui/core/late-start.js.

import { patch } from "./patch.js";

const OURS = "// fantan"; // how ui/core/bundle.py begins a script

/** @param {(name: string) => Promise<any>} shared Gets one of JupyterLab's own modules. */
export async function stopAnywidgetsClock(shared) {
  const { DOMWidgetModel } = await shared("@jupyter-widgets/base");
  // Backbone calls this just before the `initialize` of anywidget's subclass.
  patch(DOMWidgetModel.prototype, "preinitialize", function (stock, state, options) {
    if (state?._esm?.startsWith?.(OURS)) patch(this, "initialize", withoutClock);
    stock(state, options);
  });
}

/** @param {Function} initialize @param {unknown[]} args */
function withoutClock(initialize, ...args) {
  const { timeout } = AbortSignal;
  AbortSignal.timeout = () => new AbortController().signal;
  try {
    initialize(...args);
  } finally {
    AbortSignal.timeout = timeout;
  }
}
