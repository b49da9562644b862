"""Asks how a family plays, and opens the learner's own table that way."""

from dataclasses import replace
from typing import TypedDict

from fantan.course.family import QUESTIONS, answers_at, game_at_play
from fantan.engine.rules import FEWEST_PLAYERS
from fantan.locale.message import NOTHING, Message, say
from fantan.locale.phrases import sentences
from fantan.progress.slots import TABLE
from fantan.progress.store import store
from fantan.table.setup import Setup, usual_table
from fantan.table.words import rules_text
from fantan.ui.core.mirror import watch_progress
from fantan.ui.core.stack import Stack
from fantan.ui.core.widget import Tap, Widget
from fantan.ui.table.table import TableWidget


class FamilyAnswer(TypedDict):
    key: str
    label: Message


class FamilyQuestion(TypedDict):
    key: str
    text: str
    answers: list[FamilyAnswer]
    chosen: str


class FamilyState(TypedDict):
    questions: list[FamilyQuestion]  # none once they have made way for the table
    summary: Message
    note: str
    play: str  # the label of that button, if there is anything for it to do
    hasTable: bool
    printed: int  # how many sheets have been asked for: the page prints each once
    sheet: str


class Family(Widget):
    """It keeps nothing itself. The answers start as those of the saved table, and end up there."""

    page = "family/family"

    def __init__(self) -> None:
        self._store = store()
        self._game = game_at_play(self._store.load())
        self._setup = self._dealt  # as the answers have it
        self._table: TableWidget | None = None
        self._is_asking = True
        self._printed, self._sheet = 0, ""
        super().__init__()
        self.stack = Stack(self)
        watch_progress(self, self._follow_progress)

    @property
    def _dealt(self) -> Setup:
        return self._game.setup if self._game else usual_table()

    @property
    def _is_dealt(self) -> bool:
        return answers_at(self._setup) == answers_at(self._dealt)

    def state(self) -> FamilyState:
        setup = self._dealt if self._is_dealt else self._setup
        play: str = say("Play our way")
        if self._is_asking:
            note = say("For names, high aces, other stakes or a match, tap New game at the table.")
            if self._is_dealt and self._game and self._game.is_under_way:
                play = say("Go on with our game")
        elif self._is_dealt:
            play, note = "", say("Next time, tap Play on the map. It opens with these rules.")
        else:
            note = say("The game below still has its old rules.")
        return {
            "questions": _questions(setup) if self._is_asking else [],
            "summary": sentences(rules_text(setup.rules), _company(setup)),
            "note": note,
            "play": play,
            "hasTable": self._table is not None,
            "printed": self._printed,
            "sheet": self._sheet,
        }

    def on_tap(self, action: str, tap: Tap) -> None:
        self._sheet = ""
        match action:
            case "answer":
                self._setup = QUESTIONS[tap["question"]].answered(self._setup, tap["key"])
            case "change":
                self._is_asking = True
            case "play":
                self._play(takes_focus=True)
            case "print":
                from fantan.ui.teacher.paper.paper import rules_sheet  # it brings the worksheets

                self._printed, self._sheet = self._printed + 1, rules_sheet(self._setup.rules)

    def on_news(self, action: str, news: Tap) -> None:
        """The table was open before the page was reloaded."""
        if action == "reopen" and self._is_dealt and not self._table:
            self._play(takes_focus=False)
            self.refresh()

    def _play(self, takes_focus: bool) -> None:
        """The table itself asks before it gives up a game that is under way."""
        setup, is_dealt, self._is_asking = self._setup, self._is_dealt, False
        self._table = table = self._table or TableWidget(slot=TABLE, takes_focus=takes_focus)
        if not is_dealt:
            self.refresh()  # the questions go first, or they would push the table's own off screen
            table.deal(replace(setup, seed=None).with_names_of(table.current.own.setup))
        self.stack.show(self, table)

    def _follow_progress(self) -> None:
        """Answers that are not dealt yet stay, unless the table is given other rules meanwhile."""
        before, was_dealt = answers_at(self._dealt), self._is_dealt
        self._game = game_at_play(self._store.latest)
        if was_dealt or answers_at(self._dealt) != before:
            self._setup = self._dealt
        self.redraw()


def _questions(setup: Setup) -> list[FamilyQuestion]:
    return [
        {
            "key": key,
            "text": question.text,
            "answers": [{"key": key, "label": each[0]} for key, each in question.answers.items()],
            "chosen": question.answer_at(setup),
        }
        for key, question in QUESTIONS.items()
    ]


def _company(setup: Setup) -> Message:
    people = len(setup.people)
    bots = setup.players - people
    joining = say("A bot plays too.", "{count} bots play too.", count=bots) if bots else NOTHING
    if (people, setup.players) == (2, FEWEST_PLAYERS):
        joining = say("The game needs three players, so a bot joins the two of you.")
    return sentences(joining, say("People take turns on this device.") if people > 1 else NOTHING)
