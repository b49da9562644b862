"""What each of the unit's lessons teaches, beyond the game. Its plan and its key both say so."""

from typing import NamedTuple

from fantan.locale.message import Message, say


class LearningGoals(NamedTuple):
    reasoning: Message
    probability: Message


RULES = LearningGoals(
    say(
        "Applying a rule to a new case, finding every case that fits it, and saying why another "
        "does not."
    ),
    say(
        "Telling what is chance, which is the deal, from what is choice, which is the card played."
    ),
)
TACTICS = LearningGoals(
    say(
        "Working back from a goal to the steps that it needs. Weighing two choices by what each "
        "opens for you and for the others. Making a guess, and then putting it to a fair test."
    ),
    say(
        "A chance as so many hands in 100, and the chance of losing as the rest. A good choice can "
        "lose and a poor one can win, so it takes many hands to tell them apart."
    ),
)
CLUES = LearningGoals(
    say(
        "Deduction: a player who can play must play, so a pass proves what they lack. Ruling out "
        "all cases but one. Telling what is certain from what is only likely."
    ),
    say(
        "Finding a chance by counting equally likely cases, and changing it when a clue comes. "
        "Comparing choices by their average gain. Taking luck out of a contest by giving everyone "
        "the same deals."
    ),
)
CHANCES = LearningGoals(
    say(
        "Making a guess, testing it, and explaining the result. Asking how much evidence a claim "
        "needs."
    ),
    say(
        "A chance as a fraction, a decimal and a percentage. The chance that something does not "
        "happen. Counting again after a clue. How results come closer to the counted chance as "
        "the deals grow in number."
    ),
)
