"""How a hand went: the luck, and apart from it the play."""

from collections.abc import Sequence
from statistics import mean

from fantan.coach.words.message import Message, say
from fantan.coach.words.phrases import counted, listing, percent, sentences
from fantan.engine.view import View


def luck_text(deal_chance: float, other_deals: Sequence[float]) -> Message:
    beaten = mean(deal_chance > other for other in other_deals)
    lead = deal_chance - mean(other_deals)
    is_lucky, is_hard = beaten > 0.7 or lead > 0.15, beaten < 0.3 or lead < -0.15
    kind = "an ordinary" if is_lucky == is_hard else "a lucky" if is_lucky else "a hard"
    return Message(
        f"You had {kind} deal. With good play, cards like these win {percent(deal_chance)} "
        f"of the time, and an average deal at this table about "
        f"{percent(round(20 * mean(other_deals)) / 20)}."
    )


def play_text(losses: Sequence[float], hold_backs: int) -> Message:
    times = "once" if hold_backs == 1 else counted(hold_backs, "time")
    held = f"You held back {times}, which is against the rules." if hold_backs else ""
    if not losses:
        return Message(held or "You never had two cards to choose from, so this hand was all luck.")
    had, good = f"You had {counted(len(losses), 'choice')}", losses.count(0)
    if good == len(losses):
        return sentences(held, f"{had}, and {'it was' if good == 1 else 'every one was'} good.")
    made = f"made {counted(good, 'good one')}" if good else "missed the best each time"
    points = points_text(max(losses))
    return sentences(held, f"{had}, and {made}.", f"The worst gave up {points} of win chance.")


def points_text(loss: float) -> str:
    """Win chance that was given up, as in "one point" or "14 points"."""
    return counted(max(round(100 * loss), 1), "point")


def held_back_text(view: View) -> Message:
    barred = "After that, you could not win." if view.rules.hold_back_bars else ""
    passed = say("You passed when you could play {cards}.", cards=listing(view.legal_cards, "or"))
    return sentences(passed, barred)
