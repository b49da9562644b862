"""Why a hand is all but won, or all but lost, whichever card is played."""

from fantan.coach.advice import Advice
from fantan.coach.effects import help_needed
from fantan.coach.race import ahead_of_us, blocks, favourite, help_in_all, most_stuck
from fantan.coach.rivals import CLOSE_TO_OUT
from fantan.coach.ties.tied import Tied
from fantan.coach.words.claim import Claim
from fantan.coach.words.effects import about
from fantan.coach.words.phrases import Names, few, name_of
from fantan.engine.naming import card_count
from fantan.engine.view import View
from fantan.locale.message import NOTHING, Message
from fantan.locale.phrases import Spelled, listing, sentences
from fantan.strategy.aims import Aim

_LIKELY = 0.7
_A_LONG_WAIT = 3  # cards from the others


def why_ahead(advice: Advice, names: Names) -> Message:
    """Nothing, if no count shows it."""
    view, ahead, needed = advice.view, ahead_of_us(advice), len(help_in_all(advice.view))
    if not needed and ahead and ahead[0].is_held:
        return Claim(
            "You need no help, and will probably still block {name}.",
            true_if=lambda facts, name: not facts.all_help and facts.held_up(name) > 0.8,
        )(name=name_of(ahead[0].seat, names))
    if all(view.hand_sizes[seat] > len(view.hand) for seat in view.others):
        return Claim(
            "You have {ours} left, and everyone else has more.",
            true_if=lambda facts, ours: ours == len(facts.hand) < facts.fewest,
        )(ours=card_count(len(view.hand)))
    behind = {card for own in view.hand for arm in view.layout.arms(own) for card in arm}
    held_up = len(behind.difference(view.hand))
    if not 0 < needed < held_up:
        return NOTHING
    return Claim(
        "You need {needed} from the others, and block {held_up}.",
        true_if=lambda facts, needed, held_up: (
            needed == len(facts.all_help)
            and held_up == len(set().union(*map(facts.behind, facts.hand)) - facts.hand)
        ),
    )(needed=card_count(needed), held_up=card_count(held_up))


def lost_text(tied: Tied, how_lost: Claim) -> Message:
    """How lost the hand is, in these words unless there are more exact ones, and then why."""
    advice, no_way = tied.advice, _no_way(tied)
    # "No way to win" is hard to believe without its cause, so that comes before any good habit.
    habit, stuck = _better_habit(tied), why_stuck(advice.view)
    why = _why_outrun(advice, tied.names) or (no_way and stuck) or habit or stuck
    return sentences(_to_pay(advice) or no_way or how_lost(), why)


def _to_pay(advice: Advice) -> Message:
    """Why the chips are level too."""
    left = round(advice.evaluation.after(advice.card).cards_left)
    if not (advice.aim is Aim.CHIPS and advice.view.rules.card_cost and left):
        return NOTHING
    return Claim(
        "You will probably lose, paying for about one card anyway.",
        "You will probably lose, paying for about {count} cards anyway.",
        true_if=lambda facts, count: (
            max(facts.tied_chances) < 0.15
            and facts.rules.card_cost
            and all(abs(facts.cards_left(card) - count) <= 1.25 for card in facts.offered)
        ),
    )(count=Spelled(left))


def _no_way(tied: Tied) -> Message:
    if any(map(tied.advice.evaluation.chance, tied.advice.view.legal_cards)):
        return NOTHING
    return Claim(
        "You lose whenever I play it out.", true_if=lambda facts: max(facts.tied_chances) == 0
    )()


def _why_outrun(advice: Advice, names: Names) -> Message:
    """Nothing, unless someone is close to going out."""
    view, leader = advice.view, favourite(advice)
    ahead = [one for one in ahead_of_us(advice) if one.cards_left <= CLOSE_TO_OUT]
    if not ahead:
        return NOTHING
    named = leader if leader in ahead else ahead[0]
    stuck = most_stuck(view)
    if named.is_free and named.wins > _LIKELY and named.known:
        text = Claim(
            "The passes show that {name} has {known}, which you cannot block.",
            true_if=lambda facts, name, known: (
                known == facts.hand_of(name)
                and all(facts.hand.isdisjoint(facts.missing(card)) for card in known)
            ),
        )
    elif named.is_free and named.wins > _LIKELY:
        text = Claim(
            "{name} has only {theirs} left, and probably needs nothing of yours.",
            true_if=lambda facts, name, theirs: (
                theirs == facts.size(name) and facts.held_up(name) < 0.3
            ),
        )
    elif stuck and named.is_held and len(help_in_all(view)) < _A_LONG_WAIT:
        text = Claim(
            "Your block on {name} will probably end while your {card} waits for {needed}.",
            true_if=lambda facts, name, card, needed: (
                facts.held_up(name) > 0.8
                and facts.is_stuck(card, needed)
                and max(facts.tied_chances) < 0.15
            ),
        )
    elif stuck:
        named = ahead[0]
        text = Claim(
            "{name} has only {theirs} left, and your {card} still needs {needed}.",
            true_if=lambda facts, name, theirs, card, needed: (
                theirs == facts.size(name) < len(facts.hand) and facts.is_stuck(card, needed)
            ),
        )
    elif blocks(view)[1:] and named.is_held:
        text = Claim(
            "{name} has only {theirs} left, and your blocks cannot all last.",
            true_if=lambda facts, name, theirs: (
                theirs == facts.size(name) and sum(bool(facts.opened(c)) for c in facts.hand) > 1
            ),
        )
    else:
        text = Claim(
            "You have {ours} left, and {name} has only {theirs}.",
            true_if=lambda facts, ours, name, theirs: (
                theirs == facts.size(name) < len(facts.hand) == ours
            ),
        )
    return text(
        name=name_of(named.seat, names),
        known=listing(named.known),
        theirs=card_count(named.cards_left),
        ours=card_count(len(view.hand)),
        card=stuck,
        needed=few(help_needed(view, stuck)) if stuck else "",
    )


def _better_habit(tied: Tied) -> Message:
    """Nothing, unless one card looks better than all the rest, and does no worse."""
    first, *rest = tied.effects
    worth = tied.advice.evaluation.worth
    if any(does.needs or worth(first.card) < worth(does.card) for does in rest):
        return NOTHING
    if first.needs:
        text = Claim(
            "{card} is the better habit: it leads to {your_far}.",
            true_if=lambda facts, card, your_far: your_far == facts.far(card),
        )
    elif all(len(first.unblocks) < len(does.unblocks) for does in rest):
        text = Claim(
            "{card} is the better habit: it gives away less.",
            true_if=lambda facts, card: all(
                len(facts.unblocks(card)) < len(facts.unblocks(other))
                for other in facts.offered - {card}
            ),
        )
    else:
        return NOTHING
    return about(first, text)


def why_stuck(view: View) -> Message:
    """The farthest card, or all of them where they are the greater trouble."""
    if not (card := most_stuck(view)):
        return NOTHING
    needed, in_all = help_needed(view, card), len(help_in_all(view))
    if in_all >= len(needed) + _A_LONG_WAIT:
        text = Claim(
            "Your {card} needs {needed}, and in all you need {in_all}.",
            true_if=lambda facts, card, needed, in_all: (
                facts.is_stuck(card, needed) and in_all == len(facts.all_help)
            ),
        )
    else:
        text = Claim(
            "Your {card} is stuck until the others play {needed}.",
            true_if=lambda facts, card, needed: facts.is_stuck(card, needed),
        )
    return text(card=card, needed=few(needed), in_all=card_count(in_all))
