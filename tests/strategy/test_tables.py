import numpy as np
import pytest

import fantan as ft
from fantan.engine.rules import FAMILY
from fantan.strategy.bots import Profile, by_score
from fantan.strategy.playouts.bits import to_cards, to_patterns
from fantan.strategy.playouts.score_tables import ScoreTable, score_table
from fantan.strategy.races.experiments import compare
from fantan.strategy.races.race import dealt, race
from fantan.strategy.scores import pip_score
from fantan.strategy.styles import AIMLESS, UNKNOWN, Style

RULES = [*(rule for rule, _ in UNKNOWN.rules), pip_score]


@pytest.mark.slow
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


def many_scores(view, card):
    return sum(held.rank**3 for held in view.hand if held.suit == card.suit) % 997 - card.rank


@pytest.mark.slow
def test_a_rule_with_hundreds_of_scores_plays_in_batches_as_it_does_in_the_engine():
    assert len(np.unique(score_table(many_scores, False).scores)) > 900
    fast = compare(many_scores, "random", ["blocker", "end-cards"], deals=60)
    slow = compare(
        Profile("", by_score(many_scores)), "blocker", ["blocker", "end-cards"], deals=60
    )
    assert fast.win_rates[0] == pytest.approx(slow.win_rates[0])


def test_whims_are_the_same_beside_a_rule_with_hundreds_of_scores():
    def winners(unseated):
        hands, seated = next(dealt(3, 0, FAMILY, 200, 200)), np.arange(3)[:, None]
        styles = [Style(RULES[0], 0.5), Style(RULES[1], 0.2), AIMLESS, Style(unseated)]
        rng = np.random.default_rng(0)
        return race(hands, styles, seated, FAMILY, rng).winner.tolist()

    assert winners(many_scores) == winners(RULES[2])
