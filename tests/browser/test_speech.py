"""The choice of voice and the queue of sentences, alone on a page with a clock that we turn."""

import pytest

from fantan.ui.core import bundle
from tests.browser.voice import VOICES, stand_in

SPEECH = f"""() => {{
  {bundle.script("reader/speech")};
  const speech = createSpeech((status) => (window.told = status));
  const line = (text) => ({{ text, language: "en", isWanted: () => true, onProgress() {{}} }});
  window.say = (...texts) => (speech.stop(), speech.add(texts.map(line)));
  window.namesFor = (language) => voicesFor(language).map(({{ name }}) => name);
  document.body.onclick = () => speech.prime("en");
}}"""


def in_safari(name, tag, uri):
    return name, tag, True, {"voiceURI": f"com.apple.{uri}", "default": True}


SAFARI = [
    in_safari("Albert", "en-US", "speech.synthesis.voice.Albert"),
    in_safari("Bouffon", "en-US", "speech.synthesis.voice.Hysterical"),
    in_safari("Daniel", "en-GB", "voice.compact.en-GB.Daniel"),
    in_safari("Eddy", "en-US", "eloquence.en-US.Eddy"),
    in_safari("Eddy", "es-ES", "eloquence.es-ES.Eddy"),
    in_safari("Mónica", "es-ES", "voice.compact.es-ES.Monica"),
    in_safari("Samantha", "en-US", "voice.compact.en-US.Samantha"),
]
SPANISH_MAC = [(name, "en-US", True) for name in ("Burbujas", "Órgano", "Aaron", "Samantha")]
CHROMEBOOK = [("eSpeak Spanish", "es", True), ("Chrome OS español", "es-US", True)]
ANDROID = [("India", "en_in", True), ("Britain", "en_gb", True), ("Nameless", "", True)]
FIREFOX = [("UK", "eng-GBR-f000", True), ("US", "eng-US-f000", True), ("ES", "spa-ESP-f000", True)]


@pytest.fixture
def page(browser):
    page = browser.new_page()
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    yield page
    page.close()


def start(page, voices=VOICES):
    page.evaluate(f"() => {stand_in(voices)}")
    page.evaluate(SPEECH)
    page.clock.run_for(100)  # the voices are listed late
    page.evaluate("document.body.click()")


def heard_after(page, ms):
    page.clock.run_for(ms)
    return [line["text"] for line in page.evaluate("spoken")]


@pytest.mark.parametrize(
    ("voices", "own", "language", "offered"),
    [
        (SAFARI, ["en-US"], "en", ["Samantha", "Daniel", "Eddy"]),
        (SAFARI, ["en-GB", "en-US"], "en", ["Daniel", "Samantha", "Eddy"]),
        (SAFARI, ["en-US"], "es", ["Mónica", "Eddy"]),
        (SPANISH_MAC, ["es-ES"], "en", ["Samantha", "Aaron"]),
        (CHROMEBOOK, ["en-US"], "es", ["Chrome OS español", "eSpeak Spanish"]),
        (ANDROID, ["en-GB"], "en", ["Britain", "India"]),
        (FIREFOX, ["en-US"], "en", ["US", "UK"]),
        (FIREFOX, ["en-US"], "es", ["ES"]),
    ],
)
def test_a_natural_voice_comes_first_and_a_novelty_never(page, voices, own, language, offered):
    page.evaluate("value => void Object.defineProperty(navigator, 'languages', { value })", own)
    start(page, voices)
    assert page.evaluate("language => namesFor(language)", language) == offered


@pytest.mark.parametrize(
    ("mishap", "within"), [("no end", 1000), ("unsaid", 1000), ("no end, and still busy", 5000)]
)
def test_a_lost_event_loses_no_sentence_and_repeats_none(page, mishap, within):
    start(page)
    page.evaluate("mishap => { window.mishaps = [mishap]; say('One.', 'Two.'); }", mishap)
    assert heard_after(page, within) == ["One.", "Two."]
    assert page.evaluate("told") == "silent"


def test_a_slow_voice_is_left_to_finish_and_the_next_waits_after_a_cancel(page):
    start(page)
    page.evaluate("window.holding = true; say('One.', 'Two.')")
    assert heard_after(page, 30_000) == ["One."]
    page.evaluate("window.holding = false; say('Three.')")
    assert heard_after(page, 300) == ["One.", "Three."]
    assert not page.evaluate("window.refused")


def test_a_voice_that_never_starts_is_reported(page):
    start(page)
    page.evaluate("window.mishaps = ['unsaid', 'unsaid']; say('One.', 'Two.')")
    assert heard_after(page, 2000) == []
    assert page.evaluate("told") == "failed"
