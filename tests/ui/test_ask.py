import json
from random import Random

import pytest

import fantan as ft
from fantan.course.ask.codes import position_code
from fantan.course.ask.editing import written_moves
from fantan.engine.turns import play_on
from fantan.progress.progress import Progress
from fantan.progress.store import store
from fantan.ui.ask.ask import Ask
from tests.course.ask.positions import position
from tests.course.notebooks import tap
from tests.progress.stored import arrives_from_version_1
from tests.ui.in_editor import cards_at, edit, type_in

# Late in a hand, so that the coach has few deals to weigh.
TABLE, HAND = "as-10s 3h-kh 4d-jd 2c-kc", "js 2h kd"
ENDING = position(TABLE, HAND)
GAME_HAND = "4s 6s ks 9h qh 2d 6d 7d kd 3c 8c jc kc"


def at_the_board():
    ask = Ask()
    type_in(ask, "done", table=TABLE, hand=HAND)
    return ask


def guest(ask):
    return ask.stack.children[1]


def said(state):
    return state["verdict"]["board"]["coach"]


def test_any_card_gets_the_coachs_own_verdict_and_nothing_is_told_before():
    ask, names = at_the_board(), ("You", "Mina", "Theo", "Zara")
    opened = ask.shown["state"]
    assert not (said(opened)["marks"] or opened["verdict"]["chart"])
    for card in "J♠", "2♥":
        state = tap(ask, "card", card=card)
        assert said(state)["text"] == ft.grade(ENDING.view, card, names=names).text
    assert Ask().shown["state"] == state
    assert {line["card"] for line in tap(ask, "why")["why"]["lines"]} == {"J♠", "2♥"}
    assert tap(ask, "why_close") == state
    assert said(tap(ask, "card", card="K♦"))["text"] == ft.explain(ENDING.view, "K♦").text
    assert tap(ask, "why")["why"] is None
    assert said(tap(ask, "best"))["marks"][str(ft.hint(ENDING.view).card)] == "hint"


def test_an_impossible_position_stays_in_the_editor_even_after_a_reload():
    state = type_in(Ask(), "done", table="7s", hand="8s 2h")
    assert (state["screen"], state["verdict"]) == ("editor", None)
    assert "would have 17 cards" in state["editor"]["refusal"]
    assert cards_at(Ask().shown["state"]["editor"], "hand") == "8♠ 2♥"


def test_cleared_cards_can_be_brought_back():
    ask = at_the_board()
    tap(ask, "change")
    assert cards_at(edit(ask, "clear")["editor"], "hand") == ""
    assert cards_at(edit(ask, "restore")["editor"], "hand") == "J♠ 2♥ K♦"


def test_playing_on_fits_the_passes_keeps_the_cards_hidden_and_resumes():
    ask = Ask()
    type_in(ask, table=TABLE, hand=HAND)
    edit(ask, "pass", seat=1, card="Q♦")
    edit(ask, "pass", seat=2, card="Q♦")
    edit(ask, "done")
    tap(ask, "play")
    game = guest(ask).current.sitting.game
    assert "Q♦" in game.hands[3] and game.view().passed_on(1) == {ft.card("Q♦")}
    sent = json.dumps([guest(ask).shown, ask.shown], ensure_ascii=False)
    assert not [card for card in ("K♠", "A♥", "A♦", "2♦", "KS", "AH") if card in sent]
    tap(guest(ask), "card", card="2♥")
    again = Ask()
    assert guest(again).current.sitting.game == guest(ask).current.sitting.game != game
    assert tap(again, "back")["screen"] == "verdict"
    assert again.stack.children == (again,)


def test_a_code_opens_as_a_puzzle_or_a_question_and_leaves_my_own_position_alone():
    ask, code = Ask(), position_code(ENDING)
    edit(ask, "card", card="9♣")
    tap(ask, "code")
    assert "typo" in tap(ask, "solve", text=code[:-1] + "?Z"[code[-1] != "Z"])["code"]["refusal"]
    tap(ask, "solve", text=code.lower())
    assert not guest(ask).shown["state"]["html"]
    tap(guest(ask), "card", card=str(ft.hint(ENDING.view).card))
    again = Ask()
    assert guest(again).shown["state"]["solved"]
    guest(again).receive({"action": "next", "number": guest(again).shown["number"]})
    assert again.shown["state"]["verdict"]["sharing"]["code"] == code
    assert cards_at(tap(again, "change")["editor"], "hand") == "J♠ 2♥ K♦"
    assert cards_at(edit(again, "restore")["editor"], "table") == "7♣ 8♣ 9♣"


def real_game(hand=GAME_HAND, first=1):
    ask = Ask()
    tap(ask, "game")
    tap(ask, "first", seat=first)
    assert type_in(ask, "done", hand=hand)["game"]["turns"]
    return ask


def test_typed_turns_stop_at_a_refusal_and_the_rest_is_given_back():
    ask = real_game()
    game = tap(ask, "turns", text="7s pass 7h 6s 7c 8s 9s")["game"]
    assert (len(game["turns"]["log"]), game["turns"]["untaken"]) == (5, "8♠ 9♠")
    game = tap(ask, "anyway")["game"]
    assert (game["turns"]["log"][-1], game["turns"]["untaken"]) == ("Theo played 8♠.", "9♠")
    assert Ask().shown["state"]["game"]["turns"]["log"] == game["turns"]["log"]
    assert len(tap(ask, "undo")["game"]["turns"]["log"]) == 5


def test_the_turns_stay_while_the_hand_is_put_right_and_go_only_when_asked_twice():
    ask = real_game()
    tap(ask, "turns", text="7s 8s")
    tap(ask, "change")
    refused = type_in(ask, "done", hand=GAME_HAND.replace("ks", "8s"))["game"]["editor"]
    assert "turn 2" in refused["refusal"]
    type_in(ask, "done", hand=GAME_HAND.replace("ks", "qs"))
    tap(ask, "new")
    assert len(tap(ask, "keep")["game"]["turns"]["log"]) == 2
    tap(ask, "new")
    assert cards_at(tap(ask, "new")["game"]["editor"], "hand") == ""


@pytest.mark.slow
def test_the_review_of_a_real_game_shows_no_card_that_nobody_saw():
    start, rng = ft.Game.deal(4, 3), Random(1)
    end = play_on(start, lambda view: rng.choice(view.legal_cards))[-1]
    ask = real_game(str(start.hands[0]), start.turn)
    assert tap(ask, "review")["screen"] == "game"
    tap(ask, "game")
    tap(ask, "turns", text=written_moves(move.card for move in end.history))
    assert tap(ask, "review")["screen"] == "review"
    assert guest(ask).shown["state"]["frames"][-1]["review"]
    notes = tap(guest(ask), "step", turn=0)["frames"][-1]["board"]["notes"]
    known = {str(move.card): move.seat for move in end.history if move.card and move.seat}
    assert {card: note["seat"] for card, note in notes.items()} == known


EDITOR = """{"table": "A♠-10♠ 3♥-K♥ 4♦-J♦ 2♣-K♣", "hand": "J♠ 2♥ K♦", "moves": "", "players": 4,
"counts": [], "passed": [], "rules": "family", "ace_high": false, "honour_system": false,
"pot": null, "place": "hand"}"""
STORED = """{"format": 1, "screen": "verdict", "editor": EDITOR, "shared": null, "asked": "K♦",
"deal": 0}""".replace("EDITOR", EDITOR)
STORED_GAME = """{"format": 1, "editor": {"table": "", "moves": "", "players": 4, "counts": [],
"hand": "4♠ 6♠ K♠ 9♥ Q♥ 2♦ 6♦ 7♦ K♦ 3♣ 8♣ J♣ K♣", "passed": [], "rules": "family", "pot": null,
"ace_high": false, "honour_system": false, "place": "table"}, "first": 1, "dealer": null,
"moves": "7♠ pass 7♥ 6♠ 7♣ 8♠", "excused": [5], "begun": true}"""


def test_stored_work_opens_when_the_browsers_copy_comes_and_goes_with_start_over():
    ask = Ask()
    arrives_from_version_1("ask", STORED)
    arrives_from_version_1("ask:game", STORED_GAME)
    assert said(ask.shown["state"])["marks"]["K♦"] == "bad"
    assert len(tap(ask, "game")["game"]["turns"]["log"]) == 6
    store().update(Progress.started_over)
    assert cards_at(ask.shown["state"]["editor"], "table") == ""


def test_a_stored_puzzle_opens_with_its_tries():
    code = position_code(ENDING)
    arrives_from_version_1(
        "ask", STORED.replace("verdict", "puzzle").replace('"shared": null', f'"shared": "{code}"')
    )
    assert not guest(Ask()).shown["state"]["solved"]
    tries = '{"format": 1, "code": "CODE", "taps": ["2♥"], "slips": 1, "gave_up": false}'
    arrives_from_version_1("ask:puzzle", tries.replace("CODE", code))
    assert guest(Ask()).shown["state"]["solved"]


@pytest.mark.parametrize("moves", ["7♠ 7♠", "7♠ 6♠", "K♥ A♦", "7♠ pass 7♥ pass"])
def test_damaged_turns_open_at_the_hand_and_cost_nothing_else(moves):
    arrives_from_version_1("ask", STORED)
    arrives_from_version_1(
        "ask:game", STORED_GAME.replace("7♠ pass 7♥ 6♠ 7♣ 8♠", moves).replace("[5]", "[]")
    )
    ask = Ask()
    assert ask.shown["state"]["verdict"]
    assert tap(ask, "game")["game"]["editor"]
    assert "turn" in edit(ask, "done")["game"]["editor"]["refusal"]


def test_the_opponents_are_chosen_once_and_serve_the_verdict_the_chart_and_play_on():
    ask, names = at_the_board(), ("You", "Mina", "Theo", "Zara")
    verdict = tap(ask, "best")["verdict"]
    assert verdict["opponents"]["chosen"] == "person"
    assert "unknown strength" in verdict["chart"] and "±" not in verdict["chart"]
    assert "Hard bots stand in" in tap(ask, "play")["note"]
    assert guest(ask).current.sitting.setup.seats[1:] == ("blocker",) * 3
    tap(ask, "back")
    state = tap(ask, "opponents", opponents="random")
    assert "against random bots" in state["verdict"]["chart"]
    assert said(state)["text"] == ft.hint(ENDING.view, "random", names=names).text
    again = Ask()
    assert again.shown["state"] == state
    assert "stand in" not in tap(again, "play")["note"]
    assert guest(again).current.sitting.setup.seats[1:] == ("random",) * 3


def test_a_clue_from_before_play_went_on_has_no_move_number():
    ask = Ask()
    type_in(ask, "done", table=TABLE, hand=HAND, moves="pass")
    tap(ask, "play")
    clues = tap(guest(ask), "who_has_what")["frames"][-1]["clues"]
    assert {clue["tag"] for clue in clues} == {"Certain · earlier"}
