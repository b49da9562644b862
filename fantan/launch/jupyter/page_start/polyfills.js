// What anywidget, JupyterLab and JupyterLite use that the oldest browsers we support lack.
// Like cover.js, this is ECMAScript 5, so that any browser can parse it.
(function () {
  /** @param {any} owner @param {string} name @param {(this: any, ...args: any[]) => unknown} value */
  function provide(owner, name, value) {
    if (owner && !(name in owner)) {
      Object.defineProperty(owner, name, { value: value, writable: true, configurable: true });
    }
  }

  provide(window.AbortSignal, "any", function (signals) {
    var all = new AbortController();
    Array.from(signals).forEach(function (/** @type {AbortSignal} */ signal) {
      function follow() {
        all.abort(signal.reason);
      }
      if (signal.aborted) follow();
      else signal.addEventListener("abort", follow, { signal: all.signal });
    });
    return all.signal;
  });

  provide(window.URL, "canParse", function (address, base) {
    try {
      return Boolean(new URL(address, base));
    } catch (_invalid) {
      return false;
    }
  });

  provide(Element.prototype, "checkVisibility", function () {
    return this.getClientRects().length > 0;
  });

  provide(window, "requestIdleCallback", function (work) {
    return setTimeout(function () {
      var until = Date.now() + 20;
      work({
        didTimeout: false,
        timeRemaining: function () {
          return Math.max(0, until - Date.now());
        },
      });
    }, 1);
  });
  provide(window, "cancelIdleCallback", clearTimeout);

  // Jupyter calls these on the keys and values of maps, which always come to an end.
  var iterators = "values" in [] && Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  ["filter", "find", "flatMap", "forEach", "map"].forEach(function (name) {
    provide(iterators, name, function (each) {
      var result = /** @type {any} */ (Array.from(this))[name](each);
      return name === "find" || name === "forEach" ? result : result.values();
    });
  });
})();
