"""Which name goes with which code, in `read_results`."""

import csv
from io import StringIO
from random import Random

import pytest

from fantan import FanTanError
from fantan.classroom.reports.lists.reading import read_roster
from fantan.teacher import read_results
from tests.classroom.reports.lists.cases import FOLDER, SAVED, TYPED
from tests.classroom.reports.lists.samples import A, B, C, as_csv, loaded

TWO_NAMES = f"Name,Your name,Surname,Code\nJo,Ada,Quill,{A}\nAl,Ben,Ray,{B}"


def exported(source, **options):
    text = read_results(source, **options).csv.removeprefix("\ufeff")
    return list(csv.DictReader(StringIO(text)))


@pytest.mark.parametrize("file", SAVED)
def test_a_saved_list_gives_whole_names_with_no_doubt(file):
    rows = exported(FOLDER / file)
    assert [(row["Name"], row["Note"]) for row in rows] == [(name, "") for name in SAVED[file]]


@pytest.mark.parametrize("text", TYPED)
def test_a_name_comes_from_its_own_row_or_not_at_all(text):
    assert [name for name, _ in loaded(text)] == TYPED[text]


def test_excels_plain_csv_of_spanish_names():
    given = "Begoña", "Íñigo", "José", "Lucía", "Adrián", "Álvaro", "Ana", "Pablo", "Inés", "Hugo"
    family = "Muñoz", "Núñez", "Peña", "García", "López", "Ibáñez", "Ruiz", "Sanz", "Gómez"
    for seed in range(20):
        rng = Random(seed)
        names = [f"{rng.choice(given)} {rng.choice(family)}" for _ in range(26)]
        data = as_csv([["Nombre", "Código"], *([name, A] for name in names)], ";").encode("cp1252")
        assert [name for name, _ in loaded(data)] == names


def test_two_columns_that_could_be_the_name_are_owned_up_to_on_every_row():
    doubt = (
        "The name is not certain. It could be in “Name” or “Your name”, and was taken from "
        "“Your name” and “Surname”. Choose with names=."
    )
    assert [row["Note"] for row in exported(TWO_NAMES)] == [doubt] * 2
    assert read_results(TWO_NAMES).problems == (
        f"Line 2 (Ada Quill): {doubt}",
        f"Line 3 (Ben Ray): {doubt}",
    )
    assert "not certain" in exported(f"Time,Code,Comment\n10:15,{A},Great fun")[0]["Note"]


@pytest.mark.parametrize(
    ("names", "first"),
    [("name", "Jo"), (["Surname", "Your name"], "Quill Ada"), ((2, 3), "Ada Quill")],
)
def test_the_columns_can_be_given(names, first):
    assert exported(TWO_NAMES, names=names)[0]["Name"] == first
    assert read_results(TWO_NAMES, names=names).problems == ()


def test_a_heading_in_any_language_can_be_given_and_a_wrong_one_is_refused():
    results = read_results(f"Kto,Co\nAda,{A}", names="Kto")
    assert ('"Ada"' in results.csv, results.problems) == (True, ())
    for names in "Pupil", 0, 5, True:
        with pytest.raises(FanTanError, match=r"no column .* “Surname”.* from 1 to 4"):
            read_results(TWO_NAMES, names=names)


def test_free_text_is_shown_as_written():
    [row] = exported(f"[10:41] Ada: Finished: {A}")
    assert (row["Name"], row["Line as written"]) == ("", f"[10:41] Ada: Finished: {A}")


def test_only_case_accents_and_spacing_make_no_difference():
    names = ["zoe  muller", "Zoë Müller", "Daniel A.", "Daniela", "Li Na", "Lina"]
    roster = read_roster("\n".join(f"{name}\t{C}" for name in names))
    assert [entry.name for entry in roster.entries] == ["Zoë Müller", *names[1:]]
