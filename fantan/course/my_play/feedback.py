"""The findings in words: what to work on, and whether the learner is getting better."""

from collections.abc import Sequence
from dataclasses import dataclass

from fantan.coach.ideas import Idea
from fantan.coach.tips import TIPS
from fantan.locale.message import say
from fantan.locale.phrases import sentences
from fantan.progress.findings import (
    FEWEST_FOR_A_HABIT,
    RECENT,
    Trend,
    holds_back,
    leans_on_help,
    stretches,
    telling,
    trend,
    usual_mistake,
)
from fantan.progress.history import KeptHand, added

USUAL_MISTAKES = {
    Idea.WHICH_SEVEN: say("You often lead the wrong seven."),
    Idea.FAR_CARDS: say("You often leave your far cards waiting."),
    Idea.BLOCKING: say("You often give up a block."),
    Idea.TRACKING: say("You often miss a clue about who has what."),
    Idea.ENDINGS: say("You often slip when you need to plan ahead."),
    Idea.COUNTING_CHIPS: say("You often let chips slip away."),
}


@dataclass(frozen=True)
class Feedback:
    title: str
    text: str
    idea: Idea | None = None  # of the usual mistake
    is_good: bool = False


NO_HANDS = Feedback(
    say("Play a hand, and I will watch."),
    say("After three hands against the bots, I can start to tell you what to work on."),
)
FEW_HANDS = Feedback(
    say("That is a good start."),
    say("Play on. I need at least three hands to see what you usually do."),
)
PLAYS_THE_HINT = Feedback(
    say("You mostly play the hint."),
    say(
        "A move with a hint, or one that you take back, does not count as your own. "
        "Try a whole hand by yourself."
    ),
)
HOLDS_BACK = Feedback(
    say("You often hold back."),
    say("Passing when a card fits is against the rules. If you can play, you must."),
)
LIKE_THE_COACH = Feedback(
    say("You choose as well as the coach."),
    say("None of your latest choices gave anything up. Try some harder bots!"),
    is_good=True,
)
NO_HABIT = Feedback(
    say("I have not seen a usual mistake."),
    say("Keep playing. If one shows up, I will tell you here."),
)


def what_to_work_on(hands: Sequence[KeptHand]) -> Feedback:
    if not hands:
        return NO_HANDS
    if leans_on_help(hands):
        return PLAYS_THE_HINT
    if len(hands) < FEWEST_FOR_A_HABIT:
        return FEW_HANDS
    if holds_back(hands):
        return HOLDS_BACK
    if habit := usual_mistake(hands):
        tip = next(tip for tip in TIPS if tip.idea is habit.idea)
        return Feedback(USUAL_MISTAKES[habit.idea], tip.wording, habit.idea)
    tested = telling(hands[-RECENT:])
    is_faultless = not added(hand.totals for hand in tested).cost
    return LIKE_THE_COACH if is_faultless and len(tested) >= FEWEST_FOR_A_HABIT else NO_HABIT


def headline(hands: Sequence[KeptHand]) -> str:
    """For the map: one sentence, or nothing until there is something to work on."""
    feedback = what_to_work_on(hands)
    return feedback.title if feedback.idea or feedback in (PLAYS_THE_HINT, HOLDS_BACK) else ""


def how_it_is_going(hands: Sequence[KeptHand]) -> Feedback:
    """Its figures are the two dots of the chart."""
    found = trend(hands)
    if found is Trend.TOO_SOON:
        text = say(
            "I need ten hands in which your own choices mattered. You have {count} so far.",
            count=len(telling(hands)),
        )
        return Feedback(say("It is too soon to say."), text)
    before, now = (score(half.share) for half in stretches(hands))
    text = sentences(
        say("Guessing scores 0, and the coach scores 100."),
        say("You used to score about {before}. Now you score about {now}.", before=before, now=now),
    )
    if found is Trend.BETTER:
        return Feedback(say("Yes, you are getting better!"), text, is_good=True)
    if found is Trend.WORSE:
        return Feedback(say("Lately your score is lower."), text)
    luck = say("So far, luck could explain the gap.") if before != now else ""
    return Feedback(say("I cannot be sure of a change."), sentences(text, luck))


def score(share: float) -> int:
    """For choices that give up this share of what guessing does. Worse than guessing is below 0."""
    return round(100 * (1 - share))
