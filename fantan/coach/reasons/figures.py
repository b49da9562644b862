"""What the coach says when only playing the hand out shows the difference."""

from fantan.coach.reasons.pair import Pair
from fantan.coach.units.units import UNITS
from fantan.coach.words.claim import Claim
from fantan.coach.words.phrases import name_of
from fantan.locale.message import NOTHING, Message
from fantan.locale.phrases import percent
from fantan.strategy.aims import Aim


def both_figures(pair: Pair, against_the_tips: bool = False) -> Message:
    """The win chances, if they are the point. Otherwise the aim's own, if it has words for them."""
    advice, aim = pair.advice, pair.advice.aim
    shown = Aim.WIN if advice.loses_by_winning_less(pair.worse.card) else aim
    results = UNITS[shown].results
    text = results.against_the_tips if against_the_tips else results.played_out
    return _with_figures(pair, text, shown) if text else NOTHING


def _with_figures(pair: Pair, text: Claim, shown: Aim) -> Message:
    better, worse = pair.better.card, pair.worse.card
    ours, theirs = (
        UNITS[shown].figure(after.win_chance if shown is Aim.WIN else after.expected)
        for after in map(pair.advice.evaluation.after, (better, worse))
    )
    return text(card=better, ours=ours, worse=worse, theirs=theirs)


def rivals_chances(pair: Pair) -> Message:
    """Nothing, unless the worse card makes a difference to the rival."""
    if not pair.has_rivals_figures:
        return NOTHING
    text = Claim(
        "{worse} lifts {name}’s chance from {less} to {more}.",
        true_if=lambda facts, worse, name, less, more: facts.lifts(
            name, facts.best, less, worse, more
        ),
    )
    name, (less, more) = name_of(pair.rival.seat, pair.names), map(percent, pair.rival.wins)
    return text(name=name, worse=pair.worse.card, less=less, more=more)


def another_does_better(pair: Pair) -> Message:
    """What is wrong with the worse card, for a reason that has no words of its own for that."""
    return _with_figures(pair, UNITS[pair.advice.aim].results.another, pair.advice.aim)
