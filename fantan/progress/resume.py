"""The short code that carries stars to another device."""

from fantan.engine.errors import FanTanError, quote
from fantan.locale.message import say
from fantan.progress.codes import Kind, pack, read_any_code, unpack, write_code
from fantan.progress.progress import LAST_ID, MOST_STARS, Progress, solved_in, star_key

# Codes are read by place in these lists. Never change one: more lessons need a new kind of code.
_UP_TO_ENDINGS = (
    *("01_sevens", "02_building", "03_ends", "04_passing", "05_dealing", "06_chips", "check"),
    *("07_which_seven", "08_far_cards", "09_blocking", "10_tracking", "11_endings"),
)
_LESSONS = {
    Kind.RESUME: _UP_TO_ENDINGS,
    Kind.LONGER_RESUME: (*_UP_TO_ENDINGS, "12_counting_chips"),
}
_STARS, _IDS = MOST_STARS + 1, LAST_ID + 1


def resume_code(progress: Progress) -> str:
    """The oldest kind that carries most, since a device with an older fantan can read it too."""
    codes = (_code(kind, progress) for kind in _LESSONS)
    return max(codes, key=lambda code: len(stars_in_code(code)))


def _code(kind: Kind, progress: Progress) -> str:
    """Each finished lesson's stars, then each exercise's stars in the lessons under way."""
    lessons = _LESSONS[kind]
    fields = [(progress.stars.get(lesson, 0), _STARS) for lesson in lessons]
    for place, lesson in enumerate(lessons):
        solved = {} if lesson in progress.stars else solved_in(progress, lesson)
        if ids := [number for number in range(_IDS) if str(number) in solved]:
            fields += [(place, len(lessons)), (ids[-1], _IDS)]
            fields += [(solved.get(str(number), 0), _STARS) for number in range(ids[-1] + 1)]
    return write_code(kind, pack(fields))


def stars_in_code(typed: str) -> dict[str, int]:
    kind, number = read_any_code(list(_LESSONS), typed)
    lessons = _LESSONS[kind]
    finished, rest = unpack(number, [_STARS] * len(lessons))
    stars = dict(zip(lessons, finished, strict=True))
    for _ in lessons:
        (place, last_id), rest = unpack(rest, [len(lessons), _IDS])
        solved, rest = unpack(rest, [_STARS] * (last_id + 1))
        stars |= {star_key(lessons[place], at): count for at, count in enumerate(solved) if count}
    if rest:
        raise FanTanError(say("{typed} is too long to be a resume code.", typed=quote(typed)))
    return {key: count for key, count in stars.items() if count}
