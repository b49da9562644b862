"""What the coach says at the table, and when. The reasons themselves come from fantan.coach."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from fantan.coach.explain import Explanation, explain
from fantan.coach.grade import Grade
from fantan.coach.hint import Hint
from fantan.coach.ideas import Idea
from fantan.coach.tips import Tip
from fantan.coach.units.units import UNITS
from fantan.coach.units.win import WIN
from fantan.engine.cards import Card
from fantan.engine.view import View
from fantan.locale.message import Message, flat, say
from fantan.locale.phrases import sentences

Mark = Literal["named", "hint", "good", "bad"]
Tone = Literal["plain", "hint", "good", "bad"]

GRADE_WORDS: dict[str, str] = {
    "slip": say("A small slip"),
    "mistake": say("A mistake"),
    "blunder": say("A big mistake"),
}


@dataclass(frozen=True)
class Talk:
    text: Message
    tone: Tone = "plain"
    title: str = ""
    lesson: str = ""
    marks: Mapping[Card, Mark] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", flat(self.title))


def marked(cards: Iterable[Card], mark: Mark = "named") -> dict[Card, Mark]:
    return dict.fromkeys(cards, mark)


def _marks(text: Message, card: Card | None = None, mark: Mark = "named") -> dict[Card, Mark]:
    return marked(text.cards) | marked([card] if card else [], mark)


def _lesson(idea: Idea | None) -> str:
    return idea.lesson if idea else ""


def your_turn(view: View, title: str, news: str, show_playable: bool) -> Talk:
    """With the marking off, whether anything fits is for the player to see."""
    if not show_playable:
        prompt = say("Tap a card that fits, or pass.")
    elif view.legal_cards:
        prompt = say("Tap a card to play it.")
    else:
        prompt = explain(view, None).text
    return Talk(sentences(news, prompt), title=title)


def tip_talk(tip: Tip) -> Talk:
    return Talk(Message(tip.wording), "hint", say("Tip: {title}", title=tip.title), tip.lesson)


def refusal(why: Explanation) -> Talk:
    return Talk(why.text, "bad", marks=_marks(why.text, why.card, "bad"))


def nudge(hint: Hint) -> Talk:
    return Talk(hint.nudge, "hint", lesson=_lesson(hint.idea), marks=_marks(hint.nudge))


def answer(hint: Hint) -> Talk:
    return Talk(hint.text, "hint", "", _lesson(hint.idea), _marks(hint.text, hint.card, "hint"))


def doubt(card: Card | None, text: Message) -> Talk:
    return Talk(text, "bad", say("Are you sure?"), marks=_marks(text, card, "bad"))


def second_look(text: Message) -> Talk:
    return Talk(text, "hint", say("Have another look"), marks=_marks(text))


def bot_fault(name: str, text: Message) -> Talk:
    advice = say("Mend it and run its cell and this one again. The hand will wait.")
    return Talk(sentences(text, advice), "bad", say("{name} could not play", name=name))


def _is_in_vain(grade: Grade) -> bool:
    """In a hand that is lost, any card would have done, so none is praised."""
    return grade.label == "good" and grade.is_in_a_lost_hand and not grade.avoided


def verdict(grade: Grade) -> Talk:
    if _is_in_vain(grade):
        return Talk(grade.text, lesson=_lesson(grade.idea), marks=_marks(grade.text))
    tone: Literal["good", "bad"] = "bad" if grade.cost else "good"
    marks = _marks(grade.text, grade.best, "hint")
    if grade.card:
        marks[grade.card] = tone
    return Talk(grade.text, tone, GRADE_WORDS.get(grade.label, ""), _lesson(grade.idea), marks)


def recap(grade: Grade | None, has_figures: bool) -> str:
    """The last choice in a few words that stay true after the others have played."""
    if grade is None or (not grade.idea and not grade.cost) or _is_in_vain(grade):
        return ""
    if grade.cost:
        unit = UNITS[grade.aim] if has_figures else WIN
        amount = unit.gap(grade.given_up)
        return unit.verdicts.recap(card=grade.best, other=grade.card, amount=amount)
    return say("{card} was a good choice.", card=grade.card)


def looking_back(grade: Grade) -> Talk:
    """In a replay, just before the card goes down."""
    return replace(verdict(grade), title=say("Here you chose {card}", card=grade.card))
