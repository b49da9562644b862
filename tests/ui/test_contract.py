"""The check of each state against its type refuses what the page would draw wrongly."""

import pytest

from fantan import card
from fantan.locale.message import say
from fantan.table.talk import Talk
from tests.ui.contract import fault_in

PLAY = say("Play {card}.", card=card("8♦"))


def test_a_true_state_has_no_fault():
    assert fault_in(vars(Talk(PLAY)), Talk) is None


@pytest.mark.parametrize(
    "change, where",
    [
        ({"colour": "red"}, "not the keys"),
        ({"tone": "loud"}, "tone"),
        ({"text": "Play 8♦."}, "text"),  # its card would not be drawn
        ({"title": PLAY}, "title"),  # the page would get pieces where it expects text
    ],
)
def test_a_false_one_is_caught(change, where):
    assert where in fault_in(vars(Talk(PLAY)) | change, Talk)
