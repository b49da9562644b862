import pytest

from fantan.course.check import OwnMarkbook, RulesCheck
from fantan.course.check_marks import marks_for, missed
from fantan.course.check_questions import RuleIdea, questions
from fantan.course.look_again import lessons_to_revisit
from fantan.course.syllabus import RULES
from fantan.progress.progress import Progress
from fantan.progress.store import Store, store
from tests.course.notebooks import solving
from tests.progress.stored import arrives_from_version_1


def sit(check, slip_at=(), show_at=()):
    for at in range(len(check.exercises)):
        step = check.attempt.step
        if at in slip_at:
            check.answer(next(answer for answer in step.answers if not step.judge(answer).right))
        if at in show_at:
            check.show()
        while not check.attempt.solved:
            check.answer(check.attempt.step.solve())
        check.next()
    return check


@pytest.mark.slow
@pytest.mark.parametrize("seeds", [range(start, start + 50) for start in (0, 2**35)])
def test_every_question_can_be_got_right_and_wrong(seeds):
    for seed in seeds:
        asked = questions(seed)
        assert [idea for idea, _ in asked] == [idea for idea in RuleIdea for _ in range(2)]
        for _, exercise in asked:
            step = solving(exercise)[0].step
            assert not all(step.judge(answer).right for answer in step.answers)


def test_passing_is_right_once_and_wrong_once():
    for seed in range(20):
        turns = [exercise for idea, exercise in questions(seed) if idea is RuleIdea.PASSING]
        assert sorted(len(turn.view.legal_cards) for turn in turns) == [0, 1]


def test_a_seed_gives_the_same_questions_in_every_release():
    exercises = [exercise for _, exercise in questions(499)]
    assert str(exercises[0].view.hand) == "6♠ 9♠ 9♥ 7♦ 8♦ 8♣"
    assert exercises[-1].moves == "pass pass 4♥ 3♥ 3♦"


def test_each_sitting_is_fresh_unless_it_has_a_seed():
    fresh, seeded = sit(RulesCheck(store())), sit(RulesCheck(store(), OwnMarkbook(7)))
    before = fresh.exercises, seeded.exercises
    fresh.next()
    seeded.next()
    assert RulesCheck(store()).exercises == fresh.exercises
    assert (fresh.ending, len(fresh.marks)) == (None, 0)
    assert fresh.exercises != before[0] and seeded.exercises == before[1]


def test_a_miss_points_to_its_lesson():
    check = sit(RulesCheck(store(), OwnMarkbook(1)), slip_at=[2], show_at=[11])
    assert marks_for(check.marks, RuleIdea.BUILDING) == (False, True)
    assert missed(check.marks) == [RuleIdea.BUILDING, RuleIdea.CHIPS]
    assert check.ending.title == "10 out of 12"
    assert [each.revisit for each in check.ending.findings if each.revisit] == [RULES[1], RULES[5]]
    assert lessons_to_revisit(store().load()) == [RULES[1], RULES[5]]


def test_a_reload_carries_on_and_does_not_undo_a_slip():
    check = RulesCheck(store())
    step = check.attempt.step
    check.answer(next(answer for answer in step.answers if not step.judge(answer).right))
    again = RulesCheck(store())
    assert (again.book.sat.seed, again.at, missed(again.marks)) == (
        check.book.sat.seed,
        0,
        [RuleIdea.SEVENS],
    )
    assert (again.attempt.said, again.attempt.clean) == (check.attempt.said, False)
    assert not RulesCheck(store(), OwnMarkbook(check.book.sat.seed + 1)).attempt.is_begun


def test_a_bookmark_in_format_1_opens_even_if_it_arrives_late():
    check = RulesCheck(store())
    saved = '{"format": 1, "seed": 499, "marks": [true, true, false]}'
    arrives_from_version_1("check", saved)
    check.on_progress()
    assert (check.book.sat.seed, check.at, missed(check.marks)) == (499, 3, [RuleIdea.BUILDING])


@pytest.mark.parametrize("slips, stars", [(0, 3), (1, 2), (2, 2), (3, 1), (5, 1), (6, 0)])
def test_stars(slips, stars):
    assert sit(RulesCheck(store(), OwnMarkbook(1)), slip_at=range(slips)).ending.stars == stars
    assert store().load().stars.get("check", 0) == stars


def test_the_result_stays_until_another_check_is_begun_and_its_advice_until_that_ends():
    ending = sit(RulesCheck(store()), slip_at=[2]).ending
    again = RulesCheck(store())
    assert again.ending == ending
    again.next()
    again.answer(again.attempt.step.solve())
    assert (RulesCheck(store()).ending, lessons_to_revisit(store().load())) == (None, [RULES[1]])
    sit(again)
    assert lessons_to_revisit(store().load()) == []


def test_questions_that_nobody_has_answered_give_way_to_a_check_from_the_browser(tmp_path):
    begun = RulesCheck(Store(tmp_path))
    begun.show()
    fresh = RulesCheck(store())
    assert RulesCheck(store()).book.sat.seed == fresh.book.sat.seed
    store().update(lambda progress: progress.merged(begun.store.latest))
    fresh.on_progress()
    assert (fresh.book.sat.seed, fresh.marks) == (begun.book.sat.seed, (False,))


def test_a_check_does_not_outlive_starting_over():
    check = sit(RulesCheck(store()))
    store().update(Progress.started_over)
    check.on_progress()
    assert (check.ending, check.marks, store().load().stars) == (None, (), {})


def test_a_seeded_check_of_the_first_release_carries_on():
    saved = '{"format": 1, "seed": 499, "marks": [true, true, false]}'
    arrives_from_version_1("check", saved)
    assert [RulesCheck(store(), OwnMarkbook(seed)).at for seed in (499, 500)] == [3, 0]
