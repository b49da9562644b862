"""The lesson plans. They are data so that the page and the printed sheet say the same."""

from dataclasses import dataclass
from typing import NamedTuple

from fantan.classroom.paper.learning_goals import CHANCES, CLUES, RULES, TACTICS, LearningGoals
from fantan.locale.message import Message, say


class Activity(NamedTuple):
    minutes: int
    title: Message
    text: Message


@dataclass(frozen=True)
class Plan:
    tab: Message
    title: Message
    aim: Message
    learning: LearningGoals
    before: Message
    parts: tuple[Activity, ...]

    @property
    def minutes(self) -> int:
        return sum(part.minutes for part in self.parts)


_FIRST_TIME = say(
    "Give the page your form's link. Then follow the class link once, on a school device and the "
    "school's network, and put it where the class can tap it. Print the worksheet, for early "
    "finishers or in case nothing works."
)
_AGAIN = say(
    "The link and the form are the same as last week. Open the link once yourself. Print the "
    "worksheet, for early finishers or in case nothing works."
)

# Each goes with the week of the same key.
PLANS = {
    "rules": Plan(
        say("Plan 1: the rules"),
        say("Fan Tan week 1: the rules"),
        say("Everyone learns how to play, plays a hand, and argues about one choice."),
        RULES,
        _FIRST_TIME,
        (
            Activity(
                6,
                say("Get in"),
                say(
                    "Show the link on the projector and have everyone open it at once. It can "
                    "take five minutes to load. Meanwhile, hold up a seven: every suit starts "
                    "here, and the first with no cards wins."
                ),
            ),
            Activity(
                23,
                say("Lessons 1 to 5 on the map"),
                say(
                    "Learners tap Start and work alone or in pairs. A wrong tap gets a reason, so "
                    "ask “What did the owl say?” before you help. Halfway, most should be in "
                    "lesson 3."
                ),
            ),
            Activity(
                5,
                say("The class game"),
                say(
                    "Lesson 5 leads to it. Anyone behind taps Fan Tan at the top, then Class game. "
                    "Everyone has the same cards, and there are no hints."
                ),
            ),
            Activity(
                6,
                say("The check"),
                say(
                    "Ten questions, and then each learner taps Hand in. Anyone not done taps "
                    "Check now, and My code when time is up. In a pair, each child hands in."
                ),
            ),
            Activity(
                5,
                say("Talk it over"),
                say(
                    "Paste your form's sheet under “See the results”. Put the first choice of "
                    "the game on the projector, and ask one learner from each side why. Then "
                    "show the coach's answer."
                ),
            ),
        ),
    ),
    "tactics": Plan(
        say("Plan 2: tactics"),
        say("Fan Tan week 2: tactics"),
        say("Everyone learns three ways to choose a card, and how a tip can be put to the test."),
        TACTICS,
        _AGAIN,
        (
            Activity(
                6,
                say("Get in, and guess"),
                say(
                    "Show the link. While it loads, write on the board: “You hold 7♠, 8♠, A♥, 7♥ "
                    "and K♥. Which seven do you play first?” Count the votes, and do not tell."
                ),
            ),
            Activity(
                21,
                say("Lessons 7, 8 and 9 on the map"),
                say(
                    "Which seven, far cards and blocking, in pairs, with about seven minutes for "
                    "each. Have pairs agree on a guess before they see each experiment. Leave the "
                    "Challenge at the end of each page to the quick ones."
                ),
            ),
            Activity(
                5,
                say("The class game"),
                say(
                    "Anyone behind taps Fan Tan at the top, then Class game. Before each choice, "
                    "ask: what does this card open for me, and what for the others?"
                ),
            ),
            Activity(
                6,
                say("The check"),
                say("Six puzzles, two on each idea. Then each learner taps Hand in."),
            ),
            Activity(
                7,
                say("Talk it over"),
                say(
                    "Vote again on the board's hand: 7♥ leads to two end cards, and 7♠"
                    " to none. Paste the sheet, and put the game's first choice on the "
                    "projector. Ask who chose well and lost. Does that prove the choice wrong? "
                    "How many hands would it take to tell? For practice at home, “Homework” is "
                    "on their map, behind the same link."
                ),
            ),
        ),
    ),
    "tournament": Plan(
        say("Plan 3: tournament"),
        say("Fan Tan week 3: the tournament"),
        say("Everyone learns chips and clues, and plays the same three deals in a tournament."),
        CLUES,
        _AGAIN,
        (
            Activity(
                6,
                say("Get in, and guess"),
                say(
                    "Show the link. Give three learners one, two and three cards, one of them the "
                    "only king. What is the chance that the third has it? (3 in 6.) The second "
                    "shows that they have no king. And now? (3 in 4.)"
                ),
            ),
            Activity(
                16,
                say("Lessons 6 and 10 on the map"),
                say(
                    "Chips, and then who has what, in pairs. In lesson 10, keep asking: “Do you"
                    " know that, or is it only likely?” Skip its Challenge. The quick ones can "
                    "do lesson 12."
                ),
            ),
            Activity(
                13,
                say("The tournament"),
                say(
                    "Stop the lessons, and have everyone tap Fan Tan at the top, then Tournament. "
                    "All get the same three deals, with no hints and no undo. Each pass costs a "
                    "chip, and so does each card left. Tables with real cards use the score sheet."
                ),
            ),
            Activity(
                4,
                say("The check"),
                say("Four questions. Then each learner taps Hand in."),
            ),
            Activity(
                6,
                say("The results"),
                say(
                    "Paste the sheet, and tap “Show the top few”. Nobody else's place is shown."
                    " Are the best choosers also those with most wins? Which list would you "
                    "trust after three deals, and which after three hundred? Why did all need "
                    "the same cards?"
                ),
            ),
        ),
    ),
    "chances": Plan(
        say("Plan 4: chances"),
        say("Fan Tan week 4: what are the chances?"),
        say("An optional week, for ages ten and up. Everyone counts a chance, and then tests it."),
        CHANCES,
        say(
            "Learners need to know which cards fit, and to have met fractions and percentages. "
            "The link and the form are the same. Bring a deck for each four, and print the "
            "worksheet."
        ),
        (
            Activity(
                8,
                say("Get in, and guess"),
                say(
                    "Show the link. While it loads, ask how many in the room will be dealt no "
                    "seven. Write up the guesses. Deal real cards in fours, count, and deal again."
                ),
            ),
            Activity(
                23,
                say("Lesson 13 on the map"),
                say(
                    "Learners tap the button for week 4, which never opens by itself. Have pairs "
                    "agree on each guess before they deal. When someone is stuck, ask: “How many "
                    "places could the card be in, and how many of those count?”"
                ),
            ),
            Activity(
                7,
                say("The check"),
                say(
                    "Five questions, with typed answers. Any equal form is right, such as 1/4, "
                    "0.25 or 25%. Then each learner taps Hand in."
                ),
            ),
            Activity(
                7,
                say("Talk it over"),
                say(
                    "Go back to the board. Counting says about 3 hands in 10. Why did the room's "
                    "deals not give just that, and what would a thousand give? Paste the sheet, "
                    "and put the question that most got wrong on the projector."
                ),
            ),
        ),
    ),
    "short": Plan(
        say("Plan 1 in 20 minutes"),
        say("Fan Tan week 1, in 20 minutes"),
        say("Everyone learns which cards fit and when to pass, which is enough to play."),
        RULES,
        _FIRST_TIME,
        (
            Activity(
                2,
                say("Get in"),
                say(
                    "Have the link open on every device before the lesson begins. Hold up a "
                    "seven: every suit starts here, and the first with no cards wins."
                ),
            ),
            Activity(
                13,
                say("Lessons 1 to 4 on the map"),
                say(
                    "Learners tap “Week 1, short”, and then Start. Pairs are quicker than "
                    "singles. A wrong tap gets a reason, so ask “What did the owl say?” before "
                    "you help."
                ),
            ),
            Activity(
                4,
                say("The check"),
                say(
                    "Lesson 4 leads to it. Anyone behind taps Fan Tan at the top, then Class "
                    "check. Eight questions, and then each learner taps Hand in."
                ),
            ),
            Activity(
                1,
                say("Send them off"),
                say(
                    "Hand out the rules sheet for a game at home. Paste your form's sheet "
                    "later, and open the next week with the question that most got wrong."
                ),
            ),
        ),
    ),
}

RESCUES = {
    say("Binder is full, or has not started in three minutes"): say(
        "Seat learners in pairs or threes at the devices that did get in. If your school has put "
        "Fan Tan on a web site of its own, switch to that: it is never full, and the class code is "
        "the same."
    ),
    say("“The game has stopped”"): say(
        "Binder ends a session after about ten idle minutes. Tap Carry on, or open "
        "the link again in the same browser. Stars and class work come back."
    ),
    say("Your own page has stopped"): say(
        "It was idle while they worked. Tap Carry on a few minutes before the results."
    ),
    say("The map shows another week"): say("Tap this week's button, at the top of the map."),
    say("The first page shows no class"): say(
        "Open the link again, or type the code under “I have a class code”."
    ),
    say("No network at all"): say(
        "Hand out the rules sheet, the worksheet and the score sheet, and deal real cards in fours."
    ),
}
