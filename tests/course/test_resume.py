import pytest
from hypothesis import given
from hypothesis import strategies as st

from fantan import FanTanError
from fantan.course.ladder.rungs import RUNGS
from fantan.course.resume import resume_code, stars_in_code, with_lessons_named
from fantan.course.syllabus import COURSE, USUAL_WAY
from fantan.progress.codes import CodeKind, read_code, write_code
from tests.progress.stored import with_stars

# As the first release wrote it. It must be read for ever.
SAMPLE = "R4HQ-J8SC-040B-11Y"
SAMPLE_STARS = {
    "01_sevens": 3,
    "02_building": 2,
    "check": 1,
    "11_endings": 3,
    "03_ends/1": 3,
    "03_ends/4": 1,
    "09_blocking/0": 2,
}
LONGER_SAMPLE = "T4WX-6800-0318-4"
LONGER_STARS = {"01_sevens": 3, "11_endings": 2, "12_counting_chips/0": 1, "12_counting_chips/3": 3}
NEWEST_SAMPLE = "M2Q9-C7W5-ESN"
NEWEST_STARS = {
    "01_sevens": 3,
    "02_building/1": 2,
    "check": 1,
    "09_blocking": 2,
    "ladder/random": 1,
}

lessons, stars = st.sampled_from([page.name for page in COURSE]), st.integers(1, 3)
with_exercises = st.sampled_from([page.name for page in COURSE if page.number])
exercises = st.builds("{}/{}".format, with_exercises, st.integers(0, 31))


def test_the_first_kind_reads():
    assert stars_in_code(SAMPLE) == SAMPLE_STARS
    assert stars_in_code(f" {SAMPLE.lower().replace('-', ' ')}\n") == SAMPLE_STARS


def test_the_second_kind_reads():
    assert stars_in_code(LONGER_SAMPLE) == LONGER_STARS


def test_todays_kind_reads_and_is_what_is_written():
    assert stars_in_code(NEWEST_SAMPLE) == NEWEST_STARS
    assert resume_code(with_stars(NEWEST_STARS)) == NEWEST_SAMPLE


def test_a_lesson_that_is_added_later_has_room(add_lessons):
    later = {"40_later/3": 1, "49_last": 3}
    code = resume_code(with_stars(later))
    by_number = stars_in_code(code)
    assert by_number == {"40/3": 1, "49": 3}
    assert resume_code(with_stars(by_number)) == code  # a course without them passes them on
    add_lessons({40: "40_later", 49: "49_last"})
    assert stars_in_code(code) == later
    assert resume_code(with_stars(by_number)) == code
    assert with_lessons_named(with_stars(by_number)).stars == by_number | later


def test_a_lesson_that_is_given_another_number_keeps_its_stars(add_lessons):
    add_lessons({41: "41_ours", 42: "41_mine"})
    assert stars_in_code(resume_code(with_stars({"41_mine": 2}))) == {"41_mine": 2}


def test_stars_for_someones_own_lesson_13_stay_theirs():
    own = with_stars({"13_mine": 2, "13_mine/1": 3})
    assert with_lessons_named(own) == own
    assert stars_in_code(resume_code(own)) == {}  # or they would arrive as our lesson's


def test_each_kind_is_called_a_resume_code_where_another_is_needed():
    for code in SAMPLE, LONGER_SAMPLE, NEWEST_SAMPLE:
        with pytest.raises(FanTanError, match="is a resume code, but a deal code is needed"):
            read_code(CodeKind.DEAL, code)


@given(st.dictionaries(lessons, stars), st.dictionaries(exercises, stars))
def test_a_code_carries_finished_lessons_and_the_exercises_of_the_rest(finished, solved):
    under_way = {key: count for key, count in solved.items() if key.split("/")[0] not in finished}
    assert stars_in_code(resume_code(with_stars(finished | solved))) == finished | under_way


def test_a_code_is_short():
    everything = {page.name: 3 for page in USUAL_WAY} | {f"ladder/{rung.bot}": 1 for rung in RUNGS}
    assert stars_in_code(code := resume_code(with_stars(everything))) == everything
    assert len(code.replace("-", "")) == 12
    one_under_way = {"01_sevens": 3} | {f"02_building/{number}": 2 for number in range(1, 10)}
    assert len(resume_code(with_stars(one_under_way)).replace("-", "")) <= 16


def test_stars_from_outside_the_course_are_left_out():
    own = with_stars({"01_mine": 3, "mine": 3, "mine/1": 3, "01_sevens/x00ff": 2})
    assert stars_in_code(resume_code(own)) == {}


@pytest.mark.parametrize(
    "typed, cause",
    [
        (SAMPLE[:-1] + "Z", "typo"),
        (write_code(CodeKind.DEAL, 5), "a deal code"),
        (write_code(CodeKind.RESUME, 2**9000 - 1), "too long"),
        (write_code(CodeKind.FIRST_RESUME, 2**2000 - 1), "too long"),
        ("", "Type a resume code first"),
        ("stars!", "not a resume code"),
    ],
)
def test_a_bad_code_is_refused(typed, cause):
    with pytest.raises(FanTanError, match=cause):
        stars_in_code(typed)


def test_the_refusal_gives_away_no_code():
    with pytest.raises(FanTanError) as refusal:
        stars_in_code("stars!")
    assert str(refusal.value).endswith("One is letters and numbers, and begins with M, R or T.")
