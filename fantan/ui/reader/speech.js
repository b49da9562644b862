// The browser's speech, kept to the voices that run on this device: the others send the text away.
import { SPEEDS, wish } from "./wishes.js";

/**
 * One sentence. Chrome cuts a long utterance short, and between two it is easy to stop.
 * @typedef {object} Line
 * @property {string} text
 * @property {string} language
 * @property {() => boolean} isWanted whether it is still worth saying, when its turn comes
 * @property {(at: number | null) => void} onProgress -1 as it starts, then the place in the text of
 *   each word if the voice tells, and null at its end
 */

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

/** The reader's choice comes first, and then their own country's. @param {string} language */
export function voicesFor(language) {
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-");
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    4 * Number(voice.voiceURI === wish(`voice:${language}`)) +
    2 * Number(navigator.languages.includes(tagOf(voice))) +
    Number(voice.default);
  return (synthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language.split("-")[0])
    .sort((one, other) => merit(other) - merit(one));
}

/** A browser may list its voices only after a while. @param {() => void} onChange */
export function watchVoices(onChange) {
  synthesis?.addEventListener("voiceschanged", onChange);
}

/** @typedef {"silent" | "speaking" | "no-voice" | "failed"} Status */

/** @param {(status: Status) => void} onStatus */
export function createSpeech(onStatus) {
  /** @type {Line[]} */
  let queue = [];
  /** @type {{ line: Line, utterance: SpeechSynthesisUtterance } | undefined} */
  let now;
  watchVoices(() => now || !queue.length || sayNext());
  addEventListener("pagehide", stop);

  /** @returns {void} */
  function sayNext() {
    now?.line.onProgress(null);
    now = undefined;
    const [line] = queue;
    if (!line) return onStatus("silent");
    const utterance = utteranceOf(line.text, line.language);
    if (!utterance) return onStatus("no-voice");
    queue.shift();
    if (!line.isWanted()) return sayNext();
    now = { line, utterance };
    // What was cancelled still reports its end, and by then another line may have begun.
    const isCurrent = () => now?.utterance === utterance;
    utterance.onstart = () => isCurrent() && line.onProgress(-1);
    utterance.onboundary = ({ charIndex }) => isCurrent() && line.onProgress(charIndex);
    utterance.onend = () => isCurrent() && sayNext();
    utterance.onerror = ({ error }) => {
      if (!isCurrent()) return;
      stop();
      if (!["interrupted", "canceled"].includes(error)) onStatus("failed");
    };
    synthesis?.speak(utterance);
    onStatus("speaking");
  }

  /** After whatever is being said. @param {Line[]} lines */
  function add(lines) {
    queue.push(...lines);
    if (!now) sayNext();
  }

  function stop() {
    const cut = now;
    [queue, now] = [[], undefined];
    cut?.line.onProgress(null);
    if (cut) synthesis?.cancel();
    onStatus("silent");
  }

  /** An iPad speaks later only if it first has during a tap. @param {string} language */
  function prime(language) {
    const silence = utteranceOf(" ", language);
    if (silence && !now) synthesis?.speak(Object.assign(silence, { volume: 0 }));
    return Boolean(silence);
  }
  return { add, stop, prime };
}

/** With no voice named, the browser would be free to take a remote one. @param {string} text @param {string} language */
function utteranceOf(text, language) {
  const [voice] = voicesFor(language);
  const rate = SPEEDS[wish("speed")] ?? SPEEDS.normal;
  return (
    voice && Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate })
  );
}
