"""A tournament's places."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

import fantan as ft
from fantan import teacher
from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.assignment.deals import position
from fantan.classroom.assignment.results import Result
from fantan.classroom.reports.lists.reading import read_roster
from fantan.classroom.reports.report import report_on
from fantan.classroom.reports.standings import MOST_RANKED, standings, top_few, turns_in
from fantan.classroom.reports.tables import as_csv, places_table

ASSIGNMENT = Assignment(lessons=(), is_tournament=True, players=6, bots="blocker", seed=100)


def played(token, pick, assignment=ASSIGNMENT):
    work = replace(Result.blank(assignment), token=token)
    for deal in range(assignment.deals):
        while (view := work.game(deal).view(0)).legal_cards:
            work = work.with_choices(deal, (*work.choices[deal], pick(view)))
    return work


def best(view):
    return ft.hint(view, ASSIGNMENT.bots).card


def worst(view):
    return max(view.legal_cards, key=lambda card: ft.grade(view, card, ASSIGNMENT.bots).cost)


def entrants(assignment=ASSIGNMENT):
    careless = played(3, worst, assignment)
    return {
        "=Cy": careless,
        "Ada": played(1, best, assignment),
        "Ben": played(2, best, assignment),
        "Di": replace(careless, token=4).with_choices(0, careless.choices[0][:1]),
    }


def listed(results):
    return "\n".join(["Name\tCode", *(f"{name}\t{each.code}" for name, each in results.items())])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "unit", "scale"), [("family", "loss", 100), ("pennies", "chips_lost", 1)]
)
def test_places_follow_the_reviews_grades_and_ties_share_them(rules, unit, scale):
    assignment = replace(ASSIGNMENT, rules=rules)
    results = entrants(assignment)
    report = report_on(read_roster(listed(results)), assignment)
    ada, ben, cy = rows = standings(report)
    assert [(r.entry.name, r.by_choices) for r in rows] == [("Ada", 1), ("Ben", 1), ("=Cy", 3)]
    assert (ada.given_up, ada.good) == (0, ada.choices) and ada.by_wins == ben.by_wins

    made = results["=Cy"].choices[0]
    views = [position(assignment, 0, made[:at]).view(0) for at in range(len(made))]
    grades = [ft.grade(view, card, assignment.bots) for view, card in zip(views, made, strict=True)]
    lost = scale * sum(getattr(grade, unit) for grade in grades)
    assert cy.given_up == pytest.approx(lost, abs=0.5 if scale > 1 else 0.05) and cy.given_up > 0
    assert cy.good == sum(grade.label == "good" for grade in grades)
    assert len(turns_in(report)) < sum(row.choices for row in rows)

    *_, third, unfinished = as_csv(places_table(report, rows)).splitlines()
    assert third.startswith('"\'=Cy",3,') and unfinished == '"Di","","","","","",0,0'


def test_a_lucky_win_is_first_by_wins_but_not_by_choices():
    results = {f"L{n}": played(n, lambda view, n=n: view.legal_cards[-n]) for n in range(2)}
    report = report_on(read_roster(listed(results)), ASSIGNMENT)
    winner = next(result for result in results.values() if result.wins)

    def judged(turn):
        _, _, path = turn
        is_theirs = winner.choices[0][: len(path)] == path and path
        return dict.fromkeys(ft.cards("as-ks ah-kh ad-kd ac-kc"), 9 if is_theirs else 0)

    assert [(r.by_choices, r.by_wins) for r in standings(report, judged)] == [(1, 2), (2, 1)]


@pytest.mark.parametrize(
    ("places", "wall"),
    [
        ([1, 2, 3, 4, 5, 6, 7, 8], [(1, True), (1, True), (1, True)]),
        ([1, 2, 3], [(1, True), (1, True)]),
        ([1, 1, 3, 3, 3, 6], [(2, True)]),
        ([1, 1, 1, 1, 5, 6, 7, 8, 9], [(4, True)]),
        ([1, 1, 1, 4], [(3, False)]),
        ([1] * 9 + [10] * 21, [(9, False)]),
    ],
)
def test_the_wall_splits_no_tie_and_never_gives_away_the_bottom(places, wall):
    rows = [SimpleNamespace(by_wins=place) for place in places]
    assert [(len(tied), named) for tied, named in top_few(rows, "by_wins")] == wall


@pytest.mark.slow
def test_the_report_without_a_page_has_the_places():
    summary = teacher.read_results(listed(entrants())).summary
    assert "Ben: place 1 by choices (0 given up)" in summary and "Di: place" not in summary


def test_too_many_to_judge_are_placed_by_their_wins_and_told_so():
    work = played(0, lambda view: view.legal_cards[0])
    crowd = {f"L{n}": replace(work, token=n) for n in range(MOST_RANKED + 1)}
    summary = teacher.read_results(listed(crowd)).summary
    assert "placed only by their wins" in summary and summary.count("place 1 by wins") == 201
