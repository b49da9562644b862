// Finds result codes among other words, as classroom/reports/lists/result_codes.py does.
// The page checks them itself, since anything else in a cell may be a name.

/** @typedef {{ typed: string, code: string }} FoundCode `code` is empty if it is no good result code */

// As in progress/codes.py.
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const [ALIKE, MEANT] = ["OILUАВЕКМНОРСТХУΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "011VABEKMH0PCTXYABEZH1KMN0PTYX"];
const PRIME = 32749;

const SHORTEST = 9;
const FIRST = "[hнηｈxхχｘyуυｙ]"; // an H, an X or a Y, or what is typed for one
const ANOTHER = new RegExp(`^\\s+${FIRST}`, "i"); // two codes end to end pass the check as one
const LETTER = /[\p{L}\p{N}]/u;
const GAP = "[\\s\\-‐–—−－_.\\u00ad\\u200b-\\u200f\\u202a-\\u202e\\u2060\\ufeff]{0,3}";
const MAYBE_CODE = new RegExp(
  `(^|[^\\p{L}\\p{N}])(?=(${FIRST}(?:${GAP}[\\p{L}\\p{N}]){8,120}))`,
  "giu",
);
// One run of words in 30,000 passes the check by chance, so it must also look like a code.
const LOOKS_LIKE_ONE = /\p{N}|^\w{4}(?:\W+\w{4})+(?:\W+\w{1,3})?$|^\w{12,}$/u;
const MEANT_AS_ONE =
  /\b(?:[A-Za-z]\w{3}(?:[-–]\w{1,5}){1,30}|[HXY][A-Z\d]{8,120}|[hxyHXY]\w{3}(?: \w{4}){2,30})\b(?!@|\.\w)/g;

/** The good ones, and then whatever else was meant as one. @param {string} text */
export function codesIn(text) {
  /** @type {FoundCode[]} */
  const codes = [];
  let reached = 0;
  // The space lets a code at the very start be found like any other.
  for (const { index, 1: before, 2: maybe } of ` ${text}`.matchAll(MAYBE_CODE)) {
    const start = index + before.length - 1;
    if (start < reached) continue;
    const whole = checkedBeginnings(maybe).filter(({ typed, code }) => {
      const after = text[start + typed.length] ?? "";
      const isWhole = code.length >= SHORTEST && !LETTER.test(after) && after !== "@";
      return isWhole && LOOKS_LIKE_ONE.test(typed);
    });
    const found =
      whole.find(({ typed }) => ANOTHER.test(maybe.slice(typed.length))) ?? whole.at(-1);
    if (!found) continue;
    codes.push(found);
    reached = start + found.typed.length;
  }
  const slips = (without(text, codes).match(MEANT_AS_ONE) ?? []).filter(isSlip);
  return [...codes, ...slips.map((typed) => ({ typed, code: "" }))];
}

/** @param {string} text @param {FoundCode[]} codes */
export function without(text, codes) {
  return codes.reduce((rest, { typed }) => rest.replaceAll(typed, "\t"), text);
}

/** Words may follow a code, and only its check can tell where it ends. @param {string} text */
function checkedBeginnings(text) {
  /** @type {FoundCode[]} */
  const found = [];
  let [code, remainder] = ["", 1];
  for (let at = 0; at < text.length; at++) {
    if (!LETTER.test(text[at])) continue;
    const upper = text[at].normalize("NFKC").toUpperCase();
    const character = MEANT[ALIKE.indexOf(upper)] ?? upper;
    if (character.length !== 1 || !ALPHABET.includes(character)) break;
    code += character;
    remainder = (remainder * 32 + ALPHABET.indexOf(character)) % PRIME;
    if (remainder === 1) found.push({ typed: text.slice(0, at + 1), code });
  }
  return found;
}

/** A result code with a typo, or another of our codes, such as the class's. @param {string} word */
function isSlip(word) {
  const isMistyped = /^[hxy]/i.test(word) && word.length >= SHORTEST && /\d/.test(word);
  return isMistyped || checkedBeginnings(word).at(-1)?.typed === word;
}
