"""The worksheet of each of the unit's weeks. A number always gives the same questions."""

from collections.abc import Callable
from dataclasses import dataclass

from fantan.classroom.paper.learning_goals import CHANCES, CLUES, RULES, TACTICS, LearningGoals
from fantan.classroom.paper.worksheets.chances import chances_questions
from fantan.classroom.paper.worksheets.clues import clue_questions
from fantan.classroom.paper.worksheets.question import PaperQuestion
from fantan.classroom.paper.worksheets.rules import rules_questions
from fantan.classroom.paper.worksheets.tactics import tactics_questions
from fantan.locale.message import NOTHING, Message, Wording, say

_BOTH_ALLOWED = say(
    "Where two cards fit, both are allowed. The better one did clearly better when the "
    "coach played the position out on thousands of deals."
)


@dataclass(frozen=True, kw_only=True)
class Worksheet:
    tab: Message
    about: Message
    title: Wording
    key_title: Wording
    opening: Message
    closing: Message = NOTHING  # what it teaches, in a learner's words
    key_note: Message = _BOTH_ALLOWED
    is_roomy: bool = False  # its answers are sentences, and the page has space for them
    learning: LearningGoals
    questions: Callable[[int], list[PaperQuestion]]


WORKSHEETS = {
    "rules": Worksheet(
        tab=say("Sheets for week 1"),
        about=say("Ten questions for week 1, on what fits, what is best and dealing."),
        title=Wording("Fan Tan worksheet {number}"),
        key_title=Wording("Answers to Fan Tan worksheet {number}"),
        opening=say(
            "The small cards are on the table. The big cards are in your hand. It is your turn."
        ),
        learning=RULES,
        questions=rules_questions,
    ),
    "tactics": Worksheet(
        tab=say("Sheets for week 2"),
        about=say("Eight questions for week 2, on which seven, far cards and blocking."),
        title=Wording("Tactics worksheet {number}"),
        key_title=Wording("Answers to tactics worksheet {number}"),
        opening=say(
            "Four are playing, and it is your turn. The small cards are on the table, and the "
            "big cards are yours. End cards are aces, twos, queens and kings."
        ),
        closing=say(
            "Think ahead: what does each card open for you, and what for the others? The best "
            "card does not always win. It gives you the best chance."
        ),
        learning=TACTICS,
        questions=tactics_questions,
    ),
    "tournament": Worksheet(
        tab=say("Sheets for week 3"),
        about=say("Eight questions for week 3, on clues, chances, chips and a fair contest."),
        title=Wording("Clues and chips worksheet {number}"),
        key_title=Wording("Answers to clues and chips worksheet {number}"),
        opening=say(
            "The small cards are on the table, and the big ones are yours. The others went "
            "from left to right, and now it is your turn. From question 6 on, you pay 1 chip to "
            "start, 1 for each pass and 1 for each card left."
        ),
        closing=say("A pass is proof. With no proof, count the cases to find the chance."),
        learning=CLUES,
        questions=clue_questions,
    ),
    "chances": Worksheet(
        tab=say("Sheets for week 4"),
        about=say("Eight questions for week 4, on counting a chance and testing it."),
        title=Wording("Chances worksheet {number}"),
        key_title=Wording("Answers to chances worksheet {number}"),
        opening=say(
            "Write a chance as a fraction, a decimal or a percentage. The small cards are on the "
            "table, and the big ones are yours. You have no clues but those that are shown."
        ),
        closing=say("Count the ways to find a chance. It takes many hands to test one."),
        key_note=say("Any equal form of a chance is right, such as 2/8, 1/4, 0.25 or 25%."),
        is_roomy=True,
        learning=CHANCES,
        questions=chances_questions,
    ),
}
