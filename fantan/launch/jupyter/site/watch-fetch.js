// JupyterLite and Pyodide both log a failed download, and then wait for ever.
// launch/site_page.py puts this file before the scripts that call it.

/**
 * Calls `onFailure` when a watched `fetch` is refused, finds no file, or is cut short.
 * @param {(address: string) => boolean} isWatched
 * @param {(error: Error) => void} onFailure
 * @returns {() => void} Stops watching.
 */
function watchFetch(isWatched, onFailure) {
  const stock = globalThis.fetch;

  /** @param {Response} response */
  function readToTheEnd(response) {
    if (!response.ok) throw new Error(`${response.url} gave status ${response.status}.`);
    return response.clone().arrayBuffer();
  }

  globalThis.fetch = (request, options) => {
    const answer = stock(request, options);
    const address = new URL(request instanceof Request ? request.url : request, location.href);
    if (isWatched(address.href)) answer.then(readToTheEnd).catch(onFailure);
    return answer;
  };
  return () => (globalThis.fetch = stock);
}
