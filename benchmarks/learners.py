"""Simulated learners with a known flaw, and their graded hands at the usual table."""

import json
import tempfile
from pathlib import Path
from random import Random

import fantan as ft
from fantan.coach.advice import advise
from fantan.coach.effects import effect
from fantan.engine.turns import play_on
from fantan.progress.history import KeptHand, OwnChoice
from fantan.progress.keeping import graded_hand
from fantan.table.setup import Setup

SEATS = Setup().seats
CACHE = Path(tempfile.gettempdir()) / "fantan-learners"  # delete it when the coach changes


def by(score):
    """Of cards that score alike, any."""
    return lambda view, rng: max(
        view.legal_cards, key=lambda card: (score(effect(view, card)), rng.random())
    )


def coach(view, rng):
    return advise(view, SEATS[1:]).card if view.legal_cards[1:] else view.legal_cards[0]


LEARNERS = {
    "ignores blocks": by(lambda does: len(does.needs)),
    "ignores far cards": by(lambda does: -len(does.unblocks)),
    "guesses": ft.BOTS["random"],
    "plays like the coach": coach,
}


def played(learner, seed):
    rng = Random(seed)

    def choose(view):
        return (ft.BOTS[SEATS[view.seat]] if view.seat else LEARNERS[learner])(view, rng)

    *_, game = play_on(ft.Game.deal(4, seed), choose)
    return graded_hand(game, SEATS, 0, (), {})


def pool(learner, seeds):
    """Grading takes a third of a second a hand, so each is graded once."""
    CACHE.mkdir(exist_ok=True)
    hands = []
    for seed in seeds:
        path = CACHE / f"{learner}-{seed}.json"
        if not path.exists():
            path.write_text(json.dumps(played(learner, seed)))
        hand = KeptHand(*json.loads(path.read_text()))
        hands.append(hand._replace(choices=tuple(map(OwnChoice._make, hand.choices)), mended=()))
    return hands
