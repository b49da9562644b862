"""Codes and keys that hold rules, as a release with five rule sets wrote them."""

from dataclasses import replace

import pytest

from fantan.classroom.assignment.assignment import Assignment
from fantan.course.ask.codes import position_code, read_position
from fantan.course.exercises.key import exercise_key
from fantan.engine.rules import NAMED, Rules
from fantan.lesson import PlayCard
from fantan.table.setup import Setup
from fantan.table.store import occasion_of
from tests.course.ask.positions import position

WRITTEN = {  # by the rule set and the honour system: a position's code, a table's key, a star's key
    ("family", False): "Q152-Y3HA-2Y3E-X3SJ-DH7S-6DF 31b2efadd328e4cf xb4b8fc4df480180d",
    ("pennies", True): "Q148-8XT3-CJWB-SSP1-PNDH-8QQ0-N f908fb4ac996c852 xa3dfeaa816958075",
    ("play-or-pay", False): "Q148-8XT3-CJWB-SSP1-PNDH-99PN-Z ebefbdb692f6e787 x7bebafec8282d115",
    ("hoyle", True): "Q148-8XT3-CJWB-SSP1-PNDH-A7P4-5 cc468b89c96234b1 x367cf4c832f29e39",
    ("sevens", False): "Q152-Y3HA-2Y3E-X3SJ-DHAS-4MF ee94fef4583bb9bd x3a3efed630b766ce",
}


def sample(rules):
    return position(rules=rules, counts=(11, 9), passed=[(1, "10s")], moves="10d 5s")


def keys(rules, hand):
    exercise = PlayCard("Play.", hand=hand, rules=rules)
    return [occasion_of(Setup(rules=rules, seed=1)), exercise_key(exercise)]


@pytest.mark.parametrize(("name", "honour_system"), WRITTEN)
def test_codes_and_keys_mean_what_they_did(name, honour_system):
    rules = replace(NAMED[name], honour_system=honour_system)
    code, *stored = WRITTEN[name, honour_system].split()
    assert (position_code(sample(rules)), read_position(code)) == (code, sample(rules))
    assert keys(rules, "7♦") == stored


def test_opening_with_the_seven_of_hearts_is_not_taken_for_badam_satti():
    assert keys(Rules(first_card="7♥"), "7♥") == ["f6063f36e6041948", "xaf1c603380a53c49"]


def test_a_class_with_a_position():
    work = Assignment(lessons=(1,), rules="sevens", own=1, positions=(sample(NAMED["sevens"]),))
    assert work.code == "K25G-Z28B-8CQ3-TZ49-RCVV-TKK9-Q180-00MV-42"
