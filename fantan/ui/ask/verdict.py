"""A position on the board, with what the coach thinks of the card that was asked about."""

from dataclasses import replace
from typing import TypedDict

from fantan.coach.advice import advise
from fantan.coach.explain import explain
from fantan.coach.grade import grade
from fantan.coach.hint import hint
from fantan.coach.why.imagined import imagine
from fantan.coach.words.chances import whom
from fantan.course.ask.codes import position_code
from fantan.course.ask.position import TURNS_SHOWN, Position, pass_facts
from fantan.course.exercises.exercise import Stage
from fantan.engine.cards import Card
from fantan.engine.record import PERSON
from fantan.engine.view import View
from fantan.locale.message import Message, say
from fantan.strategy.bots import levels
from fantan.table import talk
from fantan.table.cast import NAMES
from fantan.table.talk import Talk
from fantan.ui.ask.work import Asked
from fantan.ui.board.board import BoardState, button, layout_state, seats_state, sorted_hand
from fantan.ui.lesson.stage import TurnState, story_of
from fantan.ui.pictures.charts import options_chart
from fantan.ui.why.showing import SHOW_WHY, Showing


class SharingState(TypedDict):
    title: str
    code: str
    about: str
    copy: str


class OpponentsState(TypedDict):
    label: str
    choices: list[tuple[str, str]]  # a key and its words
    chosen: str


class VerdictState(TypedDict):
    board: BoardState
    story: list[TurnState]
    passes: tuple[Message, ...]
    opponents: OpponentsState
    chart: str
    sharing: SharingState


def _has_why(view: View, asked: Asked) -> bool:
    return len(view.legal_cards) > 1 and (asked == "best" or asked in view.legal_cards)


def why(view: View, asked: Asked, opponents: str) -> Showing | None:
    if not _has_why(view, asked):
        return None
    names, card = NAMES[: view.players], asked if isinstance(asked, Card) else None
    return Showing(imagine(advise(view, opponents), card, names), names)


def verdict_state(position: Position, asked: Asked, opponents: str) -> VerdictState:
    view, names = position.view, NAMES[: position.players]
    is_weighed = _has_why(view, asked)
    return {
        "board": {
            "layout": layout_state(view.layout, "spread", view.next_cards),
            "hand": [{"card": c, "playable": c in view.legal_cards} for c in sorted_hand(view)],
            "seats": [seat | {"dealer": False} for seat in seats_state(view, names, None)],
            "pot": view.pot if view.rules.uses_chips else None,
            "moves": 0,
            "last": None,
            "coach": _talk(view, asked, opponents),
            "buttons": [
                button("best", say("What is best?"), primary=not is_weighed and asked != "best"),
                button("why", SHOW_WHY, primary=is_weighed, enabled=is_weighed),
                button("play", say("Play on")),
                button("change", say("Change the position")),
            ],
        },
        "story": story_of(Stage(story=view.history[-TURNS_SHOWN:])),
        "passes": pass_facts(view),
        "opponents": {
            "label": say("Who are you playing against?"),
            "choices": [(key, _choice(key)) for key in (PERSON, *levels())],
            "chosen": opponents,
        },
        "chart": options_chart(hint(view, opponents, names=names)) if is_weighed else "",
        "sharing": {
            "title": say("Share this position"),
            "code": position_code(position),
            "about": say("A friend can open this code here or in Puzzles. It gives nothing away."),
            "copy": say("Copy the code"),
        },
    }


def _choice(opponents: str) -> Message:
    if opponents == PERSON:
        return say("People, who may be weak or strong")
    return say("Players like {whom}", whom=whom([opponents]))


def _talk(view: View, asked: Asked, opponents: str) -> Talk:
    names = NAMES[: view.players]
    if asked is None:
        return Talk(say("It is your turn. Tap any of your cards to hear what I think of it."))
    if asked == "best":
        return talk.answer(hint(view, opponents, names=names))
    if not (legality := explain(view, asked, names=names)).legal:
        return talk.refusal(legality)
    said = talk.verdict(grade(view, asked, opponents, names=names))
    is_praised = said.tone == "good" and len(view.legal_cards) > 1
    return replace(said, title=say("A good card")) if is_praised else said
