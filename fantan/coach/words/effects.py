"""What a card does when it is played."""

from functools import lru_cache

from fantan.coach.effects import Effect
from fantan.coach.words.claim import Claim
from fantan.coach.words.phrases import few, yours
from fantan.engine.cards import SEVEN
from fantan.engine.naming import card_count, suit_count
from fantan.locale.message import Message, say
from fantan.locale.phrases import listing


def what_it_does(does: Effect) -> Message:
    """One card on its own: what it frees, and what it gives away."""
    if not does.unblocks:
        return its_merit(does)
    if does.needs:
        text = Claim(
            "{card} leads to {your_far}, but also opens {blocked} for the others.",
            true_if=lambda facts, card, your_far, blocked: (
                your_far == facts.far(card) and blocked == facts.unblocks(card)
            ),
        )
    elif does.frees:
        text = Claim(
            "{card} frees {your_freed}, but opens {blocked} for the others.",
            true_if=lambda facts, card, your_freed, blocked: (
                your_freed == facts.frees(card) and blocked == facts.unblocks(card)
            ),
        )
    else:
        text = Claim(
            "{card} opens {blocked} for the others, and nothing for you.",
            true_if=lambda facts, card, blocked: (
                blocked == facts.unblocks(card) and not facts.frees(card)
            ),
        )
    return about(does, text)


def its_merit(does: Effect) -> Message:
    """The best that can be said of a card."""
    if does.is_spare:
        return gives_nothing(does)
    if does.needs:
        text = Claim(
            "{card} leads to {your_far}.",
            true_if=lambda facts, card, your_far: your_far == facts.far(card),
        )
    elif does.frees:
        text = Claim(
            "{card} frees {your_freed}.",
            true_if=lambda facts, card, your_freed: your_freed == facts.frees(card),
        )
    elif len(does.unblocks) > 3:
        text = Claim(
            "{card} opens {blocked} for the others.",
            true_if=lambda facts, card, blocked: blocked == facts.unblocks(card),
        )
    else:
        text = Claim(
            "{card} opens only {blocked} for the others.",
            true_if=lambda facts, card, blocked: blocked == facts.unblocks(card),
        )
    return about(does, text)


def gives_nothing(does: Effect) -> Message:
    """For a card that lets nobody else play."""
    if does.frees:
        text = Claim(
            "{card} gives nothing away: you have what comes next.",
            true_if=lambda facts, card: facts.frees(card) and not facts.lets_in(card),
        )
    else:
        text = Claim(
            "{card} gives nothing away: nothing comes after it.",
            true_if=lambda facts, card: not facts.behind(card),
        )
    return about(does, text)


def can_wait(better: Effect, worse: Effect) -> Message:
    """Why the worse card is in less of a hurry. It follows a sentence about the better one."""
    needs_about_as_much = len(better.needs) - len(worse.needs) < 2
    if worse.is_spare:
        text = Claim(
            "{card} brings you no help, so it can wait.",
            true_if=lambda facts, card: not facts.needs(card),
        )
    elif not worse.opens:
        text = Claim(
            "{card} brings you no help yet, so it can wait.",
            true_if=lambda facts, card: facts.frees(card) and not facts.lets_in(card),
        )
    elif needs_about_as_much and len(worse.end_cards) < len(better.end_cards):
        text = Claim(
            "{card} leads to fewer of your end cards.",
            true_if=lambda facts, card: len(facts.ends(card)) < len(facts.ends(facts.last.card)),
        )
    elif needs_about_as_much and len(worse.frees) < len(better.frees):
        text = Claim(
            "{card} leads to fewer of your cards.",
            true_if=lambda facts, card: len(facts.frees(card)) < len(facts.frees(facts.last.card)),
        )
    else:
        text = Claim(
            "{card} can wait: {your_far} will need only {cards}.",
            true_if=lambda facts, card, your_far, cards: (
                your_far == facts.far(card)
                and cards == len(facts.needs(card)) < len(facts.needs(facts.last.card))
            ),
        )
    return about(worse, text, cards=card_count(len(worse.needs)))


def about(does: Effect, sentence: Claim, **more: object) -> Message:
    """Fills in the blanks for a card and what it does."""
    return sentence(**_blanks(does), **more)


@lru_cache(maxsize=32)
def _blanks(does: Effect) -> dict[str, object]:
    return {
        "card": does.card,
        "far": listing(does.far_cards),
        "your_far": yours(does.far_cards),
        "your_freed": yours(does.frees),
        "needed": few(does.needs),
        "blocked": blocked_by(does),
    }


def both_open(does: Effect, other: Effect) -> Message:
    """What two blocks give away, side by side."""
    if len(does.unblocks) == len(other.unblocks):
        text = Claim(
            "{card} and {second} each open {cards} for the others.",
            true_if=lambda facts, card, second, cards: (
                cards == len(facts.unblocks(card)) == len(facts.unblocks(second))
            ),
        )
        return about(does, text, second=other.card, cards=card_count(len(does.unblocks)))
    text = Claim(
        "{card} opens {some} for the others, and {second} opens {more}.",
        true_if=lambda facts, card, some, second, more: (
            some == facts.unblocks(card) and more == facts.unblocks(second)
        ),
    )
    return about(does, text, some=_how_many(does), second=other.card, more=_how_many(other))


def _how_many(does: Effect) -> Message:
    """What a card opens, in fewer words, for a sentence that speaks of two cards."""
    count = len(does.unblocks)
    return suit_count(count, does.card.suit) if 1 < count < 5 else blocked_by(does)


def blocked_by(does: Effect) -> Message:
    """A seven holds back both its sides, so say which one is meant."""
    if does.card.rank != SEVEN or not does.frees or not does.unblocks:
        return few(does.unblocks)
    if does.unblocks[0].rank > SEVEN:
        return say("all the high {suit}", suit=does.card.suit.word)
    return say("all the low {suit}", suit=does.card.suit.word)
