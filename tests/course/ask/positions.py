from dataclasses import replace
from random import Random

from fantan.course.ask.entered_game import EnteredGame
from fantan.course.ask.position import Position
from fantan.engine.game import Game
from fantan.engine.layout import Layout
from fantan.engine.notation import card, cards, read_moves
from fantan.engine.rules import NAMED
from fantan.engine.turns import play_on


def position(table="5s-9s 6h-8h 7d-10d", hand="4s ks 9h qh 2d 6d 3c 8c jc", **fields):
    fields["passed"] = frozenset((seat, card(text)) for seat, text in fields.get("passed", ()))
    fields["moves"] = read_moves(fields.get("moves", ""))
    return Position(layout=Layout.from_cards(table), hand=cards(hand), **fields)


def real_game(seed):
    """Every state of a hand played at random, with any rules and any number of players."""
    rng = Random(seed)
    rules = replace(rng.choice(list(NAMED.values())), ace_high=rng.random() < 0.3)
    start = Game.deal(rng.randint(3, 8), seed, rules)
    return play_on(start, lambda view: rng.choice(view.legal_cards))


def as_position(view, turns):
    """What the seat on turn knows, with only the last few turns remembered."""
    seats = list(enumerate(view.others, 1))
    passed = {(at, c) for at, seat in seats for c in view.passed_on(seat) if c in view.unseen}
    return Position(
        layout=view.layout,
        hand=view.hand,
        players=view.players,
        counts=tuple(view.hand_sizes[seat] for seat in view.others),
        rules=view.rules,
        passed=frozenset(passed),
        moves=tuple(move.card for move in view.history[len(view.history) - turns :]),
        pot=view.pot if view.rules.uses_chips else None,
    )


def as_entered(game):
    start = game.timeline()[0]
    return EnteredGame(
        hand=start.hands[0],
        players=4,
        rules=game.rules,
        first=start.turn,
        dealer=start.dealer,
        moves=tuple(move.card for move in game.history),
    )
