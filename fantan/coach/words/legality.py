"""Why a card fits, or why it must wait."""

from fantan.coach.words.phrases import Names, is_high, name_of
from fantan.engine.cards import SEVEN, Card, card_at
from fantan.engine.naming import chip_count
from fantan.engine.rules import Rules
from fantan.engine.verdict import Reason, Verdict, judge_fit
from fantan.engine.view import View
from fantan.locale.message import NOTHING, Message, Wording, say
from fantan.locale.phrases import either, listing, sentences

_ONLY_THE_SEVEN = (  # by suit
    Wording("{card} must wait. The only spade down is {end}, so {missing} must go first."),
    Wording("{card} must wait. The only heart down is {end}, so {missing} must go first."),
    Wording("{card} must wait. The only diamond down is {end}, so {missing} must go first."),
    Wording("{card} must wait. The only club down is {end}, so {missing} must go first."),
)


def verdict_text(view: View, verdict: Verdict, names: Names) -> Message:
    card, cards = verdict.card, verdict.cards
    match verdict.reason:
        case Reason.HAND_OVER:
            return say("The hand is over, so no more cards are played.")
        case Reason.NOT_YOUR_TURN:
            return say("Wait for your turn. {name} plays next.", name=name_of(view.turn, names))
        case _ if card is None:
            return _passing(view, verdict)
        case Reason.ALREADY_PLAYED:
            text = Wording("{card} is already on the table.")
        case Reason.NOT_YOUR_CARD if judge_fit(view, card).legal:
            text = Wording("You do not have {card}. It would fit now.")
        case Reason.NOT_YOUR_CARD:
            text = Wording("You do not have {card}. It waits for {cards}.")
            cards = judge_fit(view, card).cards
        case Reason.STARTS_SUIT:
            text = Wording("{card} fits. A seven starts its suit.")
        # Not "above" or "below": in columns, the low cards lie above their seven.
        case Reason.NEXT_IN_SUIT if is_high(view, card):
            text = Wording("{card} fits. It is one higher than {cards}.")
        case Reason.NEXT_IN_SUIT:
            text = Wording("{card} fits. It is one lower than {cards}.")
        case _:
            return sentences(_waiting(view, card, verdict), _held(view, verdict))
    return text(card=card, cards=listing(cards))


def _waiting(view: View, card: Card, verdict: Verdict) -> Message:
    run, end = view.layout.runs[card.suit], None
    match verdict.reason:
        case Reason.FIRST_CARD:
            text = Wording("{card} must wait. In this game, {first} is always the first card.")
        case Reason.SEVEN_NOT_DOWN:
            text = Wording("{card} must wait. The {suit} start with {first}, and it is not down.")
        case Reason.ACE_NOT_AFTER_KING:
            text = Wording(
                "An ace never goes after a king. {card} is low, so it waits for {missing}."
            )
        case Reason.ACE_NOT_AFTER_TWO:
            text = Wording(
                "In this game the ace is high, after the king. {card} waits for {missing}."
            )
        case _ if len(run) == 1:
            text, end = _ONLY_THE_SEVEN[card.suit], card_at(card.suit, SEVEN)
        case _ if is_high(view, card):
            text = Wording(
                "{card} must wait. The {suit} reach up to {end}, so {missing} must go first."
            )
            end = card_at(card.suit, run[-1])
        case _:
            text = Wording(
                "{card} must wait. The {suit} reach down to {end}, so {missing} must go first."
            )
            end = card_at(card.suit, run[0])
    suit, missing = card.suit.word, verdict.cards
    return text(card=card, suit=suit, end=end, first=missing[0], missing=listing(missing))


def _held(view: View, verdict: Verdict) -> Message:
    held = [missing for missing in verdict.cards if missing in view.hand]
    if verdict.reason is Reason.SEVEN_NOT_DOWN:
        held = [missing for missing in held if missing.rank == SEVEN]
    return say("You have {cards}.", cards=listing(held)) if held else NOTHING


def _passing(view: View, verdict: Verdict) -> Message:
    rules = view.rules
    if verdict.reason is Reason.NOTHING_TO_PLAY:
        cost = say("That costs {chips}.", chips=chip_count(rules.pass_cost))
        passing = say("None of your cards fits, so you pass.")
        return sentences(passing, cost) if rules.pass_cost else passing
    playable = either(verdict.cards)
    if verdict.reason is Reason.MUST_PLAY:
        return say("You can play {cards}, so you may not pass.", cards=playable)
    damages = NOTHING
    if rules.seven_damages and any(card.rank == SEVEN for card in verdict.cards):
        damages = say(
            "Each time you pass on a seven, you owe {chips} to whoever has its 6, "
            "and the same for its 8.",
            chips=chip_count(rules.seven_damages),
        )
    holding_back = say("You can play {cards}, so a pass is holding back.", cards=playable)
    return sentences(holding_back, _when_caught(rules), damages)


def _when_caught(rules: Rules) -> Message:
    fine = chip_count(rules.hold_back_fine)
    if rules.hold_back_fine and rules.hold_back_bars:
        return say("When you are caught, you pay {chips} and cannot win this hand.", chips=fine)
    if rules.hold_back_fine:
        return say("When you are caught, you pay {chips}.", chips=fine)
    if rules.hold_back_bars:
        return say("When you are caught, you cannot win this hand.")
    return NOTHING
