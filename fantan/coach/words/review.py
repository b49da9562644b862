"""How a hand went: the luck, and apart from it the play."""

from collections.abc import Sequence
from statistics import mean

from fantan.coach.own_play import Decision, OwnPlay
from fantan.engine.view import View
from fantan.locale.message import NOTHING, Message, Wording, say
from fantan.locale.phrases import Spelled, either, sentences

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
    """From scores, of which more is better."""
    beaten, par = mean(worth > other for other in other_deals), mean(other_deals)
    lead = (worth - par) / stake
    is_lucky, is_hard = beaten > 0.7 or lead > 0.15, beaten < 0.3 or lead < -0.15
    if is_lucky == is_hard:
        return say("You had ordinary cards.")
    return say("You had good cards.") if is_lucky else say("You had poor cards.")


def play_text(own: OwnPlay, hold_backs: int, worst: Message) -> Message:
    held = _HELD_BACK(count=Spelled(hold_backs)) if hold_backs else NOTHING
    helped = _HELPED(count=Spelled(own.helped)) if own.helped else NOTHING
    if own.mattered:
        return sentences(held, _how_many_good(own.mattered), worst, helped)
    if own.decisions:
        return sentences(held, say("None of your own choices made much difference."), helped)
    all_luck = say("You never had two cards to choose from, so this hand was all luck.")
    return sentences(held, helped) or all_luck


def _how_many_good(decisions: Sequence[Decision]) -> Message:
    choices, good = Spelled(len(decisions)), Spelled(sum(not each.cost for each in decisions))
    if good == choices:
        return _ALL_GOOD(count=choices)
    return _SOME_GOOD(choices=choices, count=good) if good else _NONE_GOOD(count=choices)


def held_back_text(view: View) -> Message:
    is_barred = view.rules.hold_back_bars and view.winner is None
    barred = say("After that, you could not win.") if is_barred else ""
    passed = say("You passed when you could play {cards}.", cards=either(view.legal_cards))
    return sentences(passed, barred)


def tried_to_hold_back_text(view: View) -> Message:
    return say(
        "You first tried to pass when you could play {cards}.", cards=either(view.legal_cards)
    )
