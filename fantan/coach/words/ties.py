"""Why it makes no difference."""

from fantan.coach.advice import Advice
from fantan.coach.race import favourite
from fantan.coach.ties import Level, Tie, must_go_soon, other_moves
from fantan.coach.words.effects import about, blocked_by, its_merit, what_it_does
from fantan.coach.words.phrases import Names, name_of, yours
from fantan.coach.words.won_or_lost import why_ahead, why_outrun, why_stuck
from fantan.engine.naming import card_count
from fantan.locale.message import NOTHING, Message, Wording, say
from fantan.locale.phrases import Spelled, sentences

_ABOUT_AS_LIKELY, _UNLIKELY = 0.1, 0.25
_EARLY = 7  # cards, in the smallest hand
_BOTH_SOON = say("You are short of other moves, so both may soon have to go anyway.")
_SOON_ANYWAY = Wording(
    "{second} gives away more, but as your only other move, it may have to go next anyway.",
    "{second} gives away more, but with just {count} other moves, it may soon go anyway.",
)
_NO_WAY = say("I find no way to win with either."), say("I find no way to win with any of them.")
_OUTLOOKS = {  # for two cards, and for more
    Level.WON: (
        say("You are almost sure to win either way."),
        say("You are almost sure to win with any of them."),
    ),
    Level.AHEAD: (
        say("You are well ahead either way."),
        say("You are well ahead with any of them."),
    ),
    Level.LONG_SHOT: (
        say("You are unlikely to win either way."),
        say("You are unlikely to win with any of them."),
    ),
    Level.HARD: (
        say("This hand is very hard to win either way."),
        say("This hand is very hard to win with any of them."),
    ),
    Level.NEARLY_LOST: (
        say("This hand is nearly lost either way."),
        say("This hand is nearly lost with any of them."),
    ),
}


def tie_text(advice: Advice, tie: Tie, names: Names) -> Message:
    """Two sentences at most."""
    first, second = tie.first, tie.second
    pair: dict[str, object] = {"first": first.card, "second": second.card}
    many = len(tie.effects) > 2
    match tie.level:
        case Level.SURE:
            how = say("You can play all your cards with no help, and nobody has fewer than you.")
            return sentences(say("You are sure to win, in any order."), how)
        case Level.WON | Level.AHEAD:
            return sentences(_OUTLOOKS[tie.level][many], why_ahead(advice, names))
        case Level.NEARLY_LOST | Level.HARD | Level.LONG_SHOT:
            why = why_outrun(advice, names) or _better_habit(advice, tie) or why_stuck(advice.view)
            return sentences(_to_pay(advice) or _how_lost(advice, tie.level)[many], why)
        case Level.ALL_SPARE if many:
            return say("None of them opens anything for the others.")
        case Level.ALL_SPARE:
            return say("Neither {first} nor {second} opens anything for the others.", **pair)
        case Level.ALL_NEEDED if many:
            far = [card for does in tie.effects for card in does.far_cards]
            each = say("They start the way to {your_far}.", your_far=yours(far))
            return sentences(each, say("You need them all, so it matters little which goes first."))
        case Level.ALL_NEEDED:
            text = Wording("{first} starts the way to {your_far}, and {second} to {your_other}.")
            both = about(first, text, your_other=yours(second.far_cards), **pair)
            return sentences(both, say("You need both, so it matters little which goes first."))
        case Level.ALIKE:
            text = Wording("{first} opens {blocked} for the others, and {second} opens {other}.")
            both = about(first, text, other=blocked_by(second), **pair)
            return sentences(both, _why_alike(advice, tie, names))
        case Level.BOTH_GIVE:
            text = Wording(
                "Both give something away: {first} opens {blocked}, and {second} opens {other}."
            )
            both = about(first, text, other=blocked_by(second), **pair)
            is_soon = must_go_soon(advice.view, second)
            return sentences(
                both, _BOTH_SOON if is_soon else its_merit(first if first.needs else second)
            )
        case Level.TRADE:
            helpful, safer = (first, second) if first.needs else (second, first)
            text = Wording("{card} gives away less, but brings you no help.")
            return sentences(what_it_does(helpful), about(safer, text))
        case Level.SPARE if not first.opens:
            text = Wording(
                "Neither gives the others a move yet, and {first} would still fit a turn later."
            )
        case Level.SPARE:
            text = Wording("{second} gives nothing away, and {first} would still fit a turn later.")
        case Level.SMALL:
            return sentences(its_merit(first), _why_small(advice, tie, names))
        case Level.SOON_ANYWAY:
            text, pair["count"] = _SOON_ANYWAY, Spelled(other_moves(advice.view, second))
        case Level.STUCK_ELSEWHERE if many:
            return sentences(why_stuck(advice.view), say("None of these cards helps with that."))
        case Level.STUCK_ELSEWHERE:
            return sentences(why_stuck(advice.view), say("Neither card helps with that."))
        case _:
            text = Wording("{second} does about as well when I play this hand out.")
    return sentences(its_merit(first), about(second, text, **pair))


def _how_lost(advice: Advice, level: Level) -> tuple[Message, Message]:
    return (
        _OUTLOOKS[level] if any(map(advice.evaluation.chance, advice.view.legal_cards)) else _NO_WAY
    )


def _why_alike(advice: Advice, tie: Tie, names: Names) -> Message:
    view, first, second = advice.view, tie.first, tie.second
    shortest = min(view.others, key=view.hand_sizes.__getitem__)
    one, other = (advice.evaluation.after(does.card).waiting[shortest] for does in (first, second))
    if 0 < view.hand_sizes[shortest] <= 2 and abs(one - other) < _ABOUT_AS_LIKELY < one:
        text = Wording("{name}, with only {left} left, is about as likely to need either.")
        left = card_count(view.hand_sizes[shortest])
        return text(name=name_of(shortest, names), left=left)
    if len(first.unblocks) == len(second.unblocks):
        return say("That is the same number, so there is little between them.")
    if must_go_soon(view, second):
        return _BOTH_SOON
    return say("This time, the one extra card hardly changes who goes out first.")


def _to_pay(advice: Advice) -> Message:
    """In a lost hand, why the chips are level too."""
    left = round(advice.evaluation.after(advice.card).cards_left)
    if not (advice.counts_chips and advice.view.rules.card_cost and left):
        return NOTHING
    return say(
        "You will probably lose, with about one card left to pay for whichever you play.",
        "You will probably lose, with about {count} cards left to pay for whichever you play.",
        count=Spelled(left),
    )


def _why_small(advice: Advice, tie: Tie, names: Names) -> Message:
    """Why a block of a card or two is not worth keeping this time."""
    view, second, rival = advice.view, tie.second, favourite(advice)
    if tie.first.needs:
        text = Wording("{card} opens just {blocked}, and {first} would still fit a turn later.")
    elif must_go_soon(view, second):
        text = Wording("{card} opens just {blocked}, and you may soon have to play it anyway.")
    elif min(view.hand_sizes) >= _EARLY:
        text = Wording("{card} opens just {blocked}, too little to hold anyone up this early.")
    elif advice.evaluation.after(second.card).waiting[rival.seat] < _UNLIKELY:
        text = Wording(
            "{card} opens just {blocked}, which {name}, your main rival, is unlikely to hold."
        )
    else:
        text = Wording("{card} opens just {blocked}, so it is very nearly as safe.")
    return about(second, text, first=tie.first.card, name=name_of(rival.seat, names))


def _better_habit(advice: Advice, tie: Tie) -> Message:
    """Nothing, unless one card looks better than all the rest, and does no worse."""
    first, *rest = tie.effects
    worth = advice.evaluation.worth
    if any(worth(first.card) < worth(does.card) for does in rest):
        return NOTHING
    if first.needs and not any(does.needs for does in rest):
        return about(
            first, Wording("{card} is still the better habit, as it starts the way to {your_far}.")
        )
    if all(len(first.unblocks) < len(does.unblocks) and not does.needs for does in rest):
        return about(first, Wording("{card} is still the better habit, as it gives away less."))
    return NOTHING
