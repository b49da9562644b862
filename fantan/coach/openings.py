"""A hint and a verdict: a sentence that names the cards, and then the reason."""

from collections.abc import Iterable

from fantan.coach.advice import Advice
from fantan.coach.effects import effect
from fantan.coach.reasons.because import because
from fantan.coach.reasons.figures import another_does_better
from fantan.coach.reasons.pair import Basis, Because, Saving
from fantan.coach.ties.ties import why_level
from fantan.coach.units.units import UNITS, gap_text
from fantan.coach.words.claim import Claim
from fantan.coach.words.phrases import Names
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
_NEARLY_AS_GOOD = Claim(
    "Play {top}, though {rest} is nearly as good.",
    true_if=lambda facts, top, rest: (
        facts.are_level(*top) and all(facts.edges(facts.best, card) for card in rest)
    ),
)
# For a card that is a little better than another, where next to nothing is left to play for.
_BEST_TRY = Claim(
    "You will probably lose, but {card} is your best try.",
    true_if=lambda facts, card: facts.is_best_try(card),
)
_BEST_TRY_FOUND = Claim(
    "{card} is your best try, in a hand that is very hard to win.", true_if=_BEST_TRY.true_if
)
_BEST_TRY_MISSED = Claim(
    "{other} costs little, as this hand is very hard to win, but {card} was your best try.",
    true_if=lambda facts, other, card: facts.is_best_try(card) and facts.beats(card, other),
)


def hint_text(advice: Advice, why: Because | None, names: Names) -> Message:
    if why:
        first = _to_win(why) if advice.aim.is_all_or_nothing else _with_amounts(why)
        return _fitted(first, [why.text, *why.shorter])
    if not advice.others:
        return ONLY_CARD(card=advice.card)
    if advice.has_an_edge(advice.others[-1]):
        return _with_an_edge(advice, _NEARLY_AS_GOOD, _BEST_TRY, advice.others[-1], names)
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


def _with_amounts(why: Because) -> Message:
    advice, worse = why.pair.advice, why.pair.worse.card
    cards, traps = either([advice.card, *why.pair.offered]), in_order(advice.traps)
    if traps.without(worse):
        return _with_traps(advice, cards, worse, traps)
    pays_less = why.pair.saving in (Saving.FEWER_CARDS, Saving.FEWER_PASSES)
    if advice.view.cannot_win:
        text = Claim(
            "You cannot win now, but {card} saves {amount} over {worse}.",
            true_if=lambda facts, card, amount, worse: (
                facts.is_barred and facts.is_worth(card, amount, worse)
            ),
        )
    elif pays_less and advice.evaluation.win_chance < _UNLIKELY:
        text = Claim(
            "You will probably lose, but {card} saves {amount} over {worse}.",
            true_if=lambda facts, card, amount, worse: (
                facts.chance(card) < 0.2 and facts.is_worth(card, amount, worse)
            ),
        )
    else:
        text = Claim(
            "Play {cards}, as {worse} would cost {amount}.",
            true_if=lambda facts, cards, worse, amount: (
                facts.are_level(*cards) and facts.is_worth(facts.best, amount, worse)
            ),
        )
    amount = gap_text(advice, worse)
    return text(card=advice.card, cards=cards, worse=worse, amount=amount)


def _with_traps(advice: Advice, cards: Message, worse: Card, traps: Cards) -> Message:
    """When there is a trap to name as well as the card that the reason is about."""
    trap, *more_traps = traps.without(worse)
    if more_traps:
        text = Claim(
            "Play {cards}: {worse} would each cost {amount} or more.",
            true_if=lambda facts, cards, worse, amount: (
                facts.are_level(*cards)
                and facts.are_traps(*worse)
                and amount == min(facts.gain_over(facts.best, card) for card in worse)
            ),
        )
        least = UNITS[advice.aim].gap(min(map(advice.amount_behind, traps)))
        return text(cards=cards, worse=listing(traps), amount=least)
    text = Claim(
        "Play {cards}: {worse} would cost {amount}, and {traps} {more}.",
        true_if=lambda facts, cards, worse, amount, traps, more: (
            facts.are_level(*cards)
            and facts.is_worth(facts.best, amount, worse)
            and facts.is_worth(facts.best, more, traps)
        ),
    )
    amount, more = gap_text(advice, worse), gap_text(advice, trap)
    return text(cards=cards, worse=worse, amount=amount, traps=trap, more=more)


def _with_an_edge(
    advice: Advice, usual: Claim, all_but_lost: Claim, other: Card, names: Names
) -> Message:
    """For a card that is a little better than another."""
    text = all_but_lost if advice.is_all_but_lost else usual
    rest = [card for card in advice.equals if advice.has_an_edge(card)]
    top = [advice.card, *(card for card in advice.equals if card not in rest)]
    amount = gap_text(advice, other)
    first = text(card=advice.card, other=other, amount=amount, top=either(top), rest=either(rest))
    why = because(advice, other, names)
    # A weak reason for a small gap convinces less than a reason why the gap is small.
    is_defied = any(advice.defies_the_rule(other, card) for card in advice.others.without(other))
    if why.basis is Basis.FIGURES or (why.basis is Basis.CARDS and is_defied):
        level = why_level(advice, dict.fromkeys([*first.cards, other]), names)
        if level.is_even_handed:
            return _fitted(first, [level.text, why.text, *why.shorter])
    return _fitted(first, [why.text, *why.shorter])


def praise_text(advice: Advice, card: Card, why: Because | None, names: Names) -> Message:
    """`why` is what speaks for this card against a worse one, if anything does."""
    verdicts = UNITS[advice.aim].verdicts
    if why:
        return sentences(_a_good_choice(advice, card, why.pair.worse.card), why.text)
    if card == advice.card and advice.has_an_edge(advice.others[-1]):
        return _with_an_edge(advice, verdicts.edge_found, _BEST_TRY_FOUND, advice.others[-1], names)
    if advice.has_an_edge(card):
        return _with_an_edge(advice, verdicts.edge_missed, _BEST_TRY_MISSED, card, names)
    other = advice.equals[0] if card == advice.card else advice.card
    level = why_level(advice, [card, other], names)
    return sentences(verdicts.level(card=card, other=other), level.text)


def _a_good_choice(advice: Advice, card: Card, worse: Card) -> Message:
    if advice.has_an_edge(card):
        return Claim(
            "{card} is a good choice, nearly as good as {best}.",
            true_if=lambda facts, card, best: facts.edges(best, card),
        )(card=card, best=advice.card)
    amount = UNITS[advice.aim].gap(advice.amount_behind(worse) - advice.amount_behind(card))
    return UNITS[advice.aim].verdicts.good(card=card, amount=amount, other=worse)


def correction_text(why: Because) -> Message:
    advice, better, worse = why.pair.advice, why.pair.better.card, why.pair.worse.card
    first = UNITS[advice.aim].verdicts.correction(
        card=better, other=worse, amount=gap_text(advice, worse)
    )
    return sentences(first, why.text)


def doubt_text(why: Because) -> Message:
    """Says what is wrong, and leaves the better card to be found."""
    advice, fault = why.pair.advice, why.fault or another_does_better(why.pair)
    price = UNITS[advice.aim].verdicts.price
    return sentences(fault, price(amount=gap_text(advice, why.pair.worse.card))) if price else fault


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
