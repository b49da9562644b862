"""Everything that is kept, each declared once. slot.py says what a declaration means.

Start over, the progress file, the browser's copy and catching up with another tab all work from
this list. Names and keys are stored, so they never change.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Literal, TypeVar

from fantan.locale.message import say
from fantan.progress import saved
from fantan.progress.class_work import ClassWork, joined_work, work_size
from fantan.progress.saved import PuzzleScore
from fantan.progress.saved_table import EndedHand, SavedTable, table_size
from fantan.progress.slot import Owner, Size, Slot
from fantan.progress.table_options import Options

T = TypeVar("T")
Words = tuple[str, ...]

_MOST_TRIED = 300  # a puzzle from longer ago is as good as new

FINISHED_HANDS = say("Your finished hands.")
NEWER_WORK = say("Work that a newer fantan saved.")
_PLACE = say("Your place on each page.")
_PUZZLES = say("Your puzzle scores.")
_GAME = say("Your game at the table.")
_MATCH = say("Your match on the ladder.")
_ASKED = say("Your position in Ask the coach.")
_CLASSES = say("The teacher's classes.")
_SETTINGS = say("The settings on the teacher's page.")


def _best_of_each(best: Callable[[T, T], T]) -> Callable[..., Mapping[str, T]]:
    def join(one: Mapping[str, T], other: Mapping[str, T]) -> Mapping[str, T]:
        return {**one, **{key: best(one.get(key, each), each) for key, each in other.items()}}

    return join


def _higher_counts(one: PuzzleScore, other: PuzzleScore) -> PuzzleScore:
    return PuzzleScore(max(one.right, other.right), max(one.wrong, other.wrong))


def _all_of(one: Words, other: Words) -> Words:
    return tuple(sorted({*one, *other}))


def _latest_tried(one: Mapping[str, int], other: Mapping[str, int]) -> Mapping[str, int]:
    both: Mapping[str, int] = _best_of_each(max)(one, other)
    return dict(sorted(both.items(), key=lambda tried: tried[::-1])[-_MOST_TRIED:])


def _cards_in(editor: saved.SavedEditor) -> Size:
    return (len(editor.table.split()) + len(editor.hand.split()),)


# Lessons

# Under "01_sevens" for a lesson, "01_sevens/4" for an exercise and "ladder/random" for a rung.
STARS: Slot[Mapping[str, int]] = Slot(
    "stars",
    dict[str, Literal[1, 2, 3]],
    say("Your stars, and your wins on the ladder."),
    join=_best_of_each(max),
)
# For each exercise that is begun, by the key of its stars.
EXERCISE: Slot[saved.Tries] = Slot(
    "exercise",
    saved.Tries,
    say("Your answers so far in a lesson."),
    size=lambda tries: (len(tries.taps), tries.slips),
)
# The key of a board's open exercise, by the key of its first.
OPEN_EXERCISE: Slot[str] = Slot("open-exercise", str, _PLACE)
# By the seed, for a check that was given one.
CHECK: Slot[saved.CheckSitting] = Slot(
    "check",
    saved.CheckSitting,
    say("Your rules check."),
    size=lambda sitting: (len(sitting.before) + len(sitting.marks),),
)
# By a lesson that the check has set again: the keys, as in STARS, of what has been solved since.
REDONE: Slot[Words] = Slot("redone", Words, CHECK.words, size=lambda keys: (len(keys),))
# By "check", "check:SEED" or "class:NAME".
OPEN_QUESTION: Slot[saved.OpenQuestion] = Slot("open-question", saved.OpenQuestion, _PLACE)
# By a hash of the hand that the lesson begins with.
EXPLORER: Slot[saved.ExplorerHand] = Slot("explorer", saved.ExplorerHand, _PLACE)

# Puzzles

# By theme.
PUZZLE_SCORES: Slot[Mapping[str, PuzzleScore]] = Slot(
    "puzzle-scores", dict[str, PuzzleScore], _PUZZLES, join=_best_of_each(_higher_counts)
)
# Only a first try counts. This numbers the puzzles that have had one, by a hash of their codes.
PUZZLES_TRIED: Slot[Mapping[str, int]] = Slot(
    "puzzles-tried", dict[str, int], _PUZZLES, join=_latest_tried
)
OPEN_PUZZLE: Slot[saved.OpenPuzzle] = Slot("open-puzzle", saved.OpenPuzzle, _PLACE)

# The table

TABLE: Slot[SavedTable] = Slot("table", SavedTable, _GAME, size=table_size)
# For `play` with arguments, by a hash of them.
TABLE_WITH_ARGUMENTS = replace(TABLE, name="table-with-arguments", most=8)
TABLE_OPTIONS: Slot[Options] = Slot("table-options", Options, say("Your options at the table."))
# The usual table's opponents follow it.
TABLE_SCORE: Slot[int] = Slot("table-score", int, say("How strong your opponents are."))
# Whether a beginner has asked for the coach's full voice.
TELL_ME_MORE: Slot[bool] = Slot("tell-me-more", bool, TABLE_OPTIONS.words)
TIPS: Slot[Words] = Slot("tips", Words, say("The list of tips that you have seen."), join=_all_of)
# By the key that it has in the history, once it has been graded.
ENDED_HAND: Slot[EndedHand] = Slot("ended-hand", EndedHand, FINISHED_HANDS, most=5)

# My play

OPEN_ON_MY_PLAY: Slot[saved.MyPlayPlace] = Slot("open-on-my-play", saved.MyPlayPlace, _PLACE)
MY_PLAY_REVIEW: Slot[SavedTable] = Slot("my-play-review", SavedTable, _PLACE)

# The ladder

# Whether each hand of the latest match was won, by the rung's bot.
LADDER_MATCH: Slot[tuple[bool, ...]] = Slot(
    "ladder-match", tuple[bool, ...], _MATCH, size=lambda won: (len(won),)
)
LADDER_TABLE = replace(TABLE, name="ladder-table", words=_MATCH)
DAILY: Slot[saved.DailyTries] = Slot(
    "daily",
    saved.DailyTries,
    say("Your deal of the day."),
    size=lambda tries: (len(tries.first), len(tries.again or ())),
)
# A rung's bot, "daily" or "comparison".
OPEN_ON_LADDER: Slot[str] = Slot("open-on-ladder", str, _PLACE)

# Ask the coach

QUESTION: Slot[saved.SavedQuestion] = Slot(
    "question", saved.SavedQuestion, _ASKED, size=lambda question: _cards_in(question.editor)
)
# Whom the position is played against: a bot's name, or "person".
QUESTION_OPPONENTS: Slot[str] = Slot("question-opponents", str, _ASKED)
QUESTION_TABLE = replace(TABLE, name="question-table", words=_ASKED)
SHARED_PUZZLE: Slot[saved.OpenPuzzle] = Slot("shared-puzzle", saved.OpenPuzzle, _PLACE)
REAL_GAME: Slot[saved.SavedRealGame] = Slot(
    "real-game",
    saved.SavedRealGame,
    say("The real game that you are entering."),
    size=lambda game: (len(game.moves.split()), *_cards_in(game.editor)),
)
REAL_GAME_REVIEW: Slot[SavedTable] = Slot("real-game-review", SavedTable, _PLACE)

# A learner's class. A class, a week and an extra assignment each go by a short name.

# Its code. Whoever takes over the device is most likely in the same class.
CLASS: Slot[str] = Slot("class", str, say("Your class."), owner=Owner.DEVICE)
# The link of the form that the class hands in to.
CLASS_FORM: Slot[str] = Slot("class-form", str, CLASS.words, owner=Owner.DEVICE)
CLASS_WORK: Slot[ClassWork] = Slot(
    "class-work", ClassWork, say("Your class work."), join=joined_work, size=work_size
)
HANDED_IN: Slot[Words] = Slot("handed-in", Words, CLASS_WORK.words, join=_all_of)
# The one that the learner chose on the map.
OPEN_WEEK: Slot[str] = Slot("open-week", str, _PLACE)
OPEN_STEP: Slot[int] = Slot("open-step", int, _PLACE)
CLASS_REVIEW: Slot[saved.ReviewPlace] = Slot("class-review", saved.ReviewPlace, _PLACE)

# The teacher's page

_TEACHER = Owner.TEACHER
# By its short name, and so is its label.
KEPT_CLASS: Slot[saved.KeptClass] = Slot("kept-class", saved.KeptClass, _CLASSES, owner=_TEACHER)
CLASS_LABEL: Slot[str] = Slot("class-label", str, _CLASSES, owner=_TEACHER)
# Its code.
OPEN_CLASS: Slot[str] = Slot("open-class", str, _CLASSES, owner=_TEACHER)
# The key of the week that she is on, by the class's short name.
TAUGHT_WEEK: Slot[str] = Slot("taught-week", str, _CLASSES, owner=_TEACHER)
# By "repository", "site", "hub" or "form".
ADDRESS: Slot[str] = Slot("address", str, _SETTINGS, owner=_TEACHER)
LINK_LANGUAGE: Slot[str] = Slot("link-language", str, _SETTINGS, owner=_TEACHER)
LINK_READS_ALOUD: Slot[bool] = Slot("link-reads-aloud", bool, _SETTINGS, owner=_TEACHER)
WORKSHEET: Slot[int] = Slot("worksheet", int, _SETTINGS, owner=_TEACHER)
PROJECTED: Slot[saved.SavedEditor] = Slot("projected", saved.SavedEditor, _SETTINGS, owner=_TEACHER)
# For the next class.
OWN_POSITIONS: Slot[saved.SavedPositions] = Slot(
    "own-positions",
    saved.SavedPositions,
    _SETTINGS,
    owner=_TEACHER,
    size=lambda own: (len(own.added),),
)

SLOTS: dict[str, Slot[Any]] = {
    slot.name: slot for slot in list(globals().values()) if isinstance(slot, Slot)
}
