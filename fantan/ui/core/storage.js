// A browser may refuse its storage, or have it full.

/** @template Result @param {() => Result} use @returns {Result | undefined} nothing, if it does */
export function withStorage(use) {
  try {
    return use();
  } catch (refusal) {
    if (!(refusal instanceof DOMException)) throw refusal;
  }
}
