"""Scripts that make Chromium act like a slow or an old device, from the start of each page."""

# Every widget's script waits three seconds before it starts, while the page's timers run on.
SLOW_TO_START = """{
  const Stock = Blob;
  const wait = "await new Promise((done) => setTimeout(done, 3000)); window.heldUp = true;";
  window.Blob = class extends Stock {
    constructor(parts, options) {
      super(String(parts?.[0]).startsWith("// fantan") ? [wait, ...parts] : parts, options);
    }
  };
}"""

# As Safari 16.4, in what its scripts can call.
OLDEST = """{
  delete AbortSignal.any;
  delete URL.canParse;
  delete URL.parse;
  delete Promise.withResolvers;
  delete Promise.try;
  delete Object.groupBy;
  delete Map.groupBy;
  delete Element.prototype.checkVisibility;
  delete window.requestIdleCallback;
  delete window.cancelIdleCallback;
  for (const name of ["union", "intersection", "difference", "isSubsetOf", "isSupersetOf"])
    delete Set.prototype[name];
  for (const name of Object.getOwnPropertyNames(Iterator.prototype))
    delete Iterator.prototype[name];
  delete window.Iterator;
}"""

# As a window that is not in front: Lab never hears that a notebook has the focus.
NO_FOCUS = "addEventListener('focus', (event) => event.stopImmediatePropagation(), true)"

# Jupyter waits a random time before it connects again. This makes it minutes.
NO_RETRIES = "void (Math.random = () => 10)"


def states_late_by(seconds):
    """The page's request for its widgets' states is that long on its way."""
    return """{
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (data) {
        const text = typeof data === "string" ? data : new TextDecoder().decode(data);
        if (!text.includes("request_states")) return send.call(this, data);
        window.statesWereLate = true;
        setTimeout(() => send.call(this, data), SECONDS * 1000);
      };
    }""".replace("SECONDS", str(seconds))
