// Hands sentences to the browser's speech one at a time, and does not trust it to report their end.
import { voicesFor, watchVoices } from "./voices.js";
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

/** @typedef {"silent" | "speaking" | "no-voice" | "failed"} Status */

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

// All in ms.
const AFTER_CANCEL = 250; // Safari can lose what it is given sooner
const CHECK_EVERY = 500;
const TO_START = 15_000; // a voice may have to be loaded first
const TO_END = { atLeast: 3000, perLetter: 150 }; // about twice as long as a voice takes

/** @param {(status: Status) => void} onStatus */
export function createSpeech(onStatus) {
  /** @type {(Line & { isRetry?: boolean })[]} */
  let queue = [];
  /** @type {{ line: Line, utterance: SpeechSynthesisUtterance, watch: number } | undefined} */
  let now;
  let rest = 0; // the timer that follows a cancel
  watchVoices(() => now || !queue.length || sayNext());
  addEventListener("pagehide", stop);

  /** @returns {void} */
  function sayNext() {
    letGo();
    const [line] = queue;
    if (!line) return onStatus("silent");
    if (rest) return onStatus("speaking");
    const utterance = utteranceOf(line.text, line.language);
    if (!utterance) return onStatus("no-voice");
    queue.shift();
    if (!line.isRetry && !line.isWanted()) return sayNext();
    speak(line, utterance);
    onStatus("speaking");
  }

  /** @param {(typeof queue)[number]} line @param {SpeechSynthesisUtterance} utterance */
  function speak(line, utterance) {
    let hasStarted = false;
    let timeLeft = TO_START;
    // What was cancelled still reports its end, and by then another line may have begun.
    const isCurrent = () => now?.utterance === utterance;

    /** @param {number} at */
    function onProgress(at) {
      hasStarted = true;
      timeLeft = TO_END.atLeast + (TO_END.perLetter * line.text.length) / utterance.rate;
      if (isCurrent()) line.onProgress(at);
    }

    /** A line that ended unreported is over. One that never started gets one more try. */
    function check() {
      timeLeft -= CHECK_EVERY;
      if (timeLeft > 0 && (synthesis?.speaking || synthesis?.pending)) return;
      if (!hasStarted && line.isRetry) return fail();
      if (!hasStarted) queue.unshift({ ...line, isRetry: true });
      cancel();
      sayNext();
    }

    now = { line, utterance, watch: window.setInterval(check, CHECK_EVERY) };
    utterance.onstart = () => onProgress(-1);
    utterance.onboundary = ({ charIndex }) => onProgress(charIndex);
    utterance.onend = () => isCurrent() && sayNext();
    utterance.onerror = ({ error }) =>
      isCurrent() && (["interrupted", "canceled"].includes(error) ? stop() : fail());
    synthesis?.speak(utterance);
  }

  function letGo() {
    clearInterval(now?.watch);
    now?.line.onProgress(null);
    now = undefined;
  }

  function cancel() {
    if (!now) return;
    letGo();
    synthesis?.cancel();
    rest = window.setTimeout(() => {
      rest = 0;
      if (queue.length) sayNext();
    }, AFTER_CANCEL);
  }

  /** After whatever is being said. @param {Line[]} lines */
  function add(lines) {
    queue.push(...lines);
    if (!now) sayNext();
  }

  function stop() {
    queue = [];
    cancel();
    onStatus("silent");
  }

  function fail() {
    stop();
    onStatus("failed");
  }

  /** An iPad speaks later only if it first has during a tap. @param {string} language */
  function prime(language) {
    const silence = utteranceOf(" ", language);
    if (silence && !now && !rest) synthesis?.speak(Object.assign(silence, { volume: 0 }));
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
