"""The short code that carries stars to another device."""

from fantan.engine.errors import FanTanError, quote
from fantan.progress.codes import Kind, pack, read_code, unpack, write_code
from fantan.progress.progress import LAST_ID, MOST_STARS, Progress, solved_in, star_key

# Codes are read by place in this list. Never change it: more lessons need a new kind of code.
_LESSONS = (
    *("01_sevens", "02_building", "03_ends", "04_passing", "05_dealing", "06_chips", "check"),
    *("07_which_seven", "08_far_cards", "09_blocking", "10_tracking", "11_endings"),
)
_STARS, _IDS = MOST_STARS + 1, LAST_ID + 1


def resume_code(progress: Progress) -> str:
    """Each finished lesson's stars, then each exercise's stars in the lessons under way."""
    fields = [(progress.stars.get(lesson, 0), _STARS) for lesson in _LESSONS]
    for place, lesson in enumerate(_LESSONS):
        solved = {} if lesson in progress.stars else solved_in(progress, lesson)
        if ids := [number for number in range(_IDS) if str(number) in solved]:
            fields += [(place, len(_LESSONS)), (ids[-1], _IDS)]
            fields += [(solved.get(str(number), 0), _STARS) for number in range(ids[-1] + 1)]
    return write_code(Kind.RESUME, pack(fields))


def stars_in_code(typed: str) -> dict[str, int]:
    finished, rest = unpack(read_code(Kind.RESUME, typed), [_STARS] * len(_LESSONS))
    stars = dict(zip(_LESSONS, finished, strict=True))
    for _ in _LESSONS:
        (place, last_id), rest = unpack(rest, [len(_LESSONS), _IDS])
        solved, rest = unpack(rest, [_STARS] * (last_id + 1))
        stars |= {star_key(_LESSONS[place], at): count for at, count in enumerate(solved) if count}
    if rest:
        raise FanTanError(f"{quote(typed)} is too long to be a resume code.")
    return {key: count for key, count in stars.items() if count}
