"""How a hand went: the luck, and apart from it the play."""

from collections.abc import Collection, Sequence
from statistics import mean
from typing import NamedTuple

from fantan.coach.own_play import Decision, OwnPlay
from fantan.coach.ranges import Range
from fantan.coach.words.chances import chance_range, chips_range, whom
from fantan.coach.words.phrases import about_chips
from fantan.engine.view import View
from fantan.locale.message import NOTHING, Message, Wording, say
from fantan.locale.phrases import Spelled, either, percent, sentences
from fantan.strategy.evaluation import Aim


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
_HELD_BACK = Wording(
    "You held back once, which is against the rules.",
    "You held back {count} times, which is against the rules.",
)
_ALL_GOOD = Wording(
    "You had one choice that mattered, and it was good.",
    "You had {count} choices that mattered, and every one was good.",
)
_SOME_GOOD = Wording(
    "You had {choices} choices that mattered, and made one good one.",
    "You had {choices} choices that mattered, and made {count} good ones.",
)
_NONE_GOOD = Wording(
    "You had one choice that mattered, and missed the best.",
    "You had {count} choices that mattered, and missed the best each time.",
)
_HELPED = Wording("You made one choice with help.", "You made {count} choices with help.")


def luck_kind(worth: float, other_deals: Sequence[float], stake: float) -> Message:
    beaten, par = mean(worth > other for other in other_deals), mean(other_deals)
    lead = (worth - par) / stake
    is_lucky, is_hard = beaten > 0.7 or lead > 0.15, beaten < 0.3 or lead < -0.15
    if is_lucky == is_hard:
        return say("You had ordinary cards.")
    return say("You had good cards.") if is_lucky else say("You had poor cards.")


def deal_text(worth: float, par: float, aim: Aim, opponents: Collection[str]) -> Message:
    if aim is Aim.CHIPS:
        ours = _ending(_THESE_CARDS, worth, whom=whom(opponents))
        return sentences(ours, _ending(_AN_AVERAGE_DEAL, par))
    return say(
        "With good play against {whom}, cards like these win {ours} of the time, "
        "and an average shuffle about {usual}.",
        whom=whom(opponents),
        ours=percent(worth),
        usual=percent(round(20 * par) / 20),
    )


def deal_range_text(spread: Range, aim: Aim) -> Message:
    if aim is Aim.CHIPS:
        return say(
            "With good play, cards like these are worth {chips} chips, "
            "depending on how well the others play.",
            chips=chips_range(spread),
        )
    return say(
        "With good play, cards like these win {chance} of the time, "
        "depending on how well the others play.",
        chance=chance_range(spread),
    )


def _ending(endings: _Endings, chips: float, **blanks: Message) -> Message:
    if abs(chips) < 0.25:
        return endings.even(**blanks)
    return (endings.up if chips > 0 else endings.down)(chips=about_chips(abs(chips)), **blanks)


def play_text(own: OwnPlay, hold_backs: int, aim: Aim) -> Message:
    held = _HELD_BACK(count=Spelled(hold_backs)) if hold_backs else NOTHING
    helped = _HELPED(count=Spelled(own.helped)) if own.helped else NOTHING
    if own.mattered:
        return sentences(held, _how_many_good(own.mattered), _worst(own.mattered, aim), helped)
    if own.decisions:
        return sentences(held, say("None of your own choices made much difference."), helped)
    all_luck = say("You never had two cards to choose from, so this hand was all luck.")
    return sentences(held, helped) or all_luck


def _how_many_good(decisions: Sequence[Decision]) -> Message:
    choices, good = Spelled(len(decisions)), Spelled(sum(not each.cost for each in decisions))
    if good == choices:
        return _ALL_GOOD(count=choices)
    return _SOME_GOOD(choices=choices, count=good) if good else _NONE_GOOD(count=choices)


def _worst(decisions: Sequence[Decision], aim: Aim) -> Message:
    if not (loss := max(each.given_up for each in decisions)):
        return NOTHING
    if aim is Aim.CHIPS:
        return say("The worst cost you {chips}.", chips=about_chips(loss))
    return say("The worst gave up {points} of win chance.", points=points_text(loss))


def points_text(loss: float) -> Message:
    """Win chance that was given up, as in "one point" or "14 points"."""
    return say("one point", "{count} points", count=Spelled(max(round(100 * loss), 1)))


def held_back_text(view: View) -> Message:
    barred = say("After that, you could not win.") if view.rules.hold_back_bars else ""
    passed = say("You passed when you could play {cards}.", cards=either(view.legal_cards))
    return sentences(passed, barred)


def tried_to_hold_back_text(view: View) -> Message:
    return say(
        "You first tried to pass when you could play {cards}.", cards=either(view.legal_cards)
    )
