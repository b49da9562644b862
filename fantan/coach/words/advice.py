"""A hint and a verdict: a sentence that names the cards, and then the reason."""

from collections.abc import Iterable

from fantan.coach.advice import Advice
from fantan.coach.effects import effect
from fantan.coach.reasons import Because, Ground, because, rule_of_thumb
from fantan.coach.ties import is_last_try, tie_between
from fantan.coach.words.message import Message, say
from fantan.coach.words.phrases import Names, about_chips, listing, sentences
from fantan.coach.words.reasons import blocks_to_keep, fault_text, reason_text
from fantan.coach.words.ties import tie_text
from fantan.engine.cards import Card, Cards, in_order

_BARRED = "You held back, so you cannot win this hand."
_UNLIKELY = 0.2
_CHEAPER = Ground.FEWER_CARDS, Ground.FEWER_PASSES


def hint_text(advice: Advice, why: Because | None, names: Names) -> Message:
    if not advice.others:
        return say("Play {card}. It is the only one of your cards that fits.", card=advice.card)
    if why is None and is_last_try(advice, advice.others[-1]):
        text = "This hand is very hard to win, but {card} is your best try."
        return sentences(say(text, card=advice.card), _contrast(advice, advice.others[-1], names))
    if why is None:
        text = (
            "Play {cards}: the chips come out about the same."
            if advice.counts_chips
            else "Play {cards}."
        )
        play = say(text, cards=listing([advice.card, *advice.equals], "or"))
        return sentences(play, _tie(advice, advice.view.legal_cards, names))
    kept = blocks_to_keep(advice, why)
    first = _for_chips(advice, why) if advice.counts_chips else _to_win(advice, why, kept)
    return sentences(first, reason_text(advice, why, names, kept))


def _to_win(advice: Advice, why: Because, kept: Cards) -> Message:
    if traps := in_order(advice.traps):
        text = (
            "Play {cards}, as {traps} are traps."
            if traps[1:]
            else "Play {cards}, as {traps} is a trap."
        )
    else:
        text = "Play {cards}, and keep {kept}." if kept else "Play {cards}."
    cards = listing([advice.card, *_as_good(advice, why)], "or")
    return say(text, cards=cards, traps=listing(traps), kept=listing(kept))


def _as_good(advice: Advice, why: Because) -> Cards:
    """The equals that the reason speaks for too."""
    if why.ground not in (Ground.FAR_CARDS, Ground.BLOCKING):
        return Cards()
    effects = (effect(advice.view, card) for card in advice.equals)
    return Cards(e.card for e in effects if rule_of_thumb(e, why.worse))


def _for_chips(advice: Advice, why: Because) -> Message:
    worse, traps = why.worse.card, in_order(advice.traps).without(why.worse.card)
    least, cards = advice.chips_behind(worse), Cards([worse])
    if traps and worse in advice.traps:
        text = "Play {card}, as {worse} are traps that each cost {chips} or more."
        least, cards = min(map(advice.chips_behind, advice.traps)), in_order(advice.traps)
    elif traps:
        text = "Play {card}: it is worth {chips} more than {worse}, and far more than {traps}."
    elif advice.view.cannot_win:
        text = "You held back and cannot win, so play {card}: it saves {chips} over {worse}."
    elif advice.evaluation.win_chance < _UNLIKELY and why.ground in _CHEAPER:
        text = "You are unlikely to win, so play {card}: it saves {chips} over {worse}."
    else:
        text = "Play {card}: it is worth {chips} more than {worse}."
    blanks = {"worse": listing(cards), "traps": listing(traps, "or")}
    return say(text, card=advice.card, chips=about_chips(least), **blanks)


def _tie(advice: Advice, cards: Iterable[Card], names: Names) -> str:
    return (
        _BARRED if advice.view.cannot_win else tie_text(advice, tie_between(advice, cards), names)
    )


def _contrast(advice: Advice, card: Card, names: Names) -> Message:
    """Why the advised card keeps more of a small chance."""
    return reason_text(advice, because(advice, card), names)


def praise_text(advice: Advice, card: Card, why: Because | None, names: Names) -> Message:
    """`why` is what speaks for this card against a worse one, if anything does."""
    if why is None and card == advice.card and is_last_try(advice, advice.others[-1]):
        text = "{card} is your best try, in a hand that is very hard to win."
        return sentences(say(text, card=card), _contrast(advice, advice.others[-1], names))
    if why is None and is_last_try(advice, card):
        text = (
            "{card} costs little, as this hand is very hard to win, but {best} was your best try."
        )
        return sentences(say(text, card=card, best=advice.card), _contrast(advice, card, names))
    if why is None:
        other = advice.equals[0] if card == advice.card else advice.card
        text = (
            "{card} is worth about as many chips as {other}."
            if advice.counts_chips
            else "{card} is about as good as {other}."
        )
        return sentences(say(text, card=card, other=other), _tie(advice, [card, other], names))
    first, kept = say("{card} is a good choice.", card=card), blocks_to_keep(advice, why)
    if advice.counts_chips:
        chips = about_chips(advice.chips_behind(why.worse.card) - advice.chips_behind(card))
        text = "{card} is a good choice, worth {chips} more than {worse}."
        first = say(text, card=card, chips=chips, worse=why.worse.card)
    return sentences(first, reason_text(advice, why, names, kept))


def correction_text(advice: Advice, why: Because, names: Names) -> Message:
    text = "{better} was better than {worse}."
    if advice.counts_chips:
        text = "{better} was worth {chips} more than {worse}."
    chips = about_chips(advice.chips_behind(why.worse.card))
    first = say(text, better=why.better.card, worse=why.worse.card, chips=chips)
    return sentences(first, reason_text(advice, why, names))


def doubt_text(advice: Advice, why: Because, names: Names) -> Message:
    """Says what is wrong, and leaves the better card to be found."""
    chips = about_chips(advice.chips_behind(why.worse.card))
    cost = say("It costs you {chips}.", chips=chips) if advice.counts_chips else ""
    return sentences(fault_text(advice, why, names), cost)


def forced_text(card: Card | None) -> Message:
    if card is None:
        return say("None of your cards fits, so there is no choice to grade.")
    text = "{card} is the only one of your cards that fits, so there is no choice to grade."
    return say(text, card=card)
