"""Why a hand is all but won, or all but lost, whichever card is played."""

from fantan.coach.advice import Advice
from fantan.coach.effects import help_needed
from fantan.coach.race import (
    ahead_of_us,
    blocks,
    favourite,
    help_in_all,
    most_stuck,
    stuck_cards,
)
from fantan.coach.rivals import CLOSE_TO_OUT
from fantan.coach.words.phrases import Names, few, name_of
from fantan.engine.naming import card_count
from fantan.engine.view import View
from fantan.locale.message import NOTHING, Message, Wording, say
from fantan.locale.phrases import listing

_LIKELY = 0.7
_A_LONG_WAIT = 3  # cards from the others


def why_ahead(advice: Advice, names: Names) -> Message:
    view, ahead = advice.view, ahead_of_us(advice)
    if not stuck_cards(view):
        if not ahead:
            return say("You can play all your cards with no help.")
        first = ahead[0]
        key = max(first.stuck_behind, key=first.stuck_behind.__getitem__, default=None)
        if key and key not in view.legal_cards and first.stuck_behind[key] > _LIKELY:
            text = Wording("You need no help, and {name} is probably stuck behind your {card}.")
        elif first.is_held:
            text = Wording(
                "You need no help, and after any one of them, you probably still block {name}."
            )
        else:
            text = Wording("You need no help, and {name} will probably have to wait for someone.")
        return text(name=name_of(first.seat, names), card=key)
    if all(view.hand_sizes[seat] > len(view.hand) for seat in view.others):
        text = Wording("You have {ours} left, and everyone else has more.")
        return text(ours=card_count(len(view.hand)))
    behind = {card for own in view.hand for arm in view.layout.arms(own) for card in arm}
    held_up, needed = len(behind.difference(view.hand)), len(help_in_all(view))
    if held_up <= needed:
        return NOTHING
    text = Wording(
        "You need {needed} from the others, but {held_up} of theirs must wait for yours."
    )
    return text(needed=card_count(needed), held_up=card_count(held_up))


def why_outrun(advice: Advice, names: Names) -> Message:
    """Nothing, unless someone is close to going out."""
    view, leader = advice.view, favourite(advice)
    ahead = [one for one in ahead_of_us(advice) if one.cards_left <= CLOSE_TO_OUT]
    if not ahead:
        return NOTHING
    named = leader if leader in ahead else ahead[0]
    stuck = most_stuck(view)
    if named.is_free and named.wins > _LIKELY and named.known:
        text = Wording(
            "The passes show that {name} has just {known} left, and you cannot block that."
        )
    elif named.is_free and named.wins > _LIKELY:
        text = Wording("{name} has only {theirs} left, and probably needs nothing that you hold.")
    elif stuck and named.is_held and len(help_in_all(view)) < _A_LONG_WAIT:
        text = Wording(
            "You can hold {name} up for now, "
            "but while your {card} waits for {needed}, you will probably run out of safe moves."
        )
    elif stuck:
        named = ahead[0]
        text = Wording(
            "You have {ours} to play and {name} has {theirs}, and your {card} still needs {needed}."
        )
    elif blocks(view)[1:] and named.is_held:
        text = Wording(
            "{name} has only {theirs} left, "
            "and you cannot keep all your blocks until your last turn."
        )
    else:
        text = Wording("You have {ours} to play, and {name} has only {theirs} left.")
    return text(
        name=name_of(named.seat, names),
        known=listing(named.known),
        theirs=card_count(named.cards_left),
        ours=card_count(len(view.hand)),
        card=stuck,
        needed=few(help_needed(view, stuck)) if stuck else "",
    )


def why_stuck(view: View) -> Message:
    """The farthest card, or all of them where they are the greater trouble."""
    if not (card := most_stuck(view)):
        return NOTHING
    needed, in_all = help_needed(view, card), len(help_in_all(view))
    if in_all >= len(needed) + _A_LONG_WAIT:
        text = Wording(
            "Your {card} still needs {needed}, and in all you need {in_all} from the others."
        )
    else:
        text = Wording("Your {card} is stuck until the others play {needed}.")
    return text(card=card, needed=few(needed), in_all=card_count(in_all))
