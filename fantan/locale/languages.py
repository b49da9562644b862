"""The languages that have a catalogue, and the one that is being drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

ENGLISH = "en"
FOLDER = Path(__file__).parent

_drawing = ContextVar("language", default=ENGLISH)


@cache
def languages() -> tuple[str, ...]:
    """Their tags as browsers write them, such as "es" or "pt-BR". English comes first."""
    return ENGLISH, *sorted(path.stem.replace("_", "-") for path in FOLDER.glob("*.mo"))


@cache
def catalogue(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with (FOLDER / f"{language.replace('-', '_')}.mo").open("rb") as file:
        return GNUTranslations(file)


def current_language() -> str:
    return _drawing.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Sets the language of `translated`, for code that writes HTML or a file."""
    before = _drawing.set(language)
    try:
        yield
    finally:
        _drawing.reset(before)
