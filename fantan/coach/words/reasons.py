"""Why one card does better than another: what follows from it, and what would otherwise."""

from fantan.coach.advice import Advice
from fantan.coach.effects import Effect, effect
from fantan.coach.race import most_stuck
from fantan.coach.reasons import IN_CHIPS, Because, Ground
from fantan.coach.words.chips import PAYING, chips_text
from fantan.coach.words.effects import (
    about,
    can_wait,
    gives_nothing,
    how_many,
    its_merit,
    what_it_does,
)
from fantan.coach.words.phrases import Names, few, name_of
from fantan.coach.words.rivals import (
    ally_text,
    goes_out_text,
    holding_text,
    risk_text,
    rival_text,
    squeeze_text,
)
from fantan.engine.cards import NO_CARDS, SEVEN, Cards, in_order
from fantan.engine.naming import card_count
from fantan.engine.view import View
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import listing, percent, sentences

_FAR = Wording(
    "Your {far} must wait for {needed} from the others, and {card} starts the way.",
    "Your {far} must wait for {needed} from the others, and {card} starts the way.",
)
_FAR_AT_A_PRICE = Wording(
    "Your {far} must wait for {needed}, and {card} starts the way, though it helps the others too.",
    "Your {far} must wait for {needed}, and {card} starts the way, though it helps the others too.",
)


def reason_text(
    advice: Advice, why: Because, names: Names, kept: Cards = NO_CARDS, offered: Cards = NO_CARDS
) -> Message:
    """Two sentences at most.

    `kept` are blocks to speak of together, in place of the worse card, and `offered` are the cards
    that the hint sets beside the better one.
    """
    better, worse = why.better, why.worse
    match why.ground:
        case Ground.FAR_CARDS:
            gives_more = len(worse.unblocks) > (len(better.unblocks) if worse.needs else 0)
            given = _gives_away(advice, why, kept, names) if gives_more else None
            return sentences(_far(better), given or can_wait(better, worse))
        case Ground.BLOCKING:
            # If a card that gives away little is worse too, the far card is the reason for that.
            is_urgent = better.needs and len(kept) < len(advice.worse) and not better.unblocks
            merit = _far(better) if is_urgent and advice.worse[1:] else its_merit(better)
            spare = [card for card in offered if not effect(advice.view, card).opens]
            if spare and better.unblocks and not better.frees:
                text = Wording("{spare} gives nothing away, and {card} opens only {blocked}.")
                merit = about(better, text, spare=spare[0])
            return sentences(merit, _gives_away(advice, why, kept, names))
        case Ground.TOO_SOON:
            return sentences(gives_nothing(better), _too_soon(worse))
        case Ground.SAFE_MOVES:
            text = Wording(
                "{card} gives you more moves: {run}. "
                "While you play those, you can keep {worse} and make the others wait."
            )
            return about(better, text, run=listing(better.run), worse=worse.card)
        case Ground.NO_HURRY:
            return _no_hurry(advice.view, better, worse)
        case Ground.SURE_WIN:
            text = Wording("After {card} you can go out first, whatever the others hold.")
            return sentences(about(better, text), risk_text(why, names))
        case Ground.SQUEEZE:
            return squeeze_text(why, names)
        case Ground.RIVAL:
            return rival_text(advice, why, names)
        case Ground.ALLY:
            return ally_text(why, names)
        case ground if ground in IN_CHIPS:
            return chips_text(advice, why, names)
    return _played_out(advice, why, names)


def blocks_to_keep(advice: Advice, why: Because) -> Cards:
    """The worse cards that give away more, if the reason is about one of them."""
    effects = (effect(advice.view, card) for card in advice.worse)
    blocks = (does for does in effects if len(does.unblocks) > len(why.better.unblocks))
    cards = Cards(does.card for does in blocks if not does.needs or does == why.worse)
    is_about_them = why.ground in (Ground.BLOCKING, Ground.FAR_CARDS) and why.worse.card in cards
    return cards if is_about_them else NO_CARDS


def _far(better: Effect) -> Message:
    return about(better, _FAR_AT_A_PRICE if better.unblocks else _FAR, count=len(better.far_cards))


def _gives_away(advice: Advice, why: Because, kept: Cards, names: Names) -> Message:
    """What the worse card opens, and with it the next worst block, unless only one is a trap."""
    better, worse, rival = why.better, why.worse, why.rival
    rest = [c for c in kept.without(worse.card) if c in advice.traps or not advice.traps]
    if rival and any(len(effect(advice.view, c).unblocks) > len(worse.unblocks) for c in rest):
        rest = []  # the counts would point the wrong way
    if rest and better.needs and not any(effect(advice.view, card).frees for card in kept):
        text = Wording("{cards} open the way for the others, and do nothing for you.")
        return text(cards=listing(in_order(kept)))
    if rest:
        second = effect(advice.view, rest[-1])
        text = Wording("{card} opens {some} for the others, and {second} opens {more}.")
        if len(second.unblocks) == len(worse.unblocks):
            each = card_count(len(worse.unblocks))
            text = Wording("{card} and {second} each open {cards} for the others.")
            return about(worse, text, second=second.card, cards=each)
        return about(worse, text, some=how_many(worse), second=second.card, more=how_many(second))
    if rival:
        text = Wording(
            "{card} opens {blocked}, and {name}, with only {left} left, is probably waiting there."
        )
        left = card_count(rival.cards_left)
        return about(worse, text, name=name_of(rival.seat, names), left=left)
    if not better.frees and 0 < len(better.unblocks) < len(worse.unblocks) and not worse.needs:
        return about(worse, Wording("{card} gives them more: {blocked}."))
    return what_it_does(worse)


def _too_soon(worse: Effect) -> Message:
    text = Wording(
        "{card} opens {opened} for the others, and this time that helps them more than you."
    )
    opened = few(worse.opens) if worse.card.rank != SEVEN else card_count(len(worse.opens))
    return about(worse, text, opened=opened)


def _no_hurry(view: View, better: Effect, worse: Effect) -> Message:
    if better.needs:
        text = Wording(
            "{card} leads to {your_far}, but opens more for the others than {better} does."
        )
        return sentences(its_merit(better), about(worse, text, better=better.card))
    text = Wording(
        "{card} opens more for the others than {better} does. "
        "Your {stuck} has to wait anyway, so there is no hurry to start the way to {your_far}."
    )
    return about(worse, text, better=better.card, stuck=most_stuck(view))


def _played_out(advice: Advice, why: Because, names: Names) -> Message:
    better, worse = why.better, why.worse
    ours, theirs = (percent(advice.evaluation.chance(does.card)) for does in (better, worse))
    text = Wording(
        "When I play this hand out, {card} wins {ours} of the time, and {worse} {theirs}."
    )
    if why.idea and worse.worth > better.worth:
        text = Wording(
            "The usual tips pick {worse}, but played out it wins {theirs}, and {card} {ours}."
        )
    score = about(better, text, ours=ours, worse=worse.card, theirs=theirs)
    if why.idea and better.needs:
        return sentences(its_merit(better), score)
    return sentences(score, goes_out_text(why, names))


def fault_text(advice: Advice, why: Because, names: Names) -> Message:
    """What is wrong with the worse card, without naming the better one."""
    better, worse, rival = why.better, why.worse, why.rival
    match why.ground:
        case Ground.BLOCKING:
            return what_it_does(worse)
        case Ground.FAR_CARDS if 0 < len(worse.needs) < len(better.needs):
            text = Wording("But you wait for more, {cards}, before you can play {far}.")
            cards = card_count(len(better.needs))
            return sentences(its_merit(worse), about(better, text, cards=cards))
        case Ground.FAR_CARDS:
            return about(better, Wording("{worse} does nothing for {your_far}."), worse=worse.card)
        case Ground.RIVAL if rival and why.has_a_chain:
            text = Wording("{card} opens the way for {name}.")
            opens = about(worse, text, name=name_of(rival.seat, names))
            return sentences(holding_text(advice.view, rival, why.tell, names), opens)
        case Ground.TOO_SOON | Ground.NO_HURRY:
            return _too_soon(worse)
        case Ground.SQUEEZE:
            return squeeze_text(why, names)
        case Ground.SURE_WIN | Ground.RIVAL:
            return risk_text(why, names)
        case ground if ground in IN_CHIPS:
            return about(worse, PAYING[ground])
    if advice.counts_chips:
        return say("Another card does better when I play this hand out.")
    ours, theirs = (percent(advice.evaluation.chance(does.card)) for does in (better, worse))
    text = Wording("{card} wins {theirs} of the time from here, and another card wins {ours}.")
    return about(worse, text, theirs=theirs, ours=ours)
