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
