// Lets our widgets take as long to start as the device needs.
//
// As anywidget 0.11 makes a model, it starts a two-second `AbortSignal.timeout`, and throws if that
// ends before the widget's script has loaded. Should this patch stop applying, the widgets still
// work: see ui/core/late-start.js.

const OURS = "// fantan"; // how ui/core/bundle.py begins a script

/** @param {any} DOMWidgetModel ipywidgets' class, which anywidget's extends. */
export function stopAnywidgetsClock(DOMWidgetModel) {
  /** Backbone calls this just before `initialize`. @this {any} @param {any} state */
  DOMWidgetModel.prototype.preinitialize = function (state) {
    if (!state?._esm?.startsWith?.(OURS)) return;
    const initialize = this.initialize.bind(this);
    this.initialize = (/** @type {unknown[]} */ ...args) => withoutClock(() => initialize(...args));
  };
}

/** @param {() => void} work */
function withoutClock(work) {
  const { timeout } = AbortSignal;
  AbortSignal.timeout = () => new AbortController().signal;
  try {
    work();
  } finally {
    AbortSignal.timeout = timeout;
  }
}
