"""Show me why: one imagined deal, played once with the coach's card and once with another."""

from collections.abc import Mapping
from dataclasses import dataclass

from fantan.coach.advice import Advice
from fantan.coach.effects import effect
from fantan.coach.reasons.because import main_reason
from fantan.coach.why.lines import Line
from fantan.coach.why.words import NOT_FOUND, captions, deal_text, odds_text
from fantan.coach.words.phrases import Names
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError
from fantan.engine.view import View
from fantan.locale.message import Message, say


@dataclass(frozen=True)
class Story:
    line: Line
    captions: Mapping[int, Message]  # by turns taken; the last one says how the hand ends


@dataclass(frozen=True, kw_only=True)
class Imagined:
    view: View
    stories: tuple[Story, ...]  # the advised card's and the other's; none if no deal was found
    is_tie: bool
    text: Message  # about the deal, before any card is played
    odds: Message  # how often the choice matters


def imagine(advice: Advice, card: Card | None = None, names: Names = None) -> Imagined:
    """Sets the advised card against `card`, or else against the one that the hint speaks of.

    The same position always gets the same deal.
    """
    from fantan.coach.why.typical import typical  # NumPy loads only when it is needed

    if not advice.others:
        raise FanTanError(say("Only one card fits here, so there is nothing to compare it with."))
    if card is None or card == advice.card:
        card = _spoken_of(advice)
    found = typical(advice, card)
    forecast = found.forecast
    return Imagined(
        view=advice.view,
        stories=tuple(Story(line, captions(line, advice, names)) for line in found.lines),
        is_tie=forecast.why is None,
        text=deal_text(found.lines[0], forecast.why, names) if found.lines else NOT_FOUND,
        odds=odds_text(advice, card, found.odds, is_tie=forecast.why is None),
    )


def _spoken_of(advice: Advice) -> Card:
    if why := main_reason(advice):
        return why.pair.worse.card
    if advice.has_an_edge(advice.others[-1]):
        return advice.others[-1]
    return min(advice.equals, key=lambda card: effect(advice.view, card).worth)
