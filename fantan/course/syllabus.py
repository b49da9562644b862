"""The pages of the course, in order. What they teach is in the notebooks."""

from dataclasses import dataclass

from fantan.locale.message import say


@dataclass(frozen=True)
class Page:
    name: str  # of its notebook; stars are kept under it, so it never changes
    title: str
    blurb: str
    card: str  # its emblem on the map
    rung: str = ""  # in a link to the ladder: the bot that the learner is sent to beat

    @property
    def link(self) -> str:
        return f"{self.name}.ipynb"

    @property
    def number(self) -> int | None:
        return int(self.name[:2]) if self.name[:2].isdigit() else None


START = Page("00_start", say("The map"), say("All the lessons"), "7♠")
RULES = (
    Page("01_sevens", say("Sevens first"), say("Start each suit"), "A♥"),
    Page("02_building", say("Up and down"), say("Build with no gaps"), "2♥"),
    Page("03_ends", say("Aces and kings"), say("Finish the piles"), "3♥"),
    Page("04_passing", say("Play or pass"), say("When you are stuck"), "4♥"),
    Page("05_dealing", say("Deal the cards"), say("Play your first hand"), "5♥"),
    Page("06_chips", say("Chips", context="page"), say("Win the pot"), "6♥"),
)
CHECK = Page("check", say("Rules check"), say("Show what you know"), "Q♦")
STRATEGY = (
    Page("07_which_seven", say("Which seven?"), say("Pick the best start"), "7♠"),
    Page("08_far_cards", say("Far cards"), say("Get them moving"), "8♠"),
    Page("09_blocking", say("Blocking"), say("Make the others wait"), "9♠"),
    Page("10_tracking", say("Who has what?"), say("Read the clues"), "10♠"),
    Page("11_endings", say("Endings"), say("Plan your last turns"), "J♠"),
    Page("12_counting_chips", say("Counting chips"), say("Make each turn count"), "Q♠"),
)
PLAY = Page("play", say("Play", context="page"), say("A real game, with a coach"), "K♦")
LADDER = Page("ladder", say("The ladder"), say("Five to beat, and a daily deal"), "A♦")
PRACTICE = Page("practice", say("Puzzles"), say("As many as you like"), "K♠")
MY_PLAY = Page("my_play", say("My play"), say("What to work on next"), "A♠")
ASK = Page("ask", say("Ask the coach"), say("Bring your own cards"), "Q♣")
EXTRAS = (
    Page("lab", say("The lab"), say("Write a bot in Python"), "J♣"),
    Page("teacher", say("For teachers"), say("Run a class"), "K♣"),
)
COURSE = (*RULES, CHECK, *STRATEGY)  # the pages that earn stars
PAGES = (START, *COURSE, PLAY, LADDER, PRACTICE, MY_PLAY, ASK, *EXTRAS)


def page_named(name: str) -> Page | None:
    return next((page for page in PAGES if page.name == name), None)


def page_after(name: str) -> Page:
    """The next page of the course. One that is not on the map leads back to it."""
    following = {page.name: after for page, after in zip(COURSE, (*COURSE[1:], PLAY), strict=True)}
    return following.get(name, START)
