import pytest

from fantan import FanTanError, card
from fantan.course.scorecard import LessonPart, Scorecard, overall
from fantan.course.series import Marker
from fantan.lesson import PickAll, PlayCard, Scene
from fantan.progress.slots import EXERCISE
from fantan.progress.store import store
from tests.progress.stored import arrives_from_version_1

ONE, TWO, THREE = (PlayCard("?", id=number, hand="7♠ 2♥") for number in (1, 2, 3))


def opened(*exercises, name="01_sevens"):
    scorecard = Scorecard(name, store())
    part = LessonPart(scorecard, exercises)
    scorecard.complete()
    return part


def solve(part, at, show=False):
    part.go_to(at)
    if show:
        part.show()
    part.answer(part.attempt.step.solve())


def test_a_lesson_earns_its_stars_when_every_exercise_is_solved():
    part = opened(ONE, TWO)
    solve(part, 0, show=True)
    assert part.scorecard.ending("").title == "One exercise to go"
    solve(part, 1)
    assert store().load().stars == {"01_sevens/1": 1, "01_sevens/2": 3, "01_sevens": 2}
    solve(part, 0), solve(part, 1, show=True)
    assert set(store().load().stars.values()) == {3}


def test_a_lesson_is_not_finished_while_cells_have_yet_to_run():
    solve(LessonPart(Scorecard("01_sevens", store()), [ONE]), 0)
    assert "01_sevens" not in store().load().stars


@pytest.mark.parametrize("stars, rounded", [([3, 2], 3), ([3, 2, 2], 2), ([1, 2], 2), ([1], 1)])
def test_overall_stars(stars, rounded):
    assert overall(stars) == rounded


def test_stars_follow_their_exercises_through_a_new_release():
    part = opened(ONE, TWO)
    solve(part, 0, show=True), solve(part, 1)
    later = opened(THREE, TWO, PlayCard("In other words.", id=1, hand="7♦"))
    assert [marker.stars for marker in later.markers] == [0, 3, 1]
    assert later.scorecard.ending("").stars == 2


def test_an_exercise_without_an_id_keeps_its_stars_until_it_changes():
    solve(opened(PlayCard("?", hand="7♠"), name="mine"), 0)
    again = LessonPart(Scorecard("mine", store()), [PlayCard("?", hand=h) for h in ("7♥", "7♠")])
    assert [marker.stars for marker in again.markers] == [0, 3]


def test_a_lesson_from_a_resume_code_shows_as_done():
    store().update(lambda progress: progress.with_stars({"01_sevens": 2}))
    assert opened(ONE).markers == [Marker(done=True, stars=0)]


def test_a_part_opens_where_the_learner_left_it():
    solve(opened(ONE, TWO, THREE), 0)
    again = opened(ONE, TWO, THREE)
    assert (again.at, again.attempt.stars) == (0, 3)
    again.next()
    assert opened(ONE, TWO, THREE).at == 1
    again.go_to(0)
    assert (opened(ONE, TWO, THREE).at, again.attempt.solved) == (0, False)


def test_with_stars_alone_it_opens_at_the_first_that_is_not_done():
    store().update(lambda progress: progress.with_stars({"01_sevens/1": 2}))
    assert opened(ONE, TWO, THREE).at == 1


SCENE = Scene("?", id=1, table="7♥", hand="8♥ 10♥ Q♥", others=["9♥ J♥", "6♠ 5♠ 7♠"])
BOOKMARK = '{"format": 1, "taps": ["8♥"], "slips": 1, "gave_up": false}'  # must open for ever


def test_a_scene_carries_on_after_a_reload_with_its_slips():
    part = opened(SCENE)
    part.answer(card("8♥")), part.answer(card("Q♥"))
    saved = store().load().get(EXERCISE.of("01_sevens/1"))
    assert (saved.taps, saved.slips, saved.gave_up) == (("8♥",), 1, False)
    again = opened(SCENE)
    again.answer(card("10♥")), again.answer(card("Q♥"))
    assert again.attempt.stars == 2
    again.go_to(0)
    assert opened(SCENE).attempt.path == ()


@pytest.mark.parametrize(
    "saved, taps",
    [
        (BOOKMARK, 1),
        (BOOKMARK.replace("8♥", "2♣"), 0),
        (BOOKMARK.replace("8♥", "Q♥"), 0),
        (BOOKMARK.replace('"format": 1', '"format": 2'), 0),
        (BOOKMARK[:20], 0),
        ("[]", 0),
        pytest.param("[" * 100_000, 0, id="deep"),
    ],
)
def test_a_bookmark_that_no_longer_fits_starts_the_scene_afresh(saved, taps):
    part = opened(SCENE)
    arrives_from_version_1("01_sevens/1", saved)
    part.on_progress()
    assert len(part.attempt.path) == taps


def test_help_fades():
    part = opened(ONE, TWO, THREE, PlayCard("?", hand="7♠", help=2))
    assert [part.open(at) or part.help for at in range(4)] == [2, 1, 0, 2]


@pytest.mark.parametrize(
    "name, exercises, cause",
    [
        ("a/b", [ONE], "no slash"),
        ("mine", [], "at least one"),
        ("mine", ["7♠"], "not an exercise"),
        ("mine", [ONE, ONE], "Two exercises have id=1"),
    ],
)
def test_a_lesson_that_cannot_work_is_refused(name, exercises, cause):
    with pytest.raises(FanTanError, match=cause):
        opened(*exercises, name=name)


def test_replaying_raises_the_stars_that_a_resume_code_brought():
    store().update(lambda progress: progress.with_stars({"01_sevens": 1}))
    part, earned = opened(ONE, TWO, THREE), []
    for at in range(3):
        solve(part, at)
        earned.append(store().load().stars["01_sevens"])
    assert earned == [2, 2, 3]


def test_the_same_wrong_card_is_one_slip_among_several_to_pick():
    part = opened(PickAll("?", id=1, table="7♥", hand="6♥ 8♥ 2♣"))
    for tap in "2♣", "6♥", "2♣", "8♥", "2♣":
        part.answer(card(tap))
    assert part.attempt.slips == 1
