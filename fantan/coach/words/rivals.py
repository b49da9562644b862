"""Who probably holds what, whom that blocks or frees, and so which card."""

from collections.abc import Sequence

from fantan.coach.advice import Advice
from fantan.coach.clues import EARLIER, Sign, ruled_out
from fantan.coach.reasons import Because
from fantan.coach.rivals import Rival, Tell
from fantan.coach.words.effects import about
from fantan.coach.words.phrases import Names, is_high, name_of
from fantan.engine.cards import Card, Suit, in_order
from fantan.engine.naming import card_count
from fantan.engine.view import View
from fantan.locale.message import NOTHING, Message, Wording, say
from fantan.locale.phrases import either, listing, percent, sentences

_TELLS: dict[Sign | None, Wording] = {
    Sign.LED_TOWARDS: Wording("{name} probably played {card} to reach {cards}."),
    Sign.PASSED: Wording("{name} passed on {passed}, so probably has {cards}."),
    Sign.BY_ELIMINATION: Wording("Judging by all the moves so far, {name} probably has {cards}."),
}
_CLOSE_TO_OUT = {
    Sign.LED_TOWARDS: Wording(
        "{name} has only {left} left, and probably played {card} to reach {cards}."
    ),
    Sign.BY_ELIMINATION: Wording("{name} has only {left} left, and probably has {cards}."),
    None: Wording("{name} has only {left} left, and probably has {cards}."),
}
_THEN = {  # by whether there is a third card, and whether figures are given
    (False, False): Wording("{better} keeps {name} waiting, but {worse} opens the way."),
    (False, True): Wording(
        "{better} keeps {name} waiting, but {worse} opens the way, "
        "and lifts {name}’s chance from {less} to {more}."
    ),
    (True, False): Wording("Keeping {worse} makes {name} wait."),
    (True, True): Wording(
        "Keeping {worse} makes {name} wait, and cuts {name}’s chance from {more} to {less}."
    ),
}
_AN_ALLY = Wording(
    "{worse} gives nobody a move, but {card} probably gives {ally} one. "
    "Then {ally} can go on blocking {name}, whose chance drops from {more} to {less}."
)
_ALLYS_BLOCK = Wording(
    "{worse} gives nobody a move, but {card} probably gives {ally} one. "
    "Then {ally} need not play {block} yet, which would probably open the way for {name}."
)
_SOME_ALLY = Wording(
    "{worse} gives nobody a move, but {card} probably gives one to someone other than {name}. "
    "Then they can go on blocking {name}, whose chance drops from {more} to {less}."
)
_SOME_CARD = {  # by suit: of either side, of the low side, and of the high
    Suit.SPADES: (say("a spade"), say("a low spade"), say("a high spade")),
    Suit.HEARTS: (say("a heart"), say("a low heart"), say("a high heart")),
    Suit.DIAMONDS: (say("a diamond"), say("a low diamond"), say("a high diamond")),
    Suit.CLUBS: (say("a club"), say("a low club"), say("a high club")),
}


def risk_text(why: Because, names: Names) -> Message:
    assert why.rival is not None
    text = Wording("{card} could let {name} go out before you.")
    if why.worse.unblocks:
        text = Wording("{card} opens {blocked}, which could let {name} go out before you.")
    return about(why.worse, text, name=name_of(why.rival.seat, names))


def rival_text(advice: Advice, why: Because, names: Names) -> Message:
    rival, better, worse = why.rival, why.better.card, why.worse.card
    assert rival is not None
    blanks = {"name": name_of(rival.seat, names), "better": better, "worse": worse}
    if why.has_a_chain:
        has_figures = rival.gains and bool(advice.cost(worse))
        # With a third card, it would not be only the better one that keeps the rival waiting.
        then = _THEN[bool(advice.others[1:]), has_figures]
        less, more = map(percent, rival.wins)
        holding = holding_text(advice.view, rival, why.tell, names)
        return sentences(holding, then(less=less, more=more, **blanks))
    text = Wording("{name} is likely to have more cards stuck behind {worse} than behind {better}.")
    return sentences(text(**blanks), goes_out_text(why, names))


def squeeze_text(why: Because, names: Names) -> Message:
    assert why.helper is not None
    text = Wording(
        "{name} probably has {needs}, which you need. "
        "Keeping {card} leaves {name} fewer other moves, so you are stuck less often."
    )
    return about(why.worse, text, name=name_of(why.helper.seat, names), needs=why.helper.card)


def ally_text(why: Because, names: Names) -> Message:
    assert why.ally and why.rival
    seat, block = why.ally.seat, why.ally.block
    text = _SOME_ALLY if seat is None else _ALLYS_BLOCK if block else _AN_ALLY
    less, more = map(percent, why.rival.wins)
    ally, name = "" if seat is None else name_of(seat, names), name_of(why.rival.seat, names)
    blanks = {"worse": why.worse.card, "block": block, "less": less, "more": more}
    return about(why.better, text, ally=ally, name=name, **blanks)


def holding_text(view: View, rival: Rival, tell: Tell | None, names: Names) -> Message:
    """What a rival probably holds, and how one can tell."""
    cards = rival.cards
    sign, turn = (tell.sign, tell.turn) if tell else (None, None)
    text = _CLOSE_TO_OUT[sign] if rival.is_close and sign in _CLOSE_TO_OUT else _TELLS[sign]
    if rival.is_close and turn is None and 2 * len(cards) > len(view.unseen):
        text = Wording(
            "{name} has only {left} left, and most of the hidden cards are behind {block}."
        )
    return text(
        block=rival.block,
        name=name_of(rival.seat, names),
        cards=_any_of(view, cards),
        left=card_count(view.hand_sizes[rival.seat]),
        card=None if turn is None or turn == EARLIER else view.history[turn].card,
        passed=listing(in_order(ruled_out(view)[rival.seat])),
    )


def _any_of(view: View, cards: Sequence[Card]) -> Message:
    """Cards of one suit: by name while that is easy to read."""
    if len(cards) <= 3:
        return either(cards)
    either_side, low, high = _SOME_CARD[cards[0].suit]
    highs = [is_high(view, card) for card in cards]
    return high if all(highs) else either_side if any(highs) else low


def goes_out_text(why: Because, names: Names) -> Message:
    if not (why.rival and why.rival.gains):
        return NOTHING
    after_better, after_worse = map(percent, why.rival.wins)
    return say(
        "{name} goes out first {more} of the time after {worse}, and {less} after {better}.",
        name=name_of(why.rival.seat, names),
        better=why.better.card,
        worse=why.worse.card,
        less=after_better,
        more=after_worse,
    )
