"""The lesson plans. They are data so that the page and the printed sheet say the same."""

from dataclasses import dataclass
from typing import NamedTuple


class Activity(NamedTuple):
    minutes: int
    title: str
    text: str


@dataclass(frozen=True)
class Plan:
    aim: str
    before: str
    parts: tuple[Activity, ...]

    @property
    def minutes(self) -> int:
        return sum(part.minutes for part in self.parts)


_TRY_IT = (
    "Follow your own link once, on a school device and the school's network. Put the link where "
    "the class can tap it, and make a form that asks for a name and a result code. Print the "
    "worksheet in case nothing works."
)

PLANS = (
    Plan(
        "Everyone learns all the rules, plays a hand, and argues about one choice.",
        f"Make a class with lessons 1 to 6 and one shared deal. {_TRY_IT}",
        (
            Activity(
                3,
                "Get in",
                "Show the link on the projector and have everyone open it at once. While it loads, "
                "hold up a seven: every suit starts here, and the first with no cards wins.",
            ),
            Activity(
                23,
                "Lessons 1 to 6",
                "Learners tap Start and work alone or in pairs. A wrong tap gets a reason, so ask "
                "“What did the owl say?” before you help. Halfway, most should be in lesson 4.",
            ),
            Activity(
                6,
                "The class game",
                "Lesson 6 leads to it. Anyone behind taps Fan Tan at the top, then Class game. "
                "Everyone has the same cards, and there are no hints.",
            ),
            Activity(
                6,
                "The check",
                "Twelve questions, and then each learner copies their code into your form. "
                "Anyone not done taps Check now, and My code when time is up. The quick ones go "
                "on to lesson 7.",
            ),
            Activity(
                7,
                "Talk it over",
                "Load the codes. Put the first choice of the game on the projector, and ask one "
                "learner from each side why. Then show the coach's answer. End with the question "
                "that most got wrong.",
            ),
        ),
    ),
    Plan(
        "Everyone learns which cards fit and when to pass, which is enough to play.",
        f"Make a class with lessons 1 to 4 and no shared deal. {_TRY_IT}",
        (
            Activity(
                2,
                "Get in",
                "Have the link open before the lesson begins, or use the static site. Hold up a "
                "seven: every suit starts here, and the first with no cards wins.",
            ),
            Activity(
                13,
                "Lessons 1 to 4",
                "Learners tap Start. Pairs are quicker than singles. A wrong tap gets a reason, "
                "so ask “What did the owl say?” before you help.",
            ),
            Activity(
                4,
                "The check",
                "Lesson 4 leads to it. Anyone behind taps Fan Tan at the top, then Class check. "
                "Eight questions, and then each learner copies their code into your form.",
            ),
            Activity(
                1,
                "Send them off",
                "Hand out the rules sheet for a game at home. Load the codes later, and open the "
                "next lesson with the question that most got wrong.",
            ),
        ),
    ),
)

RESCUES = {
    "Binder is full, or has not started in three minutes": (
        "Switch to the static site, which is never full. The class code is the same there. With no "
        "site, seat learners in pairs or threes at the devices that did get in."
    ),
    "“The game has stopped”": (
        "Binder ends a session after about ten idle minutes. Tap Carry on, or open the link again "
        "in the same browser. If the work does not come back, go straight to the check."
    ),
    "The first page shows no class": "Tap “I have a class code” and type it.",
    "No network at all": (
        "Hand out the rules sheet and the worksheet, and deal real cards in fours."
    ),
}
