"""How well a guess at a player's hidden cards explains the cards that they chose to play.

A guess is a 64-bit set with 16 bits for each suit, and one bit for each *hidden* card of the suit.
That keeps the look-up tables small enough to build afresh for each position.
"""

from collections.abc import Sequence
from functools import cache, reduce
from operator import mul

import numpy as np
from numpy.typing import NDArray

from fantan.engine.cards import Cards, Suit
from fantan.engine.layout import Layout
from fantan.engine.view import Move, View, next_cards
from fantan.strategy.beliefs.hidden import pick
from fantan.strategy.playouts.bits import Floats, Indices, Patterns, low_side, to_patterns
from fantan.strategy.playouts.score_tables import score_table
from fantan.strategy.scores import Score
from fantan.strategy.styles import ALIKE, UNKNOWN, Mix

Guesses = NDArray[np.uint64]
Weights = NDArray[np.float32]

DOUBT = 0.02  # even a known bot is allowed this whim, or the sampler could not move between deals
_UNLIKELY = 1e-36  # a long run of odd plays must not round to impossible
_SHARPNESS = 4.5  # a card that scores one more is e^4.5 times as likely; ties are equally likely
_HIGHEST_POWER = 80  # of e, so that a few likings can be added up in a float32


class Hidden:
    """The cards that a seat cannot see, and the bit that stands for each in a guess."""

    def __init__(self, view: View) -> None:
        self.cards = view.unseen
        suits = [[card for card in self.cards if card.suit == suit] for suit in Suit]
        self.bits = np.array(
            [1 << (16 * suit + at) for suit in Suit for at in range(len(suits[suit]))], np.uint64
        )
        # Every subset of each suit's hidden cards, one suit after the other.
        subsets = []
        for cards in suits:
            patterns = np.zeros(1, np.uint16)
            for card in cards:
                bit = to_patterns([card], view.rules.ace_high)[card.suit]
                patterns = np.concatenate([patterns, patterns | bit])
            subsets.append(patterns)
        lengths = [len(patterns) for patterns in subsets]
        self.subsets: Patterns = np.concatenate(subsets)
        self.subset_suit = np.arange(4).repeat(lengths)
        self._starts = np.cumsum([0, *lengths[:-1]])[:, None]

    def guesses(self, holders: Indices, opponents: int) -> Guesses:
        """By opponent and deal, from each hidden card's holder in each deal."""
        bits = self.bits[:, None]
        return np.array([((holders == at) * bits).sum(0, np.uint64) for at in range(opponents)])

    def held(self, guesses: Guesses) -> NDArray[np.bool_]:
        """By opponent, hidden card and deal."""
        return np.asarray(guesses[:, None] & self.bits[:, None] != 0)

    def look_up(self, guesses: Guesses) -> Indices:
        """By suit and guess, its place in `subsets`."""
        suits = guesses.view(np.uint16).reshape(-1, 4).T
        return np.asarray(np.add(suits, self._starts, order="C"))


class Plays:
    """One opponent's plays so far, and the styles that might lie behind them."""

    def __init__(
        self, view: View, hidden: Hidden, plays: Sequence[tuple[Layout, Move]], mix: Mix
    ) -> None:
        self.styles = list(mix.styles)
        self.priors = np.array(list(mix.styles.values()))
        self._hidden, self._turns, self._rules = hidden, len(plays), len(mix.rules)
        whims = np.array([max(whim, DOUBT) for whim, _ in mix.whims])
        self._odds = (whims / (1 - whims)).astype(np.float32).reshape(-1, 1, 1, 1)
        self._steady = ((1 - whims) ** len(plays)).repeat(self._rules)[:, None]
        self._parts = _parts(view, hidden, plays, [rule for rule, _ in mix.rules])

    def by_style(self, guesses: Guesses) -> Floats:
        """By style and guess: the probability of these plays. The sampler's time goes here."""
        size, rules = len(guesses), self._rules
        total, *rest = self._parts.take(self._hidden.look_up(guesses), 0)
        for suit in rest:
            total += suit
        parts = total.T.copy().reshape(1 + 2 * rules, self._turns, size)
        at_random = np.reciprocal(parts[0])
        by_rule = parts[1 : 1 + rules] / parts[1 + rules :]
        chances = np.empty((len(self.styles), size))
        chances[:-1] = np.multiply.reduce(by_rule + self._odds * at_random, 2).reshape(-1, size)
        chances[:-1] *= self._steady
        chances[-1] = np.multiply.reduce(at_random, 0)
        return chances + _UNLIKELY


class Reader:
    """All the opponents' plays together. `chances` has each opponent's `by_style`."""

    def __init__(self, view: View, mixes: Sequence[Mix], read: bool) -> None:
        self.hidden = Hidden(view)
        plays = [(layout, move) for layout, move in view.replay() if read and move.card]
        theirs = [[play for play in plays if play[1].seat == seat] for seat in view.others]
        self.has_evidence = any(theirs)
        self.opponents = [
            Plays(view, self.hidden, own, mix) for own, mix in zip(theirs, mixes, strict=True)
        ]
        self._unknown = [at for at, mix in enumerate(mixes) if mix is UNKNOWN]

    def chances(self, guesses: Guesses) -> list[Floats]:
        return [one.by_style(guess) for one, guess in zip(self.opponents, guesses, strict=True)]

    def likelihood(self, chances: Sequence[Floats]) -> Floats:
        """For each deal, the probability of every choice so far, whatever the styles."""
        apart, alike = self._explanations(chances)
        return np.asarray(apart + np.add.reduce(alike))

    def likeness(self, chances: Sequence[Floats]) -> Floats:
        """How many times likelier each deal is, given that the unknown players may play alike."""
        apart, alike = self._explanations(chances)
        return np.asarray(1 + np.add.reduce(alike) / apart)

    def pick_styles(self, chances: Sequence[Floats], rng: np.random.Generator) -> Indices:
        """By opponent and deal, a style drawn in proportion to how well it explains them."""
        pairs = zip(self.opponents, chances, strict=True)
        styles = np.array([pick(one.priors[:, None] * own, rng) for one, own in pairs])
        shared = pick(np.vstack(self._explanations(chances)), rng) - 1
        styles[self._unknown] = np.where(shared < 0, styles[self._unknown], shared)
        return styles

    def _explanations(self, chances: Sequence[Floats]) -> tuple[Floats, Floats]:
        """Each has a style of their own or, style by style, the unknown players share one."""
        each = [one.priors @ own for one, own in zip(self.opponents, chances, strict=True)]
        apart = reduce(mul, each)
        if len(self._unknown) < 2:
            return apart, np.empty((0, len(apart)))
        factors = (chances[at] if at in self._unknown else own for at, own in enumerate(each))
        priors = ALIKE * self.opponents[self._unknown[0]].priors[:, None]
        return (1 - ALIKE) * apart, reduce(mul, factors, priors)


def _parts(
    view: View, hidden: Hidden, plays: Sequence[tuple[Layout, Move]], rules: Sequence[Score]
) -> Weights:
    """What each subset of a suit adds, at each play, to the sums that its probability needs.

    They are the number of legal cards, each rule's liking for the card played, and each rule's
    liking for all the legal cards together.
    """
    ace_high = view.rules.ace_high

    def by_subset(sets: Sequence[Cards]) -> Patterns:
        patterns = np.array([to_patterns(cards, ace_high) for cards in sets], np.uint16)
        return patterns.reshape(-1, 4).take(hidden.subset_suit, 1)

    played = by_subset([Cards([move.card]) for _, move in plays if move.card])
    hand = np.bitwise_or.accumulate(played[::-1])[::-1] | hidden.subsets
    legal = hand & by_subset([next_cards(layout, view.rules) for layout, _ in plays])
    sides = np.array([low_side(ace_high), 0x1FFF ^ low_side(ace_high)], np.uint16)[:, None, None]
    offered, chosen = legal & sides != 0, played & sides != 0
    parts = np.empty((1 + 2 * len(rules), *hand.shape), np.float32)
    parts[0] = np.bitwise_count(legal)
    for at, rule in enumerate(rules, 1):
        liking = _liking(rule, ace_high).take(hand, 1)
        parts[at] = (liking * chosen).sum(0)
        parts[at + len(rules)] = (liking * offered).sum(0)
    return parts.reshape(-1, len(hidden.subsets)).T.copy()


@cache
def _liking(rule: Score, ace_high: bool) -> Weights:
    scores = score_table(rule, ace_high).scores
    middle = (scores.max() + scores.min()) / 2
    sharpness = min(_SHARPNESS, _HIGHEST_POWER / max(scores.max() - middle, 1))
    return np.asarray(np.exp(sharpness * (scores - middle)), np.float32)
