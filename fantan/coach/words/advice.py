"""A hint and a verdict: a sentence that names the cards, and then the reason."""

from collections.abc import Iterable
from typing import NamedTuple

from fantan.coach.advice import Advice
from fantan.coach.effects import effect, gives_no_more
from fantan.coach.reasons import Because, Ground, because, rule_of_thumb
from fantan.coach.ties import EVEN_HANDED, has_an_edge, is_all_but_lost, tie_between
from fantan.coach.words.phrases import Names, about_chips
from fantan.coach.words.reasons import blocks_to_keep, fault_text, reason_text
from fantan.coach.words.ties import tie_text
from fantan.engine.cards import Card, Cards, in_order
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import either, listing, sentences

_BARRED = say("You held back, so you cannot win this hand.")
_PLAY = Wording("Play {cards}.")
_LEVEL_IN_CHIPS = Wording("Play {cards}: the chips come out about the same.")
_WORTH_MORE = Wording("{best} is a good choice, worth {chips} more than {other}.")
_UNLIKELY = 0.2
_CHEAPER = Ground.FEWER_CARDS, Ground.FEWER_PASSES


class _Openings(NamedTuple):
    """For a card that is a little better than another."""

    to_win: Wording
    in_chips: Wording
    all_but_lost: Wording


_EDGE_HINTS = _Openings(
    Wording("Play {top}, though {rest} would be nearly as good."),
    Wording("Play {top}, though {other} is worth only {chips} less."),
    Wording("This hand is very hard to win, but {best} is your best try."),
)
_EDGE_FOUND = _Openings(
    Wording("{best} is a good choice, a little better than {other}."),
    _WORTH_MORE,
    Wording("{best} is your best try, in a hand that is very hard to win."),
)
_EDGE_MISSED = _Openings(
    Wording("{other} is fine, though {best} was a little better."),
    Wording("{other} is fine, though {best} was worth {chips} more."),
    Wording(
        "{other} costs little, as this hand is very hard to win, but {best} was your best try."
    ),
)


def hint_text(advice: Advice, why: Because | None, names: Names) -> Message:
    if not advice.others:
        return say("Play {card}. It is the only one of your cards that fits.", card=advice.card)
    if why is None and has_an_edge(advice, advice.others[-1]):
        return _with_an_edge(advice, _EDGE_HINTS, advice.others[-1], names)
    if why is None:
        text = _LEVEL_IN_CHIPS if advice.counts_chips else _PLAY
        play = text(cards=either([advice.card, *advice.equals]))
        return sentences(play, _tie(advice, advice.view.legal_cards, names))
    kept = blocks_to_keep(advice, why)
    first = _for_chips(advice, why) if advice.counts_chips else _to_win(advice, why, kept)
    return sentences(first, reason_text(advice, why, names, kept, _as_good(advice, why)))


def _to_win(advice: Advice, why: Because, kept: Cards) -> Message:
    traps = in_order(advice.traps)
    if any(not effect(advice.view, card).opens for card in traps):
        # It looks harmless, so to call it a trap would need a reason of its own.
        return say("Play {card}, not {traps}.", card=advice.card, traps=either(traps))
    cards = either([advice.card, *_as_good(advice, why)])
    if traps:
        text = Wording("Play {cards}, as {traps} is a trap.", "Play {cards}, as {traps} are traps.")
        return text(cards=cards, traps=listing(traps), count=len(traps))
    if not kept:
        return _PLAY(cards=cards)
    if why.worse.frees:
        text = Wording("Play {cards}, and keep {kept} for now.")
    else:
        text = Wording("Play {cards}, and keep {kept}.")
    return text(cards=cards, kept=listing(in_order(kept)))


def _as_good(advice: Advice, why: Because) -> Cards:
    """The equals that need no reason of their own, since they give away no more."""
    effects = (effect(advice.view, card) for card in advice.equals if not has_an_edge(advice, card))
    harmless = (does for does in effects if gives_no_more(does, why.better))
    if why.ground is Ground.FAR_CARDS and not why.worse.unblocks:
        helpful = (does for does in harmless if does.needs)
        return Cards(does.card for does in helpful if rule_of_thumb(does, why.worse))
    return Cards(does.card for does in harmless if len(does.unblocks) < len(why.worse.unblocks))


def _for_chips(advice: Advice, why: Because) -> Message:
    worse, traps = why.worse.card, in_order(advice.traps).without(why.worse.card)
    least, cards = advice.chips_behind(worse), Cards([worse])
    if len(traps) == 1:
        text = Wording("Play {cards}: {worse} would cost you {chips}, and {traps} {more}.")
    elif traps and worse in advice.traps:
        text = Wording("Play {cards}, as {worse} would each cost you {chips} or more.")
        least, cards = min(map(advice.chips_behind, advice.traps)), in_order(advice.traps)
    elif traps:
        text = Wording(
            "Play {card}: it is worth {chips} more than {worse}, and far more than {traps}."
        )
    elif advice.view.cannot_win:
        text = Wording(
            "You held back and cannot win, so play {card}: it saves {chips} over {worse}."
        )
    elif advice.evaluation.win_chance < _UNLIKELY and why.ground in _CHEAPER:
        text = Wording("You are unlikely to win, so play {card}: it saves {chips} over {worse}.")
    elif _as_good(advice, why):
        text = Wording("Play {cards}, as {worse} would cost you {chips}.")
    else:
        text = Wording("Play {card}: it is worth {chips} more than {worse}.")
    good = either([advice.card, *_as_good(advice, why)])
    blanks = {"cards": good, "worse": listing(cards), "traps": either(traps)}
    more = about_chips(advice.chips_behind(traps[0])) if traps else ""
    return text(card=advice.card, chips=about_chips(least), more=more, **blanks)


def _tie(advice: Advice, cards: Iterable[Card], names: Names) -> Message:
    return (
        _BARRED if advice.view.cannot_win else tie_text(advice, tie_between(advice, cards), names)
    )


def _with_an_edge(advice: Advice, openings: _Openings, other: Card, names: Names) -> Message:
    text = openings.in_chips if advice.counts_chips else openings.to_win
    text = openings.all_but_lost if is_all_but_lost(advice) else text
    rest = [card for card in advice.equals if has_an_edge(advice, card)]
    top = [advice.card, *(card for card in advice.equals if card not in rest)]
    groups = {"top": either(top), "rest": either(rest)}
    chips = about_chips(advice.chips_behind(other))
    first = text(best=advice.card, other=other, chips=chips, **groups)
    why, tie = because(advice, other), tie_between(advice, dict.fromkeys([*first.cards, other]))
    is_defied = any(advice.defies_the_rule(other, card) for card in advice.others.without(other))
    if (why.is_only_figures or (is_defied and not why.has_a_chain)) and tie.level in EVEN_HANDED:
        return sentences(first, tie_text(advice, tie, names))
    return sentences(first, reason_text(advice, why, names))


def praise_text(advice: Advice, card: Card, why: Because | None, names: Names) -> Message:
    """`why` is what speaks for this card against a worse one, if anything does."""
    if why is None and card == advice.card and has_an_edge(advice, advice.others[-1]):
        return _with_an_edge(advice, _EDGE_FOUND, advice.others[-1], names)
    if why is None and has_an_edge(advice, card):
        return _with_an_edge(advice, _EDGE_MISSED, card, names)
    if why is None:
        other = advice.equals[0] if card == advice.card else advice.card
        if advice.counts_chips:
            text = Wording("{card} is worth about as many chips as {other}.")
        else:
            text = Wording("{card} is about as good as {other}.")
        return sentences(text(card=card, other=other), _tie(advice, [card, other], names))
    first, kept = say("{card} is a good choice.", card=card), blocks_to_keep(advice, why)
    if has_an_edge(advice, card):
        first = say(
            "{card} is a good choice, nearly as good as {best}.", card=card, best=advice.card
        )
    elif advice.counts_chips:
        chips = about_chips(advice.chips_behind(why.worse.card) - advice.chips_behind(card))
        first = _WORTH_MORE(best=card, chips=chips, other=why.worse.card)
    return sentences(first, reason_text(advice, why, names, kept))


def correction_text(advice: Advice, why: Because, names: Names) -> Message:
    text = Wording("{better} was better than {worse}.")
    if advice.counts_chips:
        text = Wording("{better} was worth {chips} more than {worse}.")
    chips = about_chips(advice.chips_behind(why.worse.card))
    first = text(better=why.better.card, worse=why.worse.card, chips=chips)
    return sentences(first, reason_text(advice, why, names))


def doubt_text(advice: Advice, why: Because, names: Names) -> Message:
    """Says what is wrong, and leaves the better card to be found."""
    chips = about_chips(advice.chips_behind(why.worse.card))
    cost = say("It costs you {chips}.", chips=chips) if advice.counts_chips else ""
    return sentences(fault_text(advice, why, names), cost)


def forced_text(card: Card | None) -> Message:
    if card is None:
        return say("None of your cards fits, so there is no choice to grade.")
    text = Wording(
        "{card} is the only one of your cards that fits, so there is no choice to grade."
    )
    return text(card=card)
