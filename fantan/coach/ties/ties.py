"""Why it makes no difference which card is played: the kinds of tie, in order.

They are tried from the top of this file down, and the first that applies is given.
"""

from collections.abc import Callable, Iterable
from statistics import mean
from typing import NamedTuple

from fantan.coach.advice import Advice
from fantan.coach.effects import effect
from fantan.coach.race import favourite, most_stuck
from fantan.coach.ties.tied import Tied
from fantan.coach.ties.won_or_lost import lost_text, why_ahead, why_stuck
from fantan.coach.units.units import UNITS
from fantan.coach.words.claim import Claim
from fantan.coach.words.effects import about, both_open, its_merit
from fantan.coach.words.phrases import Names, name_of, yours
from fantan.engine.cards import Card
from fantan.locale.message import Message
from fantan.locale.phrases import sentences
from fantan.strategy.aims import Aim
from fantan.strategy.evaluation import LOST

_WON, _UNLIKELY = 0.95, 0.25
_LATE, _CLOSE, _EARLY = 7, 5, 7  # cards: in this hand, and twice in the smallest
_SMALL_BLOCK = 2

TieFunction = Callable[[Tied], Message | None]

TIES: list[tuple[TieFunction, Claim, bool]] = []

_YOU_CHOOSE = Claim("You choose!", true_if=lambda facts: facts.are_level(*facts.legal))
_CANNOT_WIN = Claim("You cannot win this hand.", true_if=lambda facts: facts.is_barred)
_SURE = Claim(
    "You are sure to win!", true_if=lambda facts: min(map(facts.chance, facts.legal)) == 1
)
_ALMOST_SURE = Claim(
    "You are almost sure to win!",
    true_if=lambda facts: min(map(facts.chance, facts.legal)) >= 0.95,
)
_HARD = Claim(
    "This hand is hard to win.", true_if=lambda facts: max(map(facts.chance, facts.legal)) < 0.05
)
_NEXT_OUT = Claim(
    "You should be the next one out!", true_if=lambda facts: facts.are_next_out(*facts.legal)
)
_NO_GIFT = Claim(
    "They do not help the others.", true_if=lambda facts: not any(map(facts.lets_in, facts.legal))
)
_ALL_HELP = Claim(
    "They help your other cards get out.", true_if=lambda facts: all(map(facts.needs, facts.legal))
)


class Level(NamedTuple):
    name: str
    text: Message  # two sentences at most
    brief: Message  # for a beginner, who has just heard that any card will do
    is_even_handed: bool  # it says the same of every card, so it also suits a small gap


def tie(
    brief: Claim = _YOU_CHOOSE, *, even_handed: bool = False
) -> Callable[[TieFunction], TieFunction]:
    """Puts a function next in the list, with the words that a beginner hears for it."""

    def add(function: TieFunction) -> TieFunction:
        TIES.append((function, brief, even_handed))
        return function

    return add


def why_level(advice: Advice, cards: Iterable[Card], names: Names = None) -> Level:
    effects = sorted((effect(advice.view, card) for card in cards), key=lambda does: -does.worth)
    tied = Tied(advice, tuple(effects), names)
    return next(
        Level(function.__name__, text, brief(), is_even_handed)
        for function, brief, is_even_handed in TIES
        if (text := function(tied))
    )


@tie(_CANNOT_WIN)
def barred(tied: Tied) -> Message | None:
    """Under the honour system, a player who was caught holding back may be unable to win."""
    text = Claim(
        "You held back, so you cannot win this hand.", true_if=lambda facts: facts.is_barred
    )
    return text() if tied.advice.view.cannot_win and tied.advice.aim.has_a_prize else None


@tie(_SURE)
def sure(tied: Tied) -> Message | None:
    """No card needs help, and nobody can get there first."""
    view = tied.advice.view
    if most_stuck(view) or len(view.hand) > tied.fewest or view.winner is not None:
        return None
    return Claim(
        "You are sure to win: you need no help, and nobody has fewer cards.",
        true_if=lambda facts: (
            min(facts.tied_chances) == 1 and not facts.all_help and len(facts.hand) <= facts.fewest
        ),
    )()


@tie(_ALMOST_SURE, even_handed=True)
def won(tied: Tied) -> Message | None:
    """Every card wins nearly every time."""
    if min(tied.chances) < _WON:
        return None
    text = Claim(
        "You are almost sure to win.", true_if=lambda facts: min(facts.tied_chances) >= 0.95
    )
    return sentences(text(), why_ahead(tied.advice, tied.names))


@tie(_NEXT_OUT, even_handed=True)
def next_out(tied: Tied) -> Message | None:
    """Someone has won, and every card nearly always gets the best place that is left."""
    view = tied.advice.view
    if view.winner is None or max(tied.expected) > view.places[view.seat] + 1 - _WON:
        return None
    text = Claim(
        "You are almost sure to be the next one out.",
        true_if=lambda facts: facts.are_next_out(*facts.offered),
    )
    return sentences(text(), why_ahead(tied.advice, tied.names))


@tie()
def last(tied: Tied) -> Message | None:
    """Places count, and every card nearly always comes last."""
    view = tied.advice.view
    if tied.advice.aim is not Aim.PLACES or min(tied.expected) < view.players - 1 + _WON:
        return None
    text = Claim(
        "You are almost sure to finish last.", true_if=lambda facts: facts.are_last(*facts.offered)
    )
    return sentences(text(), why_stuck(view))


@tie()
def same_pips(tied: Tied) -> Message | None:
    """Pips count, the hand is about to be lost, and every card leaves about as many."""
    advice = tied.advice
    if not (advice.aim is Aim.PIPS and tied.ends_soon and max(tied.chances) < LOST):
        return None
    pips = round(mean(tied.expected))
    if not pips or any(abs(each - pips) > 1 for each in tied.expected):
        return None
    text = Claim(
        "You will probably lose, with {amount} on average whichever you play.",
        true_if=lambda facts, amount: (
            facts.aim == "pips"
            and max(facts.tied_chances) < 0.05
            and all(amount.is_near(facts.expected(card)) for card in facts.offered)
        ),
    )
    return sentences(text(amount=UNITS[advice.aim].gap(pips)), why_stuck(advice.view))


@tie(_HARD)
def nearly_lost(tied: Tied) -> Message | None:
    """No card has a real chance, and the hand is well on."""
    if not (tied.is_lost and (len(tied.advice.view.hand) <= _LATE or tied.fewest <= _CLOSE)):
        return None
    text = Claim("This hand is nearly lost.", true_if=lambda facts: max(facts.tied_chances) < 0.05)
    return lost_text(tied, text)


@tie(_NO_GIFT, even_handed=True)
def all_spare(tied: Tied) -> Message | None:
    """No card helps anyone else, and none is in a hurry."""
    if not all(does.is_spare for does in tied.effects):
        return None
    two = Claim(
        "Neither {first} nor {second} opens anything for the others.",
        true_if=lambda facts, first, second: not (facts.lets_in(first) or facts.lets_in(second)),
    )
    more = Claim(
        "None of them opens anything for the others.",
        true_if=lambda facts: not any(map(facts.lets_in, facts.offered)),
    )
    return two(first=tied.first.card, second=tied.second.card) if tied.are_two else more()


@tie(_ALL_HELP, even_handed=True)
def all_needed(tied: Tied) -> Message | None:
    """Each card leads to a far card."""
    if not all(does.needs for does in tied.effects):
        return None
    need_both = Claim(
        "You need both, in either order.",
        true_if=lambda facts: (
            all(map(facts.needs, facts.offered)) and facts.are_level(*facts.offered)
        ),
    )
    need_all = Claim("You need them all, in any order.", true_if=need_both.true_if)
    if tied.are_two:
        text = Claim(
            "{first} leads to {your_far}, and {second} to {your_other}.",
            true_if=lambda facts, first, your_far, second, your_other: (
                your_far == facts.far(first) and your_other == facts.far(second)
            ),
        )
        return sentences(_of_both(tied, text, your_other=yours(tied.second.far_cards)), need_both())
    text = Claim(
        "They lead to {your_far}.",
        true_if=lambda facts, your_far: your_far == set().union(*map(facts.far, facts.offered)),
    )
    far = [card for does in tied.effects for card in does.far_cards]
    return sentences(text(your_far=yours(far)), need_all())


@tie(_HARD)
def hard(tied: Tied) -> Message | None:
    """No card has a real chance, with much of the hand still to play."""
    if not tied.is_lost:
        return None
    text = Claim(
        "This hand is very hard to win.", true_if=lambda facts: max(facts.tied_chances) < 0.05
    )
    return lost_text(tied, text)


@tie(even_handed=True)
def trade(tied: Tied) -> Message | None:
    """One card leads to a far card, and the other gives away less."""
    helpful, safer = (tied.first, tied.second) if tied.first.needs else (tied.second, tied.first)
    if safer.needs or not helpful.needs or len(helpful.unblocks) <= len(safer.unblocks):
        return None
    text = Claim(
        "{card} leads to {your_far}, but {safer} gives away less.",
        true_if=lambda facts, card, your_far, safer: (
            your_far == facts.far(card)
            and safer in facts.legal
            and len(facts.unblocks(safer)) < len(facts.unblocks(card))
        ),
    )
    evens_out = Claim("That evens out.", true_if=lambda facts: facts.are_level(*facts.offered))
    return sentences(about(helpful, text, safer=safer.card), evens_out())


@tie()
def spare_turn(tied: Tied) -> Message | None:
    """The second card is harmless, and only puts the first off for a turn."""
    if not (tied.second.is_spare and tied.first.needs and tied.fewest > 1):
        return None
    if tied.first.opens:
        text = Claim(
            "{second} gives nothing away, and {first} can follow next turn.",
            true_if=lambda facts, second, first: (
                not facts.lets_in(second) and first != second and facts.are_level(first, second)
            ),
        )
    else:
        text = Claim(
            "Neither gives the others a move yet, and {first} can follow next turn.",
            true_if=lambda facts, first: (
                not facts.lets_in(first) and sum(not facts.lets_in(c) for c in facts.offered) > 1
            ),
        )
    return sentences(its_merit(tied.first), _of_both(tied, text))


@tie(even_handed=True)
def alike(tied: Tied) -> Message | None:
    """Both are blocks, and they differ by one card at most."""
    first, second = tied.first, tied.second
    gap = abs(len(first.unblocks) - len(second.unblocks))
    are_blocks = first.unblocks and second.unblocks
    if not (are_blocks and gap <= 1 and bool(first.needs) == bool(second.needs)):
        return None
    if not gap:
        return both_open(first, second)
    if tied.second_goes_soon:
        so = Claim(
            "Both may soon have to go anyway.",
            true_if=lambda facts: facts.must_play_within(facts.last.second) <= 3,
        )
    else:
        so = Claim(
            "One card more hardly matters this time.",
            true_if=lambda facts: (
                facts.are_level(*facts.offered)
                and facts.gap_in_blocks(facts.last.card, facts.last.second) == 1
            ),
        )
    return sentences(both_open(first, second), so())


@tie()
def small_block(tied: Tied) -> Message | None:
    """The second card gives away only a card or two."""
    if not (0 < len(tied.second.unblocks) <= _SMALL_BLOCK and tied.fewest > 1):
        return None
    advice, first, second, rival = tied.advice, tied.first, tied.second, favourite(tied.advice)
    if first.needs:
        text = Claim(
            "{card} opens just {blocked}, and {first} can follow next turn.",
            true_if=lambda facts, card, blocked, first: (
                facts.is_excused(card, blocked) and first != card and facts.are_level(first)
            ),
        )
    elif tied.second_goes_soon:
        text = Claim(
            "{card} opens just {blocked}, and may soon have to go anyway.",
            true_if=lambda facts, card, blocked: (
                facts.is_excused(card, blocked) and facts.must_play_within(card) <= 3
            ),
        )
    elif min(advice.view.hand_sizes) >= _EARLY:
        text = Claim(
            "{card} opens just {blocked}, which hardly matters this early.",
            true_if=lambda facts, card, blocked: (
                facts.is_excused(card, blocked) and facts.fewest >= 7
            ),
        )
    elif advice.evaluation.after(second.card).waiting[rival.seat] < _UNLIKELY:
        text = Claim(
            "{card} opens just {blocked}, which your main rival, {name}, probably lacks.",
            true_if=lambda facts, card, blocked, name: (
                facts.is_excused(card, blocked)
                and facts.is_favourite(name)
                and facts.waiting(name, card) < 0.25
            ),
        )
    else:
        text = Claim(
            "{card} opens just {blocked}, so it is nearly as safe.",
            true_if=lambda facts, card, blocked: facts.is_excused(card, blocked),
        )
    name = name_of(rival.seat, tied.names)
    return sentences(its_merit(first), about(second, text, first=first.card, name=name))


@tie()
def soon_anyway(tied: Tied) -> Message | None:
    """The second card is a bigger block, but it cannot be kept for long."""
    if not (len(tied.second.unblocks) > len(tied.first.unblocks) and tied.second_goes_soon):
        return None
    text = Claim(
        "{second} gives away more, but may soon have to go anyway.",
        true_if=lambda facts, second: (
            len(facts.unblocks(second)) > len(facts.unblocks(facts.last.card))
            and facts.must_play_within(second) <= 3
        ),
    )
    # On the way to a far card, the first may let the others play just as many.
    if tied.first.needs and not tied.second.frees:
        text = Claim(
            "{second} helps only the others, but may soon have to go anyway.",
            true_if=lambda facts, second: (
                facts.lets_in(second)
                and not facts.frees(second)
                and facts.must_play_within(second) <= 3
            ),
        )
    return sentences(its_merit(tied.first), _of_both(tied, text))


@tie()
def played_out(tied: Tied) -> Message:
    """Nothing can be said but the result. This always applies."""
    text = Claim(
        "{second} does about as well when I play this hand out.",
        true_if=lambda facts, second: second != facts.last.card and facts.are_level(second),
    )
    return sentences(its_merit(tied.first), _of_both(tied, text))


def _of_both(tied: Tied, text: Claim, **more: object) -> Message:
    return about(tied.first, text, first=tied.first.card, second=tied.second.card, **more)
