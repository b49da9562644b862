// Where cards are picked and nothing moves, a quick hand runs ahead of Python. Its taps would be
// stale, so they wait here, and each is sent when the one before has been answered.

/** @param {Send} send */
export function inTurn(send) {
  /** @type {Parameters<typeof send>[]} The first has been sent. */
  let taps = [];
  return {
    /** @type {typeof send} */
    tap(action, details) {
      if (taps.push([action, details]) === 1) send(action, details);
    },
    /** Call it with each new state. @param {boolean} stillWanted whether the rest still apply */
    answered(stillWanted) {
      taps = stillWanted ? taps.slice(1) : [];
      if (taps.length) send(...taps[0]);
    },
  };
}
