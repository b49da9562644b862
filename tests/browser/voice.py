"""A stand-in for the browser's speech, as strict as an iPad's and as forgetful as Safari's."""

import json
import re

import fantan as ft

DECK = ft.cards("A♠-K♠ A♥-K♥ A♦-K♦ A♣-K♣")
SIGNS = re.compile("[♠♥♦♣]")
REMOTE = [("Cloud", "en-US", False), ("Nube", "es-ES", False)]
VOICES = [*REMOTE, ("Ann", "en-GB", True), ("Bob", "en-US", True), ("Eva", "es_MX", True)]

# `spoken` has each sentence, with what was lit at each of its words and whether Stop covered it.
# Each lasts for `sentenceTakes` ms, and while `holding` none ends. `refused` tells of one that came
# before any tap, or too soon after a cancel. `mishaps` lists what befalls the next ones: "unsaid",
# "no end" or "no end, and still busy".
_STAND_IN = """{
  const voices = VOICES.map(([name, lang, localService, more], at) =>
    ({ name, voiceURI: name, lang, localService, default: !at, ...more }));
  let [listed, isTapping, mayStart, now, cancelledAt] = [[], false, false, null, -Infinity];
  const onTap = () => { isTapping = true; setTimeout(() => (isTapping = false)); };
  addEventListener("click", onTap, true);
  const lit = () => [...document.querySelectorAll("[data-spoken][data-pip]")]
    .map(({ dataset }) => dataset.rank + dataset.pip[0]);
  const isUnderStop = () => {
    const stop = document.querySelector("[data-sign=stop]")?.getBoundingClientRect();
    const part = document.querySelector("[data-spoken]:not([data-pip], .ft-unseen > *)");
    const texts = stop && part && document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    for (const range = new Range(); texts?.nextNode(); ) {
      range.selectNode(texts.currentNode);
      for (const { left, right, top, bottom } of range.getClientRects())
        if (left < stop.right && right > stop.left && top < stop.bottom && bottom > stop.top)
          return true;
    }
    return false;
  };
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => listed,
    speak(utterance) {
      const isTooSoon = performance.now() - cancelledAt < 200;
      if (!(mayStart ||= isTapping) || isTooSoon) return void (window.refused = true);
      const { text, voice = voices[0], rate } = utterance;
      if (!text.trim()) return;
      const mishap = window.mishaps?.shift();
      if (mishap === "unsaid") return;
      const entry = { text, voice: voice.name, rate, lit: [], isCut: false };
      now = { utterance, entry };
      spoken.push(entry);
      setTimeout(() => {
        if (entry.isCut) return;
        utterance.onstart?.({});
        entry.isCovered = isUnderStop();
        for (const { index } of text.matchAll(/\\S+/g)) {
          utterance.onboundary?.({ charIndex: index });
          entry.lit = [...new Set([...entry.lit, ...lit()])];
        }
        const drawl = () => {
          if (entry.isCut) return;
          utterance.onboundary?.({ charIndex: text.length - 1 });
          setTimeout(drawl, 1000);
        };
        if (window.holding) return drawl();
        setTimeout(() => {
          if (entry.isCut || mishap === "no end, and still busy") return;
          now = null;
          if (mishap !== "no end") utterance.onend?.({});
        }, window.sentenceTakes);
      });
    },
    cancel() {
      const cut = now;
      [now, cancelledAt] = [null, performance.now()];
      if (cut) cut.entry.isCut = true;
      setTimeout(() => cut?.utterance.onerror?.({ error: "interrupted" }));
    },
  });
  Object.defineProperty(synthesis, "speaking", { get: () => Boolean(now) });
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


def stand_in(voices=VOICES):
    return _STAND_IN.replace("VOICES", json.dumps(voices))


def with_voices(tab, voices=VOICES):
    tab.context.add_init_script(stand_in(voices))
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
