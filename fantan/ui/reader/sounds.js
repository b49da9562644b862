// Quiet sounds for a card, a chip and a win. They are made here, so there is nothing to fetch.
import { watchCues } from "../core/cues.js";
import { wish } from "./wishes.js";

const LOUDNESS = 0.07;
/** @type {Record<import("../core/cues.js").Cue, [hertz: number, start: number, seconds: number][]>} */
const NOTES = {
  card: [[196, 0, 0.08]],
  chip: [
    [1760, 0, 0.06],
    [2349, 0.06, 0.1],
  ],
  win: [
    [523, 0, 0.2],
    [659, 0.12, 0.2],
    [784, 0.24, 0.2],
    [1047, 0.36, 0.5],
  ],
};

/** Returns what to call at each tap, which is when a browser lets sound begin. */
export function startSounds() {
  /** @type {AudioContext | undefined} */
  let audio;
  watchCues((name) => {
    if (audio && wish("sounds") === "on") for (const note of NOTES[name]) play(audio, ...note);
  });
  return () => {
    if (wish("sounds") === "on") (audio ??= new AudioContext()).resume();
  };
}

/** @param {AudioContext} audio @param {number} frequency @param {number} start @param {number} seconds */
function play(audio, frequency, start, seconds) {
  const from = audio.currentTime + start;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain.setValueAtTime(0, from).linearRampToValueAtTime(LOUDNESS, from + 0.005);
  fade.gain.exponentialRampToValueAtTime(0.001, from + seconds);
  tone.connect(fade).connect(audio.destination);
  tone.start(from);
  tone.stop(from + seconds);
}
