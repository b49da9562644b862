// Answers from the copy of the site that the extension's offline.js keeps. JupyterLite's own
// service worker follows in the same file, and gets every request that is not answered here.
{
  const PATIENCE = 4000; // ms that the host has to answer, when there is a page to fall back on
  const site = new URL(".", location.href).href;
  const page = `${site}lab/index.html`;

  /** @param {string} address */
  const kept = (address) => caches.match(address, { ignoreVary: true }).catch(() => undefined);

  /** The host's page, which names the newest build, or else the kept one. @param {string} address */
  const newestPage = async (address) => {
    const fallback = await kept(page);
    const fromHost = fetch(address, { cache: "no-cache", redirect: "manual" });
    if (!fallback) return fromHost;
    const late = new Promise((done) => setTimeout(done, PATIENCE));
    const answer = await Promise.race([fromHost.catch(() => undefined), late]);
    return answer?.ok || answer?.type === "opaqueredirect" ? answer : fallback;
  };

  /** @param {Request} request @returns {Response | Promise<Response> | undefined} */
  const answerTo = (request) => {
    const { origin, pathname, search } = new URL(request.url);
    const file = origin + pathname;
    if (request.method !== "GET") return;
    // A build's files never change, so a kept one is never out of date.
    if (file.startsWith(`${site}builds/`)) return kept(file).then((copy) => copy ?? fetch(request));
    if (request.mode !== "navigate") return;
    if ([site, `${site}index.html`].includes(file)) return Response.redirect(page + search);
    if ([page, `${site}lab/`].includes(file)) return newestPage(request.url);
  };

  // JupyterLite's would take over from an older worker in open tabs. A page that is asked for just
  // then may never come, so a new worker waits until those tabs are closed.
  Object.assign(self, { skipWaiting: async () => {} });

  addEventListener("fetch", (/** @type {any} */ event) => {
    const answer = answerTo(event.request);
    if (!answer) return;
    event.stopImmediatePropagation();
    event.respondWith(answer);
  });
}
