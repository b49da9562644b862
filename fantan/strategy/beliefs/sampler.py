"""Who holds the hidden cards: deals drawn in proportion to how well they explain the play."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from fantan.engine.cards import Card, Cards
from fantan.engine.layout import Layout
from fantan.engine.view import Move, View, next_cards
from fantan.strategy.beliefs import chains, matching
from fantan.strategy.beliefs.hidden import Deals, pick_evenly
from fantan.strategy.beliefs.reading import Guesses, Reader
from fantan.strategy.playouts.bits import Floats, Indices, Patterns
from fantan.strategy.styles import UNKNOWN, Mix, Style

MOST_LISTED = 20_000  # deals; up to here, weighing them all is quicker than the chains
SCORED_PER_DEAL, MOST_SCORED = 25, 1_000_000  # hands; up to here, matching is worth its time
# Under the honour system: how likely a person is to have passed while holding a card that fitted.
HOLDING_BACK, HOLDING_BACK_AGAIN = 0.02, 0.3

Steps = Sequence[tuple[Layout, Move]]


@dataclass(frozen=True)
class Beliefs:
    """Equally likely deals. Opponents are in the order of `view.others`."""

    hands: Patterns  # by opponent, suit and deal
    styles: Sequence[Sequence[Style]]  # by opponent
    style: Indices  # by opponent and deal: which of their styles
    groups: int  # deal d is from group d % groups; different groups are independent
    holds: Floats  # by opponent and card of `view.unseen`
    exact: bool  # every possible deal was weighed


def believe(
    view: View, mixes: Sequence[Mix], deals: int, rng: np.random.Generator, read: bool = True
) -> Beliefs:
    """At least `deals` deals. With `read` off, only the passes count and not the choices."""
    reader, possible = Reader(view, mixes, read), _possible_deals(view, view.replay(), mixes)
    hidden, exact, groups = reader.hidden, possible.count <= MOST_LISTED, deals
    if exact:
        listed, weights = _weigh_all(possible, reader)
        holds = np.einsum("ocd,d->oc", hidden.held(listed), weights)
        guesses = listed.take(pick_evenly(weights.cumsum(), deals, rng), 1)
    else:
        if reader.has_evidence:
            guesses, groups = _sample(possible, reader, deals, rng), chains.GROUPS
        else:
            guesses = hidden.guesses(possible.draw(deals, rng), len(mixes))
        holds = hidden.held(guesses).mean(2)
    # In parts, since reading a deal takes far more memory than keeping it.
    parts = np.array_split(guesses, 1 + deals // 5000, 1)
    return Beliefs(
        hands=np.array([hidden.subsets[hidden.look_up(guess)] for guess in guesses]),
        styles=[opponent.styles for opponent in reader.opponents],
        style=np.hstack([reader.pick_styles(reader.chances(part), rng) for part in parts]),
        groups=groups,
        holds=holds,
        exact=exact,
    )


def _sample(possible: Deals, reader: Reader, deals: int, rng: np.random.Generator) -> Guesses:
    few_hands = matching.hands_to_score(possible) <= min(SCORED_PER_DEAL * deals, MOST_SCORED)
    matched = matching.sample(possible, reader, deals, rng) if few_hands else None
    return chains.sample(possible, reader, deals, rng) if matched is None else matched


def _weigh_all(possible: Deals, reader: Reader) -> tuple[Guesses, Floats]:
    holders = possible.every()
    guesses = reader.hidden.guesses(holders, len(possible.sizes))
    chances = []
    for opponent, guess in zip(reader.opponents, guesses, strict=True):
        hands, which = np.unique(guess, return_inverse=True)
        chances.append(opponent.by_style(hands).take(which, 1))
    weights = np.take_along_axis(possible.weights, holders, 1).prod(0) * reader.likelihood(chances)
    return guesses, weights / weights.sum()


def _possible_deals(view: View, steps: Steps, mixes: Sequence[Mix]) -> Deals:
    sizes = np.array([view.hand_sizes[seat] for seat in view.others], np.intp)
    weights = np.ones((len(view.unseen), len(sizes)))
    for at, (seat, mix) in enumerate(zip(view.others, mixes, strict=True)):
        refused, held_back = _passes(view, steps, seat)
        may_hold_back = view.rules.honour_system and (mix is UNKNOWN or held_back)
        doubt = (HOLDING_BACK_AGAIN if held_back else HOLDING_BACK) if may_hold_back else 0
        weights[[card in refused for card in view.unseen], at] = doubt
    if view.rules.first_card in view.unseen and not view.layout and view.turn != view.seat:
        # The opening card's holder starts, so everyone knows where it is.
        weights[view.unseen.index(view.rules.first_card)] = np.equal(view.others, view.turn)
    possible = Deals(sizes, weights)
    # If no deal fits, somebody did hold back: take the deals that need the least of it.
    return possible if possible.count else Deals(sizes, weights.clip(1e-6))


def _passes(view: View, steps: Steps, seat: int) -> tuple[set[Card], bool]:
    """The cards that a seat's passes speak against, and whether it was seen to hold back."""
    refused = set(view.passed_earlier(seat))
    played_later: set[Card] = set()
    held_back = seat in view.caught
    for layout, move in reversed(steps):
        if move.seat == seat and move.card:
            played_later.add(move.card)
        elif move.seat == seat:
            fitting: Cards = next_cards(layout, view.rules)
            if played_later.isdisjoint(fitting):
                refused.update(fitting)
            else:
                held_back = True  # so this pass tells nothing more
    return refused, held_back
