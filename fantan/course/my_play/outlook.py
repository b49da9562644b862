"""The findings in words: what to work on, and whether the learner is getting better."""

from collections.abc import Sequence
from dataclasses import dataclass

from fantan.coach.ideas import Idea
from fantan.coach.tips import TIPS
from fantan.progress.findings import (
    FEWEST_FOR_A_HABIT,
    RECENT,
    Trend,
    leans_on_help,
    stretch,
    telling,
    trend,
    usual_mistake,
)
from fantan.progress.history import KeptHand, added

USUAL_MISTAKES = {
    Idea.WHICH_SEVEN: "You often lead the wrong seven.",
    Idea.FAR_CARDS: "You often leave your far cards waiting.",
    Idea.BLOCKING: "You often give up a block.",
    Idea.TRACKING: "You often miss a clue about who has what.",
    Idea.ENDINGS: "You often slip when you need to plan ahead.",
    Idea.COUNTING_CHIPS: "You often let chips slip away.",
}


@dataclass(frozen=True)
class Outlook:
    title: str
    text: str
    idea: Idea | None = None  # of the usual mistake
    is_good: bool = False


NO_HANDS = Outlook(
    "Play a hand, and I will watch.",
    "After three hands against the bots, I can start to tell you what to work on.",
)
FEW_HANDS = Outlook(
    "That is a good start.", "Play on. I need at least three hands to see what you usually do."
)
PLAYS_THE_HINT = Outlook(
    "You mostly play the hint.",
    "A move with a hint, or one that you take back, does not count as your own. "
    "Try a whole hand by yourself.",
)
LIKE_THE_COACH = Outlook(
    "You choose as well as the coach.",
    "None of your latest choices gave anything up. Try some harder bots!",
    is_good=True,
)
NO_HABIT = Outlook(
    "I have not seen a usual mistake.", "Keep playing. If one shows up, I will tell you here."
)


def what_to_work_on(hands: Sequence[KeptHand]) -> Outlook:
    if not hands:
        return NO_HANDS
    if leans_on_help(hands):
        return PLAYS_THE_HINT
    if len(hands) < FEWEST_FOR_A_HABIT:
        return FEW_HANDS
    if habit := usual_mistake(hands):
        tip = next(tip for tip in TIPS if tip.idea is habit.idea)
        return Outlook(USUAL_MISTAKES[habit.idea], tip.wording, habit.idea)
    tested = telling(hands[-RECENT:])
    is_faultless = not added(hand.totals for hand in tested).cost
    return LIKE_THE_COACH if is_faultless and len(tested) >= FEWEST_FOR_A_HABIT else NO_HABIT


def headline(hands: Sequence[KeptHand]) -> str:
    """For the map: one sentence, or nothing until there is something to work on."""
    outlook = what_to_work_on(hands)
    return outlook.title if outlook.idea or outlook is PLAYS_THE_HINT else ""


def how_it_is_going(hands: Sequence[KeptHand]) -> Outlook:
    """A change is put in figures only if it is more than luck."""
    found, tested = trend(hands), telling(hands)
    if found is Trend.TOO_SOON:
        text = "I need ten hands in which your own choices mattered. You have {count} so far."
        return Outlook("It is too soon to say.", text.format(count=len(tested)))
    if found is Trend.UNCLEAR:
        text = "Guessing scores 0, and the coach scores 100. You score about {now}."
        return Outlook("I see no clear change.", text.format(now=score(stretch(tested).share)))
    half = len(tested) // 2
    before, now = (score(stretch(part).share) for part in (tested[:half], tested[half:]))
    text = (
        "Guessing scores 0, and the coach scores 100. "
        f"You used to score about {before}. Now you score about {now}."
    )
    if found is Trend.BETTER:
        return Outlook("Yes, you are getting better!", text, is_good=True)
    return Outlook("Lately your score is lower.", text)


def score(share: float) -> int:
    """For choices that give up this share of what guessing does. Worse than guessing is below 0."""
    return round(100 * (1 - share))
