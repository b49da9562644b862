"""How each legal card fares, on average. The evaluator and `expert` both ask here.

The hidden cards are dealt thousands of times, as the play so far suggests, and every legal card
is played out on the same deals with the same luck.
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product

import numpy as np

from fantan.engine.cards import Card
from fantan.engine.dealing import scramble
from fantan.engine.view import View
from fantan.strategy.aims import Aim, End
from fantan.strategy.arms import opened_by
from fantan.strategy.beliefs.sampler import Beliefs, believe
from fantan.strategy.evaluation import Evaluation, Prospect
from fantan.strategy.margins import margin_of
from fantan.strategy.outcomes import outcomes
from fantan.strategy.playouts.bits import Floats, to_patterns
from fantan.strategy.styles import Mix

ROUNDS = 4000, 16_000  # deals; each round is played only if the last left a gap unsure
LIFT = 0.66  # fitted to what `expert` gains over the play-outs' rule at later turns; see `_lift`


def settle(view: View, mixes: tuple[Mix, ...], aim: Aim, seed: int, read: bool) -> Evaluation:
    """With as many deals as it takes. A round starts afresh, so luck in the last cannot bias it."""
    for deals in ROUNDS:
        if (evaluation := weigh(view, mixes, aim, deals, seed, read)).is_settled:
            break
    return evaluation


@lru_cache(maxsize=192)
def weigh(
    view: View, mixes: tuple[Mix, ...], aim: Aim, deals: int, seed: int, read: bool, /
) -> Evaluation:
    rng = np.random.default_rng(scramble("evaluate", seed, view.hand, view.layout))
    beliefs = believe(view, mixes, deals, rng, read)
    cards, ends = view.legal_cards, outcomes(view, beliefs, rng, aim)

    def by_group(values: np.ndarray) -> Floats:
        return np.asarray(values.reshape(len(values), -1, beliefs.groups).mean(1))

    each, pot = ends.end(view), float(ends.pot.mean())
    plain = by_group(each.won)
    wins = _lifted(plain, _lift(view, beliefs) if read else 0)
    chips = by_group(each.chips) + (wins - plain) * pot
    scoring, end = aim.scoring, End(wins, chips, by_group(each.pips), by_group(each.place))
    stake, amounts = scoring.stake(view.players, pot), scoring.amount(end)
    worth = dict(zip(cards, aim.score(end) / stake, strict=False))
    # A group's deals resemble each other, so the spread is taken between the groups.
    gap_margins = {(a, b): margin_of(worth[a] - worth[b]) for a, b in product(cards, cards)}

    def prospect(row: int, card: Card | None) -> Prospect:
        # What the lift adds to this seat's chance, it takes from the others'.
        kept = (1 - wins[row].mean()) / (1 - plain[row].mean() or 1)
        shares = {seat: (ends.winner[row] == seat).mean() for seat in view.others}
        return Prospect(
            expected=round(float(amounts[row].mean()), 12),
            expected_margin=margin_of(amounts[row]),
            stake=scoring.stake(view.players, float(ends.pot[row].mean())),
            win_chance=round(float(wins[row].mean()), 12),
            margin=margin_of(wins[row]),
            lift=float(wins[row].mean() - plain[row].mean()),
            chips=round(float(chips[row].mean()), 12),
            chips_margin=margin_of(chips[row]),
            paid=float((ends.paid[row] * ~each.won[row]).mean()),
            passes=float(ends.passes[row].mean()),
            cards_left=float(ends.cards_left[row].mean()),
            pot=float(ends.pot[row].mean()),
            winners={seat: float(kept * share) for seat, share in shares.items()},
            waiting=_waiting(view, beliefs, card) if card else {},
        )

    holds = {(view.seat, card): 1.0 for card in view.hand}
    pairs = product(view.others, view.unseen)
    holds.update(zip(pairs, beliefs.holds.round(12).ravel().tolist(), strict=True))
    rule_card = max(cards, key=lambda card: scoring.first_choice(view, card), default=None)
    return Evaluation(
        aim=aim,
        cards=cards,
        rule_card=rule_card,
        best=rule_card and _best(rule_card, worth, gap_margins, scoring.least_gain),
        stake=stake,
        opponents=mixes,
        deals=ends.winner.shape[1],
        exact=beliefs.exact,
        _prospects={card: prospect(row, card) for row, card in enumerate(cards or [None])},
        _gap_margins=gap_margins,
        _holds=holds,
    )


def _best(
    rule_card: Card,
    worth: Mapping[Card, Floats],
    margins: Mapping[tuple[Card, Card], float],
    least: float,
) -> Card:
    """The noisier the comparison, the more a card must gain to replace the rule's."""
    gains = {card: float((row - worth[rule_card]).mean()) for card, row in worth.items()}
    better = [c for c in gains if gains[c] > max(least, margins[c, rule_card] / 4)]
    return max(better, key=gains.__getitem__, default=rule_card)


def _waiting(view: View, beliefs: Beliefs, card: Card) -> dict[int, float]:
    opened = to_patterns(opened_by(view, card), view.rules.ace_high)[card.suit]
    shares = (beliefs.hands[:, card.suit] & opened != 0).mean(1)
    return dict(zip(view.others, shares.tolist(), strict=True))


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
