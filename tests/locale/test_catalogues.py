"""Every catalogue is whole, and in step with the source. `start.py catalogues` refreshes them."""

from functools import cache

import pytest

from catalogues import extract
from catalogues.extract import Found
from catalogues.faults import faults
from catalogues.files import TEMPLATE, as_mo, bring_up_to_date, read, started, template
from fantan.locale.languages import FOLDER
from fantan.locale.message import Wording
from fantan.ui.core.labels import words_for

source = cache(template)
CARDS = Wording("one card", "{count} cards")


def entries(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


def small(*wordings):
    return template(Found(wording, "fantan/some.py") for wording in wordings)


def translating(wording, text, language="pl"):
    bring_up_to_date(catalogue := started(language), small(wording))
    catalogue.get(wording.one, wording.context or None).string = text
    return catalogue


def test_the_template_has_the_messages_of_the_source():
    assert entries(read(TEMPLATE)) == entries(source()), "Run python3 start.py catalogues."


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.po")), ids=lambda path: path.stem)
def test_a_catalogue_is_whole_and_compiled(path):
    assert list(faults(read(path), source())) == []
    assert path.with_suffix(".mo").read_bytes() == as_mo(read(path))


@pytest.mark.parametrize(
    ("wording", "text", "fault"),
    [
        (Wording("Play {card}."), "Zagraj {card}.", ""),
        (Wording("Play {card}."), "", "is not translated"),
        (Wording("Play {card}."), "Zagraj.", "differ in {card}"),
        (Wording("Play {card}."), "Zagraj {karta}.", "differ in {card}, {karta}"),
        (Wording("Play {card}."), "Zagraj {card} {.", "differ in {"),
        (Wording("Tap 7♥.", context="lesson"), "Dotknij 7♦.", "differ in 7♥, 7♦"),
        (Wording("[Map](a.ipynb)", context="lesson"), "[Mapa](b.ipynb)", "a.ipynb, b.ipynb"),
        (Wording("the of and", context="typed"), "- i", "number of words"),
        (CARDS, ("jedna karta", "{count} karty", "{count} kart"), ""),
        (CARDS, ("jedna karta", "{count} karty"), "needs 3 plural forms"),
        (CARDS, ("karta", "karty", "kart"), "differ in {count}"),
    ],
)
def test_what_is_wrong_with_a_translation(wording, text, fault):
    found = list(faults(translating(wording, text), small(wording)))
    assert [each.endswith(fault) for each in found] == [True] * bool(fault)


def test_a_reworded_message_keeps_its_translation_until_someone_checks_it():
    catalogue = translating(Wording("Play {card} now."), "Zagraj {card}.")
    bring_up_to_date(catalogue, reworded := small(Wording("Play {card} next.")))
    assert catalogue.get("Play {card} next.").string == "Zagraj {card}."
    assert ["is marked fuzzy" in fault for fault in faults(catalogue, reworded)] == [True]


@pytest.mark.parametrize(
    ("file", "code"), [("some.py", 'say(f"{name} wins.")'), ("some.js", "say(`${name} wins.`);")]
)
def test_a_text_that_cannot_be_extracted_is_refused(tmp_path, monkeypatch, file, code):
    (tmp_path / "fantan").mkdir()
    (tmp_path / "fantan" / file).write_text(code)
    monkeypatch.setattr(extract, "ROOT", tmp_path)
    with pytest.raises(SyntaxError, match="write the text out"):
        template()


def test_the_page_gets_the_right_plural_of_a_language_with_a_form_for_millions(add_language):
    forms = ("une carte", "{count} de cartes", "{count} cartes")
    add_language("fr", as_mo(translating(CARDS, forms, "fr")))
    words = words_for('say("one card", "{count} cards", { count })', "fr")
    said = [words["labels"]["one card"][words["forms"][count]] for count in (1, 2, 100)]
    assert said == ["une carte", "{count} cartes", "{count} cartes"]
