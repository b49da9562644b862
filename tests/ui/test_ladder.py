"""The ladder's page, by taps alone."""

import shutil
from datetime import date

import pytest

from fantan.coach.own_play import OwnPlay
from fantan.course.ladder import climb
from fantan.course.ladder.daily import Daily, seed_for, sitting_after
from fantan.course.ladder.rungs import RUNGS
from fantan.course.resume import stars_in_code
from fantan.progress.archive import archive
from fantan.progress.progress import Progress
from fantan.progress.progress_json import read_progress
from fantan.progress.store import store
from fantan.strategy.fixed_bots import bot_move
from fantan.table.coaching import review_of
from fantan.ui.core.mirror import Mirror
from fantan.ui.ladder.comparison import compared
from fantan.ui.ladder.ladder import Ladder
from fantan.ui.map.course_map import CourseMap
from fantan.ui.my_play.my_play import MyPlay
from tests.ui import at_table
from tests.ui.at_table import buttons, finish, frame, send, take_turn
from tests.ui.test_course_map import tiles

PIP, GIGI = RUNGS[:2]
WON, LOST = 0, 2  # seeds of hands against Pip, for `take_turn`
TODAY, TOMORROW = "2027-01-31", "2027-02-01"


@pytest.fixture
def deals(monkeypatch):
    """The seeds of the next fresh deals."""
    seeds = []

    def next_seed(given):
        return given if given is not None else seeds.pop(0) if seeds else LOST

    monkeypatch.setattr("fantan.table.sitting.seed_or_fresh", next_seed)
    return seeds


@pytest.fixture(autouse=True)
def no_grading(monkeypatch):
    """The history would take its time over each hand."""
    monkeypatch.setattr("fantan.progress.keeping.own_play", lambda *hand: OwnPlay((), 0))


def tap(page, action, **details):
    assert send(page, action, **details) is None
    return shown(page)


def shown(page):
    return page.shown["state"]


def table(page):
    return page.stack.children[1]


def standings(page):
    return [rung["portrait"]["standing"] for rung in shown(page)["rungs"]["rungs"]]


def offered(page, today):
    page.receive({"action": "date", "date": today})
    return [button["action"] for button in shown(page)["offer"]["buttons"]]


def on_a_new_server(monkeypatch, folder):
    """The page opens on nothing, and then the browser's copy comes."""
    copy = Mirror().copy["text"]
    monkeypatch.setenv("FANTAN_HOME", str(folder))
    page = Ladder()
    Mirror().receive({"text": copy})
    return page


@pytest.mark.slow
def test_a_win_opens_the_next_rung_and_shows_on_the_map(deals):
    deals += [LOST, WON]
    page = Ladder()
    assert standings(page) == ["next", "later", "later", "later", "later"]
    assert "first" in send(page, "play", bot=GIGI.bot)
    assert "Nobody" in send(page, "play", bot="nobody")
    tap(page, "play", bot=PIP.bot)
    seats = frame(table(page))["board"]["seats"][1:]
    assert {seat["name"]: seat["face"] for seat in seats} == {"Pip": "rabbit", "Dot": "rabbit"}
    finish(table(page))
    at_table.tap(table(page), "leave")
    assert shown(page)["head"]["score"]["hands"] == [False, None, None]
    finish(table(page))
    assert climb.beaten(store().load()) == (PIP,)  # before any more is pressed
    at_table.tap(table(page), "leave")
    assert shown(page)["rungs"]["outcome"]["cheer"] and shown(page)["rungs"]["first"] == GIGI.bot
    assert standings(page)[:3] == ["beaten", "next", "later"]

    on_map = CourseMap().shown["state"]
    tile = tiles(on_map)["ladder"]
    assert [each["standing"] for each in tile["portraits"]] == standings(page)
    assert "Gigi" in tile["news"]
    assert (on_map["stars"], on_map["onward"]["name"]) == (0, "07_which_seven")
    assert stars_in_code(on_map["code"]) == {"ladder/random": 1}

    assert tap(page, "play", bot=PIP.bot)["head"]["score"]["hands"] == [None] * 3
    assert climb.beaten(store().load()) == (PIP,)


class LidClosed(BaseException):
    pass


def test_a_win_and_its_hand_are_saved_before_the_result_is_shown(deals, monkeypatch, tmp_path):
    def stop_at_the_result(change):
        if "end" in change.new["state"]["frames"][-1]:
            shutil.copy(store().path, tmp_path)
            raise LidClosed

    deals += [WON]
    page = Ladder()
    tap(page, "play", bot=PIP.bot)
    table(page).observe(stop_at_the_result, "shown")
    with pytest.raises(LidClosed):
        finish(table(page))
    assert archive().load().is_empty

    monkeypatch.setenv("FANTAN_HOME", str(tmp_path))
    assert shown(Ladder())["head"]["score"]["hands"] == [True, None, None]
    assert len(shown(MyPlay().overview)["overview"]["hands"]["tiles"]) == 1
    assert climb.beaten(store().load()) == (PIP,)


def test_a_lost_match_costs_nothing(deals):
    for _ in range(PIP.hands - 1):
        store().update(lambda progress: climb.with_result(progress, PIP, won=False))
    page = Ladder()
    tap(page, "play", bot=PIP.bot)
    finish(table(page))
    at_table.tap(table(page), "leave")
    assert not shown(page)["rungs"]["outcome"]["cheer"] and standings(page)[0] == "next"
    assert tap(page, "play", bot=PIP.bot)["head"]["score"]["hands"] == [None] * 3


def rung_shown(page, rung):
    return shown(page)["rungs"]["rungs"][RUNGS.index(rung)]


def earn(*keys):
    store().update(lambda progress: progress.with_stars(dict.fromkeys(keys, 1)))


@pytest.mark.slow
def test_pip_is_offered_to_a_child_who_knows_only_the_rules_and_again_after_a_loss(deals):
    earn("06_chips", "check")
    page = Ladder()
    for _ in range(2):
        pip = rung_shown(page, PIP)
        assert shown(page)["rungs"]["first"] == PIP.bot
        assert pip["play"]["primary"] and not pip["learnFirst"]
        assert pip["advice"].startswith("The rules are all that you need.")
        assert pip["lesson"]["link"] == "07_which_seven.ipynb"
        tap(page, "play", bot=PIP.bot)
        for _ in range(PIP.hands):
            finish(table(page))
            offers = frame(table(page))["board"]["buttons"]
            (biggest,) = (each["action"] for each in offers if each["primary"])
            at_table.tap(table(page), biggest)
        assert shown(page)["rungs"]["outcome"]["title"] == "You did not beat Pip this time."


def test_a_rung_leads_to_its_lessons_and_gives_its_advice_once_they_are_done():
    earn("check", "ladder/random")
    page = Ladder()
    for lesson in "07_which_seven", "08_far_cards":
        gigi = rung_shown(page, GIGI)
        assert gigi["learnFirst"]["link"] == f"{lesson}.ipynb"
        assert gigi["play"]["enabled"] and not gigi["play"]["primary"]
        assert gigi["advice"] != GIGI.advice
        earn(lesson)
    gigi = rung_shown(page, GIGI)
    assert (gigi["learnFirst"], gigi["play"]["primary"], gigi["advice"]) == (
        None,
        True,
        GIGI.advice,
    )


def test_a_link_to_a_rung_puts_the_deal_of_the_day_aside_but_not_that_rungs_match():
    page = Ladder()
    tap(page, "today", date=TODAY)
    page.receive({"action": "rung", "bot": PIP.bot})
    assert shown(page)["rungs"]["first"] == PIP.bot
    tap(page, "play", bot=PIP.bot)
    page.receive({"action": "rung", "bot": PIP.bot})
    assert shown(page)["head"]["face"] == PIP.face


@pytest.mark.slow
def test_the_coach_waits_until_the_hand_is_over(deals):
    page = Ladder()
    tap(page, "play", bot=PIP.bot)
    at_table.tap(table(page), "option", name="speed", value="fast")
    take_turn(table(page))
    before = frame(table(page))
    assert buttons(table(page)) == ["pass"]
    for action in "hint", "undo", "replay":
        assert at_table.refused(table(page), action) and at_table.frame(table(page)) == before
    assert "no option" in at_table.send(table(page), "option", name="coach", value=True)
    assert buttons(table(page)) == ["pass"]
    finish(table(page))
    at_table.tap(table(page), "review")
    choice = review_of(table(page).current, 0).choices[-1]
    at_table.tap(table(page), "step", turn=choice.turn)
    assert "why" in buttons(table(page))
    at_table.tap(table(page), "close_review")
    at_table.tap(table(page), "leave")
    assert buttons(table(page)) == ["pass"] and shown(table(page))["options"]["speed"] == "fast"


def test_a_match_outlasts_leaving_a_reload_and_a_new_server(deals, monkeypatch, tmp_path):
    deals += [LOST, 5, 6]
    page = Ladder()
    tap(page, "play", bot=PIP.bot)
    finish(table(page))
    at_table.tap(table(Ladder()), "leave")  # a reload counts no hand twice
    page = Ladder()
    take_turn(table(page))
    game = table(page).current.sitting.game
    assert tap(page, "rungs")["rungs"]["rungs"][0]["score"]["hands"] == [False, None, None]
    tap(page, "play", bot=PIP.bot)
    assert table(page).current.sitting.game == table(Ladder()).current.sitting.game == game
    elsewhere = on_a_new_server(monkeypatch, tmp_path)
    assert shown(elsewhere)["head"]["score"]["hands"] == [False, None, None]
    assert table(elsewhere).current.sitting.game == game


def test_starting_over_clears_the_ladder_under_an_open_match(deals):
    store().update(lambda progress: climb.with_result(progress, PIP, won=True))
    page, on_map = Ladder(), CourseMap()
    tap(page, "play", bot=GIGI.bot)
    losses = [text for text, *_ in shown(on_map)["losses"]]
    assert "Your stars, and your wins on the ladder." in losses
    tap(on_map, "start-over")
    assert standings(page)[0] == "next" and len(page.stack.children) == 1
    assert read_progress(Mirror().copy["text"]).entries == {}


@pytest.mark.slow
def test_the_deal_of_the_day_sets_each_choice_beside_the_coachs(monkeypatch, tmp_path):
    page = Ladder()
    assert offered(page, TODAY) == ["today"]
    assert "not a date" in send(page, "today", date="Sunday")
    tap(page, "today", date=TODAY)
    assert table(page).current.sitting.setup.seed == seed_for(date(2027, 1, 31))
    for _ in range(3):
        take_turn(table(page))
    game = table(page).current.sitting.game
    page = on_a_new_server(monkeypatch, tmp_path)
    assert table(page).current.sitting.game == game
    finish(table(page))
    at_table.tap(table(page), "leave")
    rows = shown(page)["comparison"]["rows"]
    assert shown(Ladder())["comparison"]["rows"] == rows

    why = tap(page, "why", turn=next(row for row in rows if row["likeness"] == "worse")["turn"])
    assert len(why["why"]["lines"]) == 2 and tap(page, "why_close")["why"] is None
    assert "no choice" in send(page, "why", turn=999)
    tap(page, "review")
    assert "review" in frame(table(page)) and "review" in frame(table(Ladder()))
    assert [(r["turn"], r["yours"], r["coachs"], r["likeness"] == "worse") for r in rows] == [
        (turn, str(grade.card), str(grade.best), grade.cost > 0)
        for turn, _view, grade in review_of(table(page).current, 0).choices
    ]
    tap(page, "rungs")
    assert (offered(page, TODAY), offered(page, TOMORROW)) == (["compare"], ["today"])

    tap(page, "compare")
    tap(page, "again")
    while "end" not in frame(table(page)):
        card = bot_move("blocker", table(page).current.view)
        at_table.tap(table(page), *(["card"] if card else ["pass"]), card=str(card))
    assert frame(table(page))["end"]["cheer"]
    at_table.tap(table(page), "leave")
    assert len(archive().load().hands) == 1
    good = sum(row["likeness"] != "worse" for row in rows)
    assert f"{good} of {len(rows)}" in shown(page)["comparison"]["note"]


@pytest.mark.slow
def test_the_first_result_of_the_day_stays_on_show_during_another_try():
    page = Ladder()
    tap(page, "today", date=TODAY)
    finish(table(page))
    at_table.tap(table(page), "leave")
    first = shown(page)["comparison"]
    tap(page, "again")
    take_turn(table(page))
    game = table(page).current.sitting.game
    tap(page, "rungs")
    assert offered(page, TODAY) == ["compare", "daily"]
    meanwhile = tap(page, "compare")["comparison"]
    assert (meanwhile["summary"], meanwhile["rows"]) == (first["summary"], first["rows"])
    tap(page, meanwhile["buttons"][0]["action"])
    assert table(page).current.sitting.game == game


def test_midnight_takes_no_hand_away():
    page = Ladder()
    tap(page, "today", date=TODAY)
    take_turn(table(page))
    game = table(page).current.sitting.game
    page.receive({"action": "date", "date": TOMORROW})
    assert table(page).current.sitting.game == game and shown(page)["head"]["day"] == TODAY
    tap(page, "rungs")
    assert offered(page, TOMORROW) == ["today", "daily"]
    tap(page, "daily")
    assert table(page).current.sitting.game == game
    slots = set(store().load().entries)
    tap(page, "today", date=TOMORROW)
    assert table(page).current.sitting.game.hands != game.hands
    assert set(store().load().entries) == slots


def test_a_second_tab_follows_the_deal_of_the_day():
    page, other = Ladder(), Ladder()
    tap(page, "today", date=TODAY)
    stale = table(other)
    take_turn(table(page))
    take_turn(table(page))
    take_turn(stale)
    assert table(other).current.sitting.game == table(page).current.sitting.game
    assert table(page).current.sitting.game != stale.current.sitting.game


def test_a_deal_of_the_day_with_no_choice_that_mattered_is_not_scored_0_of_0():
    day, moves = date(2027, 1, 13), ()
    while not (game := sitting_after(day, moves).after_bots().game).is_over:
        moves += (next(iter(game.legal_cards), None),)
    state = compared(Daily(day, moves, again=moves), Progress()).state(day)
    assert state["rows"] == []
    assert state["summary"] == "None of your own choices made much difference."
    assert state["note"] == "You knew the cards this time."
