"""Each legal card's chance of winning. The evaluator and the `expert` bot both ask here.

The hidden cards are dealt thousands of times, as the play so far suggests, and every legal card
is played out on the same deals with the same luck.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain, product

import numpy as np
from numpy.typing import NDArray

from fantan.engine.cards import Card, Cards
from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError
from fantan.engine.view import View
from fantan.strategy.beliefs.sampler import Beliefs, believe
from fantan.strategy.margins import errors_in_margin
from fantan.strategy.playouts.batch import ALWAYS, Batch, play_out
from fantan.strategy.playouts.bits import Floats, place, to_patterns
from fantan.strategy.playouts.score_tables import score_table
from fantan.strategy.scores import blocker_score, tuned_score
from fantan.strategy.styles import Mix

DEALS = 4000
SMALL_GAIN = 0.005  # not worth leaving the rule of thumb for
OWN_RULE = tuned_score  # how the player is taken to go on
LIFT = 0.66  # fitted to what `expert` gains over OWN_RULE at its later turns; see `_lift`
_DEALS_AT_ONCE = 4000


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """Chances run from 0 to 1. Margins are for 95%, and cover the sampling only."""

    cards: Cards  # the legal ones
    rule_card: Card | None  # the blocker's card
    best: Card | None  # what `expert` plays: the rule's card, unless another is clearly better
    win_chance: float  # after `best`, or as things stand if there is no card to play
    opponents: tuple[Mix, ...] = field(repr=False)  # for each of `view.others`
    deals: int
    exact: bool  # every possible deal was weighed, so `holds` has no sampling error
    _chances: Mapping[Card, float] = field(repr=False)
    _margins: Mapping[tuple[Card, Card | None], float] = field(repr=False)
    _holds: Mapping[tuple[int, Card], float] = field(repr=False)

    def chance(self, card: Card) -> float:
        return self._chances[self._legal(card)]

    def margin(self, card: Card) -> float:
        return self._margins[self._legal(card), None]

    def gap_margin(self, a: Card, b: Card) -> float:
        """The margin of `chance(a) - chance(b)`, which is small since both met the same deals."""
        return self._margins[self._legal(a), self._legal(b)]

    def holds(self, seat: int, card: Card) -> float:
        return self._holds.get((seat, card), 0.0)

    def _legal(self, card: Card) -> Card:
        if card not in self._chances:
            raise FanTanError(f"{card} cannot be played here, so it has no win chance.")
        return card


@lru_cache(maxsize=128)
def weigh(view: View, mixes: tuple[Mix, ...], deals: int, seed: int, read: bool, /) -> Evaluation:
    rng = np.random.default_rng(scramble("evaluate", seed, view.hand, view.layout))
    beliefs = believe(view, mixes, deals, rng, read)
    cards = view.legal_cards
    wins = _wins(view, beliefs, rng)
    by_group = wins.reshape(len(wins), -1, beliefs.groups).mean(1)
    by_group = _lifted(by_group, _lift(view, beliefs) if read else 0)
    means = by_group.mean(1).round(12).tolist()
    chances = dict(zip(cards, means, strict=False))

    rows = dict(zip(cards, by_group, strict=False))
    margins: dict[tuple[Card, Card | None], float] = {(a, None): _margin(rows[a]) for a in cards}
    margins |= {(a, b): _margin(rows[a] - rows[b]) for a, b in product(cards, cards)}

    best = rule_card = max(cards, key=lambda card: blocker_score(view, card), default=None)
    if rule_card:
        # The noisier the comparison, the larger the gain has to be.
        gains = {
            card: chances[card] - chances[rule_card]
            for card in cards
            if chances[card] - chances[rule_card] > max(SMALL_GAIN, margins[card, rule_card] / 4)
        }
        best = max(gains, key=gains.__getitem__, default=rule_card)

    holds = {(view.seat, card): 1.0 for card in view.hand}
    pairs = product(view.others, view.unseen)
    holds.update(zip(pairs, beliefs.holds.round(12).ravel().tolist(), strict=True))
    return Evaluation(
        cards=cards,
        rule_card=rule_card,
        best=best,
        win_chance=chances[best] if best else means[0],
        opponents=mixes,
        deals=wins.shape[1],
        exact=beliefs.exact,
        _chances=chances,
        _margins=margins,
        _holds=holds,
    )


def sway(
    view: View, better: Card, worse: Card, mixes: Sequence[Mix], *, deals: int = 1000
) -> tuple[float, dict[tuple[int, Card], tuple[float, float]]]:
    """What the choice between two legal cards turns on, for someone who saw none of the play.

    Gives the gap between their win chances and, for each seat and hidden card, the chance that
    the seat holds the card and how much wider the gap is when it does than when it does not.
    """
    blind = replace(view, history=())
    rng = np.random.default_rng(scramble("sway", view.hand, view.layout))
    beliefs = believe(blind, mixes, deals, rng)
    wins = _wins(blind, beliefs, rng).astype(float)
    gap = wins[view.legal_cards.index(better)] - wins[view.legal_cards.index(worse)]
    bits = np.array([1 << place(card, view.rules.ace_high) for card in view.unseen], np.uint16)
    held = beliefs.hands[:, [card.suit for card in view.unseen]] & bits[:, None] != 0
    share = held.mean(2)
    spread = share * (1 - share)
    lift = (held * (gap - gap.mean())).mean(2) / np.where(spread, spread, np.inf)
    figures = zip(share.ravel().tolist(), lift.ravel().tolist(), strict=True)
    return float(gap.mean()), dict(zip(product(view.others, view.unseen), figures, strict=True))


def _lift(view: View, beliefs: Beliefs) -> float:
    """What reading the table at later turns is worth, which the play-outs leave out.

    It is most against a few opponents who keep to a rule, and nothing when few cards are left.
    """
    pairs = zip(beliefs.styles, beliefs.style, strict=True)
    whim = np.mean([np.take([whim for _, whim in styles], drawn) for styles, drawn in pairs])
    choices_left = min(max(len(view.hand) - 3, 0), 3) / 3
    return LIFT / len(view.others) * float(1 - whim) ** 2 * choices_left


def _lifted(by_group: Floats, lift: float) -> Floats:
    """Raises each card's chance p by lift × p × (1 - p), which keeps the cards in their order."""
    chance = by_group.mean(1, keepdims=True)
    slope = 1 + lift * (1 - 2 * chance)
    return np.asarray(chance + lift * chance * (1 - chance) + slope * (by_group - chance))


def _margin(by_group: Floats) -> float:
    """A group's deals resemble each other, so the spread is taken between the groups."""
    return errors_in_margin(len(by_group)) * float(by_group.std(ddof=1) / np.sqrt(len(by_group)))


def _wins(view: View, beliefs: Beliefs, rng: np.random.Generator) -> NDArray[np.bool_]:
    """By legal card and deal, whether this seat wins. With no legal card there is one row."""
    deals = beliefs.hands.shape[-1]
    shape = max(len(view.legal_cards), 1), deals
    if view.is_over:
        return np.full(shape, view.winner == view.seat)
    if view.cannot_win or not view.hand:
        return np.full(shape, False)
    parts = (slice(at, at + _DEALS_AT_ONCE) for at in range(0, deals, _DEALS_AT_ONCE))
    return np.concatenate([_play(view, beliefs, part, rng) for part in parts], 1)


def _play(view: View, beliefs: Beliefs, part: slice, rng: np.random.Generator) -> NDArray[np.bool_]:
    ace_high, cards = view.rules.ace_high, view.legal_cards
    theirs, style = beliefs.hands[..., part], beliefs.style[:, part]
    deals, options = theirs.shape[-1], max(len(cards), 1)

    # Everything is first laid out from this seat round the table, by deal.
    hands = np.concatenate(
        [to_patterns(view.hand, ace_high)[None, :, None].repeat(deals, 2), theirs]
    )
    followed = list(dict.fromkeys([OWN_RULE, *(one.rule for one in chain(*beliefs.styles))]))
    rule = np.zeros((view.players, deals), np.intp)
    whim = np.zeros((view.players, deals), np.uint16)
    barred = np.zeros((view.players, deals), np.bool_)
    for at, seat in enumerate(view.others, 1):
        styles = beliefs.styles[at - 1]
        rule[at] = np.take([followed.index(one.rule) for one in styles], style[at - 1])
        whim[at] = np.take([round(one.whim * ALWAYS) for one in styles], style[at - 1])
        if view.rules.hold_back_bars and view.rules.honour_system:
            # Whoever holds a card that they passed on is caught before they can go out.
            passed_on = to_patterns(view.passed_on(seat), ace_high)[:, None]
            barred[at] = (hands[at] & passed_on).any(0) | (seat in view.barred)

    # Where the rules name the opening card, the seat on turn holds it and must play it.
    moves = cards or (view.next_cards if view.rules.first_card and not view.layout else ())
    openings = np.array([to_patterns([card], ace_high) for card in moves]).T
    order = np.roll(np.arange(view.players), view.seat - view.turn)
    suit_order = np.arange(4, dtype=np.uint16)[:, None] ^ rng.integers(
        4, size=deals, dtype=np.uint16
    )
    batch = Batch(
        rules=view.rules,
        hands=np.tile(hands[order], options),
        fitting=to_patterns(view.layout.next_cards, ace_high)[:, None],
        score_tables=[score_table(one, ace_high) for one in followed],
        rule=np.tile(rule[order], options),
        whim=np.tile(whim[order], options),
        dice=np.tile(rng.integers(1 << 16, size=(4, deals), dtype=np.uint16), options),
        suit_order=np.tile(suit_order, options),
        barred=np.tile(barred[order], options),
        opening=openings.repeat(deals, 1) if moves else None,
    )
    return np.asarray(order[play_out(batch, rng).winner] == 0).reshape(options, deals)
