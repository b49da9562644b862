"""Why one card does better than another: what follows from it, and what would otherwise."""

from fantan.coach.advice import Advice
from fantan.coach.clues import Sign, ruled_out
from fantan.coach.effects import Effect, effect
from fantan.coach.reasons import IN_CHIPS, Because, Ground
from fantan.coach.rivals import Rival, Tell
from fantan.coach.words.effects import about, gives_nothing, how_many, its_merit, what_it_does
from fantan.coach.words.message import NOTHING, Message, say
from fantan.coach.words.phrases import (
    Names,
    counted,
    few,
    listing,
    name_of,
    percent,
    sentences,
    side_of,
)
from fantan.engine.cards import NO_CARDS, SEVEN, Cards, in_order
from fantan.engine.view import View

_FAR = "Your {far} must wait for {needed} from the others, and {card} starts the way."
_FAR_AT_A_PRICE = (
    "Your {far} must wait for {needed}, and {card} starts the way, though it helps the others too."
)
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
_KEEPING = {
    Ground.FEWER_CARDS: (
        "Keeping {card} holds the others up, so you end with fewer cards to pay for."
    ),
    Ground.FEWER_PASSES: (
        "Keeping {card} leaves the others fewer moves, "
        "so they must free your cards sooner, and you pass less."
    ),
    Ground.BIGGER_POT: (
        "Keeping {card} blocks {blocked}, so the others pay more into a pot that you can win."
    ),
}
_PAYING = {
    Ground.FEWER_CARDS: "After {card}, you end with more cards to pay for.",
    Ground.FEWER_PASSES: "After {card}, you have more passes to pay for.",
    Ground.BIGGER_POT: "When I play this hand out, the pot ends up smaller after {card}.",
}


def reason_text(advice: Advice, why: Because, names: Names, kept: Cards = NO_CARDS) -> Message:
    """Two sentences at most. `kept` are blocks to speak of together, in place of the worse card."""
    better, worse = why.better, why.worse
    match why.ground:
        case Ground.FAR_CARDS:
            text = _FAR_AT_A_PRICE if better.unblocks else _FAR
            gives_more = len(worse.unblocks) > (len(better.unblocks) if worse.needs else 0)
            given = _gives_away(advice, why, kept, names) if gives_more else None
            return sentences(about(better, text), given or _can_wait(better, worse))
        case Ground.BLOCKING:
            # If a card that gives away little is worse too, the far card is the reason for that.
            is_urgent = better.needs and len(kept) < len(advice.worse) and not better.unblocks
            merit = about(better, _FAR) if is_urgent and advice.worse[1:] else its_merit(better)
            return sentences(merit, _gives_away(advice, why, kept, names))
        case Ground.TOO_SOON:
            return sentences(gives_nothing(better), _too_soon(worse))
        case Ground.SURE_WIN:
            text = "After {card} you can go out first, whatever the others hold."
            return sentences(about(better, text), _risk(why, names))
        case Ground.SQUEEZE:
            return _squeeze(why, names)
        case Ground.RIVAL:
            return _rival(advice.view, why, names)
        case ground if ground in IN_CHIPS:
            return _chips(why)
    return _played_out(advice, why, names)


def blocks_to_keep(advice: Advice, why: Because) -> Cards:
    """The worse cards that give away more, if the reason is about one of them."""
    effects = (effect(advice.view, card) for card in advice.worse)
    blocks = (does for does in effects if len(does.unblocks) > len(why.better.unblocks))
    cards = Cards(does.card for does in blocks if not does.needs or does == why.worse)
    is_about_them = why.ground in (Ground.BLOCKING, Ground.FAR_CARDS) and why.worse.card in cards
    return cards if is_about_them else NO_CARDS


def _gives_away(advice: Advice, why: Because, kept: Cards, names: Names) -> Message:
    """What the worse card opens, and with it the next worst block, unless only one is a trap."""
    better, worse, rival = why.better, why.worse, why.rival
    rest = [c for c in kept.without(worse.card) if c in advice.traps or not advice.traps]
    if rest:
        second = effect(advice.view, rest[-1])
        text = "{card} opens {some} for the others, and {second} opens {more}."
        return about(worse, text, some=how_many(worse), second=second.card, more=how_many(second))
    if rival:
        text = (
            "{card} opens {blocked}, and {name}, with only {count} left, is probably waiting there."
        )
        count = counted(rival.cards_left, "card")
        return about(worse, text, name=name_of(rival.seat, names), count=count)
    if not better.frees and 0 < len(better.unblocks) < len(worse.unblocks) and not worse.frees:
        return about(worse, "{card} gives them more: {blocked}.")
    return what_it_does(worse)


def _can_wait(better: Effect, worse: Effect) -> Message:
    if worse.is_spare:
        return about(worse, "{card} would bring you no help, so it can wait.")
    if not worse.opens:
        return about(worse, "{card} would bring you no help yet, as you have what comes next.")
    if len(worse.needs) < len(better.needs):
        text = "{card} can wait, as your {far} will need only {count} from them."
        return about(worse, text, count=counted(len(worse.needs), "card"))
    if len(worse.end_cards) < len(better.end_cards):
        return about(worse, "{card} leads to fewer of your end cards.")
    return about(worse, "{card} leads to fewer of your cards.")


def _too_soon(worse: Effect) -> Message:
    text = "{card} opens {opened} for the others, and this time that helps them more than you."
    count = few(worse.opens) if worse.card.rank != SEVEN else counted(len(worse.opens), "card")
    return about(worse, text, opened=count)


def _risk(why: Because, names: Names) -> Message:
    assert why.rival is not None
    text = "{card} could let {name} go out before you."
    if why.worse.unblocks:
        text = "{card} opens {blocked}, which could let {name} go out before you."
    return about(why.worse, text, name=name_of(why.rival.seat, names))


def _rival(view: View, why: Because, names: Names) -> Message:
    rival, better, worse = why.rival, why.better.card, why.worse.card
    assert rival is not None
    blanks = {"name": name_of(rival.seat, names), "better": better, "worse": worse}
    if why.has_a_chain:
        then = "{better} keeps {name} waiting, but {worse} opens the way."
        if rival.gains:
            then = (
                "{better} keeps {name} waiting, but {worse} opens the way, "
                "and lifts {name}’s chance from {less} to {more}."
            )
        less, more = map(percent, rival.wins)
        holding = holding_text(view, rival, why.tell, names)
        return sentences(holding, say(then, less=less, more=more, **blanks))
    text = "{name} is likely to have more cards stuck behind {worse} than behind {better}."
    return sentences(say(text, **blanks), _goes_out(why, names))


def _squeeze(why: Because, names: Names) -> Message:
    assert why.helper is not None
    text = (
        "{name} probably has {needs}, which you need. "
        "Keeping {card} leaves {name} fewer other moves, so you are stuck less often."
    )
    return about(why.worse, text, name=name_of(why.helper.seat, names), needs=why.helper.card)


def holding_text(view: View, rival: Rival, tell: Tell | None, names: Names) -> Message:
    """What a rival probably holds, and how one can tell."""
    cards = rival.cards
    which = listing(cards, "or")
    if len(cards) > 3:
        sides = {side_of(view, card) for card in cards}
        text = "a {suit}" if len(sides) > 1 else "a {side} {suit}"
        which = say(text, side=min(sides), suit=rival.block.suit.word[:-1])
    sign = tell.sign if tell else None
    text = _CLOSE_TO_OUT[sign] if rival.is_close and sign in _CLOSE_TO_OUT else _TELLS[sign]
    if (
        rival.is_close
        and not (tell and tell.turn is not None)
        and 2 * len(cards) > len(view.unseen)
    ):
        text = "{name} has only {count} left, and most of the hidden cards are behind {block}."
    return say(
        text,
        block=rival.block,
        name=name_of(rival.seat, names),
        cards=which,
        count=counted(view.hand_sizes[rival.seat], "card"),
        card=view.history[tell.turn].card if tell and tell.turn is not None else None,
        passed=listing(in_order(ruled_out(view)[rival.seat])),
    )


def _goes_out(why: Because, names: Names) -> Message:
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


def _chips(why: Because) -> Message:
    better, worse, ground = why.better, why.worse, why.ground
    is_block = len(worse.unblocks) > (0 if better.frees else len(better.unblocks))
    if ground is Ground.FEWER_CARDS and len(worse.opens) > len(better.opens):
        is_block = True
    if better.frees and not better.opens:
        does = gives_nothing(better)
    elif is_block or better.frees or not better.unblocks:
        does = its_merit(better)
    elif ground is Ground.FEWER_PASSES:
        does = about(better, "{card} opens {blocked}, which keeps the game moving.")
    else:
        does = NOTHING
    if better.needs and better.opens and not worse.opens:
        return sentences(does, _can_wait(better, worse))
    return sentences(does, about(worse, (_KEEPING if is_block else _PAYING)[ground]))


def _played_out(advice: Advice, why: Because, names: Names) -> Message:
    better, worse = why.better, why.worse
    ours, theirs = (percent(advice.evaluation.chance(does.card)) for does in (better, worse))
    text = "When I play this hand out, {card} wins {ours} of the time, and {worse} {theirs}."
    if why.idea and worse.worth > better.worth:
        text = "The usual tips pick {worse}, but played out it wins {theirs}, and {card} {ours}."
    score = about(better, text, ours=ours, worse=worse.card, theirs=theirs)
    if why.idea and better.needs:
        return sentences(its_merit(better), score)
    return sentences(score, _goes_out(why, names))


def fault_text(advice: Advice, why: Because, names: Names) -> Message:
    """What is wrong with the worse card, without naming the better one."""
    better, worse, rival = why.better, why.worse, why.rival
    match why.ground:
        case Ground.BLOCKING:
            return what_it_does(worse)
        case Ground.FAR_CARDS if 0 < len(worse.needs) < len(better.needs):
            text = "But you wait for more, {count}, before you can play {far}."
            count = counted(len(better.needs), "card")
            return sentences(its_merit(worse), about(better, text, count=count))
        case Ground.FAR_CARDS:
            return about(better, "{worse} does nothing for your {far}.", worse=worse.card)
        case Ground.RIVAL if rival and why.has_a_chain:
            opens = about(
                worse, "{card} opens the way for {name}.", name=name_of(rival.seat, names)
            )
            return sentences(holding_text(advice.view, rival, why.tell, names), opens)
        case Ground.TOO_SOON:
            return _too_soon(worse)
        case Ground.SQUEEZE:
            return _squeeze(why, names)
        case Ground.SURE_WIN | Ground.RIVAL:
            return _risk(why, names)
        case ground if ground in IN_CHIPS:
            return about(worse, _PAYING[ground])
    if advice.counts_chips:
        return about(worse, "Another card does better when I play this hand out.")
    ours, theirs = (percent(advice.evaluation.chance(does.card)) for does in (better, worse))
    text = "{card} wins {theirs} of the time from here, and another card wins {ours}."
    return about(worse, text, theirs=theirs, ours=ours)
