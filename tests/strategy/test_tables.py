import numpy as np
import pytest

import fantan as ft
from fantan.strategy.playouts.bits import to_cards, to_patterns
from fantan.strategy.playouts.score_tables import ScoreTable, score_table
from fantan.strategy.styles import UNKNOWN

RULES = [rule for rule, _ in UNKNOWN.rules]


@pytest.mark.parametrize("ace_high", [False, True])
@pytest.mark.parametrize("rule", RULES)
def test_a_table_scores_every_pattern_as_its_bot_does(rule, ace_high):
    patterns = np.arange(1 << 13)
    seven = 1 << 6 - ace_high
    can_be_legal = [
        patterns & 2 * seven - 1 != 0,
        (patterns >= 2 * seven) & (patterns & seven == 0),
    ]
    slow = ScoreTable.from_score(rule, ace_high).scores[np.array(can_be_legal)]
    assert (slow == score_table(rule, ace_high).scores[np.array(can_be_legal)]).all()


@pytest.mark.parametrize("ace_high", [False, True])
def test_cards_survive_the_trip_through_bits(ace_high):
    cards = ft.cards("A♠ 7♠ K♠ 2♥ A♣ Q♣")
    assert to_cards(to_patterns(cards, ace_high), ace_high) == cards


def test_a_rule_with_too_many_scores_is_refused():
    with pytest.raises(ft.FanTanError, match="at most 127"):
        _ = ScoreTable(np.arange(2.0 * 8192).reshape(2, -1)).keys
