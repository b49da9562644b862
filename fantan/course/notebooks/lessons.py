"""Which notebooks are lessons, and why any other that was meant for one is not."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from fantan.course.notebooks.files import (
    TEMPLATE,
    code_of,
    notebooks_in,
    read_notebook,
    settings_of,
    sources,
)
from fantan.course.notebooks.headings import first_heading, one_line, title_in
from fantan.engine import notation
from fantan.engine.cards import Card, Suit
from fantan.engine.errors import FanTanError, quote
from fantan.engine.naming import written
from fantan.locale.message import flat, say

FOR_TEACHERS = range(50, 100)  # the course's own lessons will never take these numbers

_NUMBERED = re.compile(r"(?!00)([0-9]{2})(?![0-9])[\w .()-]*")
_COMMENT = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_NAMING = re.compile(r"""\bLesson\(\s*(?:name\s*=\s*)?(["'])([^/\\\n]+?)\1""")


@dataclass(frozen=True)
class LessonNotebook:
    path: Path
    number: int
    name: str  # what its code gives to `Lesson`
    title: str
    blurb: str
    card: str
    is_built_in: bool


class Shelf(NamedTuple):
    lessons: list[LessonNotebook]  # by number
    faults: dict[str, str]  # why a file has no tile, by its name


def read_lessons(folder: Path, other_pages: Collection[str]) -> Shelf:
    """Of two that want one number or name, the course's own has it, or else the first."""
    found: list[LessonNotebook] = []
    faults: dict[str, str] = {}
    for path in notebooks_in(folder):
        if path.name != TEMPLATE and path.stem not in other_pages:
            try:
                found += filter(None, [_lesson_in(path)])
            except FanTanError as error:
                faults[path.name] = error.args[0]
    lessons: dict[int, LessonNotebook] = {}
    for lesson in sorted(found, key=_precedence):
        if clash := _clash(lesson, lessons.values(), other_pages):
            faults[lesson.path.name] = clash
        else:
            lessons[lesson.number] = lesson
    return Shelf([lessons[number] for number in sorted(lessons)], faults)


def _precedence(lesson: LessonNotebook) -> tuple[bool, bool]:
    """An unchanged copy has the name that belongs to another file."""
    return not lesson.is_built_in, lesson.name != lesson.path.stem


def _lesson_in(path: Path) -> LessonNotebook | None:
    """A notebook with no number and no `Lesson` is only a page to link to."""
    notebook = read_notebook(path)
    code = _COMMENT.sub("", "\n".join(code_of(notebook)))
    naming, numbered = _NAMING.search(code), _NUMBERED.fullmatch(path.stem)
    if not (naming or path.stem[0].isdigit()):
        return None
    if not numbered:
        raise FanTanError(
            say(
                "Name the file like 50_my_lesson.ipynb: a number from 50 to 99, "
                "and then only letters, digits, _ and -."
            )
        )
    if not (opening := next(filter(first_heading, sources(notebook, "markdown")), "")):
        raise FanTanError(say("It has no heading. Begin a Markdown cell with # and the title."))
    if not naming:
        call = f'lesson = Lesson("{path.stem}")'
        raise FanTanError(say("It has no name for its stars. Begin with {call}.", call=call))
    if ".finish(" not in code:
        call = 'lesson.finish("…")'
        raise FanTanError(say("Nobody could finish it. End it with {call}.", call=call))
    number, settings = int(numbered[1]), settings_of(notebook)
    card = settings.get("card") or Card(Suit.DIAMONDS, (number - 1) % 10 + 1)  # ace to ten
    return LessonNotebook(
        path=path,
        number=number,
        name=naming[2],
        title=title_in(opening),
        blurb=flat(written(one_line(str(settings.get("blurb") or "")))),
        card=str(notation.card(str(card))),
        is_built_in=settings.get("built_in") == path.stem,  # so a copy does not inherit it
    )


def _clash(lesson: LessonNotebook, others: Iterable[LessonNotebook], pages: Collection[str]) -> str:
    owners = {name: f"{name}.ipynb" for name in pages}
    for other in others:
        owners[other.name] = other.path.name
        if other.number == lesson.number:
            return say(
                "{file} has the same number. Give this one a free number from 50 to 99.",
                file=other.path.name,
            )
    if lesson.name not in owners:
        return ""
    return say(
        "{file} keeps its stars under {name} too. Change the name to {call}.",
        file=owners[lesson.name],
        name=quote(lesson.name),
        call=f'Lesson("{lesson.path.stem}")',
    )
