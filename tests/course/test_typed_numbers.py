from fractions import Fraction as F
from random import Random

import pytest

from fantan import FanTanError
from fantan.course.exercises.attempt import Attempt
from fantan.course.exercises.typed_numbers import readings
from fantan.lesson import Chance, Number
from fantan.locale.message import Message, translated

A_QUARTER = """1/4; 2/8; 1 / 4; 0.25; 0,25; .25; ,25; 0.250; 0,250; 25%; 25 %; 25,0%; 25.000%
¼; ¹⁄₄
1 in 4; 1 out of 4; One in four; a quarter; one quarter; 25 percent; 25 per cent; 1÷4
1 de cada 4; 1 de 4; uno de cada cuatro; un cuarto; 25 por ciento; 0'25; 0’25; 0·25; = 1/4; 1/4.
１／４; ２５％; ０．２５; ٢٥٪; 25\u00a0%; \u200e1/4; 250 in 1,000; 2.500 de cada 10.000
0.5/2; 13 of 52"""
NO_NUMBERS = (
    "1e999999;1/0;0/0;nan;inf;2²;1:4;1/2/3;/4;%;1_0;0x10;1,2,3;9**9**9;<b>1</b>;; ;1 2;in 4;maybe"
)


def verdict(exercise, typed):
    try:
        return Attempt.start(exercise).answered(typed).reply.right
    except FanTanError as error:
        return str(error)


@pytest.mark.parametrize("typed", A_QUARTER.replace("\n", ";").split(";"))
def test_every_way_to_write_a_quarter_is_right_and_only_for_a_quarter(typed):
    assert verdict(Chance("?", answer="1/4"), typed) is True
    assert verdict(Chance("?", answer="1/5"), typed) is False


@pytest.mark.parametrize(
    "typed, values",
    [
        ("1,000", {1, 1000}),
        ("1.000", {1, 1000}),
        ("1 000", {1000}),
        ("1,000.5", {F(2001, 2)}),
        ("1.000,5", {F(2001, 2)}),
        ("1.000.000", {10**6}),
        ("1½", {F(3, 2)}),
        ("1 1/2", {F(3, 2)}),
        ("−2,5", {F(-5, 2)}),
        ("33⅓%", {F(1, 3)}),
        ("half", {F(1, 2)}),
        ("la mitad", {F(1, 2)}),
        ("dos tercios", {F(2, 3)}),
        ("about 30%", {F(3, 10)}),
        ("13 cards", {13}),
        ("trece cartas", {13}),
        ("thirteen", {13}),
        ("52/4 = 13", {13}),
        ("No chance", {0}),
        ("imposible", {0}),
        ("50/50", {F(1, 2)}),
        ("fifty-fifty", {F(1, 2)}),
    ],
)
def test_what_it_may_mean(typed, values):
    assert {each.value for each in readings(typed)} == values


@pytest.mark.parametrize(
    "typed",
    [*NO_NUMBERS.split(";"), "9" * 10**6],
    ids=lambda typed: typed[:12],
)
def test_what_is_no_number_is_neither_right_nor_wrong(typed):
    for exercise in Number("?", answer=22), Chance("?", answer="1/4"):
        said = verdict(exercise, typed)
        assert said.startswith("I cannot read") and len(said) < 120


def test_no_jumble_of_signs_breaks_the_reader():
    rng, signs = Random(0), [*"0123456789.,/%- ½²⅟٣'", " in ", "half", "\ud800", "\0"]
    exercise = Chance("?", answer="1/3")
    jumbles = ("".join(rng.choices(signs, k=rng.randint(1, 7))) for _ in range(1500))
    assert {type(verdict(exercise, typed)) for typed in jumbles} == {bool, Message}


@pytest.mark.parametrize(
    "answer, right, wrong, close",
    [
        ("1/3", ["33%", "0.33", "33.3%", "0,3333", "33/100"], ["34%", "30%", "33.4%"], ["0.3"]),
        ("2/3", ["67%", "66%", "0.666", "0.667"], ["65%", "68%"], ["0.7", "7 in 10"]),
        ("1/4", [], ["0.2", "0.3", "24%", "0.251", "0"], []),
        ("1/1000", ["0.1%", "1 in 1,000"], ["0%", "0.00", "1%"], []),
        ("999/1000", ["99.9%"], ["100%"], []),
    ],
)
def test_rounding_is_right_if_it_is_fine_enough(answer, right, wrong, close):
    said = {typed: verdict(Chance("?", answer=answer), typed) for typed in right + wrong + close}
    more = "That is close. Can you give more digits, or a fraction?"
    assert list(said.values()) == [True] * len(right) + [False] * len(wrong) + [more] * len(close)


def test_what_could_mean_two_things_gets_a_question():
    quarter = Chance("?", answer=0.25)
    assert verdict(quarter, "25") == "Do you mean 25%? Then add the % sign."
    assert verdict(quarter, "40") == "Do you mean 40%? Then add the % sign."  # so it tells nothing
    assert verdict(quarter, "1") == "Do you mean 1% or 100%? Type it that way."
    assert verdict(quarter, "4/1").startswith("A chance goes from 0 to 1")
    assert verdict(Chance("?", answer=1), "1") is True
    assert verdict(Number("?", answer=7), "1,250") == "Do you mean 1.25 or 1250? Type it that way."
    assert verdict(Number("?", answer=7), "1.234").startswith("Do you mean 1.2340 or 1234?")
    assert [verdict(Number("?", answer=1000), typed) for typed in ("1,000", "1.000")] == [True] * 2


def test_the_question_is_asked_in_spanish_too():
    with pytest.raises(FanTanError) as refusal:
        Attempt.start(Chance("?", answer=0.25)).answered("25")
    assert translated(str(refusal.value), "es").startswith("¿Quieres decir 25")


@pytest.mark.parametrize("answer", [13, -2, 2.5, 1 / 3, 0.1 + 0.2, 1.234, 10**12, F(22, 7), "¼"])
def test_show_me_gives_what_is_then_accepted(answer):
    shown = Attempt.start(Number("?", answer=answer)).with_solution()
    assert shown.said == f"Type {shown.shown}." and shown.answered(shown.shown).stars == 1
    assert [float(each.value) for each in readings(shown.shown)] == [
        pytest.approx(0.25 if answer == "¼" else float(answer))
    ]


@pytest.mark.parametrize(
    "answer", [None, True, "many", "1,000", float("nan"), [1], 10**50, 10**400]
)
def test_an_authors_answer_must_be_a_number_that_can_be_typed(answer):
    with pytest.raises(FanTanError, match="Its answer"):
        Number("?", answer=answer)
