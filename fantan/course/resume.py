"""The short code that carries stars, and wins on the ladder, to another device."""

import re
from collections.abc import Iterator
from contextlib import suppress

from fantan.course.syllabus import CHECK, LESSONS, lesson_page
from fantan.engine.errors import FanTanError, quote
from fantan.locale.message import say
from fantan.progress.codes import CodeKind, pack, read_any_code, unpack, write_code
from fantan.progress.history import History
from fantan.progress.progress import LAST_ID, MOST_STARS, Progress, solved_in, star_key
from fantan.progress.progress_file import ProgressFile, lines_of, read_progress_file

RESUME_KINDS = CodeKind.RESUME, CodeKind.FIRST_RESUME, CodeKind.SECOND_RESUME

# Codes are read by place in these lists, so none of them ever changes.
_RUNGS = [
    star_key("ladder", bot) for bot in ("random", "long-suit", "end-cards", "blocker", "expert")
]
_UP_TO_ENDINGS = (
    *("01_sevens", "02_building", "03_ends", "04_passing", "05_dealing", "06_chips", "check"),
    *("07_which_seven", "08_far_cards", "09_blocking", "10_tracking", "11_endings"),
)
_LISTED = {
    CodeKind.FIRST_RESUME: _UP_TO_ENDINGS,
    CodeKind.SECOND_RESUME: (*_UP_TO_ENDINGS, "12_counting_chips"),
}
_STARS, _IDS = MOST_STARS + 1, LAST_ID + 1
# Each lesson in turn has its stars, or one of these.
_UNDER_WAY, _SKIP, _STATES = 4, 5, 6
_NUMBERS = 100  # a notebook's name begins with two digits
_WORTH_SKIPPING = 4  # lessons in a row with nothing done


def resume_code(progress: Progress) -> str:
    progress = with_lessons_named(progress)
    fields = [(progress.stars.get(CHECK.name, 0), _STARS)]
    fields += [(rung in progress.stars, 2) for rung in _RUNGS]
    reached = 0
    for number, lesson in _numbered_lessons(progress):
        if state := list(_lesson_fields(progress, lesson)):
            gap, reached = number - reached - 1, number
            skip = [(_SKIP, _STATES), (gap, _NUMBERS)]
            fields += [*(skip if gap >= _WORTH_SKIPPING else [(0, _STATES)] * gap), *state]
    return write_code(CodeKind.RESUME, pack(fields))


def _numbered_lessons(progress: Progress) -> list[tuple[int, str]]:
    """Those of the course, and any other with stars whose number is free."""
    names = {key.partition("/")[0] for key in progress.stars}
    others = sorted(names.difference(page.name for page in LESSONS.values()))
    free = {int(name[:2]): name for name in others if re.match(r"(?!00)[0-9]{2}(_|$)", name)}
    return sorted((free | {number: page.name for number, page in LESSONS.items()}).items())


def with_lessons_named(progress: Progress) -> Progress:
    """Stars that were kept under a lesson's number go to that lesson, once the course has it."""
    names = {f"{number:02}": page.name for number, page in LESSONS.items()}
    kept = ((*key.partition("/"), count) for key, count in progress.stars.items())
    return progress.with_stars(
        {names[at] + slash + exercise: count for at, slash, exercise, count in kept if at in names}
    )


def _lesson_fields(progress: Progress, lesson: str) -> Iterator[tuple[int, int]]:
    """A finished lesson's stars, or else the stars of each exercise so far."""
    solved = solved_in(progress, lesson)
    if lesson in progress.stars:
        yield progress.stars[lesson], _STATES
    elif ids := [number for number in range(_IDS) if str(number) in solved]:
        yield from [(_UNDER_WAY, _STATES), (ids[-1], _IDS)]
        yield from ((solved.get(str(number), 0), _STARS) for number in range(ids[-1] + 1))


def stars_in_code(typed: str) -> dict[str, int]:
    kind, number = read_any_code(RESUME_KINDS, typed)
    stars, rest = _by_number(number) if kind is CodeKind.RESUME else _by_list(_LISTED[kind], number)
    if rest:
        raise FanTanError(say("{typed} is too long to be a resume code.", typed=quote(typed)))
    return {key: count for key, count in stars.items() if count}


def _by_number(packed: int) -> tuple[dict[str, int], int]:
    """A lesson that this course lacks is kept under its number, and so goes into the next code."""
    (check, *wins), rest = unpack(packed, [_STARS, *[2] * len(_RUNGS)])
    stars = {CHECK.name: check, **dict(zip(_RUNGS, wins, strict=True))}
    number = 1
    while rest and number < _NUMBERS:
        lesson = lesson_page(number).name
        rest, state = divmod(rest, _STATES)
        step = 1
        if state == _SKIP:
            rest, step = divmod(rest, _NUMBERS)
        elif state == _UNDER_WAY:
            solved, rest = _exercises(lesson, rest)
            stars |= solved
        else:
            stars[lesson] = state
        number += step
    return stars, rest


def _by_list(lessons: tuple[str, ...], packed: int) -> tuple[dict[str, int], int]:
    finished, rest = unpack(packed, [_STARS] * len(lessons))
    stars = dict(zip(lessons, finished, strict=True))
    for _ in lessons:
        rest, place = divmod(rest, len(lessons))
        solved, rest = _exercises(lessons[place], rest)
        stars |= solved
    return stars, rest


def _exercises(lesson: str, packed: int) -> tuple[dict[str, int], int]:
    rest, last_id = divmod(packed, _IDS)
    solved, rest = unpack(rest, [_STARS] * (last_id + 1))
    return {star_key(lesson, at): count for at, count in enumerate(solved) if count}, rest


def read_saved_file(data: bytes) -> ProgressFile:
    """A progress file, or a note that ends with a resume code."""
    lines = lines_of(data)
    with suppress(FanTanError):
        return ProgressFile(Progress().with_stars(stars_in_code(lines[-1])), History())
    return read_progress_file(lines)
