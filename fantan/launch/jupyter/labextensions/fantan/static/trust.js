// Which notebooks may run by themselves. Names and metadata are easy to copy, so only the code
// counts. It is compared whole: browsers offer no digests on a school's plain http server.

/**
 * @param {any} panel
 * @returns {string[]}
 */
export function codeOf(panel) {
  return [...panel.model.cells]
    .filter((cell) => cell.type === "code")
    .map((cell) => cell.sharedModel.getSource());
}

/** @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(notebooks: Record<string, string[]>, code: string[]) => boolean} */
const among = (notebooks, code) => Object.values(notebooks).some((known) => same(known, code));

export class Trust {
  /**
   * @param {Record<string, string[]>} shipped The code of each of our lessons, by file name.
   * @param {() => Promise<any>} settings
   */
  constructor(shipped, settings) {
    this.shipped = shipped;
    this.settings = settings;
  }

  /** @param {string[]} code */
  ships(code) {
    return among(this.shipped, code);
  }

  /** @param {string} cell */
  shipsCell(cell) {
    return Object.values(this.shipped).some((code) => code.includes(cell));
  }

  /** @param {string[]} code */
  async allows(code) {
    return this.ships(code) || among(await this.approved().catch(() => ({})), code);
  }

  /**
   * Read afresh, as another tab may have added or withdrawn one.
   * @returns {Promise<Record<string, string[]>>}
   */
  async approved() {
    const { registry, id } = await this.settings();
    return (await registry.reload(id)).get("approved").composite;
  }

  /**
   * @param {string} path
   * @param {string[]} code
   */
  async approve(path, code) {
    const approved = { ...(await this.approved()), [path]: code };
    await (await this.settings()).set("approved", approved);
  }
}
