"""What a card does when it is played."""

from fantan.coach.effects import Effect
from fantan.coach.words.phrases import counted, few
from fantan.engine.cards import SEVEN
from fantan.locale.message import Message, say
from fantan.locale.phrases import listing


def what_it_does(does: Effect) -> Message:
    """One card on its own: what it frees, and what it gives away."""
    if does.needs and does.unblocks:
        text = "{card} starts the way to your {far}, but also opens {blocked} for the others."
    elif does.needs:
        text = "{card} starts the way to your {far}."
    elif does.unblocks and does.frees:
        text = "{card} frees your {freed}, but opens {blocked} for the others."
    elif does.unblocks:
        text = "{card} opens {blocked} for the others, and nothing for you."
    else:
        return gives_nothing(does)
    return about(does, text)


def gives_nothing(does: Effect) -> Message:
    """For a card that lets nobody else play."""
    if does.frees:
        return about(does, "{card} gives nothing away, because you have what comes next.")
    return about(does, "{card} gives nothing away, because it is the end of the line.")


def its_merit(does: Effect) -> Message:
    """The best that can be said of a card."""
    if does.needs:
        return about(does, "{card} starts the way to your {far}.")
    if does.unblocks[3:] and not does.frees:
        return about(does, "{card} opens {blocked} for the others.")
    if does.unblocks and not does.frees:
        return about(does, "{card} opens only {blocked} for the others.")
    return about(does, "{card} frees your {freed}.") if does.unblocks else what_it_does(does)


def about(does: Effect, sentence: str, **more: object) -> Message:
    """Fills in the blanks for a card and what it does."""
    own = {"card": does.card, "far": listing(does.far_cards), "freed": listing(does.frees)}
    return say(sentence, **own, needed=few(does.needs), blocked=blocked_by(does), **more)


def how_many(does: Effect) -> str:
    """What a card opens, in fewer words, for a sentence that speaks of two cards."""
    count, suit = len(does.unblocks), does.card.suit.word[:-1]
    return counted(count, suit) if 1 < count < 5 else blocked_by(does)


def blocked_by(does: Effect) -> str:
    """A seven holds back both its sides, so say which one is meant."""
    if does.card.rank != SEVEN or not does.frees or not does.unblocks:
        return few(does.unblocks)
    return f"all the {'high' if does.unblocks[0].rank > SEVEN else 'low'} {does.card.suit.word}"


def can_wait(better: Effect, worse: Effect) -> Message:
    """Why the worse card is in less of a hurry than one that leads to a far card."""
    if worse.is_spare:
        return about(worse, "{card} would bring you no help, so it can wait.")
    if not worse.opens:
        return about(worse, "{card} is safe, but brings you no help yet, so it can wait.")
    fewer_needed = len(better.needs) - len(worse.needs)
    if fewer_needed < 2 and len(worse.end_cards) < len(better.end_cards):
        return about(worse, "{card} leads to fewer of your end cards.")
    if fewer_needed < 2 and len(worse.frees) < len(better.frees):
        return about(worse, "{card} leads to fewer of your cards.")
    text = "{card} can wait, as your {far} will need only {count} from them."
    return about(worse, text, count=counted(len(worse.needs), "card"))
