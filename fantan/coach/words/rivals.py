"""Who probably holds what, whom that blocks or frees, and so which card."""

from fantan.coach.advice import Advice
from fantan.coach.clues import EARLIER, Sign, ruled_out
from fantan.coach.reasons import Because
from fantan.coach.rivals import Rival, Tell
from fantan.coach.words.effects import about
from fantan.coach.words.phrases import Names, counted, name_of, side_of
from fantan.engine.cards import in_order
from fantan.engine.view import View
from fantan.locale.message import NOTHING, Message, say
from fantan.locale.phrases import either, listing, percent, sentences

_TELLS: dict[Sign | None, str] = {
    Sign.LED_TOWARDS: "{name} probably played {card} to reach {cards}.",
    Sign.PASSED: "{name} passed on {passed}, so probably has {cards}.",
    Sign.BY_ELIMINATION: "Judging by all the moves so far, {name} probably has {cards}.",
}
_CLOSE_TO_OUT = {
    Sign.LED_TOWARDS: "{name} has only {count} left, and probably played {card} to reach {cards}.",
    Sign.BY_ELIMINATION: "{name} has only {count} left, and probably has {cards}.",
    None: "{name} has only {count} left, and probably has {cards}.",
}
_THEN = {  # by whether there is a third card, and whether figures are given
    (False, False): "{better} keeps {name} waiting, but {worse} opens the way.",
    (False, True): (
        "{better} keeps {name} waiting, but {worse} opens the way, "
        "and lifts {name}’s chance from {less} to {more}."
    ),
    (True, False): "Keeping {worse} makes {name} wait.",
    (
        True,
        True,
    ): ("Keeping {worse} makes {name} wait, and cuts {name}’s chance from {more} to {less}."),
}
_AN_ALLY = (
    "{worse} gives nobody a move, but {card} probably gives {ally} one. "
    "Then {ally} can go on blocking {name}, whose chance drops from {more} to {less}."
)
_ALLYS_BLOCK = (
    "{worse} gives nobody a move, but {card} probably gives {ally} one. "
    "Then {ally} need not play {block} yet, which would probably open the way for {name}."
)
_SOME_ALLY = (
    "{worse} gives nobody a move, but {card} probably gives one to someone other than {name}. "
    "Then they can go on blocking {name}, whose chance drops from {more} to {less}."
)


def risk_text(why: Because, names: Names) -> Message:
    assert why.rival is not None
    text = "{card} could let {name} go out before you."
    if why.worse.unblocks:
        text = "{card} opens {blocked}, which could let {name} go out before you."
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
        return sentences(holding, say(then, less=less, more=more, **blanks))
    text = "{name} is likely to have more cards stuck behind {worse} than behind {better}."
    return sentences(say(text, **blanks), goes_out_text(why, names))


def squeeze_text(why: Because, names: Names) -> Message:
    assert why.helper is not None
    text = (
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
    which = either(cards)
    if len(cards) > 3:
        sides = {side_of(view, card) for card in cards}
        text = "a {suit}" if len(sides) > 1 else "a {side} {suit}"
        which = say(text, side=min(sides), suit=rival.block.suit.word[:-1])
    sign, turn = (tell.sign, tell.turn) if tell else (None, None)
    text = _CLOSE_TO_OUT[sign] if rival.is_close and sign in _CLOSE_TO_OUT else _TELLS[sign]
    if rival.is_close and turn is None and 2 * len(cards) > len(view.unseen):
        text = "{name} has only {count} left, and most of the hidden cards are behind {block}."
    return say(
        text,
        block=rival.block,
        name=name_of(rival.seat, names),
        cards=which,
        count=counted(view.hand_sizes[rival.seat], "card"),
        card=None if turn is None or turn == EARLIER else view.history[turn].card,
        passed=listing(in_order(ruled_out(view)[rival.seat])),
    )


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
