"""Every built-in lesson is picked up here, so a new lesson is tested once it exists."""

import json
import re
import subprocess
import sys
from urllib.parse import unquote

import pytest

from fantan.course.exercises.exercise import PASS
from fantan.course.syllabus import PAGES, page_after, page_named
from fantan.engine.cards import ACE, KING, SEVEN
from fantan.lesson import PickAll, PlayCard, PlayOrPass, Question, Scene, SpotMistake
from fantan.progress.store import store
from fantan.ui.lesson.ending import Finish
from fantan.ui.lesson.exercises import Exercises
from tests.course import notebooks
from tests.course.notebooks import FOLDER, LESSONS, RULES_LESSONS, cells, every_reply, exercises

TWO_SEVENS = "01_sevens", 10  # the first win, where both cards in the hand are right


@pytest.mark.parametrize("name", LESSONS)
def test_every_exercise_refuses_a_wrong_answer_and_is_solved(name):
    shown = notebooks.run(*cells(name, "code"))
    for board in (each for each in shown if isinstance(each, Exercises)):
        for at, exercise in enumerate(board.series.exercises):
            notebooks.tap(board, "open", at=at)
            refused = False
            while not (attempt := board.series.attempt).solved:
                step = attempt.step
                wrong = next((each for each in step.answers if not step.judge(each).right), None)
                if wrong is not None and not refused:
                    coach = notebooks.tap_answer(board, wrong)["frames"][-1]["coach"]
                    assert coach["tone"] == "bad" and len(coach["text"].split()) > 3, exercise.goal
                    assert board.series.attempt.step is step and board.series.attempt.shown is None
                    refused = True
                coach = notebooks.tap_answer(board, step.solve())["frames"][-1]["coach"]
                assert coach["tone"] != "bad" and coach["text"], exercise.goal
            # A strategy lesson may ask for a guess, where no answer is wrong.
            assert refused or name not in RULES_LESSONS or (name, exercise.id) == TWO_SEVENS
            assert store().load().stars[f"{name}/{exercise.id}"] >= 1
    ending = shown[-1].shown["state"]
    assert isinstance(shown[-1], Finish) and ending["stars"] == store().load().stars[name]
    links = [page["link"] for page in ending["links"] if not page["rung"]]
    assert links == [*dict.fromkeys([page_after(name).link, "00_start.ipynb"])]
    assert ending["leads_on"]


@pytest.mark.parametrize("name", LESSONS)
def test_each_exercise_has_an_id_of_its_own(name):
    ids = [exercise.id for exercise in exercises(name)]
    assert None not in ids and len(set(ids)) == len(ids)


@pytest.mark.parametrize("name", RULES_LESSONS)
def test_a_lesson_opens_with_its_title_a_line_and_something_to_do(name):
    page = page_named(name)
    title, line = cells(name, "markdown")[0].split("\n\n")
    assert title == f"# {page.number}. {page.title}" and len(line.split()) <= 20
    assert "lesson.exercises(" in cells(name, "code")[0]


@pytest.mark.parametrize("name", RULES_LESSONS)
def test_each_goal_is_one_short_sentence(name):
    for exercise in exercises(name):
        assert re.fullmatch(r"[^.?!]{1,60}[.?!]", exercise.goal)


def test_every_page_of_the_map_is_a_notebook():
    assert {unquote(page.link) for page in PAGES} <= {path.name for path in FOLDER.iterdir()}


def test_the_rules_take_45_exercises_or_more_of_all_six_kinds():
    all_of_them = [exercise for name in RULES_LESSONS for exercise in exercises(name)]
    assert len(all_of_them) >= 45
    kinds = {PlayCard, PickAll, PlayOrPass, Scene, Question, SpotMistake}
    assert set(map(type, all_of_them)) == kinds


@pytest.mark.parametrize("name", RULES_LESSONS)
def test_the_learner_wins_each_scene_whatever_they_choose(name):
    scenes = [exercise for exercise in exercises(name) if isinstance(exercise, Scene)]
    last_replies = [r for s in scenes for *_, r in every_reply(s) if r.right and not r.then]
    assert {reply.stage.view.winner for reply in last_replies} == {0}


# The lesson that brings in each idea, and the words that would give it away sooner.
FIRST_TAUGHT = {
    2: r"one up|one down|gap|one higher|one lower",
    3: r"pile|face down",
    4: r"pass",
    5: r"deal|shuffle|seat",
    6: r"chip|pot\b|ante|hold\w* back|match",
}


@pytest.mark.parametrize("number, name", list(enumerate(RULES_LESSONS[:-1], 1)))
def test_no_idea_is_used_before_it_is_taught(number, name):
    words = " ".join([*notebooks.set_text(name), *notebooks.coach_text(exercises(name))]).lower()
    for lesson, pattern in FIRST_TAUGHT.items():
        assert lesson <= number or not re.findall(rf"\b(?:{pattern})", words)
    for exercise in exercises(name):
        for step, answer, reply in every_reply(exercise, most=15):
            played = [move.card for move, _ in reply.moves]
            assert number >= 2 or all(card.rank == SEVEN for card in played)
            assert number >= 3 or not any(card.rank in (ACE, KING) for card in played)
            assert number >= 3 or step.stage.look in ("spread", None)
            assert number >= 4 or (answer != PASS and None not in played)
            assert not step.stage.pot


# Each rule of play: the words that teach it, and the lesson and id of the exercise that tries it.
RULES_OF_PLAY = {
    "52 cards, no jokers": ("We use no jokers", 1, 7),
    "3 to 6 players, at most 8": ("Three to six players is best. Up to eight", 5, 6),
    "seats from 0, clockwise": ("We count seats to the left, the way a clock goes", 5, 2),
    "left is the next seat": ("To go left, follow the arrows", 5, 9),
    "the first jack deals": ("The first to get a jack is the dealer", 5, 1),
    "the deal moves left": ("the deal moves one seat to the left", 6, 9),
    "the dealer shuffles": ("The dealer shuffles", 5, 11),
    "the right cuts": ("on the dealer's right cuts", 5, 3),
    "all dealt, from the left": ("all the cards, one at a time. The first goes to", 5, 4),
    "hands may differ by one": ("may get one card more", 5, 5),
    "hands are secret": ("Keep your cards secret", 5, 7),
    "left of the dealer starts": ("left of the dealer goes first", 5, 8),
    "a turn is one card or a pass": ("just one card on each turn", 4, 5),
    "what is playable": ("if it is a seven, or if it is next to a card of its own suit", 2, 7),
    "a seven comes first": ("always starts with a seven", 1, 3),
    "down to the ace, up to the king": ("up to the king and down to the ace", 3, 1),
    "the ace is low": ("after the 2, never after the king", 3, 2),
    "must play": ("If a card fits, you must play", 4, 3),
    "chooses freely": ("If more than one card fits, you choose", 4, 4),
    "passes if stuck": ("Then you pass", 4, 1),
    "first out wins": ("The first player with no cards left wins", 1, 9),
    "play stops at once": ("Play stops right then", 4, 9),
    "a line of sevens, a pile each side": ("sevens make a line down the middle", 3, 4),
    "only the top shows": ("just the top card of each pile", 3, 5),
    "a finished pile is turned": ("We turn it face down", 3, 7),
    "rows, sixes left": ("each suit has a row, with the sixes on the left", 3, 4),
    "columns, sixes above": ("The sixes go above, and the eights go below", 3, 9),
}


@pytest.mark.parametrize("rule", RULES_OF_PLAY)
def test_each_rule_of_play_is_taught_and_then_tried(rule):
    words, tried_in, exercise_id = RULES_OF_PLAY[rule]
    assert exercise_id in [each.id for each in exercises(RULES_LESSONS[tried_in - 1])]
    read_by_then = [
        *(text for name in RULES_LESSONS[: tried_in - 1] for text in teaching(name)),
        *teaching(RULES_LESSONS[tried_in - 1], up_to=exercise_id),
    ]
    assert words in " ".join(read_by_then).replace("**", "")


def teaching(name, up_to=None):
    """A lesson's prose and hints, as far as the board that has this exercise."""
    boards = iter(notebooks.parts(name))
    for cell in json.loads((FOLDER / f"{name}.ipynb").read_bytes())["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            yield source
        elif "lesson.exercises(" in source:
            board = next(boards)
            yield from (each.hint or each.first_step().hint for each in board)
            if up_to in [each.id for each in board]:
                return


@pytest.mark.slow
def test_the_rules_course_does_not_load_numpy():
    script = f"""
import sys
from tests.course import notebooks
for name in {["00_start", *RULES_LESSONS, "check"]}:
    for exercise in notebooks.exercises(name):
        notebooks.solving(exercise)
assert "fantan.lesson" in sys.modules and not {{"numpy", "matplotlib"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], cwd=FOLDER.parent, check=True)
