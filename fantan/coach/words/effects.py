"""What a card does when it is played."""

from fantan.coach.effects import Effect
from fantan.coach.words.phrases import few, yours
from fantan.engine.cards import SEVEN
from fantan.engine.naming import card_count, suit_count
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import listing


def what_it_does(does: Effect) -> Message:
    """One card on its own: what it frees, and what it gives away."""
    if does.needs and does.unblocks:
        text = Wording(
            "{card} starts the way to {your_far}, but also opens {blocked} for the others."
        )
    elif does.needs:
        text = Wording("{card} starts the way to {your_far}.")
    elif does.unblocks and does.frees:
        text = Wording("{card} frees {your_freed}, but opens {blocked} for the others.")
    elif does.unblocks:
        text = Wording("{card} opens {blocked} for the others, and nothing for you.")
    else:
        return gives_nothing(does)
    return about(does, text)


def gives_nothing(does: Effect) -> Message:
    """For a card that lets nobody else play."""
    if does.frees:
        return about(does, Wording("{card} gives nothing away, because you have what comes next."))
    return about(does, Wording("{card} gives nothing away, because it is the end of the line."))


def its_merit(does: Effect) -> Message:
    """The best that can be said of a card."""
    if does.needs:
        return about(does, Wording("{card} starts the way to {your_far}."))
    if does.unblocks[3:] and not does.frees:
        return about(does, Wording("{card} opens {blocked} for the others."))
    if does.unblocks and not does.frees:
        return about(does, Wording("{card} opens only {blocked} for the others."))
    return (
        about(does, Wording("{card} frees {your_freed}.")) if does.unblocks else what_it_does(does)
    )


def about(does: Effect, sentence: Wording, **more: object) -> Message:
    """Fills in the blanks for a card and what it does."""
    return sentence(
        card=does.card,
        far=listing(does.far_cards),
        your_far=yours(does.far_cards),
        your_freed=yours(does.frees),
        needed=few(does.needs),
        blocked=blocked_by(does),
        **more,
    )


def how_many(does: Effect) -> Message:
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


def can_wait(better: Effect, worse: Effect) -> Message:
    """Why the worse card is in less of a hurry than one that leads to a far card."""
    if worse.is_spare:
        return about(worse, Wording("{card} would bring you no help, so it can wait."))
    if not worse.opens:
        return about(worse, Wording("{card} is safe, but brings you no help yet, so it can wait."))
    fewer_needed = len(better.needs) - len(worse.needs)
    if fewer_needed < 2 and len(worse.end_cards) < len(better.end_cards):
        return about(worse, Wording("{card} leads to fewer of your end cards."))
    if fewer_needed < 2 and len(worse.frees) < len(better.frees):
        return about(worse, Wording("{card} leads to fewer of your cards."))
    text = Wording("{card} can wait, as {your_far} will need only {cards} from them.")
    return about(worse, text, cards=card_count(len(worse.needs)))
