// The one way that we change what Jupyter does where it offers no hook. No lesson depends on it.

/**
 * Has `ours` called in place of a method, with that method as its first argument. If the method is
 * missing or read-only, or `ours` fails before reaching it, Jupyter carries on in its own way.
 * @param {any} owner
 * @param {string} name
 * @param {(this: any, stock: Function, ...args: any[]) => unknown} ours
 * @returns {boolean} Whether the patch is in place.
 */
export function patch(owner, name, ours) {
  const stock = owner?.[name];
  const warn = (/** @type {unknown} */ why) => console.warn(`fantan cannot patch ${name}:`, why);

  /** @this {unknown} @param {unknown[]} args */
  function patched(...args) {
    let reached = false;
    const callStock = (/** @type {unknown[]} */ ...given) => {
      reached = true;
      return stock.apply(this, given);
    };
    try {
      return ours.call(this, callStock, ...args);
    } catch (error) {
      if (reached) throw error;
      warn(error);
      return callStock(...args);
    }
  }

  const applies = typeof stock === "function" && Reflect.set(owner, name, patched);
  if (!applies) warn("it is missing or read-only");
  return applies;
}
