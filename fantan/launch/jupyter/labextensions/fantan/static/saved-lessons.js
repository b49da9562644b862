// JupyterLite keeps a saved notebook in the browser, where it hides the site's file for good.
// As on a server, only a copy that the reader has changed should do that.

// The checksums of the lessons from before each carried its own.
const EARLIER = [
  0xa9cf6a45, 0x15f76592, 0x4f76c1fc, 0x88f89920, 0xb8ae9e23, 0x1ce1bcc6, 0xc93d59e8, 0x2fcf0813,
  0xa9291dc6, 0xcd3c01b9, 0x9fd79437, 0x23d317cb, 0xe36c9b0c, 0xb2b9f181, 0xe3ea6e53, 0x6f6b5906,
  0x9bd50fb7, 0x765a1f76, 0x5c8a4837, 0x869bfcb8, 0x6668ad5e,
];

/** Of what a reader can type, as in launch/site.py. @param {any[]} cells */
function checksum(cells) {
  const text = cells.map((cell) => [cell.source].flat().join("")).join("\0");
  let crc = -1; // CRC-32: browsers offer no digests on plain http
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/**
 * @param {any} drive JupyterLite's.
 * @param {string[]} lessons The names of the site's notebooks.
 */
export async function dropUnchangedCopies(drive, lessons) {
  const saved = await drive.storage;
  for (const path of await saved.keys()) {
    const notebook = lessons.includes(path) && (await saved.getItem(path)).content;
    if (!notebook?.cells) continue;
    const asShipped = [notebook.metadata?.fantan?.checksum, ...EARLIER];
    if (asShipped.includes(checksum(notebook.cells))) await drive.delete(path);
  }
}
