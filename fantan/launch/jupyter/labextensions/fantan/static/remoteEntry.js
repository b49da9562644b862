// JupyterLab loads a prebuilt extension as a module federation container: `init` receives the
// modules that it shares, and `get` returns ours. Written by hand, so nothing has to be built.
(() => {
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** @type {Record<string, Record<string, {get(): Promise<() => any>, loaded?: number}>>} */
  let scope = {};

  /** The copy that all extensions use: the one in use, or else the newest. @param {string} name */
  async function shared(name) {
    const offers = Object.entries(scope[name])
      .sort(([a], [b]) => b.localeCompare(a, "en", { numeric: true }))
      .map(([_version, offer]) => offer);
    const offer = offers.find(({ loaded }) => loaded) ?? offers[0];
    offer.loaded = 1;
    return (await offer.get())();
  }

  /** @param {string} file */
  const load = (file) => import(new URL(file, here).href);
  const isPlain = "voila" in document.body.dataset;
  const clock = load("clock.js");
  const lessons = isPlain ? load("plain.js") : load("arrival.js").then(() => load("plugin.js"));
  const site = "fantanBuild" in document.body.dataset ? load("site.js") : undefined;
  // Without these, Jupyter would carry on and show its bare self.
  Promise.all([lessons, site]).catch(() => dispatchEvent(new Event("fantan:download-failed")));
  const maths = load("maths.js");
  for (const sheet of isPlain ? [] : ["page.css", "lab.css"]) {
    const link = { rel: "stylesheet", href: new URL(sheet, here).href };
    document.head.append(Object.assign(document.createElement("link"), link));
  }

  const page = /** @type {any} */ (window);
  page._JUPYTERLAB ??= {};
  page._JUPYTERLAB.fantan = {
    /** @param {typeof scope} offered */
    init(offered) {
      scope = offered;
    },
    async get() {
      const [plugin, sitePlugin, mathsPlugin] = await Promise.all([
        lessons.then((module) => module.makePlugin(shared)),
        site?.then((module) => module.makePlugin(shared)),
        // A lesson can do without these two.
        maths.then((module) => module.makePlugin(shared)).catch(console.warn),
        clock.then((module) => module.stopAnywidgetsClock(shared)).catch(console.warn),
      ]);
      return () => ({
        __esModule: true,
        default: [plugin, sitePlugin, mathsPlugin].filter(Boolean),
      });
    },
  };
})();
