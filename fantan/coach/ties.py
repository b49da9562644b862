"""Why it makes no difference which card is played."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from fantan.coach.advice import Advice
from fantan.coach.effects import Effect, effect, free_run
from fantan.coach.race import most_stuck
from fantan.engine.cards import Card
from fantan.engine.view import View
from fantan.strategy.evaluation import LOST, TRIFLE

WON = 0.95
AHEAD, LONG_SHOT = 0.8, 0.15
_A_CHANCE = 0.012
_LATE, _CLOSE = 7, 5  # cards in this hand, and in the smallest
_SMALL_BLOCK, SOON = 2, 3  # cards, and turns


class Level(Enum):
    """Most of these excuse the `second` card, which is the one that looks worst."""

    SURE = auto()  # no card needs help, and nobody has fewer
    WON = auto()
    NEARLY_LOST = auto()
    ALL_SPARE = auto()
    ALL_NEEDED = auto()
    HARD = auto()  # as unlikely to be won, with much of the hand still to play
    TRADE = auto()  # one starts the way to a far card, and the other gives away less
    SPARE = auto()  # it only puts the first card off for a turn
    ALIKE = auto()  # both give away about as much
    SMALL = auto()  # it gives away little
    SOON_ANYWAY = auto()  # it cannot be kept for long
    LONG_SHOT = auto()
    AHEAD = auto()
    BOTH_GIVE = auto()  # one also starts the way to a far card, which makes up for the rest
    STUCK_ELSEWHERE = auto()  # a far card waits for help that neither brings


# These say the same of every card, so they cannot lean towards the lesser one.
EVEN_HANDED = Level.WON, Level.ALL_SPARE, Level.ALL_NEEDED, Level.TRADE, Level.ALIKE


@dataclass(frozen=True)
class Tie:
    level: Level | None  # None if nothing can be said but the numbers
    effects: tuple[Effect, ...]  # from the one that the tips like most

    @property
    def first(self) -> Effect:
        return self.effects[0]

    @property
    def second(self) -> Effect:
        return self.effects[-1]


def has_an_edge(advice: Advice, other: Card) -> bool:
    """Whether the advised card is a little better than one that is not marked down."""
    measured = advice.evaluation
    if not is_all_but_lost(advice):
        return measured.behind(other) > TRIFLE
    # A point of chance is worth a word only if a learner could have seen it.
    is_plain = effect(advice.view, advice.card).worth > effect(advice.view, other).worth
    least_chance = max(measured.gap_margin(advice.card, other), _A_CHANCE)
    return measured.behind(other) > (least_chance if is_plain else TRIFLE)


def is_all_but_lost(advice: Advice) -> bool:
    return advice.evaluation.win_chance < LOST and not advice.counts_chips


def tie_between(advice: Advice, cards: Iterable[Card]) -> Tie:
    effects = sorted((effect(advice.view, card) for card in cards), key=lambda does: -does.worth)
    return Tie(_level(advice, effects), tuple(effects))


def _level(advice: Advice, effects: Sequence[Effect]) -> Level | None:
    view, first, second = advice.view, effects[0], effects[-1]
    low, *_, high = sorted(advice.evaluation.chance(does.card) for does in effects)
    stuck = most_stuck(view)
    is_elsewhere = stuck is not None and not any(stuck in does.frees for does in effects)
    is_block = bool(second.unblocks)
    gives_more = len(second.unblocks) > len(first.unblocks)
    are_blocks = is_block and bool(first.unblocks) and bool(first.needs) == bool(second.needs)
    fewest = min(view.hand_sizes[seat] for seat in view.others)
    # Chips are still at stake in a lost hand, until it is about to end.
    is_lost = high < LOST and (not advice.counts_chips or fewest <= SOON)
    can_put_off = bool(first.needs) and fewest > 1
    holds = {
        Level.SURE: not stuck and len(view.hand) == min(view.hand_sizes),
        Level.WON: low >= WON,
        Level.NEARLY_LOST: is_lost and (len(view.hand) <= _LATE or fewest <= _CLOSE),
        Level.ALL_SPARE: all(does.is_spare for does in effects),
        Level.ALL_NEEDED: all(does.needs for does in effects),
        Level.HARD: is_lost,
        Level.TRADE: any(_trades(one, other) for one, other in ((first, second), (second, first))),
        Level.SPARE: second.is_spare and can_put_off,
        Level.ALIKE: are_blocks and abs(len(first.unblocks) - len(second.unblocks)) <= 1,
        Level.SMALL: is_block and len(second.unblocks) <= _SMALL_BLOCK and fewest > 1,
        Level.SOON_ANYWAY: gives_more and must_go_soon(view, second),
        Level.BOTH_GIVE: bool(first.unblocks and second.unblocks and (first.needs or second.needs)),
        Level.LONG_SHOT: high < LONG_SHOT,
        Level.AHEAD: low >= AHEAD,
        Level.STUCK_ELSEWHERE: is_elsewhere,
    }
    return next((level for level, is_so in holds.items() if is_so), None)


def _trades(helpful: Effect, safer: Effect) -> bool:
    return bool(helpful.needs) and not safer.needs and len(helpful.unblocks) > len(safer.unblocks)


def must_go_soon(view: View, does: Effect) -> bool:
    """Whether the card has to be played within a few turns, if nobody brings a new move.

    With no card stuck, it can always be kept until last.
    """
    return other_moves(view, does) < SOON and most_stuck(view) is not None


def other_moves(view: View, does: Effect) -> int:
    """For how many turns the card can be kept, with no help from anyone."""
    return len([card for card in free_run(view) if card != does.card and card not in does.frees])
