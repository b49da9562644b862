"""What my-play.js draws of a history."""

from typing import Literal, TypedDict

from fantan.coach.ideas import Idea
from fantan.course.my_play.outlook import Outlook, how_it_is_going, score, what_to_work_on
from fantan.course.my_play.retries import ROUND, waiting
from fantan.course.puzzles import THEMES
from fantan.course.syllabus import PLAY, PRACTICE, Page, page_named
from fantan.locale.message import Message, say
from fantan.progress.findings import FEWEST_FOR_A_TREND, RECENT, habits, stretches, telling
from fantan.progress.history import History, KeptHand
from fantan.table.talk import Talk


class NextStep(TypedDict):
    label: str
    note: str
    link: str | None  # without one, it begins a round of mistakes


class StretchState(TypedDict):
    label: str
    score: int  # guessing has 0, and the coach 100
    margin: int
    spoken: str


class TrendState(TypedDict):
    heading: str
    outlook: Outlook
    filled: list[bool]  # one for each hand that is needed, until there are enough
    stretches: list[StretchState]
    best: str
    guessing: str
    note: str


class HabitState(TypedDict):
    page: Page
    mistakes: int
    lapses: int
    spoken: str


class HabitsState(TypedDict):
    heading: str
    note: str
    rows: list[HabitState]
    mistakes: str
    lapses: str


class HandTile(TypedDict):
    key: str
    title: str
    ended: int  # milliseconds since 1970; the page knows the learner's time zone
    result: str
    won: bool
    marks: list[Literal["good", "bad", "mended"]]
    note: str
    canOpen: bool


class HandsState(TypedDict):
    heading: str
    totals: list[tuple[str, str]]  # a figure and what it counts
    note: str
    tiles: list[HandTile]
    more: str | None


class OverviewState(TypedDict):
    coach: Talk
    steps: list[NextStep]  # the first is the way on
    trend: TrendState | None
    habits: HabitsState | None
    hands: HandsState | None


def overview(history: History, hands_shown: int) -> OverviewState:
    outlook = what_to_work_on(history.hands)
    has_hands = bool(history.hands)
    return {
        "coach": Talk(Message(outlook.text), "good" if outlook.is_good else "plain", outlook.title),
        "steps": _steps(history, outlook),
        "trend": _trend(history) if has_hands else None,
        "habits": _habits(history),
        "hands": _hands(history, hands_shown) if has_hands else None,
    }


def _lesson(idea: Idea) -> Page:
    page = page_named(idea.lesson)
    assert page
    return page


def _steps(history: History, outlook: Outlook) -> list[NextStep]:
    steps = []
    if count := len(waiting(history)):
        note = say("{count} to put right", count=count)
        if count > ROUND:  # a long list would only put a learner off
            note = say("{count} at a time", count=ROUND)
        steps.append(NextStep(label="Try my mistakes again", note=note, link=None))
    if outlook.idea:
        lesson = _lesson(outlook.idea)
        steps.append(NextStep(label="See the lesson", note=lesson.title, link=lesson.link))
    steps.append(NextStep(label="Play a hand", note="Against the bots", link=PLAY.link))
    if outlook.idea in THEMES and not count:
        steps.append(NextStep(label="Do some puzzles", note="Picked for you", link=PRACTICE.link))
    return steps


def _trend(history: History) -> TrendState:
    numbers, drawn = history.numbers, []
    for hands, share, margin in stretches(history.hands):
        first, last = numbers[hands[0].key], numbers[hands[-1].key]
        scored, either_way = score(share), round(100 * margin)
        spoken = "Hands {first} to {last} scored {score}, give or take {margin}."
        drawn.append(
            StretchState(
                label=f"{first}–{last}",
                score=scored,
                margin=either_way,
                spoken=spoken.format(first=first, last=last, score=scored, margin=either_way),
            )
        )
    so_far = len(telling(history.hands))
    return {
        "heading": "Am I getting better?",
        "outlook": how_it_is_going(history.hands),
        "filled": [] if drawn else [at < so_far for at in range(FEWEST_FOR_A_TREND)],
        "stretches": drawn,
        "best": "The coach",
        "guessing": "Guessing",
        "note": "Each dot is some of your hands, oldest first. Luck could move it anywhere on its "
        "bar. The score is for what your choices give up, and not for winning.",
    }


def _habits(history: History) -> HabitsState | None:
    spoken = "Times that it cost you: {mistakes}. Times that you got away with it: {lapses}."
    rows = [
        HabitState(
            page=_lesson(idea),
            mistakes=mistakes,
            lapses=lapses,
            spoken=spoken.format(mistakes=mistakes, lapses=lapses),
        )
        for idea, mistakes, lapses in habits(history.hands)
        if mistakes or lapses
    ]
    if not rows:
        return None
    note = "These are from your last {count} hands. Tap one to see its lesson."
    if len(history.hands) == 1:
        note = "These are from your first hand. Tap one to see its lesson."
    return {
        "heading": "Where do I slip?",
        "note": note.format(count=len(history.hands[-RECENT:])),
        "rows": rows,
        "mistakes": "It cost you",
        "lapses": "You got away with it",
    }


def _hands(history: History, shown: int) -> HandsState:
    totals, numbers = history.totals, history.numbers
    figures = [(f"{totals.hands:,}", "Hands played"), (f"{totals.wins:,}", "Hands won")]
    if totals.choices:
        figures.append((f"{100 * totals.good // totals.choices}%", "Good choices"))
    listed, note = history.hands[::-1][:shown], "Tap a hand to see its review."
    if any(hand.mended for hand in listed):
        note = "Tap a hand to see its review. A ★ is a mistake that you have put right."
    return {
        "heading": "My hands",
        "totals": figures,
        "note": note,
        "tiles": [_tile(hand, numbers[hand.key]) for hand in listed],
        "more": "Show older hands" if len(history.hands) > shown else None,
    }


def _tile(hand: KeptHand, number: int) -> HandTile:
    totals = hand.totals
    note = "Good choices: {good} of {own}."
    if hand.helped:
        note = "Good choices: {good} of {own}. With help: {helped}."
    if not totals.choices:
        note = "Every choice had help." if hand.helped else "There was nothing to choose."
    tile: HandTile = {
        "key": hand.key,
        "title": say("Hand {number}", number=number),
        "ended": hand.ended,
        "result": "You won" if hand.won else "You lost",
        "won": hand.won,
        "marks": [],
        "note": note.format(good=totals.good, own=totals.choices, helped=hand.helped),
        "canOpen": bool(hand.record),
    }
    for turn, cost, _, _ in hand.choices:
        tile["marks"].append("mended" if turn in hand.mended else "bad" if cost else "good")
    return tile
