"""My play: the overview, and in its place a round of mistakes or the review of a hand."""

from base64 import b64decode
from typing import TypedDict

from fantan.classroom.starting_over import names_of
from fantan.course.my_play.retries import Round
from fantan.course.my_play.what_is_open import Reopened, WhatIsOpen
from fantan.course.resume import read_saved_file
from fantan.engine.file_limit import MAX_FILE
from fantan.locale.message import say
from fantan.progress.archive import archive
from fantan.progress.progress import Progress
from fantan.progress.progress_file import (
    FILE_NAME,
    take_in,
    with_replacements,
    write_progress_file,
)
from fantan.progress.slots import MY_PLAY_REVIEW
from fantan.table.offers import ONE_POSITION
from fantan.table.table import Table
from fantan.ui.core.mirror import watch_progress
from fantan.ui.core.stack import Stack
from fantan.ui.core.widget import Tap, Widget
from fantan.ui.lesson.exercises import Exercises
from fantan.ui.my_play.overview import OverviewState, overview
from fantan.ui.table.table import TableWidget, WayOut

BACK = say("Back to My play")
SAVED = say("Look for the file among your downloads.")
OPENED = say("Your stars and hands from the file are here!")
PARTLY_OPENED = say("A part of that file is damaged. All the rest of it is here now.")
_FIRST_HANDS, _MORE_HANDS = 6, 24


class FileQuestion(TypedDict):
    text: str
    items: list[str]
    keep: str
    replace: str


class CarryingState(TypedDict):
    heading: str
    text: str
    save: str
    open: str
    mostBytes: int
    file: tuple[str, str] | None  # its name and text, in answer to a tap on Save
    question: FileQuestion | None
    news: str
    refused: bool


class MyPlayState(TypedDict):
    overview: OverviewState | None  # None while something else is open under the way back
    back: str
    news: str
    carrying: CarryingState


class Overview(Widget):
    page = "my_play/my-play"

    def __init__(self, what_is_open: WhatIsOpen) -> None:
        self._what_is_open, self._archive = what_is_open, what_is_open.archive
        self._hands_shown, self._file_news = _FIRST_HANDS, ""
        self._file: tuple[str, str] | None = None
        self._clashes = Progress()  # what a file has in place of something here
        super().__init__()

    def on_tap(self, action: str, tap: Tap) -> None:
        clashes, self._clashes = self._clashes, Progress()
        self._file, self._file_news = None, ""
        match action:
            case "retry":
                self._what_is_open.begin_round()
            case "review":
                self._what_is_open.review(str(tap["key"]))
            case "back":
                self._what_is_open.close()
            case "more":
                self._hands_shown += _MORE_HANDS
            case "save":
                history = self._archive.load()
                text = write_progress_file(self._archive.store.latest, history)
                self._file, self._file_news = (FILE_NAME, text), SAVED
            case "open":
                with self._noting_refusal():
                    carried = read_saved_file(b64decode(tap["file"]))
                    self._clashes = take_in(self._archive, carried)
                    self._file_news = OPENED if carried.is_whole else PARTLY_OPENED
            case "replace":
                self._archive.store.update(lambda ours: with_replacements(ours, clashes))
                self._file_news = say("Everything from the file is here now.")
            case "keep":
                self._file_news = say("This device has kept what it had.")

    def _question(self) -> FileQuestion | None:
        if not self._clashes.entries:
            return None
        return {
            "text": say("The file and this device differ on these. Which do you want?"),
            "items": names_of(self._clashes),
            "keep": say("Keep what is here"),
            "replace": say("Use the file's"),
        }

    def state(self) -> MyPlayState:
        what_is_open = self._what_is_open
        return {
            "overview": None
            if what_is_open.open
            else overview(self._archive.latest, self._hands_shown),
            "back": BACK,
            "news": what_is_open.news,
            "carrying": {
                "heading": say("Take it with you"),
                "text": say(
                    "Save your stars and hands in a file, and open it on another device. "
                    "It adds to what is there, and it holds no names."
                ),
                "save": say("Save my progress"),
                "open": say("Open a progress file"),
                "mostBytes": MAX_FILE + 1,  # enough to be refused as too big
                "file": self._file,
                "question": self._question(),
                "news": self._refusal or self._file_news,
                "refused": bool(self._refusal),
            },
        }


class MyPlay(Stack):
    def __init__(self) -> None:
        self.what_is_open = WhatIsOpen(archive())
        self.overview = Overview(self.what_is_open)
        self._showing: Round | Reopened | None = None
        super().__init__(self.overview)
        self._follow()
        watch_progress(self.overview, self._follow)

    def _follow(self) -> None:
        was_behind = self.what_is_open.follow()
        if (opened := self.what_is_open.open) is not self._showing:
            self._showing = opened
            self.show(self.overview, *self._widgets_for(opened))
        elif was_behind:
            self.children[-1].redraw()
        self.overview.redraw()

    def _widgets_for(self, opened: Round | Reopened | None) -> list[Widget]:
        if isinstance(opened, Reopened):
            table = TableWidget(
                Table.reviewing(opened.sitting),
                slot=MY_PLAY_REVIEW,
                allows=ONE_POSITION,
                way_out=WayOut(BACK, self.what_is_open.close),
                takes_focus=True,
            )
            return [table]
        return [Exercises(opened)] if opened else []
