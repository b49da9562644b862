// A change of language draws the same state afresh. Nothing in it is news, so nothing should move.

let retelling = false;

export function isRetelling() {
  return retelling;
}

/** @param {() => void} draw */
export function retell(draw) {
  retelling = true;
  try {
    draw();
  } finally {
    retelling = false;
  }
}
