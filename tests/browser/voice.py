"""A stand-in for the browser's speech, as strict as an iPad's."""

import json
import re

import fantan as ft

DECK = ft.cards("A♠-K♠ A♥-K♥ A♦-K♦ A♣-K♣")
SIGNS = re.compile("[♠♥♦♣]")
REMOTE = [("Cloud", "en-US", False), ("Nube", "es-ES", False)]
VOICES = [*REMOTE, ("Ann", "en-GB", True), ("Bob", "en-US", True), ("Eva", "es_MX", True)]

# `spoken` has each sentence, with what was lit at each of its words. Each lasts for
# `sentenceTakes` ms, and while `holding` none ends.
_STAND_IN = """{
  const voices = VOICES.map(([name, lang, localService], at) =>
    ({ name, voiceURI: name, lang, localService, default: !at }));
  let [listed, isTapping, mayStart, now] = [[], false, false, null];
  const onTap = () => { isTapping = true; setTimeout(() => (isTapping = false)); };
  addEventListener("click", onTap, true);
  const lit = () => [...document.querySelectorAll("[data-spoken][data-pip]")]
    .map(({ dataset }) => dataset.rank + dataset.pip[0]);
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => listed,
    speak(utterance) {
      if (!(mayStart ||= isTapping)) return void (window.refused = true);
      const { text, voice = voices[0], rate } = utterance;
      if (!text.trim()) return;
      const entry = { text, voice: voice.name, rate, lit: [], isCut: false };
      now = { utterance, entry };
      spoken.push(entry);
      setTimeout(() => {
        if (entry.isCut) return;
        utterance.onstart?.({});
        for (const { index } of text.matchAll(/\\S+/g)) {
          utterance.onboundary?.({ charIndex: index });
          entry.lit = [...new Set([...entry.lit, ...lit()])];
        }
        if (window.holding) return;
        setTimeout(() => {
          if (entry.isCut) return;
          now = null;
          utterance.onend?.({});
        }, window.sentenceTakes);
      });
    },
    cancel() {
      const cut = now;
      now = null;
      if (cut) cut.entry.isCut = true;
      setTimeout(() => cut?.utterance.onerror?.({ error: "interrupted" }));
    },
  });
  setTimeout(() => { listed = voices; synthesis.dispatchEvent(new Event("voiceschanged")); }, 100);
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
}"""
# What is drawn in one frame is read from the next, so one quiet frame is not enough.
_SILENCE = """async () => {
  for (let quiet = 0; quiet < 4; ) {
    await new Promise(requestAnimationFrame);
    const busy = document.querySelector("[data-waiting], [data-paced], [data-status=speaking]");
    quiet = busy ? 0 : quiet + 1;
  }
  return true;
}"""


def with_voices(tab, voices=VOICES):
    tab.context.add_init_script(_STAND_IN.replace("VOICES", json.dumps(voices)))
    return tab


def listen(page):
    """Waits for silence, and returns all that was said since the last time."""
    page.wait_for_function(_SILENCE)
    return page.evaluate("spoken.splice(0)")


def hear(page):
    return " ".join(line["text"] for line in listen(page))


def cards_in(text, language="en"):
    """In the order in which they are named."""
    places = {card: text.find(ft.translate(card.name, language)) for card in DECK}
    return sorted((card for card, at in places.items() if at >= 0), key=places.get)
