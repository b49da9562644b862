"""What the others' passes prove and their choices suggest about the hidden cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from fantan.engine.cards import Card, Cards
from fantan.engine.layout import Layout
from fantan.engine.view import Move, View, next_cards
from fantan.strategy.evaluation import Evaluation

# A choice is worth a mention when it moves a chance this far from what hand sizes alone give.
_NOTABLE = 0.15
EARLIER = -1  # in place of a turn, for a pass from before the history begins


class Sign(Enum):
    PASSED = auto()  # passed when the cards could go down
    ONLY_ONE_LEFT = auto()  # every other player passed on them
    LED_TOWARDS = auto()  # chose a card that this one waits behind
    KEEPS = auto()  # chose something else, and this card is a block worth keeping
    WOULD_HAVE_PLAYED = auto()  # chose something else, and this card would have been better
    BY_ELIMINATION = auto()  # no one move of this seat's, but the play as a whole


@dataclass(frozen=True)
class Clue:
    seat: int
    cards: Cards
    holds: bool  # whether it points to the seat having the cards, or to its not having them
    sign: Sign
    turn: int  # the place in the history of the pass or choice behind it
    chance: float  # that the seat holds the cards
    certain: bool
    weight: float  # how far it moves the chances, over all its cards


def ruled_out(view: View) -> dict[int, dict[Card, int]]:
    """For each other seat, the hidden cards that it passed on, each with the turn it first did."""
    passes = {
        seat: {card: EARLIER for card in view.unseen if (seat, card) in view.passed}
        for seat in view.others
    }
    for turn, (layout, move) in enumerate(view.replay()):
        if move.card is None and move.seat != view.seat:
            for card in next_cards(layout, view.rules):
                if card in view.unseen:
                    passes[move.seat].setdefault(card, turn)
    return passes


def clues_in(view: View, evaluation: Evaluation) -> list[Clue]:
    """What passes prove, and then what choices suggest, the most telling first."""
    passes = ruled_out(view)
    likely = sorted(_choices(view, evaluation, passes), key=lambda clue: -clue.weight)
    return [*_passes(view, evaluation, passes), *likely]


def _could_show(view: View, evaluation: Evaluation, seat: int, sign: Sign) -> bool:
    """Whatever some bots hold, they do not play for these reasons."""
    mix = evaluation.opponents[view.others.index(seat)]
    if not mix.rules:
        return sign not in (Sign.LED_TOWARDS, Sign.KEEPS)
    return mix.blocks or sign is not Sign.KEEPS


def _share(view: View, seat: int, among: list[int] | tuple[int, ...]) -> float:
    return view.hand_sizes[seat] / sum(view.hand_sizes[other] for other in among)


def _may_hold(view: View, card: Card, passes: dict[int, dict[Card, int]]) -> list[int]:
    return [seat for seat in view.others if view.hand_sizes[seat] and card not in passes[seat]]


def _passes(
    view: View, evaluation: Evaluation, passes: dict[int, dict[Card, int]]
) -> Iterator[Clue]:
    groups: dict[tuple[Sign, int, int], list[Card]] = {}
    for card in view.unseen:
        turns = {s: cards[card] for s, cards in passes.items() if card in cards}
        left = _may_hold(view, card, passes)
        if turns and len(left) == 1:
            groups.setdefault((Sign.ONLY_ONE_LEFT, left[0], max(turns.values())), []).append(card)
        for seat, turn in turns.items():
            # If everyone passed on a card, someone held it back, and the passes tell nothing.
            if left and view.hand_sizes[seat] and seat not in view.caught:
                groups.setdefault((Sign.PASSED, seat, turn), []).append(card)
    for (sign, seat, turn), cards in groups.items():
        certain = not view.rules.honour_system
        holds = sign is Sign.ONLY_ONE_LEFT
        chance = float(holds) if certain else evaluation.holds(seat, cards[0])
        weight = len(cards) * abs(chance - _share(view, seat, view.others))
        yield Clue(seat, Cards(cards), holds, sign, turn, chance, certain, weight)


def _choices(
    view: View, evaluation: Evaluation, passes: dict[int, dict[Card, int]]
) -> Iterator[Clue]:
    steps = list(enumerate(view.replay()))
    for card in view.unseen if steps else ():
        candidates = _may_hold(view, card, passes)
        for seat in candidates:
            chance = evaluation.holds(seat, card)
            shift = chance - _share(view, seat, candidates)
            if shift >= _NOTABLE or (shift <= -_NOTABLE and chance < 0.2):
                signs = (
                    (sign, turn)
                    for turn, (layout, move) in reversed(steps)
                    if move.seat == seat and (sign := _sign(view, layout, move, card, shift > 0))
                )
                sign, turn = next(signs, (Sign.BY_ELIMINATION, len(steps) - 1))
                if not _could_show(view, evaluation, seat, sign):
                    sign = Sign.BY_ELIMINATION
                yield Clue(seat, Cards([card]), shift > 0, sign, turn, chance, False, abs(shift))


def _sign(view: View, layout: Layout, move: Move, card: Card, held: bool) -> Sign | None:
    """How a move speaks for, or against, its player holding `card`."""
    if move.card is None:
        return None
    if card in next_cards(layout, view.rules):
        return Sign.WOULD_HAVE_PLAYED if not held else Sign.KEEPS if layout.arms(card) else None
    leads_there = any(card in arm for arm in layout.arms(move.card))
    return Sign.LED_TOWARDS if held and leads_there else None
