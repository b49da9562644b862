"""Why it makes no difference."""

from fantan.coach.advice import Advice
from fantan.coach.effects import help_needed
from fantan.coach.rivals import CLOSE_TO_OUT, PROBABLY
from fantan.coach.ties import LONG_SHOT, WON, Level, Tie, most_stuck, must_go_soon
from fantan.coach.words.effects import about, blocked_by, its_merit
from fantan.coach.words.message import Message, say
from fantan.coach.words.phrases import Names, counted, few, listing, name_of, sentences

_ABOUT_AS_LIKELY = 0.1
_NO_HELP = "You can play all your cards with no help."
_BOTH_SOON = "You are short of other moves, so both may soon have to go anyway."
_OUTLOOKS = {  # for two cards, and for more
    Level.WON: (
        "You are almost sure to win either way.",
        "You are almost sure to win with any of them.",
    ),
    Level.AHEAD: ("You are well ahead either way.", "You are well ahead with any of them."),
    Level.LONG_SHOT: (
        "You are unlikely to win either way.",
        "You are unlikely to win with any of them.",
    ),
    Level.HARD: (
        "This hand is very hard to win either way.",
        "This hand is very hard to win with any of them.",
    ),
    Level.NEARLY_LOST: (
        "This hand is nearly lost either way.",
        "This hand is nearly lost with any of them.",
    ),
}


def tie_text(advice: Advice, tie: Tie, names: Names) -> Message:
    """Two sentences at most."""
    first, second = tie.first, tie.second
    pair = {"first": first.card, "second": second.card}
    many = len(tie.effects) > 2
    match tie.level:
        case Level.SURE:
            how = "You can play all your cards with no help, and nobody has fewer than you."
            return sentences("You are sure to win, in any order.", how)
        case Level.WON | Level.AHEAD:
            return sentences(_OUTLOOKS[tie.level][many], _why_ahead(advice, names))
        case Level.NEARLY_LOST | Level.HARD | Level.LONG_SHOT:
            return sentences(_OUTLOOKS[tie.level][many], _why_behind(advice, tie, names))
        case Level.ALL_SPARE if many:
            return say("None of them opens anything for the others.")
        case Level.ALL_SPARE:
            return say("Neither {first} nor {second} opens anything for the others.", **pair)
        case Level.ALL_NEEDED if many:
            far = listing([card for does in tie.effects for card in does.far_cards])
            each = say("They start the way to your {far}.", far=far)
            return sentences(each, "You need them all, so it matters little which goes first.")
        case Level.ALL_NEEDED:
            text = "{first} starts the way to your {far}, and {second} to your {other}."
            both = about(first, text, other=listing(second.far_cards), **pair)
            return sentences(both, "You need both, so it matters little which goes first.")
        case Level.ALIKE:
            text = "{first} opens {blocked} for the others, and {second} opens {other}."
            both = about(first, text, other=blocked_by(second), **pair)
            return sentences(both, _why_alike(advice, tie, names))
        case Level.BOTH_GIVE:
            text = "Both give something away: {first} opens {blocked}, and {second} opens {other}."
            both = about(first, text, other=blocked_by(second), **pair)
            is_soon = must_go_soon(advice.view, second)
            return sentences(
                both, _BOTH_SOON if is_soon else its_merit(first if first.needs else second)
            )
        case Level.SPARE:
            text = "{second} gives nothing away, and you can still play {first} next turn."
        case Level.SMALL if first.needs:
            text = "{second} opens just {blocked}, and you can still play {first} next turn."
        case Level.SMALL:
            text = "{second} opens just {blocked}, so it is very nearly as safe."
        case Level.SOON_ANYWAY:
            text = "{second} gives away more, but you may soon run out of other moves anyway."
            if max(advice.evaluation.chance(does.card) for does in tie.effects) < LONG_SHOT:
                text = (
                    "{second} is better kept as a rule, but this hand is hard to win, "
                    "and you may soon have to play it anyway."
                )
        case Level.STUCK_ELSEWHERE:
            helps = (
                "None of these cards helps with that." if many else "Neither card helps with that."
            )
            return sentences(_stuck(advice), helps)
        case _:
            text = "{second} does about as well when I play this hand out."
    return sentences(its_merit(first), about(second, text, **pair))


def _why_alike(advice: Advice, tie: Tie, names: Names) -> str:
    view, first, second = advice.view, tie.first, tie.second
    shortest = min(view.others, key=view.hand_sizes.__getitem__)
    one, other = (advice.evaluation.after(does.card).waiting[shortest] for does in (first, second))
    if 0 < view.hand_sizes[shortest] <= 2 and abs(one - other) < _ABOUT_AS_LIKELY < one:
        text = "{name}, with only {count} left, is about as likely to need either."
        count = counted(view.hand_sizes[shortest], "card")
        return say(text, name=name_of(shortest, names), count=count)
    if len(first.unblocks) == len(second.unblocks):
        return "So one gives away as much as the other."
    if must_go_soon(view, second):
        return _BOTH_SOON
    return "This time, the one extra card hardly changes who goes out first."


def _why_ahead(advice: Advice, names: Names) -> str:
    view, stuck = advice.view, most_stuck(advice.view)
    fewest = min(view.hand_sizes[seat] for seat in view.others)
    leader = min(view.others, key=view.hand_sizes.__getitem__)
    waits = max(advice.evaluation.after(card).waiting[leader] for card in view.legal_cards)
    if not stuck and fewest < len(view.hand) and waits >= PROBABLY:
        text = "You need no help, and {name} probably cannot go out until you open the way."
        return say(text, name=name_of(leader, names))
    if not stuck:
        text = "You need no help, and {name}, who has fewer cards, is almost surely stuck."
        return say(text, name=name_of(leader, names)) if fewest < len(view.hand) else _NO_HELP
    if fewest > len(view.hand):
        text = "You have {count} left, and everyone else has more."
        return say(text, count=counted(len(view.hand), "card"))
    waiting = {card for own in view.hand for arm in view.layout.arms(own) for card in arm}
    needed = {card for own in view.hand for card in help_needed(view, own)}
    held_up = len(waiting.difference(view.hand))
    if held_up <= len(needed):
        return ""
    text = "You need {needed} from the others, but {held_up} of theirs must wait for yours."
    return say(text, needed=counted(len(needed), "card"), held_up=counted(held_up, "card"))


def _why_behind(advice: Advice, tie: Tie, names: Names) -> str:
    view, winners = advice.view, advice.evaluation.after(advice.card).winners
    leader, stuck = max(winners, key=winners.__getitem__), most_stuck(advice.view)
    shortest = min(view.others, key=view.hand_sizes.__getitem__)
    most = max(view.hand_sizes[seat] for seat in view.others)
    if most <= CLOSE_TO_OUT and most < len(view.hand) - 1 and shortest != leader:
        text = "You have {ours} to play, and nobody else has more than {most}."
        return say(text, ours=counted(len(view.hand), "card"), most=counted(most, "card"))
    is_close = view.hand_sizes[leader] < min(len(view.hand), CLOSE_TO_OUT + 1)
    if not is_close or view.hand_sizes[shortest] < view.hand_sizes[leader]:
        return _better_habit(advice, tie) or _stuck(advice)
    waits = sum(advice.evaluation.after(card).waiting[leader] for card in view.legal_cards)
    if view.hand_sizes[leader] == 1 and winners[leader] > WON and waits < 1 - WON:
        text = "{name} has only {theirs} left, and you can do little to stop it going down."
    elif stuck:
        text = (
            "Your {card} still needs {needed} from the others, and {name} has only {theirs} left."
        )
    else:
        text = "You have {ours} to play, and {name} has only {theirs} left."
    return say(
        text,
        card=stuck,
        needed=few(help_needed(view, stuck)) if stuck else "",
        name=name_of(leader, names),
        theirs=counted(view.hand_sizes[leader], "card"),
        ours=counted(len(view.hand), "card"),
    )


def _better_habit(advice: Advice, tie: Tie) -> str:
    first, second = tie.first, tie.second
    if advice.evaluation.worth(first.card) < advice.evaluation.worth(second.card):
        return ""
    if len(first.needs) > len(second.needs):
        return about(first, "{card} is still the better habit, as it starts the way to your {far}.")
    if len(first.unblocks) < len(second.unblocks):
        return about(first, "{card} is still the better habit, as it gives away less.")
    return ""


def _stuck(advice: Advice) -> str:
    if not (card := most_stuck(advice.view)):
        return ""
    text = "Your {card} is stuck until the others play {needed}."
    return say(text, card=card, needed=few(help_needed(advice.view, card)))
