"""Who probably holds what, whom that blocks, and so which card."""

from collections.abc import Sequence

from fantan.coach.clues import EARLIER, Sign, ruled_out
from fantan.coach.reasons.briefs import brief_rival
from fantan.coach.reasons.nudges import where_to_look
from fantan.coach.reasons.pair import Basis, Because, Pair
from fantan.coach.rivals import Rival, Tell
from fantan.coach.words.claim import Claim
from fantan.coach.words.phrases import Names, is_high, name_of
from fantan.engine.cards import Card, Suit, in_order
from fantan.engine.naming import card_count
from fantan.engine.view import View
from fantan.locale.message import NOTHING, Message, say
from fantan.locale.phrases import either, listing, percent, sentences

_SOME_CARD = {  # by suit: of either side, of the low side, and of the high
    Suit.SPADES: (say("a spade"), say("a low spade"), say("a high spade")),
    Suit.HEARTS: (say("a heart"), say("a low heart"), say("a high heart")),
    Suit.DIAMONDS: (say("a diamond"), say("a low diamond"), say("a high diamond")),
    Suit.CLUBS: (say("a club"), say("a low club"), say("a high club")),
}


def by_a_rival(pair: Pair) -> Because:
    """Each of the full texts begins with what the rival probably holds."""
    advice, rival = pair.advice, pair.rival
    holding, name = holding_text(advice.view, rival, pair.tell, pair.names), _name(pair)
    opens = Claim(
        "{card} opens the way for {name}.",
        true_if=lambda facts, card, name: facts.keeps_waiting(facts.best, name, card),
    )
    which = Claim(
        "Which card can you play, and still make {name} wait?",
        true_if=lambda facts, name: facts.leads_only_to_good(
            lambda card: facts.said_to_wait(name) - {card}
        ),
    )
    waits = Claim(
        "Keeping {worse} makes {name} wait.",
        true_if=lambda facts, worse, name: facts.keeps_waiting(facts.best, name, worse),
    )(worse=pair.worse.card, name=name)
    return Because(
        pair,
        text=sentences(holding, _figures(pair) or waits),
        shorter=(sentences(holding, waits), holding),
        brief=brief_rival(pair),
        fault=sentences(holding, opens(card=pair.worse.card, name=name)),
        nudge=sentences(holding, where_to_look(advice) if advice.worse[1:] else which(name=name)),
        basis=Basis.READING,
        rival=rival,
        tell=pair.tell,
    )


def _name(pair: Pair) -> str:
    return name_of(pair.rival.seat, pair.names)


def _figures(pair: Pair) -> Message:
    """Nothing, unless the worse card makes a real difference to the rival."""
    if not (pair.has_rivals_figures and pair.advice.cost(pair.worse.card)):
        return NOTHING
    text = Claim(
        "Keeping {worse} cuts {name}’s chance from {more} to {less}.",
        true_if=lambda facts, worse, name, more, less: (
            facts.keeps_waiting(facts.best, name, worse)
            and facts.lifts(name, facts.best, less, worse, more)
        ),
    )
    less, more = map(percent, pair.rival.wins)
    return text(name=_name(pair), worse=pair.worse.card, less=less, more=more)


def probably_waiting(rival: Rival, names: Names) -> Message:
    """For a rival who is close to going out."""
    text = Claim(
        "{name} has only {left} left, and is probably waiting behind {card}.",
        true_if=lambda facts, name, left, card: (
            left == facts.size(name)
            and card in facts.legal
            and facts.probably_waits_for(name, card)
        ),
    )
    name, left = name_of(rival.seat, names), card_count(rival.cards_left)
    return text(name=name, left=left, card=rival.block)


def holding_text(view: View, rival: Rival, tell: Tell | None, names: Names) -> Message:
    """What a rival probably holds, and how one can tell."""
    turn = tell.turn if tell else None
    return _holding(view, rival, tell.sign if tell else None)(
        block=rival.block,
        name=name_of(rival.seat, names),
        cards=_any_of(view, rival.cards),
        left=card_count(view.hand_sizes[rival.seat]),
        card=None if turn is None or turn == EARLIER else view.history[turn].card,
        passed=listing(in_order(ruled_out(view)[rival.seat])),
    )


def _holding(view: View, rival: Rival, sign: Sign | None) -> Claim:
    if sign is Sign.PASSED:
        return Claim(
            "{name} passed on {passed}, so probably has {cards}.",
            true_if=lambda facts, name, passed, cards: (
                all(facts.passed_on(name, card) for card in passed)
                and facts.probably_has(name, cards)
            ),
        )
    if sign is Sign.LED_TOWARDS and rival.is_close:
        return Claim(
            "{name} has only {left} left, and probably played {card} to reach {cards}.",
            true_if=lambda facts, name, left, card, cards: (
                left == facts.size(name) and facts.led_towards(name, card, cards)
            ),
        )
    if sign is Sign.LED_TOWARDS:
        return Claim(
            "{name} probably played {card} to reach {cards}.",
            true_if=lambda facts, name, card, cards: facts.led_towards(name, card, cards),
        )
    if rival.is_close and 2 * len(rival.cards) > len(view.unseen):
        return Claim(
            "{name} has only {left} left, and most of the hidden cards are behind {block}.",
            true_if=lambda facts, name, left, block: (
                left == facts.size(name)
                and 2 * len(facts.opened(block)) > sum(map(facts.size, facts.others))
                and facts.probably_waits_for(name, block)
            ),
        )
    if rival.is_close:
        return Claim(
            "{name} has only {left} left, and probably has {cards}.",
            true_if=lambda facts, name, left, cards: (
                left == facts.size(name) and facts.probably_has(name, cards)
            ),
        )
    return Claim(
        "Judging by all the moves so far, {name} probably has {cards}.",
        true_if=lambda facts, name, cards: facts.probably_has(name, cards),
    )


def _any_of(view: View, cards: Sequence[Card]) -> Message:
    """Cards of one suit: by name while that is easy to read."""
    if len(cards) <= 3:
        return either(cards)
    either_side, low, high = _SOME_CARD[cards[0].suit]
    highs = [is_high(view, card) for card in cards]
    return high if all(highs) else either_side if any(highs) else low
