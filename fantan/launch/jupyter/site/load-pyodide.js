// The kernel takes this module for Pyodide's own. It fails as soon as one of Pyodide's files does.

/** @param {{ indexURL: string }} options */
export function loadPyodide(options) {
  return new Promise((resolve, reject) => {
    const stopWatching = watchFetch(() => true, reject);
    import(`${options.indexURL}pyodide.mjs`)
      .then((pyodide) => pyodide.loadPyodide(options))
      .then(resolve, reject)
      .finally(stopWatching);
  });
}
