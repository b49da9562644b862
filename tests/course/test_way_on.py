"""Where Continue and the end of each page lead, and what "Look again" opens."""

import pytest

from fantan.classroom.assignment import pupil
from fantan.classroom.assignment.assignment import Assignment
from fantan.course.check import OwnMarkbook, RulesCheck
from fantan.course.ladder.rungs import RUNGS
from fantan.course.look_again import lessons_to_revisit
from fantan.course.scorecard import LessonPart, Scorecard
from fantan.course.syllabus import RULES, USUAL_WAY
from fantan.course.way_on import links_from, where_it_leads, where_to_continue
from fantan.lesson import PlayCard
from fantan.progress.progress import Progress
from fantan.progress.store import Store, store
from tests.course.test_check import sit
from tests.progress.stored import with_stars

EVERY_RULE = [page.name for page in RULES]
EVERY_PAGE = [page.name for page in USUAL_WAY]
EVERY_RUNG = [f"ladder/{rung.bot}" for rung in RUNGS]
FIVE_TOPICS = [2, 4, 6, 8, 10]  # a question on each lesson but the first


def named(page):
    return page.title if page.rung else page.name


def earn(*keys):
    return store().update(lambda progress: progress.with_stars(dict.fromkeys(keys, 3)))


def checked(slip_at):
    check = RulesCheck(store(), OwnMarkbook(1))
    if check.ending:
        check.next()
    return sit(check, slip_at)


def lesson(name, kept=None):
    """Two boards of two exercises."""
    scorecard = Scorecard(name, kept or store())
    parts = [
        LessonPart(scorecard, [PlayCard("?", id=number, hand="7♠ 2♥") for number in numbers])
        for numbers in ((1, 2), (3, 4))
    ]
    scorecard.complete()
    return parts


def work_through(*parts):
    for part in parts:
        for _ in part.exercises:
            part.answer(part.attempt.step.solve())
            part.next()


@pytest.mark.parametrize(
    "earned, page",
    [
        ([], "01_sevens"),
        (["01_sevens", "02_building/1"], "02_building"),
        (["01_sevens", "02_building"], "03_ends"),
        (["06_chips/1"], "01_sevens"),
        (["01_sevens", "06_chips/1", "07_which_seven/1"], "02_building"),
        (["01_sevens", "ladder/random"], "02_building"),
        (["06_chips"], "check"),
        (["check"], "Now beat Pip"),
        (["ladder/random"], "07_which_seven"),
        (["07_which_seven/1"], "07_which_seven"),
        (["07_which_seven"], "Now beat Pip"),
        (["08_far_cards"], "09_blocking"),
        (EVERY_PAGE, "Now beat Pip"),
        (EVERY_PAGE + EVERY_RUNG, "play"),
    ],
)
def test_where_to_continue(earned, page):
    assert named(where_to_continue(with_stars(dict.fromkeys(earned, 1)))) == page


def test_continue_goes_through_the_whole_course_and_each_lesson_agrees():
    progress, way = Progress(), []
    while (page := where_to_continue(progress)).name != "play":
        way.append(page.number or page.title)
        progress = progress.with_stars({f"ladder/{page.rung}" if page.rung else page.name: 1})
        assert page.rung or where_it_leads(progress, page.name) == where_to_continue(progress)
    assert way == [
        *(1, 2, 3, 4, 5, 6, "Rules check", "Now beat Pip", 7, 8, "Now beat Gigi"),
        *(9, "Now beat Finn", 10, "Now beat Bruno", 11, "Now beat Vera", 12),
    ]


def test_a_match_does_not_bar_the_way_to_the_next_lesson():
    onward = where_it_leads(earn("ladder/random"), "08_far_cards")
    links = links_from("08_far_cards", onward)
    assert list(map(named, links)) == ["Now beat Gigi", "09_blocking", "00_start"]


@pytest.mark.parametrize("slip_at", [[], [2, 8]])
def test_a_check_that_is_passed_leads_to_pip_even_if_the_lessons_were_skipped(slip_at):
    ending = checked(slip_at).ending
    assert list(map(named, ending.links)) == ["Now beat Pip", "07_which_seven", "00_start"]
    assert ending.leads_on and where_to_continue(store().latest) == ending.links[0]


@pytest.mark.parametrize("slip_at", [FIVE_TOPICS, range(2, 12)])
def test_a_failed_check_leads_through_the_missed_lessons_and_then_to_pip(slip_at):
    earn(*EVERY_RULE)
    check = checked(slip_at)
    for page in RULES[1:]:
        check.on_progress()
        assert check.ending.links[0] == where_to_continue(store().latest) == page
        work_through(*lesson(page.name))
        assert where_it_leads(store().latest, page.name) == where_to_continue(store().latest)
    assert named(where_to_continue(store().latest)) == "Now beat Pip"


def test_look_again_opens_something_to_do_and_goes_when_it_is_done():
    name = RULES[1].name
    work_through(*lesson(name))
    stars = store().latest.stars
    checked([2])
    first, second = lesson(name)
    assert [(part.at, part.attempt.solved) for part in (first, second)] == [(0, False)] * 2
    ending = first.scorecard.ending("")
    assert (ending.title, ending.leads_on) == ("4 exercises to go", False)

    first.show()
    work_through(first)
    first, second = lesson(name)  # a reload
    assert (first.attempt.solved, second.attempt.solved) == (True, False)
    assert lessons_to_revisit(store().load()) == [RULES[1]]
    work_through(second)
    assert lessons_to_revisit(store().load()) == [] and second.scorecard.ending("").leads_on
    assert stars.items() <= store().load().stars.items()

    checked([2])
    assert lessons_to_revisit(store().load()) == [RULES[1]]
    assert not lesson(name)[1].attempt.solved


def test_a_miss_that_arrives_late_sets_an_open_lesson_again(tmp_path):
    part, _ = lesson(RULES[1].name)
    part.answer(part.attempt.step.solve())
    elsewhere = sit(RulesCheck(Store(tmp_path), OwnMarkbook(1)), [2]).store.latest
    store().update(lambda progress: progress.merged(elsewhere))
    part.on_progress()
    assert (part.at, part.attempt.solved) == (0, False)


def test_a_class_keeps_its_own_way():
    earn(*EVERY_RULE[:2])
    checked(FIVE_TOPICS)
    pupil.join(store(), Assignment().code)
    assert pupil.continue_in_class(store().latest) == RULES[2]
    assert pupil.page_after_in_class(store().latest, RULES[-1].name).title == "Class game"
    assert pupil.page_after_in_class(store().latest, "07_which_seven").name == "08_far_cards"
