// Starts JupyterLite from the one build that this page names, and reports each failed download.
{
  const FAILED = "fantan:download-failed"; // cover.js shows the notice
  const RETRY = "retry";
  // JupyterLite also asks for things that no site has, such as the list of a reader's own folder.
  const SHIPPED = /^(build\/|files\/|api\/(contents|translations)\/[^/]+$)/;

  const site = new URL("..", location.href);
  const build = new URL(document.body.dataset.fantanBuild ?? "", site);
  const fail = () => dispatchEvent(new Event(FAILED));

  /** @param {(query: URLSearchParams) => void} change */
  const changeQuery = (change) => {
    const address = new URL(location.href);
    change(address.searchParams);
    history.replaceState(history.state, "", address);
  };
  changeQuery((query) => query.delete(RETRY));
  // The build may have been replaced, so Try again asks for this page in a way that no cache has.
  addEventListener(FAILED, () => changeQuery((query) => query.set(RETRY, `${Date.now()}`)));

  // Without our extension, JupyterLite moves the address into the build, where there is no page.
  const push = history.pushState.bind(history);
  history.pushState = (state, title, address) => {
    if (!new URL(address ?? "", location.href).href.startsWith(build.href))
      push(state, title, address);
  };

  /** @param {string} address */
  const isShipped = (address) =>
    address.startsWith(build.href) && SHIPPED.test(address.slice(build.href.length));
  watchFetch(isShipped, fail);

  /** @param {Event} event */
  const onError = ({ target }) => {
    if (target instanceof HTMLScriptElement && target.src.startsWith(build.href)) fail();
    if (target instanceof HTMLLinkElement && target.rel === "stylesheet") fail();
  };
  addEventListener("error", onError, true);

  window.Worker = class extends Worker {
    /** @param {string | URL} script @param {WorkerOptions} [options] */
    constructor(script, options) {
      super(script, options);
      // An exception comes as an ErrorEvent, and a script that did not arrive as a bare event.
      this.addEventListener("error", (event) => event instanceof ErrorEvent || fail());
      this.addEventListener("message", ({ data }) => data === FAILED && fail()); // on_demand.py
    }
  };

  // Only the browser knows under which path the site is hosted.
  const template = /** @type {Element} */ (document.getElementById("fantan-configuration"));
  const configuration = /** @type {Element} */ (document.getElementById("jupyter-config-data"));
  configuration.textContent = (template.textContent ?? "")
    .replaceAll("{build}/", () => build.pathname)
    .replaceAll("{site}/", () => site.pathname);

  const bundle = document.createElement("script");
  bundle.src = `${build}build/lab/bundle.js`;
  document.head.append(bundle);
}
