// The kernel takes this module for Pyodide's own. It fails as soon as one of Pyodide's files does.

// WebKit calls finalisers in the middle of a blocking request, which is how Python reads a file
// here. Pyodide cannot free an object at that moment, and throws. A timer waits for the request.
/** @extends {FinalizationRegistry<unknown>} */
class PatientRegistry extends FinalizationRegistry {
  /** @param {(held: unknown) => void} cleanUp */
  constructor(cleanUp) {
    super((held) => setTimeout(cleanUp, 0, held));
  }
}
Object.assign(globalThis, { FinalizationRegistry: PatientRegistry });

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
