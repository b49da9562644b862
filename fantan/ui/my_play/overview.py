"""What my-play.js draws of a history."""

from typing import Literal, TypedDict

from fantan.course.my_play.feedback import Feedback, how_it_is_going, score, what_to_work_on
from fantan.course.my_play.retries import ROUND, waiting
from fantan.course.puzzles import THEMES
from fantan.course.syllabus import PLAY, PRACTICE, Page, lesson_page
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import figure, sentences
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
    feedback: Feedback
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
    feedback = what_to_work_on(history.hands)
    has_hands = bool(history.hands)
    return {
        "coach": Talk(
            Message(feedback.text), "good" if feedback.is_good else "plain", feedback.title
        ),
        "steps": _steps(history, feedback),
        "trend": _trend(history) if has_hands else None,
        "habits": _habits(history),
        "hands": _hands(history, hands_shown) if has_hands else None,
    }


def _steps(history: History, feedback: Feedback) -> list[NextStep]:
    steps = []
    if count := len(waiting(history)):
        note = say("{count} to put right", "{count} to put right", count=count)
        if count > ROUND:  # a long list would only put a learner off
            note = say("{count} at a time", count=ROUND)
        steps.append(NextStep(label=say("Try my mistakes again"), note=note, link=None))
    if feedback.idea:
        lesson = lesson_page(feedback.idea.number)
        steps.append(NextStep(label=say("See the lesson"), note=lesson.title, link=lesson.link))
    steps.append(NextStep(label=say("Play a hand"), note=say("Against the bots"), link=PLAY.link))
    if feedback.idea in THEMES and not count:
        steps.append(
            NextStep(label=say("Do some puzzles"), note=say("Picked for you"), link=PRACTICE.link)
        )
    return steps


def _trend(history: History) -> TrendState:
    numbers, drawn = history.numbers, []
    for hands, share, margin in stretches(history.hands):
        first, last = numbers[hands[0].key], numbers[hands[-1].key]
        scored, either_way = score(share), round(100 * margin)
        spoken = Wording("Hands {first} to {last} scored {score}, give or take {margin}.")
        drawn.append(
            StretchState(
                label=f"{first}–{last}",
                score=scored,
                margin=either_way,
                spoken=spoken(first=first, last=last, score=scored, margin=either_way),
            )
        )
    so_far = len(telling(history.hands))
    return {
        "heading": say("Am I getting better?"),
        "feedback": how_it_is_going(history.hands),
        "filled": [] if drawn else [at < so_far for at in range(FEWEST_FOR_A_TREND)],
        "stretches": drawn,
        "best": say("The coach"),
        "guessing": say("Guessing"),
        "note": say(
            "The dots are your earlier hands and your later ones. While their bars overlap, the "
            "gap could be luck. The score is for what your choices give up, and not for winning."
        ),
    }


def _habits(history: History) -> HabitsState | None:
    spoken = Wording(
        "Times that it cost you: {mistakes}. Times that you got away with it: {lapses}."
    )
    rows = [
        HabitState(
            page=lesson_page(idea.number),
            mistakes=mistakes,
            lapses=lapses,
            spoken=spoken(mistakes=mistakes, lapses=lapses),
        )
        for idea, mistakes, lapses in habits(history.hands)
        if mistakes or lapses
    ]
    if not rows:
        return None
    note = say(
        "These are from your first hand. Tap one to see its lesson.",
        "These are from your last {count} hands. Tap one to see its lesson.",
        count=len(history.hands[-RECENT:]),
    )
    return {
        "heading": say("Where do I slip?"),
        "note": note,
        "rows": rows,
        "mistakes": say("It cost you"),
        "lapses": say("You got away with it"),
    }


def _hands(history: History, shown: int) -> HandsState:
    totals, numbers = history.totals, history.numbers
    figures: list[tuple[str, str]] = [
        (figure(totals.hands), say("Hands played")),
        (figure(totals.wins), say("Hands won")),
    ]
    if totals.choices:
        good = say("{number}%", number=100 * totals.good // totals.choices)
        figures.append((good, say("Good choices")))
    listed, note = history.hands[::-1][:shown], say("Tap a hand to see its review.")
    if any(hand.mended for hand in listed):
        note = say("Tap a hand to see its review. A ★ is a mistake that you have put right.")
    return {
        "heading": say("My hands"),
        "totals": figures,
        "note": sentences(say("Only choices that mattered count."), note),
        "tiles": [_tile(hand, numbers[hand.key]) for hand in listed],
        "more": say("Show older hands") if len(history.hands) > shown else None,
    }


def _tile(hand: KeptHand, number: int) -> HandTile:
    tile: HandTile = {
        "key": hand.key,
        "title": say("Hand {number}", number=number),
        "ended": hand.ended,
        "result": say("You won") if hand.won else say("You lost"),
        "won": hand.won,
        "marks": [],
        "note": _choices_note(hand),
        "canOpen": bool(hand.record),
    }
    for turn, cost, _, _ in hand.mattered:
        tile["marks"].append("mended" if turn in hand.mended else "bad" if cost else "good")
    return tile


def _choices_note(hand: KeptHand) -> str:
    totals = hand.totals
    if not hand.choices:
        return say("Every choice had help.") if hand.helped else say("There was nothing to choose.")
    own = say("None of your own choices made much difference.")
    if totals.choices:
        own = say("Good choices: {good} of {own}.", good=totals.good, own=totals.choices)
    return sentences(own, say("With help: {helped}.", helped=hand.helped)) if hand.helped else own
