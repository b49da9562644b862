"""Chips won minus chips paid, in words."""

from typing import NamedTuple

from fantan.coach.units.shared import ANOTHER_DOES_BETTER, AS_GOOD, PRICE, WORST
from fantan.coach.units.unit import Results, Unit, Verdicts
from fantan.coach.words.claim import Claim
from fantan.coach.words.phrases import about_chips
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import sentences, signed


class _Endings(NamedTuple):
    """For the chips that a deal ends with."""

    up: Wording
    even: Wording
    down: Wording


_THESE_CARDS = _Endings(
    Wording("With good play against {whom}, cards like these end {chips} up on average."),
    Wording("With good play against {whom}, cards like these end about even on average."),
    Wording("With good play against {whom}, cards like these end {chips} down on average."),
)
_AN_AVERAGE_DEAL = _Endings(
    Wording("An average shuffle at this table ends {chips} up."),
    Wording("An average shuffle at this table ends about even."),
    Wording("An average shuffle at this table ends {chips} down."),
)


def _deal(worth: float, par: float, whom: Message) -> Message:
    return sentences(_ending(_THESE_CARDS, worth, whom=whom), _ending(_AN_AVERAGE_DEAL, par))


def _ending(endings: _Endings, chips: float, **blanks: Message) -> Message:
    if abs(chips) < 0.25:
        return endings.even(**blanks)
    return (endings.up if chips > 0 else endings.down)(chips=about_chips(abs(chips)), **blanks)


_WORTH_MORE = Claim(
    "{card} is a good choice, worth {amount} more than {other}.",
    true_if=lambda facts, card, amount, other: facts.is_worth(card, amount, other),
)

CHIPS = Unit(
    gap=about_chips,
    figure=signed,
    column="{:>5} chips",
    verdicts=Verdicts(
        good=_WORTH_MORE,
        edge_found=_WORTH_MORE,
        edge_missed=Claim(
            "{other} is fine, though {card} was worth {amount} more.",
            true_if=lambda facts, other, card, amount: (
                facts.edges(card, other) and facts.is_worth(card, amount, other)
            ),
        ),
        level=Claim("{card} is worth about as many chips as {other}.", true_if=AS_GOOD.true_if),
        correction=Claim(
            "{card} was worth {amount} more than {other}.", true_if=_WORTH_MORE.true_if
        ),
        recap=Wording("Last turn, {card} was worth {amount} more than {other}."),
        price=PRICE,
        on_average=Wording("On average, {card} is worth {amount} more."),
    ),
    results=Results(
        another=ANOTHER_DOES_BETTER,
        brief=Claim(
            "It should leave you with more chips.",
            true_if=lambda facts: facts.aim == "chips" and facts.beats_any(facts.it),
        ),
        brief_another=Claim(
            "Another card should leave you with more chips.",
            true_if=lambda facts: facts.aim == "chips" and facts.beats(facts.best, facts.played),
        ),
    ),
    task=say("Play the card that leaves you most chips."),
    question=say("Which card leaves you most chips?"),
    odds=Wording(
        "In {better} out of 100, {card} leaves you with more chips than {other}. "
        "In {worse}, it leaves you with fewer."
    ),
    options_title=Wording("Chips from here on, against {whom}"),
    options_note=say("Chips won minus chips paid, on average. The upright line is zero."),
    line_title=Wording("What your hand is worth in chips, against {whom}"),
    line_note=say("It counts your chips so far, and those that you can still expect."),
    line_spoken=Wording("Chips, turn by turn: {values}"),
    deal=_deal,
    deal_range=Wording(
        "With good play, cards like these are worth {range} chips, "
        "depending on how well the others play."
    ),
    worst=WORST,
)
