"""The page and the handler agree about what a table can do, whatever is tapped."""

from random import Random
from typing import get_args

import pytest

from fantan.engine.rules import Rules
from fantan.table import offers
from fantan.table.setup import Setup
from fantan.ui.table.table import TableWidget, WayOut
from tests.ui.at_table import NO_COACH, buttons, refused, take_turn, tap

NEED_DETAILS = {"card", "option", "deal", "load", "retry"}
KINDS = {
    "own game": (offers.OWN_GAME, Setup(seed=1)),
    "match": (offers.OWN_GAME, Setup(seed=1, rules=Rules.named("pennies"), rounds=1)),
    "shared device": (offers.OWN_GAME, Setup(seed=1, seats=("person", "random", "person"))),
    "one position": (offers.ONE_POSITION, Setup(seed=1)),
    "class game": (offers.CLASS_GAME, Setup(seed=1)),
}


@pytest.mark.slow
@pytest.mark.parametrize(("allows", "setup"), KINDS.values(), ids=KINDS)
def test_every_button_is_offered_and_nothing_else_is_done(allows, setup):
    rng, way_out = Random(1), WayOut("Back", lambda: None)
    table = TableWidget(setup, allows=allows, way_out=way_out, options=NO_COACH)

    def offered():
        actions = set(table.shown["state"]["offered"])
        assert set(buttons(table)) <= actions <= allows
        assert refused(table, rng.choice([a for a in get_args(offers.Action) if a not in actions]))
        return actions

    while "review" not in offered():
        take_turn(table)
    for _ in range(25):
        tap(table, rng.choice(sorted(offered() - NEED_DETAILS)))
