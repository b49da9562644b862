import pytest
from hypothesis import given
from hypothesis import strategies as st

from fantan import FanTanError
from fantan.course.syllabus import COURSE
from fantan.progress.codes import Kind, write_code
from fantan.progress.progress import Progress
from fantan.progress.resume import resume_code, stars_in_code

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

lessons, stars = st.sampled_from([page.name for page in COURSE]), st.integers(1, 3)
exercises = st.builds("{}/{}".format, lessons, st.integers(0, 31))


def test_the_sample_reads_and_is_still_what_is_written():
    assert stars_in_code(SAMPLE) == SAMPLE_STARS
    assert stars_in_code(f" {SAMPLE.lower().replace('-', ' ')}\n") == SAMPLE_STARS
    assert resume_code(Progress(stars=SAMPLE_STARS)) == SAMPLE


@given(st.dictionaries(lessons, stars), st.dictionaries(exercises, stars))
def test_a_code_carries_finished_lessons_and_the_exercises_of_the_rest(finished, solved):
    under_way = {key: count for key, count in solved.items() if key.split("/")[0] not in finished}
    assert stars_in_code(resume_code(Progress(stars=finished | solved))) == finished | under_way


def test_a_code_is_short():
    everything = {page.name: 3 for page in COURSE}
    assert len(resume_code(Progress(stars=everything)).replace("-", "")) == 9
    one_under_way = {"01_sevens": 3} | {f"02_building/{number}": 2 for number in range(1, 10)}
    assert len(resume_code(Progress(stars=one_under_way)).replace("-", "")) <= 16


def test_stars_from_outside_the_course_are_left_out():
    own = Progress(stars={"mine": 3, "mine/1": 3, "01_sevens/x00ff": 2})
    assert stars_in_code(resume_code(own)) == {}


@pytest.mark.parametrize(
    "typed, cause",
    [
        (SAMPLE[:-1] + "Z", "typo"),
        (write_code(Kind.DEAL, 5), "a deal code"),
        (write_code(Kind.RESUME, 2**2000 - 1), "too long"),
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
    assert str(refusal.value).endswith("One is letters and numbers, and begins with R.")
