"""A hint and a verdict: a sentence that names the cards, and then the reason."""

from collections.abc import Iterable
from typing import NamedTuple

from fantan.coach.advice import Advice
from fantan.coach.effects import effect
from fantan.coach.reasons.because import because
from fantan.coach.reasons.figures import another_does_better
from fantan.coach.reasons.pair import Basis, Because, Saving
from fantan.coach.ties.ties import why_level
from fantan.coach.words.claim import Claim
from fantan.coach.words.phrases import Names, about_chips
from fantan.engine.cards import Card, Cards, in_order
from fantan.locale.message import Message
from fantan.locale.phrases import either, listing, sentences

MOST_WORDS = 30  # in a hint, in English
_UNLIKELY = 0.2

PLAY = Claim("Play {cards}.", true_if=lambda facts, cards: facts.are_level(*cards))
ONLY_CARD = Claim(
    "Play {card}. It is the only one of your cards that fits.",
    true_if=lambda facts, card: facts.legal == {card},
)
GOOD_CHOICE = Claim(
    "{card} is a good choice.",
    true_if=lambda facts, card: facts.are_good(card) and not facts.are_good(*facts.legal),
)
_WORTH_MORE = Claim(
    "{best} is a good choice, worth {chips} more than {other}.",
    true_if=lambda facts, best, chips, other: facts.is_worth(best, chips, other),
)


class _Openings(NamedTuple):
    """For a card that is a little better than another."""

    to_win: Claim
    in_chips: Claim
    all_but_lost: Claim


_NEARLY_AS_GOOD = Claim(
    "Play {top}, though {rest} is nearly as good.",
    true_if=lambda facts, top, rest: (
        facts.are_level(*top) and all(facts.edges(facts.best, card) for card in rest)
    ),
)
_EDGE_HINTS = _Openings(
    _NEARLY_AS_GOOD,
    _NEARLY_AS_GOOD,
    Claim(
        "You will probably lose, but {best} is your best try.",
        true_if=lambda facts, best: facts.is_best_try(best),
    ),
)
_EDGE_FOUND = _Openings(
    Claim(
        "{best} is a good choice, a little better than {other}.",
        true_if=lambda facts, best, other: facts.edges(best, other),
    ),
    _WORTH_MORE,
    Claim(
        "{best} is your best try, in a hand that is very hard to win.",
        true_if=lambda facts, best: facts.is_best_try(best),
    ),
)
_EDGE_MISSED = _Openings(
    Claim(
        "{other} is fine, though {best} was a little better.",
        true_if=lambda facts, other, best: facts.edges(best, other),
    ),
    Claim(
        "{other} is fine, though {best} was worth {chips} more.",
        true_if=lambda facts, other, best, chips: (
            facts.edges(best, other) and facts.is_worth(best, chips, other)
        ),
    ),
    Claim(
        "{other} costs little, as this hand is very hard to win, but {best} was your best try.",
        true_if=lambda facts, other, best: facts.is_best_try(best) and facts.beats(best, other),
    ),
)


def hint_text(advice: Advice, why: Because | None, names: Names) -> Message:
    if why:
        first = _for_chips(why) if advice.counts_chips else _to_win(why)
        return _fitted(first, [why.text, *why.shorter])
    if not advice.others:
        return ONLY_CARD(card=advice.card)
    if advice.has_an_edge(advice.others[-1]):
        return _fitted(*_with_an_edge(advice, _EDGE_HINTS, advice.others[-1], names))
    level = why_level(advice, advice.view.legal_cards, names)
    return _fitted(PLAY(cards=either([advice.card, *advice.equals])), [level.text, level.brief])


def _fitted(first: Message, reasons: Iterable[Message]) -> Message:
    """The first sentence, which names every trap, and the fullest reason that there is room for."""
    hints = (sentences(first, reason) for reason in reasons)
    return next((hint for hint in hints if len(hint.split()) <= MOST_WORDS), first)


def _to_win(why: Because) -> Message:
    advice, traps = why.pair.advice, in_order(why.pair.advice.traps)
    if any(not effect(advice.view, card).opens for card in traps):
        # It looks harmless, so to call it a trap would need a reason of its own.
        return Claim(
            "Play {card}, not {traps}.",
            true_if=lambda facts, card, traps: facts.are_good(card) and facts.are_traps(*traps),
        )(card=advice.card, traps=either(traps))
    if traps:
        text = Claim(
            "Play {cards}, as {traps} is a trap.",
            "Play {cards}, as {traps} are traps.",
            true_if=lambda facts, cards, traps: facts.are_level(*cards) and facts.are_traps(*traps),
        )
    elif why.keep and why.pair.worse.frees:
        text = Claim(
            "Play {cards}, and keep {kept} for now.",
            true_if=lambda facts, cards, kept: facts.are_level(*cards) and facts.are_worse(*kept),
        )
    elif why.keep:
        text = Claim(
            "Play {cards}, and keep {kept}.",
            true_if=lambda facts, cards, kept: facts.are_level(*cards) and facts.are_worse(*kept),
        )
    else:
        text = PLAY
    cards, kept = either([advice.card, *why.pair.offered]), listing(in_order(why.keep))
    return text(cards=cards, kept=kept, traps=listing(traps), count=len(traps))


def _for_chips(why: Because) -> Message:
    advice, worse = why.pair.advice, why.pair.worse.card
    cards, traps = either([advice.card, *why.pair.offered]), in_order(advice.traps)
    if traps.without(worse):
        return _with_traps(advice, cards, worse, traps)
    pays_less = why.pair.saving in (Saving.FEWER_CARDS, Saving.FEWER_PASSES)
    if advice.view.cannot_win:
        text = Claim(
            "You cannot win now, but {card} saves {chips} over {worse}.",
            true_if=lambda facts, card, chips, worse: (
                facts.is_barred and facts.is_worth(card, chips, worse)
            ),
        )
    elif pays_less and advice.evaluation.win_chance < _UNLIKELY:
        text = Claim(
            "You will probably lose, but {card} saves {chips} over {worse}.",
            true_if=lambda facts, card, chips, worse: (
                facts.chance(card) < 0.2 and facts.is_worth(card, chips, worse)
            ),
        )
    else:
        text = Claim(
            "Play {cards}, as {worse} would cost {chips}.",
            true_if=lambda facts, cards, worse, chips: (
                facts.are_level(*cards) and facts.is_worth(facts.best, chips, worse)
            ),
        )
    chips = about_chips(advice.chips_behind(worse))
    return text(card=advice.card, cards=cards, worse=worse, chips=chips)


def _with_traps(advice: Advice, cards: Message, worse: Card, traps: Cards) -> Message:
    """In chips, when there is a trap to name as well as the card that the reason is about."""
    trap, *more_traps = traps.without(worse)
    if more_traps:
        text = Claim(
            "Play {cards}: {worse} would each cost {chips} or more.",
            true_if=lambda facts, cards, worse, chips: (
                facts.are_level(*cards)
                and facts.are_traps(*worse)
                and chips == min(facts.chips_over(facts.best, card) for card in worse)
            ),
        )
        least = about_chips(min(map(advice.chips_behind, traps)))
        return text(cards=cards, worse=listing(traps), chips=least)
    text = Claim(
        "Play {cards}: {worse} would cost {chips}, and {traps} {more}.",
        true_if=lambda facts, cards, worse, chips, traps, more: (
            facts.are_level(*cards)
            and facts.is_worth(facts.best, chips, worse)
            and facts.is_worth(facts.best, more, traps)
        ),
    )
    chips, more = (about_chips(advice.chips_behind(card)) for card in (worse, trap))
    return text(cards=cards, worse=worse, chips=chips, traps=trap, more=more)


def _with_an_edge(
    advice: Advice, openings: _Openings, other: Card, names: Names
) -> tuple[Message, list[Message]]:
    """The first sentence, and the reasons that could follow it, from the best."""
    text = openings.in_chips if advice.counts_chips else openings.to_win
    text = openings.all_but_lost if advice.is_all_but_lost else text
    rest = [card for card in advice.equals if advice.has_an_edge(card)]
    top = [advice.card, *(card for card in advice.equals if card not in rest)]
    chips = about_chips(advice.chips_behind(other))
    first = text(best=advice.card, other=other, chips=chips, top=either(top), rest=either(rest))
    why = because(advice, other, names)
    # A weak reason for a small gap convinces less than a reason why the gap is small.
    is_defied = any(advice.defies_the_rule(other, card) for card in advice.others.without(other))
    if why.basis is Basis.FIGURES or (why.basis is Basis.CARDS and is_defied):
        level = why_level(advice, dict.fromkeys([*first.cards, other]), names)
        if level.is_even_handed:
            return first, [level.text, why.text, *why.shorter]
    return first, [why.text, *why.shorter]


def praise_text(advice: Advice, card: Card, why: Because | None, names: Names) -> Message:
    """`why` is what speaks for this card against a worse one, if anything does."""
    if why:
        return sentences(_a_good_choice(advice, card, why.pair.worse.card), why.text)
    if card == advice.card and advice.has_an_edge(advice.others[-1]):
        return _fitted(*_with_an_edge(advice, _EDGE_FOUND, advice.others[-1], names))
    if advice.has_an_edge(card):
        return _fitted(*_with_an_edge(advice, _EDGE_MISSED, card, names))
    if advice.counts_chips:
        text = Claim(
            "{card} is worth about as many chips as {other}.",
            true_if=lambda facts, card, other: card != other and facts.are_level(card, other),
        )
    else:
        text = Claim(
            "{card} is about as good as {other}.",
            true_if=lambda facts, card, other: card != other and facts.are_level(card, other),
        )
    other = advice.equals[0] if card == advice.card else advice.card
    return sentences(text(card=card, other=other), why_level(advice, [card, other], names).text)


def _a_good_choice(advice: Advice, card: Card, worse: Card) -> Message:
    if advice.has_an_edge(card):
        return Claim(
            "{card} is a good choice, nearly as good as {best}.",
            true_if=lambda facts, card, best: facts.edges(best, card),
        )(card=card, best=advice.card)
    if advice.counts_chips:
        chips = about_chips(advice.chips_behind(worse) - advice.chips_behind(card))
        return _WORTH_MORE(best=card, chips=chips, other=worse)
    return GOOD_CHOICE(card=card)


def correction_text(why: Because) -> Message:
    advice, better, worse = why.pair.advice, why.pair.better.card, why.pair.worse.card
    if advice.counts_chips:
        text = Claim(
            "{better} was worth {chips} more than {worse}.",
            true_if=lambda facts, better, chips, worse: facts.is_worth(better, chips, worse),
        )
    else:
        text = Claim(
            "{better} was better than {worse}.",
            true_if=lambda facts, better, worse: (
                facts.beats(better, worse) and facts.are_worse(worse)
            ),
        )
    chips = about_chips(advice.chips_behind(worse))
    return sentences(text(better=better, worse=worse, chips=chips), why.text)


def doubt_text(why: Because) -> Message:
    """Says what is wrong, and leaves the better card to be found."""
    advice, fault = why.pair.advice, why.fault or another_does_better(why.pair)
    if not advice.counts_chips:
        return fault
    cost = Claim(
        "It costs you {chips}.",
        true_if=lambda facts, chips: facts.is_worth(facts.best, chips, facts.played),
    )
    return sentences(fault, cost(chips=about_chips(advice.chips_behind(why.pair.worse.card))))


def forced_text(card: Card | None) -> Message:
    if card is None:
        return Claim(
            "None of your cards fits, so there is no choice to grade.",
            true_if=lambda facts: not facts.legal,
        )()
    return Claim(
        "{card} is the only one of your cards that fits, so there is no choice to grade.",
        true_if=lambda facts, card: facts.legal == {card},
    )(card=card)
