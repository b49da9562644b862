from dataclasses import FrozenInstanceError

import pytest

import fantan as ft
from fantan.course.exercises.attempt import Attempt
from fantan.course.exercises.exercise import PASS
from fantan.course.exercises.playing import NO_MORE
from fantan.lesson import PickAll, PlayCard, PlayOrPass, Question, Scene, SpotMistake

TABLE = "4♠-J♠ 3♥-8♥ 5♦-9♦ 7♣-8♣"


def right_answers(exercise):
    step = exercise.first_step()
    return [str(step.label_of(answer)) for answer in step.answers if step.judge(answer).right]


def after(exercise, *answers):
    attempt = Attempt.start(exercise)
    for answer in answers:
        attempt = attempt.answered(answer if answer in (PASS, NO_MORE) else ft.card(answer))
    return attempt


def ask(question, **fields):
    return Question("?", ask=question, **fields)


@pytest.mark.parametrize(
    "exercise, right",
    [
        (PlayCard("?", table=TABLE, hand="Q♠ K♠ 2♥ A♥ 6♣"), ["Q♠", "2♥", "6♣"]),
        (PlayCard("?", hand="7♠ 7♦", rules="sevens"), ["7♦"]),
        (PlayOrPass("?", table=TABLE, hand="K♠ A♥"), ["Pass"]),
        (PlayOrPass("?", table=TABLE, hand="K♠ 9♥"), ["9♥"]),
        (PlayOrPass("?", hand="7♠ 8♠", rules=ft.Rules(honour_system=True)), ["7♠"]),
        (PickAll("?", table=TABLE, hand="K♠ A♥"), ["That's all"]),
        (SpotMistake("?", table="7♥", moves="8♥ 10♥ 9♥ 5♥"), ["2. Theo", "4. Mina"]),
        (SpotMistake("?", table="7♥", moves="pass pass 8♥ 9♥ 6♥"), ["2. Theo passed"]),
        (SpotMistake("?", moves="7♠ 7♦", rules="sevens"), ["1. Mina"]),
        (ask("suit", about="♣", hand="2♣ 2♠ K♣"), ["2♣", "K♣"]),
        (ask("highest", hand="A♠ K♥ K♣ Q♣"), ["K♥", "K♣"]),
        (ask("highest", hand="A♠ K♥", rules=ft.Rules(ace_high=True)), ["A♠"]),
        (ask("lowest", hand="A♠ 2♥ K♣"), ["A♠"]),
        (ask("one up", about="10♠", hand="9♠ J♠ J♥"), ["J♠"]),
        (ask("one down", about="2♠", hand="A♠ 3♠"), ["A♠"]),
        (ask("deck size"), ["52"]),
        (ask("waits for", about="K♥", table=TABLE), ["4"]),
        (ask("is down", about="5♠ 3♠ 7♣", table=TABLE), ["5♠", "7♣"]),
        (ask("finishes a pile", table="2♠-Q♠ 7♥", hand="A♠ K♠ 8♥ A♥"), ["A♠", "K♠"]),
        (ask("side", about="6♣", table=TABLE, look="rows"), ["Left"]),
        (ask("side", about="Q♠", table=TABLE, look="columns"), ["Below"]),
        (ask("winner", hand_sizes=[3, 0, 1]), ["Mina"]),
        (ask("seat", about=3), ["Zara"]),
        (ask("first dealer", about="2♠ 3♠ 4♠ 5♠ J♥", players=3), ["Mina"]),
        (ask("shuffles", dealer="theo"), ["Theo"]),
        (ask("cuts", dealer="You"), ["Zara"]),
        (ask("first card", dealer="Zara"), ["You"]),
        (ask("first turn", dealer="Zara", players=5), ["Omar"]),
        (ask("next turn", about="Theo", players=3), ["You"]),
        (ask("next dealer", dealer=1), ["Theo"]),
        (ask("longest hand", players=5), ["11"]),
        (ask("ante", about="You", players=3, rules="pennies"), ["1"]),
        (ask("ante", about="Mina", players=3, rules="pennies"), ["2"]),
        (ask("pot", players=3, rules="pennies"), ["5"]),
        (ask("pot", about=3, rules="play-or-pay"), ["7"]),
        (ask("cards left", about="Mina", hand_sizes=[0, 5, 2], rules="hoyle"), ["5"]),
        (ask("cards left", about="Mina", hand_sizes=[0, 5, 2], rules="pennies"), ["0"]),
        (ask("holding back", rules="pennies"), ["Pay 3 chips"]),
        (ask("holding back", rules="play-or-pay"), ["Cannot win this hand"]),
        (ask("match winner", about=[9, 2, 9], players=3, rules="pennies"), ["You", "Theo"]),
        (Question("?", right={"Yes": "So."}, wrong={"No": "Not so."}), ["Yes"]),
    ],
)
def test_every_right_answer_is_accepted_and_no_other(exercise, right):
    assert right_answers(exercise) == right


@pytest.mark.parametrize(
    "kind, fields, cause",
    [
        (PlayCard, {"table": "7♥", "hand": "K♥"}, "No card in the hand fits. Add one of 7♠ 6♥"),
        (PlayCard, {"table": "7♥ 9♥", "hand": "8♥"}, "has a gap"),
        (PlayCard, {"table": "7♥", "hand": "7♥"}, "both in the hand and on the table"),
        (PlayCard, {"hand": "7x"}, "“7x” is not a card"),
        (PlayCard, {}, "hand is empty"),
        (PlayCard, {"hand": "7♥", "id": 32}, "id must be a whole number from 0 to 31"),
        (PlayCard, {"hand": "7♥", "help": "lots"}, "help must be"),
        (PickAll, {"hand": "7♥", "look": "piles"}, "spread, rows, columns"),
        (PlayOrPass, {"hand": "7♥", "players": 2}, "from 3 to 8"),
        (SpotMistake, {"table": "7♥", "moves": "8♥ pass 9♥"}, "break no rule"),
        (SpotMistake, {"table": "7♥", "moves": "7♥"}, "already on the table"),
        (SpotMistake, {"hand": "7♥", "moves": "8♥"}, "leave out the hand"),
        (Scene, {"hand": "7♥", "others": ["7♥", "8♥"]}, "7♥ is there twice"),
        (Scene, {"hand": "7♥", "others": "8♥ 9♥"}, "as a list"),
        (Scene, {"hand": "7♥", "others": ["8♥", "9♥"], "players": 4}, "each of 3 players"),
        (Scene, {"hand": "7♥", "deal": 1}, "either a deal"),
        (Scene, {"hand": "7♥", "turns": 0}, "number of turns"),
        (Scene, {"hand": "7♥", "others": 5}, "others as a list"),
        (PlayCard, {"hand": "7♥", "hand_sizes": [1, 51, 0]}, "has won already"),
        (Question, {}, "needs ask"),
        (Question, {"ask": "weather"}, "cannot ask “weather”. Choose from suit"),
        (Question, {"ask": "suit", "hand": "2♠ 3♠"}, 'about="clubs"'),
        (Question, {"ask": "suit", "about": "clubs", "hand": "2♠ 3♠"}, "None of its answers"),
        (Question, {"ask": "cuts", "dealer": "Omar"}, "“Omar” is not at this table"),
        (Question, {"ask": "first dealer", "about": "J♠ J♥"}, "end with the first jack"),
        (Question, {"ask": "pot"}, "no ante"),
        (Question, {"ask": "winner", "hand_sizes": [1, 2, 3]}, "one player has 0"),
        (Question, {"ask": "winner", "hand_sizes": 3}, "list of numbers"),
        (Question, {"right": {"A": "."}, "wrong": {"A": "."}}, "both right and wrong"),
    ],
)
def test_an_impossible_exercise_is_refused_with_the_reason(kind, fields, cause):
    with pytest.raises(ft.FanTanError, match="The exercise “My goal” cannot be set") as refusal:
        kind("My goal", **fields)
    assert cause in str(refusal.value)


def test_an_exercise_is_frozen():
    with pytest.raises(FrozenInstanceError):
        PlayCard("?", hand="7♠").hand = "7♥"


def test_a_wrong_card_gets_the_coachs_reason_and_another_try():
    exercise = PlayCard("?", table=TABLE, hand="K♠ 2♥")
    wrong = after(exercise, "K♠")
    assert (wrong.said, wrong.solved) == (ft.explain(exercise.view, "K♠").text, False)
    assert wrong.answered(ft.card("2♥")).solved


def test_a_wrong_pass_does_not_give_the_card_away():
    said = after(PlayOrPass("?", table=TABLE, hand="K♠ 2♥"), PASS).said
    assert "hearts" in said and "2♥" not in said


def test_picking_needs_every_card_in_any_order():
    exercise = PickAll("?", table=TABLE, hand="Q♠ K♠ 2♥")
    early = after(exercise, "2♥", "2♥", NO_MORE)
    assert not early.solved and early.said.startswith("One more card")
    assert after(exercise, "2♥", "2♥", "Q♠", NO_MORE).stars == 3
    assert after(exercise, "Q♠", "2♥", NO_MORE).stars == 3


def test_a_scene_follows_the_learners_choice():
    scene = Scene("?", table="7♥", hand="6♥ 8♥", others=["9♥ 5♥", "7♣"])
    for first, reply in ("8♥", "9♥"), ("6♥", "5♥"):
        moves = after(scene, first).reply.moves
        assert [str(move.card) for move, _ in moves] == [first, reply, "7♣"]
    assert after(scene, "6♥", "8♥").said.endswith("You win!")


def test_a_scene_stops_after_its_turns():
    assert after(Scene("?", hand="7♥ 7♠ 7♦", turns=2), "7♥", "7♠").solved


def test_stars_fall_with_slips_and_help():
    exercise = PlayCard("?", hand="7♠ 2♥ 3♥")
    start, seven = Attempt.start(exercise), ft.card("7♠")
    assert start.stars == 0 and start.shown is None
    assert after(exercise, "7♠").stars == 3
    assert after(exercise, "2♥", "2♥", "7♠").stars == 2  # a double tap is one slip
    assert after(exercise, "2♥", "3♥", "7♠").stars == 1
    assert start.with_hint().with_hint().answered(seven).stars == 2
    assert start.with_hint(free=True).answered(seven).stars == 3
    assert start.with_solution().said == "Tap 7♠."
    assert start.with_solution().answered(seven).stars == 1


def test_a_tap_that_is_not_on_offer_is_refused():
    exercise = PlayCard("?", hand="7♠")
    with pytest.raises(ft.FanTanError, match="not one of the answers"):
        after(exercise, "7♥")
    with pytest.raises(ft.FanTanError, match="solved already"):
        after(exercise, "7♠", "7♠")
