"""Plays each legal card of a position to the end, on the same deals and with the same luck."""

from copy import deepcopy
from dataclasses import dataclass
from itertools import chain

import numpy as np

from fantan.engine.cards import NO_CARDS, Card, Cards, pips_of
from fantan.engine.view import View
from fantan.strategy.aims import Aim, End
from fantan.strategy.beliefs.sampler import Beliefs
from fantan.strategy.playouts.batch import ALWAYS, NOBODY, Batch, play_out
from fantan.strategy.playouts.bits import Indices, to_patterns
from fantan.strategy.playouts.score_tables import score_table

_DEALS_AT_ONCE = 4000
_FEW_CARDS = 4


@dataclass(frozen=True)
class Outcomes:
    """Each is by legal card and deal. With no legal card there is one row."""

    winner: Indices  # the next seat to go out, or NOBODY
    passes: Indices  # by the seat that is looking, from here on
    cards_left: Indices
    paid: Indices  # for those passes and cards
    pot: Indices  # at the end
    pips: Indices  # these two are counted only for their own aims
    place: Indices

    def end(self, view: View) -> End:
        winner = self.winner if view.winner is None else np.full_like(self.winner, view.winner)
        won = winner == view.seat
        return End(won, won * self.pot - self.paid, self.pips, self.place)


def outcomes(view: View, beliefs: Beliefs, rng: np.random.Generator, aim: Aim) -> Outcomes:
    """`aim` decides how the player goes on, and what is counted."""
    deals = beliefs.hands.shape[-1]
    if view.is_over or (view.winner is not None and not view.hand):
        nothing = np.zeros((1, deals), np.intp)
        winner = np.full_like(nothing, NOBODY if view.winner is None else view.winner)
        left, place = nothing + len(view.hand), nothing + view.places[view.seat]
        pips = nothing + pips_of(view.hand, view.rules.ace_high)
        return Outcomes(winner, nothing, left, nothing, nothing, pips, place)
    same_luck, found = deepcopy(rng), _play_all(view, beliefs, aim, rng)
    for then in _overlooked(view, found, aim):
        planned = _play_all(view, beliefs, aim, deepcopy(same_luck), then)
        gains = _results(view, planned, aim) > _results(view, found, aim)
        found[:, gains] = planned[:, gains]
    return Outcomes(*found)


def _overlooked(view: View, found: Indices, aim: Aim) -> Cards:
    """Cards to try at the next turn, where the player's rule might choose a worse one.

    The first card would otherwise be blamed for that second choice. Near the end the order is
    everything, so all are tried. Before that, it is the best card, if the rule might put it off.
    """
    if len(cards := view.legal_cards) < 3:
        return NO_CARDS
    if len(view.hand) <= _FEW_CARDS:
        return cards
    best = cards[int(_results(view, found, aim).argmax())]
    rule = aim.scoring.own_rule
    is_matched = any(rule(view, card) >= rule(view, best) for card in cards.without(best))
    return Cards([best]) if is_matched else NO_CARDS


def _results(view: View, found: Indices, aim: Aim) -> Indices:
    """By legal card: the total score."""
    return np.asarray(aim.score(Outcomes(*found).end(view)).sum(1))


def _play_all(
    view: View, beliefs: Beliefs, aim: Aim, rng: np.random.Generator, then: Card | None = None
) -> Indices:
    deals = beliefs.hands.shape[-1]
    parts = (slice(at, at + _DEALS_AT_ONCE) for at in range(0, deals, _DEALS_AT_ONCE))
    return np.concatenate([_play(view, beliefs, aim, part, rng, then) for part in parts], -1)


def _play(
    view: View, beliefs: Beliefs, aim: Aim, part: slice, rng: np.random.Generator, then: Card | None
) -> Indices:
    """The fields of `Outcomes`, one above the other."""
    seats = (view.turn + np.arange(view.players)) % view.players  # in the order that they move
    own, options = (view.seat - view.turn) % view.players, max(len(view.legal_cards), 1)
    endings = play_out(_batch(view, beliefs, aim, part, rng, then), rng)
    passes, left = endings.passes.astype(np.int64), endings.cards_left.astype(np.int64)
    is_open = view.winner is None  # after the win nothing costs anything, and first place is gone
    paid = is_open * (view.rules.pass_cost * passes + view.rules.card_cost * left)
    winner = np.where(endings.winner == NOBODY, NOBODY, seats[endings.winner])
    pips, place = (by[own] if by.size else 0 * winner for by in (endings.pips, endings.places))
    place = place if is_open else np.maximum(place, view.places[view.seat])
    fields = winner, passes[own], left[own], paid[own], view.pot + paid.sum(0), pips, place
    return np.array(fields, np.int64).reshape(len(fields), options, -1)


def _batch(
    view: View, beliefs: Beliefs, aim: Aim, part: slice, rng: np.random.Generator, then: Card | None
) -> Batch:
    ace_high, cards = view.rules.ace_high, view.legal_cards
    theirs, style = beliefs.hands[..., part], beliefs.style[:, part]
    deals, options = theirs.shape[-1], max(len(cards), 1)

    # Everything is first laid out from this seat round the table, by deal.
    hands = np.concatenate(
        [to_patterns(view.hand, ace_high)[None, :, None].repeat(deals, 2), theirs]
    )
    their_rules = (one.rule for one in chain(*beliefs.styles))
    followed = list(dict.fromkeys([aim.scoring.own_rule, *their_rules]))
    rule = np.zeros((view.players, deals), np.intp)
    whim = np.zeros((view.players, deals), np.uint16)
    barred = np.zeros((view.players, deals), np.bool_)
    is_open = view.winner is None  # once it is won, being barred from winning changes nothing
    barred[0] = (is_open and view.cannot_win) or not view.hand
    for at, seat in enumerate(view.others, 1):
        styles = beliefs.styles[at - 1]
        rule[at] = np.take([followed.index(one.rule) for one in styles], style[at - 1])
        whim[at] = np.take([round(one.whim * ALWAYS) for one in styles], style[at - 1])
        if is_open and view.rules.hold_back_bars and view.rules.honour_system:
            # Whoever holds a card that they passed on is caught before they can go out.
            passed_on = to_patterns(view.passed_on(seat), ace_high)[:, None]
            barred[at] = (hands[at] & passed_on).any(0) | (seat in view.barred)
        barred[at] |= not view.hand_sizes[seat]

    # Where the rules name the opening card, the seat on turn holds it and must play it.
    moves = cards or (view.next_cards if view.rules.first_card and not view.layout else ())
    openings = np.array([to_patterns([card], ace_high) for card in moves]).T
    order = np.roll(np.arange(view.players), view.seat - view.turn)
    suit_order = np.arange(4, dtype=np.uint16)[:, None] ^ rng.integers(
        4, size=deals, dtype=np.uint16
    )
    return Batch(
        rules=aim.as_played(view.rules),
        hands=np.tile(hands[order], options),
        fitting=to_patterns(view.layout.next_cards, ace_high)[:, None],
        score_tables=[score_table(one, ace_high) for one in followed],
        rule=np.tile(rule[order], options),
        whim=np.tile(whim[order], options),
        dice=np.tile(rng.integers(1 << 16, size=(4, deals), dtype=np.uint16), options),
        suit_order=np.tile(suit_order, options),
        barred=np.tile(barred[order], options),
        opening=openings.repeat(deals, 1) if moves else None,
        second=to_patterns([then], ace_high)[:, None] if then else None,
    )
