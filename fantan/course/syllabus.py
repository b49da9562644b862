"""The pages of the course, in order. What they teach is in the notebooks."""

from dataclasses import dataclass

from fantan.progress.progress import Progress, solved_in


@dataclass(frozen=True)
class Page:
    name: str  # of its notebook; stars are kept under it, so it never changes
    title: str
    blurb: str
    card: str  # its emblem on the map

    @property
    def link(self) -> str:
        return f"{self.name}.ipynb"

    @property
    def number(self) -> int | None:
        return int(self.name[:2]) if self.name[:2].isdigit() else None


START = Page("00_start", "The map", "All the lessons", "7♠")
RULES = (
    Page("01_sevens", "Sevens first", "Start each suit", "A♥"),
    Page("02_building", "Up and down", "Build with no gaps", "2♥"),
    Page("03_ends", "Aces and kings", "Finish the piles", "3♥"),
    Page("04_passing", "Play or pass", "When you are stuck", "4♥"),
    Page("05_dealing", "Deal the cards", "Play your first hand", "5♥"),
    Page("06_chips", "Chips", "Win the pot", "6♥"),
)
CHECK = Page("check", "Rules check", "Show what you know", "Q♦")
STRATEGY = (
    Page("07_which_seven", "Which seven?", "Pick the best start", "7♠"),
    Page("08_far_cards", "Far cards", "Get them moving", "8♠"),
    Page("09_blocking", "Blocking", "Make the others wait", "9♠"),
    Page("10_tracking", "Who has what?", "Read the clues", "10♠"),
    Page("11_endings", "Endings", "Plan your last turns", "J♠"),
    Page("12_counting_chips", "Counting chips", "Make each turn count", "Q♠"),
)
PLAY = Page("play", "Play", "A real game, with a coach", "K♦")
LADDER = Page("ladder", "The ladder", "Five to beat, and a daily deal", "A♦")
PRACTICE = Page("practice", "Puzzles", "As many as you like", "K♠")
MY_PLAY = Page("my_play", "My play", "What to work on next", "A♠")
ASK = Page("ask", "Ask the coach", "Bring your own cards", "Q♣")
EXTRAS = (
    Page("lab", "The lab", "Write a bot in Python", "J♣"),
    Page("teacher", "For teachers", "Run a class", "K♣"),
)
COURSE = (*RULES, CHECK, *STRATEGY)  # the pages that earn stars
PAGES = (START, *COURSE, PLAY, LADDER, PRACTICE, MY_PLAY, ASK, *EXTRAS)


def page_named(name: str) -> Page | None:
    return next((page for page in PAGES if page.name == name), None)


def page_after(name: str) -> Page:
    """Where a lesson leads. One that is not on the map leads back to it."""
    following = {page.name: after for page, after in zip(COURSE, (*COURSE[1:], PLAY), strict=True)}
    return following.get(name, START)


def where_to_continue(progress: Progress) -> Page:
    """The first page not finished, after the farthest one that is. A look ahead skips nothing.

    Someone who began with the check or with strategy is not sent back to the rules.
    """
    done = [at for at, page in enumerate(COURSE) if page.name in progress.stars]
    if done:
        return page_after(COURSE[done[-1]].name)
    begun = next((page for page in COURSE if solved_in(progress, page.name)), RULES[0])
    return RULES[0] if begun in RULES else begun
