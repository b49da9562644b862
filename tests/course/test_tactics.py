"""The strategy lessons: their answers, their evidence, and what their prose claims."""

import re

import pytest

import fantan as ft
from benchmarks.answers import QUICK_DEALS, prepared, retry
from fantan.coach.evidence import evidence_for
from fantan.coach.habits import follow_the_tips, keep_blocks, longest_suit, most_end_cards
from fantan.coach.tips import EXPERIMENTS, TIPS
from fantan.course.exercises.attempt import Attempt
from fantan.lesson import Question, Scene
from fantan.strategy.arms import opened_by
from fantan.strategy.bots import by_score
from fantan.strategy.races.experiments import compare
from fantan.tactics import BestCard, Challenge, Predict, SureWin, tip
from fantan.ui.pictures.evidence import picture
from tests.course.notebooks import cells, every_reply, exercise, exercises

LESSONS = sorted({each.lesson for each in TIPS})


def test_forty_exercises_cover_every_tip_and_every_experiment():
    everything = [each for name in LESSONS for each in exercises(name)]
    assert len(everything) >= 40
    assert {each.experiment for each in everything if isinstance(each, Predict)} == set(EXPERIMENTS)
    for each in TIPS:
        assert f'tip("{each.key}")' in cells(each.lesson, "code")


@pytest.mark.parametrize("name", LESSONS)
def test_no_measured_figure_is_typed_into_a_lesson(name):
    assert not re.search(
        r"%|percent|\d\.\d", " ".join(cells(name, "markdown") + cells(name, "code"))
    )


@pytest.mark.slow
def test_prepared_answers_hold_with_another_seed():
    assert len(prepared()) > 15
    assert [name for name, each in prepared() if not retry(each, QUICK_DEALS)[0]] == []


def test_prepared_answers_turn_on_an_idea_that_has_been_taught():
    no_reason = [name for name, each in prepared() if each.advice().idea is None]
    assert no_reason == ["07_which_seven #9"]  # the hand where it makes no difference
    for name, each in prepared():
        assert name[:2] not in ("07", "08", "10") or each.advice().idea in (each.idea, None)


def test_lesson_seven_shows_the_tip_right_level_and_wrong():
    def verdict(number):
        view = exercise("07_which_seven", number).view
        tipped = follow_the_tips(view, None)
        longest = max(view.legal_cards, key=lambda card: longest_suit(view, card))
        return [ft.grade(view, card, "blocker").label == "good" for card in (tipped, longest)]

    assert [verdict(number) for number in (4, 9, 10)] == [
        [True, False],
        [True, True],
        [False, True],
    ]


@pytest.mark.slow
def test_the_stored_evidence_says_what_lesson_seven_says():
    assert all(found.ways[1].behind > 0.01 for found in evidence_for("which-seven").results)
    gaps = [
        found.ways[1].behind
        for against in ("blocker", "random")
        for found in evidence_for(f"ends-or-length-{against}").results
    ]
    assert -0.015 < min(gaps) < 0 < max(gaps) < 0.015
    views = (ft.Game.deal(4, seed).view() for seed in range(2000))
    agree = [
        len({by_score(rule)(view, None) for rule in (most_end_cards, longest_suit)}) == 1
        for view in views
        if len(view.legal_cards) > 1
    ]
    assert sum(agree) > 0.8 * len(agree)


def test_the_stored_evidence_says_what_lesson_ten_says():
    _, only_passes, nothing = evidence_for("tracking").usual.ways
    assert not only_passes.is_level
    assert abs(only_passes.result - nothing.result) < 0.01 < only_passes.behind


def test_the_stored_evidence_says_what_lesson_eleven_says():
    _, rules_of_thumb, any_card = evidence_for("endings").usual.ways
    assert abs(rules_of_thumb.behind) < 0.005 < any_card.behind


@pytest.mark.slow
def test_the_stored_evidence_is_of_todays_experiments():
    for key, experiment in EXPERIMENTS.items():
        for found in evidence_for(key).results:
            assert [way.label for way in found.ways] == list(experiment.ways)
    stored = evidence_for("blocking").usual.ways[1]
    tip_way, other_way, _ = EXPERIMENTS["blocking"].ways.values()
    again = compare(tip_way, other_way, ["blocker"] * 3, deals=5000, seed=7)
    assert abs(again.gain - stored.behind) < 2 * again.margin


def test_the_tips_are_enough_to_win_half_the_hands_against_random_players():
    race = compare(keep_blocks, "random", ["random"] * 3, deals=10_000)
    assert race.win_rates[0] - race.margins[0] > 0.5


def test_every_hint_of_a_sure_win_asks_for_a_card_that_is_accepted():
    endings = [each for each in exercises("11_endings") if isinstance(each, SureWin)]
    replies = [found for ending in endings for found in every_reply(ending)]
    choices = [each for each in replies if each[1] in each[0].stage.view.legal_cards]
    assert not all(reply.right for *_, reply in choices)
    for step, card, reply in choices:
        hint, opens = step.hint(), opened_by(step.stage.view, card)
        assert "any card" in hint or "opens nothing" in hint
        assert reply.right or (opens and "any card" not in hint)


@pytest.mark.parametrize(
    ("lesson", "number"),
    [
        ("07_which_seven", 10),
        ("09_blocking", 4),
        ("12_counting_chips", 9),
        ("12_counting_chips", 10),
    ],
)
def test_where_the_words_ask_for_the_card_that_opens_least_it_is_accepted(lesson, number):
    asked = exercise(lesson, number)
    opens = {card: len(opened_by(asked.view, card)) for card in asked.view.legal_cards}
    least = [card for card in opens if opens[card] == min(opens.values())]
    assert [card for card in opens if asked.first_step().judge(card).right] == least


def test_a_wrong_guess_costs_nothing_and_asks_for_the_chart_to_be_read():
    attempt = Attempt.start(Predict("Guess.", experiment="blocking"))
    keys = {button.label: button.key for button in attempt.step.buttons}
    attempt = attempt.answered(keys["Play big blocks first"])
    assert not attempt.solved
    assert f"{evidence_for('blocking').usual.ways[0].result:.1%}" in picture(attempt.reply.chart)
    assert attempt.answered(keys["Keep big blocks"]).stars == 3


def test_the_hint_that_says_a_guess_costs_no_stars_costs_none():
    attempt = Attempt.start(Predict("Guess.", experiment="blocking")).with_hint()
    assert attempt.answered(attempt.step.solve()).stars == 3


POSITION = {"table": "6♠-9♠ 6♥-9♥ 7♦", "hand": "10♠ J♠ K♠ A♥ 5♥ 8♦", "moves": "pass 9♥ pass"}


@pytest.mark.parametrize(
    ("ask", "about", "right"),
    [
        ("needs", "K♠", ["1"]),
        ("farthest", None, ["A♥"]),
        ("leads to", "A♥", ["5♥"]),
        ("blocks", "10♠", ["1"]),
        ("blocks", "8♦", ["5"]),
        ("free turns", None, ["4"]),
        ("cannot have", "10♥", ["Zara"]),
        ("cannot have", "4♠", ["We cannot tell"]),
        ("must have", "5♠", ["Theo"]),
    ],
)
def test_the_engine_answers_the_questions(ask, about, right):
    step = Question("Well?", ask=ask, about=about, **POSITION).first_step()
    assert [
        str(step.label_of(answer)) for answer in step.answers if step.judge(answer).right
    ] == right


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: BestCard("Go.", table="7♠", hand="8♠ K♦"), "Two cards must fit"),
        (lambda: BestCard("Go.", hand="7♠ 7♥", idea="luck"), "not an idea"),
        (lambda: BestCard("Go.", hand="7♠ 7♥", idea="counting-chips"), "no chips to count"),
        (lambda: BestCard("Go.", hand="7♠ 7♥", pot=-1), "The pot must be a whole number"),
        (lambda: Scene("Go.", hand="7♣", pot=3), "leave pot out"),
        (lambda: Question("Go.", ask="true cost"), "A pass is free"),
        (lambda: Question("Go.", ask="bill", about=1, hand_sizes=[1, 2, 3]), "has 0 cards"),
        (lambda: SureWin("Go.", table="7♠", hand="8♠"), "Too many cards are left"),
        (
            lambda: SureWin("Go.", table="A♠-J♠ A♥-Q♥ A♦-K♦ A♣-K♣", hand="K♠", players=3),
            "No card makes a win certain",
        ),
        (lambda: Predict("Go.", experiment="luck"), "There is no experiment"),
        (lambda: Challenge("Go.", idea="blocking", against="me", deals=[1]), "No bot is called"),
        (lambda: Challenge("Go.", idea="blocking", against="random", deals=[]), "list of seeds"),
        (lambda: Challenge("Go.", idea="blocking", against="random", deals=[1], retired=2), "list"),
        (lambda: Question("Go.", ask="spare turn", **POSITION), "None of its answers is right"),
        (lambda: Question("Go.", ask="must have", about="K♠", **POSITION), "is not hidden"),
        (lambda: tip("luck"), "There is no tip"),
    ],
)
def test_an_impossible_exercise_is_refused_with_the_reason(make, words):
    with pytest.raises(ft.FanTanError, match=words):
        make()
