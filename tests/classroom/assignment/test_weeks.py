"""Today's class and result codes are stored formats. The samples here must hold for ever."""

from dataclasses import replace
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fantan as ft
from fantan.classroom.assignment import deals
from fantan.classroom.assignment.assignment import Assignment, read_class
from fantan.classroom.assignment.code_format import GROUPS
from fantan.classroom.assignment.deals import deal_seed, position
from fantan.classroom.assignment.results import read_result
from fantan.classroom.assignment.weeks import as_extra, class_numbered, weeks_of
from fantan.progress.codes import CodeKind, write_code
from tests.classroom.assignment.test_wider_codes import classes
from tests.classroom.pupils import OWN, pupil

CLASS = "G172-0VHP"
# For each week: a hash of its deals and questions, and a result.
SAMPLES = {
    "rules": ("8eee9213", "H1S2-FB1B-ZVG0-1G3N-60TD-6"),
    "tactics": ("bed833c0", "HC98-2QVG-01K3-N60Q-JK"),
    "homework": ("a0ea84e8", "HZXM-0PZV-G01P-3N60-W3Y"),
    "tournament": ("fc8f695a", "H21Q-GD64-DHAF-NVG0-1S3N-609S-C"),
    "short": ("46ded385", "H2AZ-VG01-W3N6-0Z8M"),
    "chances": ("93cac7e6", "HBVG-01Z3-N60T-GG"),
}
EXTRA = "G7X0-J93P-CT1K-D3AT-1SPK-800Z-1720-XNJ"


def digest(assignment):
    hands = [position(assignment, deal).hands for deal in range(assignment.deals)]
    asked = [str(question.first_step().stage.cards) for question in assignment.questions()]
    return sha256(f"{[list(map(str, each)) for each in hands]}{asked}".encode()).hexdigest()[:8]


@pytest.mark.parametrize("week", SAMPLES)
def test_the_classs_code_alone_gives_each_week_without_the_coach(week, monkeypatch):
    assignment = weeks_of(read_class(CLASS))[week]
    hashed, code = SAMPLES[week]
    assert (assignment.code, digest(assignment)) == (CLASS, hashed)

    monkeypatch.delattr("fantan.strategy.evaluator.evaluate")
    for name in list(ft.BOTS):
        monkeypatch.setitem(ft.BOTS, name, lambda view, rng: view.legal_cards[-1])
    position.cache_clear(), deal_seed.cache_clear()
    work = replace(pupil(1, assignment), stars=(3, 0, 2, 1, 1)[: len(assignment.lessons)])
    assert (read_result(code), work.code) == (work, code)


def test_an_extra_assignment_belongs_to_its_class_and_has_deals_of_its_own():
    school_class, chosen = read_class(CLASS), Assignment(lessons=(2, 11)).with_positions(OWN)
    extra = as_extra(chosen, school_class)
    assert (extra.code, read_class(EXTRA).positions) == (EXTRA, (OWN,))
    assert read_class(EXTRA) == extra and extra.school_class == school_class
    assert digest(as_extra(chosen, school_class, taken=[extra])) != digest(extra)


def test_there_is_room_for_a_lesson_that_is_added_later():
    extra = replace(as_extra(Assignment(deals=0), read_class(CLASS)), lessons=(3, 13, 99))
    work = replace(pupil(1, extra), stars=(1, 2, 3))
    assert read_result(work.code) == work and extra.question_count == 2  # none on lesson 13
    with pytest.raises(ft.FanTanError, match="needs lesson 99, which is not in this course"):
        read_class(extra.code)


@pytest.mark.slow
@settings(max_examples=15)
@given(classes(), st.sampled_from([GROUPS[0], GROUPS[-1]]))
def test_any_extra_work_comes_back_from_its_codes(chosen, group):
    extra = as_extra(chosen, class_numbered(group))
    read, work = read_class(extra.code), pupil(1, extra)
    assert (read, read.positions, read_result(work.code)) == (extra, extra.positions, work)
    assert extra.code[0] + work.code[0] == "GH"


@pytest.mark.parametrize("group", [GROUPS[0], 500_000, GROUPS[-1]])
def test_the_codes_are_short(group):
    weeks = weeks_of(class_numbered(group))
    assert {len(assignment.code) for assignment in weeks.values()} == {len("G123-4567")}
    lengths = {
        key: len(pupil(1, assignment).code.replace("-", "")) for key, assignment in weeks.items()
    }
    assert lengths.pop("tournament") <= 30 and max(lengths.values()) <= 24


def test_a_weeks_deals_can_be_won_and_mostly_begin_with_a_choice_that_the_coach_marks():
    weeks = [weeks_of(class_numbered(group))["rules"] for group in GROUPS[:8]]
    assert all(deals._good_play_wins(assignment, position(assignment, 0)) for assignment in weeks)
    views = [position(assignment, 0).view() for assignment in weeks]
    marked = [any(ft.grade(v, card, "long-suit").cost for card in v.legal_cards) for v in views]
    assert sum(marked) >= 6


@pytest.mark.parametrize("number", [0, GROUPS[0] - 1, 40_000 + 7 * GROUPS.stop, 2**200 + 40_000])
def test_a_code_with_a_good_check_but_no_meaning_is_refused(number):
    with pytest.raises(ft.FanTanError, match="not a class code"):
        read_class(write_code(CodeKind.CLASS, number))
