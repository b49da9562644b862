// What a page on Binder asks of its server. launch/binder.py is the other half.

/** @param {string} path @param {string} method */
function askServer(path, method) {
  const config = document.getElementById("jupyter-config-data")?.textContent;
  const { baseUrl = "/", token } = JSON.parse(config ?? "{}");
  const headers = new Headers(token ? { Authorization: `token ${token}` } : {});
  headers.set("X-XSRFToken", /(?:^|; )_xsrf=([^;]*)/.exec(document.cookie)?.[1] ?? "");
  // With `keepalive`, it gets there even if the page is closed at once.
  return fetch(`${baseUrl}${path}`, {
    method,
    headers,
    cache: "no-store",
    redirect: "manual",
    keepalive: true,
    signal: AbortSignal.timeout(10_000),
  });
}

/**
 * Has the server bring the browser's cookie and its own file up to date with each other.
 * @param {() => void} onNews the file has gained something
 */
export function createCookie(onNews) {
  /** @type {Promise<void>} */
  let latest = Promise.resolve();
  let isWaiting = false;

  async function send() {
    isWaiting = false;
    // With no server there is no cookie to be had, and the page says so in its own way.
    const answer = await askServer("fantan/cookie", "POST").catch(() => null);
    if (answer?.status === 200) onNews();
  }

  /** One at a time, so that an older cookie never lands on a newer one. */
  function exchange() {
    if (!isWaiting) latest = latest.then(send);
    isWaiting = true;
    return latest;
  }
  return { exchange };
}

/**
 * Launches Binder again, if it has removed this page's server. With no answer at all it is the
 * network that is down, and the server may well be there when that is back.
 * @returns {Promise<boolean>} whether it did
 */
export async function relaunchIfRemoved() {
  const link = document.documentElement.dataset.fantanRelaunch;
  const answer = link ? await askServer("api/status", "GET").catch(() => null) : null;
  if (!link || !answer || answer.ok) return false;
  location.assign(link);
  return true;
}
