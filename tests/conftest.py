import pytest
from hypothesis import HealthCheck, settings

from fantan.course.syllabus import LESSONS, Page
from fantan.locale import languages
from fantan.ui.core.labels import words_for
from fantan.ui.core.widget import Widget
from tests.ui.contract import check_state

# The same examples on every run, and no clock: a busy machine must not fail a test.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def fantan_home(tmp_path_factory, monkeypatch):
    """Each test has its own progress folder, and never sees the developer's."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("FANTAN_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def contract_with_the_page(monkeypatch):
    """Every state that a widget sends is held to its type."""

    def show(widget, state, error=None):
        check_state(widget, state)
        unchecked(widget, state, error)

    unchecked = Widget._show
    monkeypatch.setattr(Widget, "_show", show)


@pytest.fixture
def add_language(tmp_path, monkeypatch):
    """Offers languages of the test's own, from the bytes of their .mo files, in place of ours."""

    def forget():
        for cached in languages.languages, languages.catalogue, words_for:
            cached.cache_clear()

    def add(tag, compiled):
        (tmp_path / f"{tag}.mo").write_bytes(compiled)
        forget()

    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    yield add
    forget()


@pytest.fixture(autouse=True)
def english_first(monkeypatch):
    monkeypatch.setattr(Widget, "_last_asked_for", languages.ENGLISH)


@pytest.fixture
def add_lessons(monkeypatch):
    """Gives the course more lessons, from their names by number. They have no notebooks."""

    def add(names):
        for number, name in names.items():
            monkeypatch.setitem(LESSONS, number, Page(name, name.title(), "", "A♦", number))

    return add
