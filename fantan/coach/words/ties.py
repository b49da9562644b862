"""Why it makes no difference."""

from fantan.coach.advice import Advice
from fantan.coach.effects import help_needed
from fantan.coach.ties import Level, Tie, most_stuck, turns_kept
from fantan.coach.words.effects import about, blocked_by, its_merit
from fantan.coach.words.message import Message, say
from fantan.coach.words.phrases import Names, counted, few, listing, name_of, sentences


def tie_text(advice: Advice, tie: Tie, names: Names) -> Message:
    """Two sentences at most."""
    view, first, second = advice.view, tie.first, tie.second
    pair = {"first": first.card, "second": second.card}
    match tie.level:
        case Level.WON:
            return sentences("You are almost sure to win either way.", _why_ahead(advice))
        case Level.AHEAD:
            return sentences("You are well ahead either way.", _why_ahead(advice))
        case Level.LOST:
            return sentences("This hand is nearly lost either way.", _why_behind(advice, names))
        case Level.LONG_SHOT:
            return sentences("You are unlikely to win either way.", _why_behind(advice, names))
        case Level.BOTH_SPARE:
            return say("Neither {first} nor {second} opens anything for the others.", **pair)
        case Level.BOTH_NEEDED:
            text = "{first} starts the way to your {far}, and {second} to your {other}."
            both = about(first, text, other=listing(second.far_cards), **pair)
            return sentences(both, "You need both, so it matters little which goes first.")
        case Level.ALIKE:
            text = "{first} opens {blocked} for the others, and {second} opens {other}."
            both = about(first, text, other=blocked_by(second), **pair)
            return sentences(both, "So one gives away about as much as the other.")
        case Level.SPARE:
            text = "{second} gives nothing away, and only puts {first} off for a turn."
        case Level.SMALL:
            text = "{second} opens only {blocked} for the others, which matters little here."
        case Level.SOON_ANYWAY:
            text = (
                "{second} opens {blocked}, but with no help you must play it within {turns} anyway."
            )
        case Level.STUCK_ELSEWHERE:
            helps = say("Neither {first} nor {second} helps with that.", **pair)
            return sentences(_stuck(advice), helps)
        case _:
            text = "{second} does about as well when I play this hand out."
    turns = counted(turns_kept(view, second), "turn")
    return sentences(its_merit(first), about(second, text, turns=turns, **pair))


def _why_ahead(advice: Advice) -> str:
    view = advice.view
    if not most_stuck(view):
        return "You can play all your cards with no help."
    fewest = min(view.hand_sizes[seat] for seat in view.others)
    if fewest > len(view.hand):
        text = "You have {count} left, and everyone else has {fewest} or more."
        return say(text, count=counted(len(view.hand), "card"), fewest=fewest)
    return ""


def _why_behind(advice: Advice, names: Names) -> str:
    view, winners = advice.view, advice.evaluation.after(advice.card).winners
    leader = max(winners, key=winners.__getitem__)
    if view.hand_sizes[leader] < len(view.hand):
        return say(
            "{name} has {theirs} left, and you have {ours}.",
            name=name_of(leader, names),
            theirs=counted(view.hand_sizes[leader], "card"),
            ours=counted(len(view.hand), "card"),
        )
    return _stuck(advice)


def _stuck(advice: Advice) -> str:
    if not (card := most_stuck(advice.view)):
        return ""
    text = "Your {card} is stuck until the others play {needed}."
    return say(text, card=card, needed=few(help_needed(advice.view, card)))
