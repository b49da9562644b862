"""What rungs.js draws of the rungs, of a match's score and of how it ended."""

from typing import TypedDict

from fantan.course.ladder.climb import Score, beaten, can_face, has_hand, next_rung, score_on
from fantan.course.ladder.rungs import RUNGS, Rung
from fantan.course.syllabus import Page
from fantan.course.way_on import lesson_before, lesson_of
from fantan.locale.message import Wording, say
from fantan.locale.phrases import sentences
from fantan.progress.progress import Progress
from fantan.ui.board.board import ButtonState, button
from fantan.ui.ladder.portraits import Portrait, portrait, who_is_next

_UNAIDED = say(
    "There are no hints, and you cannot take a card back. "
    "The owl can go over each hand with you afterwards."
)
_LESSON = Wording("Lesson {number}: {title}")
_LESSON_FIRST = Wording("First, lesson {number}: {title}")


class ScoreState(TypedDict):
    hands: list[bool | None]  # won, lost or still to play
    label: str


class LessonLink(TypedDict):
    label: str
    link: str


class RungState(TypedDict):
    bot: str
    name: str
    portrait: Portrait
    plays: str
    ideaTitle: str
    advice: str
    lesson: LessonLink  # that beats this rung
    learnFirst: LessonLink | None  # if there is one, it is the way on, and not the match
    goal: str
    conditions: str
    score: ScoreState | None
    play: ButtonState


class MatchEndState(TypedDict):
    face: str
    cheer: bool
    title: str
    text: str


class RungsState(TypedDict):
    about: str
    title: str
    rungs: list[RungState]
    first: str  # the bot whose rung is open at first
    outcome: MatchEndState | None


def rungs_state(progress: Progress, ended: Score | None) -> RungsState:
    """`ended` is the match that the learner has just come from."""
    lost_to = ended.rung if ended and not ended.is_won else None
    return {
        "about": say("Five players, each harder than the last. Beat one to face the next."),
        "title": who_is_next(progress),
        "rungs": [_rung_state(progress, rung) for rung in RUNGS],
        "first": (lost_to or next_rung(progress) or RUNGS[-1]).bot,
        "outcome": _outcome(progress, ended) if ended else None,
    }


def score_state(score: Score) -> ScoreState:
    to_play = [None for _ in range(len(score.won), score.rung.hands)]
    label = say(
        "Hands won: {won}. Hands lost: {lost}.", won=score.wins, lost=len(score.won) - score.wins
    )
    return {"hands": [*score.won, *to_play], "label": label}


def score_text(score: Score) -> str:
    rung = score.rung
    if score.is_won:
        return say("You beat {name}!", name=rung.name)
    if score.is_over:
        return say("You did not beat {name} this time.", name=rung.name)
    return _goal(rung)


def _goal(rung: Rung) -> str:
    return say(
        "Win {wins} of {count} hand to beat {name}.",
        "Win {wins} of {count} hands to beat {name}.",
        wins=rung.wins,
        count=rung.hands,
        name=rung.name,
    )


def _rung_state(progress: Progress, rung: Rung) -> RungState:
    score = score_on(progress, rung)
    is_under_way = not score.is_over and (bool(score.won) or has_hand(progress, rung))
    first = None if is_under_way else lesson_before(progress, rung)
    twin = say("{name}’s twin, {twin}, plays too, in the same way.", name=rung.name, twin=rung.twin)
    return {
        "bot": rung.bot,
        "name": rung.name,
        "portrait": portrait(progress, rung),
        "plays": rung.plays,
        "ideaTitle": say("Your plan against {name}", name=rung.name),
        "advice": _advice(progress, rung),
        "lesson": _link(_LESSON, lesson_of(rung)),
        "learnFirst": _link(_LESSON_FIRST, first) if first else None,
        "goal": _goal(rung),
        "conditions": sentences(twin, _UNAIDED),
        "score": score_state(score) if is_under_way else None,
        "play": _play_button(progress, rung, is_under_way, primary=not first),
    }


def _advice(progress: Progress, rung: Rung) -> str:
    """A rung's own advice is in its lesson's words, so it waits until they have been taught."""
    if rung.idea.lesson in progress.stars:
        return rung.advice
    if rung == RUNGS[0]:
        return say("The rules are all that you need. Try to run out of cards first!")
    return say("This lesson will help you to beat {name}.", name=rung.name)


def _link(label: Wording, lesson: Page) -> LessonLink:
    return {"label": label(number=lesson.number, title=lesson.title), "link": lesson.link}


def _play_button(progress: Progress, rung: Rung, is_under_way: bool, primary: bool) -> ButtonState:
    if not can_face(progress, rung):
        below = RUNGS[RUNGS.index(rung) - 1]
        return button("play", say("Beat {name} first", name=below.name), enabled=False)
    if is_under_way:
        return button("play", say("Play on against {name}", name=rung.name), primary=True)
    if rung in beaten(progress):
        return button("play", say("Play {name} again", name=rung.name), primary=True)
    return button("play", say("Play {name}", name=rung.name), primary=primary)


def _outcome(progress: Progress, score: Score) -> MatchEndState:
    if not score.is_won:
        text = say("Even good players lose a lot of hands. Try again whenever you like.")
    elif following := next_rung(progress):
        text = say("Well played. {name} is waiting for you.", name=following.name)
    else:
        text = say("You are at the top of the ladder. That takes real skill!")
    title = score_text(score)
    return {"face": score.rung.face, "cheer": score.is_won, "title": title, "text": text}
