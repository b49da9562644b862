"""How a hand went: the luck, and apart from it the play."""

from collections.abc import Sequence
from statistics import mean

from fantan.coach.words.phrases import about_chips, counted
from fantan.engine.view import View
from fantan.locale.message import Message, say
from fantan.locale.phrases import Spelled, either, percent, sentences
from fantan.strategy.evaluation import Aim


def luck_text(worth: float, other_deals: Sequence[float], aim: Aim, stake: float) -> Message:
    beaten, par = mean(worth > other for other in other_deals), mean(other_deals)
    lead = (worth - par) / stake
    is_lucky, is_hard = beaten > 0.7 or lead > 0.15, beaten < 0.3 or lead < -0.15
    kind = "an ordinary" if is_lucky == is_hard else "a lucky" if is_lucky else "a hard"
    if aim is Aim.CHIPS:
        text = (
            "You had {kind} deal. With good play, cards like these end {ours} on average. "
            "An average deal at this table ends {usual}."
        )
        return say(text, kind=kind, ours=_up_or_down(worth), usual=_up_or_down(par))
    text = (
        "You had {kind} deal. With good play, cards like these win {ours} of the time, "
        "and an average deal at this table about {usual}."
    )
    return say(text, kind=kind, ours=percent(worth), usual=percent(round(20 * par) / 20))


def _up_or_down(chips: float) -> str:
    if abs(chips) < 0.25:
        return "about even"
    return f"{about_chips(chips)} up" if chips > 0 else f"{about_chips(-chips)} down"


def play_text(losses: Sequence[float], hold_backs: int, aim: Aim) -> Message:
    times = "once" if hold_backs == 1 else counted(hold_backs, "time")
    held = f"You held back {times}, which is against the rules." if hold_backs else ""
    if not losses:
        return Message(held or "You never had two cards to choose from, so this hand was all luck.")
    had, good = f"You had {counted(len(losses), 'choice')}", losses.count(0)
    if good == len(losses):
        return sentences(held, f"{had}, and {'it was' if good == 1 else 'every one was'} good.")
    made = f"made {counted(good, 'good one')}" if good else "missed the best each time"
    if aim is Aim.CHIPS:
        worst = say("The worst cost you {chips}.", chips=about_chips(max(losses)))
    else:
        worst = say("The worst gave up {points} of win chance.", points=points_text(max(losses)))
    return sentences(held, f"{had}, and {made}.", worst)


def points_text(loss: float) -> Message:
    """Win chance that was given up, as in "one point" or "14 points"."""
    return say("one point", "{count} points", count=Spelled(max(round(100 * loss), 1)))


def held_back_text(view: View) -> Message:
    barred = "After that, you could not win." if view.rules.hold_back_bars else ""
    passed = say("You passed when you could play {cards}.", cards=either(view.legal_cards))
    return sentences(passed, barred)
