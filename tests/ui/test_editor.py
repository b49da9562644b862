import pytest

from fantan.engine.rules import NAMED
from fantan.progress.slots import PROJECTED
from fantan.ui.editor.editor import Editor, Scope, editor_from, saved_editor
from fantan.ui.teacher.reports.projector import Projector
from tests.course.ask.positions import position
from tests.progress.stored import of_version_1
from tests.ui.in_editor import cards_at, edit

FAMILY = {"rules": "family", "ace_high": False, "honour_system": False}


def after(editor, what, **details):
    return editor.after({"edit": what, **details})


def tapped(editor, cards):
    for card in cards.split():
        editor = after(editor, "card", card=card)
    return editor


@pytest.mark.parametrize(
    ("taps", "table"),
    [
        ("qs", "7♠-Q♠"),
        ("qs 3s 7h", "3♠-Q♠ 7♥"),
        ("qs 3s 9s", "3♠-9♠"),
        ("qs qs", "7♠-J♠"),
        ("qs 3s 7s", "7♠"),
        ("qs 7s 7s", ""),
    ],
)
def test_a_tap_makes_a_card_the_end_of_its_run_or_picks_the_end_up(taps, table):
    assert str(tapped(Editor(), taps).position.layout) == table


@pytest.mark.parametrize(
    ("destination", "tap", "reason"),
    [
        ("table", {"edit": "card", "card": "2s"}, "2♠ cannot be on the table while 4♠ is in"),
        ("table", {"edit": "card", "card": "4s"}, "4♠ is in your hand"),
        ("hand", {"edit": "card", "card": "9s"}, "9♠ is on the table"),
        ("hand", {"edit": "done", "typed": {"table": "7s 9s"}}, "has a gap"),
        ("hand", {"edit": "done", "typed": {"table": "7s", "hand": "7s"}}, "cannot be both"),
        ("hand", {"edit": "typed", "typed": {"hand": "7s " * 9000}}, "limit"),
        ("hand", {"edit": "pass", "seat": 1, "card": "7c"}, "A seven always fits"),
        ("hand", {"edit": "players", "players": 9}, "from 3 to 8"),
        ("hand", {"edit": "pot", "pot": -1}, "from 0 to 999"),
        ("hand", {"edit": "rules", **FAMILY, "ace_high": True}, "A♦ cannot be down without"),
    ],
)
def test_a_refused_tap_says_why_and_loses_nothing(destination, tap, reason):
    draft = position("5s-9s ad-7d", "4s ks", passed=[(1, "10s")])
    editor = Editor(draft, destination=destination).after(tap)
    assert reason in editor.refusal
    assert (editor.draft, editor.is_done) == (draft, False)


def test_a_count_that_is_set_stays_and_the_rest_follow():
    editor = after(after(Editor(position()), "count", seat=2, by=-1), "count", seat=2, by=-1)
    assert editor.position.hand_sizes == (9, 12, 8, 11)
    assert tapped(editor, "js").position.hand_sizes == (9, 11, 8, 10)
    assert after(editor, "even").position.hand_sizes == (9, 11, 10, 10)


def test_a_pass_comes_back_when_a_slip_is_put_right():
    editor = after(Editor(position()), "pass", seat=3, card="10s")
    assert not tapped(editor, "10s").checked().position.view.passed
    assert not after(editor, "players", players=3).position.passed
    assert tapped(editor, "10s 10s").position == position(passed=[(3, "10s")])


@pytest.mark.parametrize(
    ("made", "reason"),
    [
        (position("7s", "8s 2h"), "Mina would have 17 cards"),
        (position("7s", "ah-kh ad"), "You have 14 cards"),
        (position("as-ks", "ah-kh"), "you must have passed. But you hold 7♥"),
        (position("6s-9s", "ah-jh", players=5, counts=(10, 11, 8)), "first few players"),
    ],
)
def test_counts_that_no_deal_gives_are_only_for_a_teachers_example(made, reason):
    assert reason in Editor(made).checked().refusal
    assert Editor(made, Scope.EXAMPLE).checked().is_done


STORED = """{"table": "5♠-9♠ 6♥-8♥ 7♦-10♦", "hand": "4♠ K♠ 9♥ Q♥ 2♦ 6♦ 3♣ 8♣ J♣",
"moves": "pass 5♠", "players": 4, "counts": [null, 30], "passed": [[2, "10♠"]], "rules": "hoyle",
"ace_high": false, "honour_system": false, "pot": 20, "place": "hand"}"""


def test_a_stored_draft_opens_although_it_is_impossible():
    fields = {"counts": (None, 30), "passed": [(2, "10s")], "moves": "pass 5s", "pot": 20}
    editor = Editor(position(rules=NAMED["hoyle"], **fields), destination="hand")
    stored = of_version_1({"teacher:position": STORED}).get(PROJECTED)
    assert (editor_from(stored, Scope.POSITION), saved_editor(editor)) == (editor, stored)


def test_the_teachers_position_is_kept_and_projected_with_its_passes():
    projector = Projector()
    edit(projector, "card", card="J♠")
    number = projector.shown["number"]
    edit(projector, "pass", seat=2, card="Q♠")
    assert projector.shown["number"] == number + 1, "the page counts one state for each tap"
    state = edit(Projector(), "done")
    assert "J♠" in cards_at(state["editor"], "table")
    assert "Theo passed on Q♠." in state["slide"]["facts"]
