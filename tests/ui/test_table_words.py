"""The table's words carry their cards, and speak to the right person."""

from tests.coach.facts import cards_named
from tests.ui.at_table import NO_COACH, coach, frame, table_of, take_turn


def test_the_coach_and_the_log_carry_every_card_that_they_name():
    table, said = table_of(), []
    while "end" not in frame(table):
        said += [each["board"]["coach"]["text"] for each in table.shown["state"]["frames"]]
        take_turn(table)
    for line in table.shown["state"]["log"]:
        said += [part["text"] for part in (line, line["verdict"]) if part]
    assert sum(bool(text.cards) for text in said) > 40
    assert [text for text in said if text.cards != cards_named(text)] == []


def test_a_lone_person_is_you_until_they_give_a_name():
    for typed, title in ("", "Your turn"), (" you", "Your turn"), ("Al", "Your turn, Al"):
        assert coach(table_of(options=NO_COACH, typed_names=(typed,)))["title"] == title
