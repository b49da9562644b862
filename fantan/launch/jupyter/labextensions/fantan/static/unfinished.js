// The cells of a notebook that were started and never came to an end, known by their code.
// They are kept in the browser, since closing the tab is one way in which a loop is ended.

export class Unfinished {
  /** @param {string} path */
  constructor(path) {
    this.key = `fantan:unfinished:${path}`;
    /** @type {Set<string>} */
    this.codes = new Set();
    try {
      this.codes = new Set(JSON.parse(localStorage.getItem(this.key) ?? "[]"));
    } catch (error) {
      console.warn(error); // a browser may refuse its storage
    }
  }

  /** @param {string} code */
  has(code) {
    return this.codes.has(code);
  }

  /** @param {string} code */
  add(code) {
    this.codes.add(code);
    this.store();
  }

  /** @param {(code: string) => boolean} isOver */
  forget(isOver) {
    const over = [...this.codes].filter(isOver);
    for (const code of over) this.codes.delete(code);
    if (over.length) this.store();
  }

  store() {
    try {
      if (this.codes.size) localStorage.setItem(this.key, JSON.stringify([...this.codes]));
      else localStorage.removeItem(this.key);
    } catch (error) {
      console.warn(error);
    }
  }
}
