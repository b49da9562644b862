// Which of the browser's voices may speak, and which is best. A browser tells little of a voice
// but its name. Chrome repeats that as the URI, where Safari and Firefox give the system's own.
import { wish } from "./wishes.js";

/** @param {string[]} names */
const anyOf = (...names) => new RegExp(`(?<!\\p{L})(${names.join("|")})(?!\\p{L})`, "iu");

// Apple's sound effects. It translates their names, and some have an older one in the URI.
const NOVELTY = anyOf(
  "Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Good ?News|Jester|Organ|Superstar|Trinoids",
  "Whisper|Wobble|Zarvox|Deranged|Hysterical|Princess",
  "(Buenas|Malas) noticias|Bufón|Burbujas|Campanas|Órgano|Superestrella|Susurro|Violonchelos",
);
const ROBOTIC = anyOf(
  "eSpeak|Eloquence|Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley|Fred|Junior|Kathy|Ralph",
);
// The makers' words for their better voices, and the good ones that every Apple device has.
const NATURAL = anyOf(
  "Natural|Enhanced|Premium|Samantha|Daniel|Karen|Moira|Rishi|Tessa|M[oó]nica|Paulina",
);

/** The best first. One that is not local would send the text to a server. @param {string} language */
export function voicesFor(language) {
  const wanted = partsOf(language).language;
  const chosen = wish(`voice:${language}`);
  const countries = navigator.languages
    .map(partsOf)
    .flatMap((own) => (own.language === wanted && own.country ? [own.country] : []));

  /** Each counts for more than all that follow it. @param {SpeechSynthesisVoice} voice */
  function merits(voice) {
    const { country } = partsOf(voice.lang);
    return [
      voice.voiceURI === chosen,
      !isAmong(ROBOTIC, voice),
      ...countries.map((own) => own === country),
      isAmong(NATURAL, voice),
      voice.default, // in Safari, they all are
    ].reduce((sum, merit) => 2 * sum + Number(merit), 0);
  }
  return (window.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && partsOf(voice.lang).language === wanted)
    .filter((voice) => !isAmong(NOVELTY, voice))
    .sort((one, other) => merits(other) - merits(one));
}

/** A browser may list its voices only after a while. @param {() => void} onChange */
export function watchVoices(onChange) {
  window.speechSynthesis?.addEventListener("voiceschanged", onChange);
}

/** @param {RegExp} names @param {SpeechSynthesisVoice} voice */
function isAmong(names, { name, voiceURI }) {
  return names.test(`${name} ${voiceURI}`);
}

/** On Android "en-US" may come as "en_us", or in Firefox as "eng-USA-f000". @param {string} tag */
function partsOf(tag) {
  const [, code, country = ""] = tag.match(/^([a-z]{2,3})(?![a-z])[-_]?([a-z]{2})?/i) ?? [];
  return { language: code && new Intl.Locale(code).language, country: country.toUpperCase() };
}
