// Keeps a whole build of the static site in the browser, for site/service-worker.js to answer from.

const AT_ONCE = 3; // downloads, so that the lesson's own do not have to queue

const site = new URL("..", location.href);
const build = new URL(document.body.dataset.fantanBuild ?? "", site);
export const SERVICE_WORKER = `${site}service-worker.js`;

/** @param {URL | string} folder */
const cacheOf = (folder) => `fantan:${folder}`;

// While this tab is open, no tab of a newer build removes its files.
navigator.locks
  ?.request(cacheOf(build), { mode: "shared" }, () => new Promise(() => {}))
  .catch(console.warn);

/** @type {Promise<void> | undefined} */
let keeping;

/** After a failure, the next call carries on from where this one stopped. */
export function keepForOffline() {
  if (!navigator.serviceWorker) return; // as on plain http
  keeping ??= keepBuild().catch((error) => {
    console.warn("The site is not yet kept for visits with no network:", error);
    keeping = undefined;
  });
}

async function keepBuild() {
  await navigator.serviceWorker.register(SERVICE_WORKER);
  const { files, page } = await (await fetch(`${build}offline.json`)).json();
  await keepFiles(files);
  // The page comes last, so the one that is kept always has all of its files.
  const copy = new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  await (await caches.open(cacheOf(site))).put(`${site}lab/index.html`, copy);
  await dropOtherBuilds();
  document.documentElement.toggleAttribute("data-fantan-kept", true);
}

/** @param {Record<string, string>} files The checksum of each, so that no error page is kept. */
async function keepFiles(files) {
  const cache = await caches.open(cacheOf(build));
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.entries(files)
    .map(([file, integrity]) => new Request(new URL(file, build), { integrity, priority: "low" }))
    .filter(({ url }) => !kept.has(url));
  async function download() {
    for (let request; (request = missing.shift()); ) await cache.add(request);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, download));
}

async function dropOtherBuilds() {
  const builds = (await caches.keys()).filter((name) => name.startsWith(cacheOf(`${site}builds/`)));
  for (const name of builds.filter((each) => each !== cacheOf(build))) {
    await navigator.locks.request(
      name,
      { ifAvailable: true },
      (free) => free && caches.delete(name),
    );
  }
}
