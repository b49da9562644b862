"""The course in another language, in real JupyterLab."""

import re
import shutil
from gettext import GNUTranslations
from io import BytesIO
from pprint import pformat

import pytest
from playwright.sync_api import expect

from catalogues.extract import ROOT
from catalogues.files import TEMPLATE, as_mo, read
from catalogues.made_up import TAG, english_in, made_up
from fantan.classroom.links.teacher_settings import FIRST_CLASS
from fantan.table.cast import CHARACTERS, NAMES
from tests.browser import table
from tests.browser.learner import boards, button, hurried, press, tap
from tests.browser.server import Server
from tests.browser.tour import LEGS, Tour

# All the words of the lesson, on show or folded away, and those that only a screen reader gets.
ALL_WORDS = """() => {
  const left = `style, .jp-CodeCell > .jp-Cell-inputWrapper, .jp-InputArea-editor, .jp-OutputPrompt,
    .jp-InternalAnchorLink, .jp-Placeholder, .jp-Collapser, option[lang], .ft-copyable,
    .ft-big-code`;
  const named = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"];
  const wordsOf = (node) => node instanceof Text ? [node.data]
    : !(node instanceof Element) || node.matches(left) ? []
    : node.matches('.ft-in') && getComputedStyle(node).display === 'none' ? []
    : [...(node.closest(".ft") ? named.map((name) => node.getAttribute(name) ?? "") : []),
       ...[...node.childNodes].flatMap(wordsOf)];
  const parts = ".fantan-bar, .fantan-news, .jp-Cell, .ft-voice";
  return [document.title, ...[...document.querySelectorAll(parts)].flatMap(wordsOf)];
}"""
OWN_NAMES = {"Fan", "Tan", "Binder", "JupyterHub", "English", "Ada", *NAMES}
OWN_NAMES |= {name for character in CHARACTERS.values() for name in character.names}
OWN_NAMES |= {"CODE"}  # what a teacher types into her form, in any language
# The browser names the weekday, and knows no made-up language.
WEEKDAYS = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"}
ADDRESS_OR_CODE = re.compile(r"\S*[/.]\w+/\S*|https?:\S*|\b[0-9A-Z]{4}(-[0-9A-Z]+)+\b")


@pytest.fixture(scope="module")
def odd_words():
    return as_mo(made_up(read(TEMPLATE)))


@pytest.fixture
def odd_server(browser, odd_words, tmp_path):
    """A copy of fantan with one more catalogue, and no other change."""
    shutil.copytree(ROOT / "fantan", tmp_path / "fantan")
    shutil.copytree(ROOT / "lessons", tmp_path / "lessons")
    (tmp_path / "fantan" / "locale" / f"{TAG}.mo").write_bytes(odd_words)
    with Server(env={"PYTHONPATH": str(tmp_path)}) as server:
        yield server


@pytest.mark.parametrize("leg", LEGS, ids=lambda leg: leg.__name__)
def test_a_made_up_language_leaves_no_english_on_any_page(new_tab, odd_server, odd_words, leg):
    tab = hurried(new_tab(server=odd_server, locale=TAG, reduced_motion="reduce"))
    left_over = {}

    def look(screen):
        for text in tab.page.evaluate(ALL_WORDS):
            if set(english_in(ADDRESS_OR_CODE.sub("", text))) - OWN_NAMES - WEEKDAYS:
                left_over.setdefault(text, screen)

    leg(Tour(tab, GNUTranslations(BytesIO(odd_words)), look))
    assert not left_over, pformat(left_over)


def choose_language(page, tag):
    page.locator(".ft-globe select:visible").select_option(tag)
    expect(page.locator("html")).to_have_attribute("lang", tag)


def test_the_language_changes_in_mid_exercise_and_mid_hand_and_nothing_is_lost(new_tab):
    tab = hurried(new_tab("phone", locale="es-MX"))
    page = tab.open("01_sevens")
    board = boards(page).first
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("Primero los sietes"))
    expect(page).to_have_title("1. Primero los sietes")
    tap(board, button(board, "7 de corazones"))
    tap(board, button(board, "Siguiente"))
    tap(board, button(board, "4 de picas"))
    expect(board.get_by_role("status")).to_contain_text("4♠ tiene que esperar.")
    assert tab.axe() == []

    choose_language(page, "en")
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("Sevens first"))
    expect(board.locator(".ft-goal")).to_have_text("Find a card that can go first.")
    expect(board.get_by_role("status")).to_contain_text("4♠ must wait.")

    tab.open("play")  # the choice outlasts the page, and outweighs the browser's
    press(table.next_target(page))
    held = table.hand(page)
    table.tap(page, "Hint")
    choose_language(page, "es")
    expect(button(page, "Pasar")).to_be_visible()
    assert table.hand(page) == held


def test_a_class_link_sets_the_language_once(tab, server):
    tab.page.goto(f"{server.plain_link('00_start')}&class={FIRST_CLASS.code}&language=es")
    page = tab.wait_until_run()
    expect(button(page, f"Clase {FIRST_CLASS.name}")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("Aprende Fan Tan"))
    choose_language(page, "en")
    tab.reload()
    expect(button(page, f"Class {FIRST_CLASS.name}")).to_be_visible()
