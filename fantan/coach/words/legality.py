"""Why a card fits, or why it must wait."""

from fantan.coach.words.phrases import Names, counted, name_of
from fantan.engine.cards import SEVEN, Card, card_at
from fantan.engine.verdict import Reason, Verdict, judge_fit
from fantan.engine.view import View
from fantan.locale.message import Message, say
from fantan.locale.phrases import either, listing, sentences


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
            text = "{card} is already on the table."
        case Reason.NOT_YOUR_CARD if judge_fit(view, card).legal:
            text = "You do not have {card}. It would fit now."
        case Reason.NOT_YOUR_CARD:
            text, cards = (
                "You do not have {card}. It waits for {cards}.",
                judge_fit(view, card).cards,
            )
        case Reason.STARTS_SUIT:
            text = "{card} fits. A seven starts its suit."
        # Not "above" or "below": in columns, the low cards lie above their seven.
        case Reason.NEXT_IN_SUIT if view.layout.height(card) > SEVEN:
            text = "{card} fits. It is one higher than {cards}."
        case Reason.NEXT_IN_SUIT:
            text = "{card} fits. It is one lower than {cards}."
        case _:
            return sentences(_waiting(view, card, verdict), _held(view, verdict))
    return say(text, card=card, cards=listing(cards))


def _waiting(view: View, card: Card, verdict: Verdict) -> Message:
    run, suit, end = view.layout.runs[card.suit], card.suit.word, None
    match verdict.reason:
        case Reason.FIRST_CARD:
            text = "{card} must wait. In this game, {first} is always the first card."
        case Reason.SEVEN_NOT_DOWN:
            text = "{card} must wait. The {suit} start with {first}, and it is not down."
        case Reason.ACE_NOT_AFTER_KING:
            text = "An ace never goes after a king. {card} is low, so it waits for {missing}."
        case Reason.ACE_NOT_AFTER_TWO:
            text = "In this game the ace is high, after the king. {card} waits for {missing}."
        case _ if len(run) == 1:
            text = "{card} must wait. The only {suit} down is {end}, so {missing} must go first."
            suit, end = Message(suit[:-1]), card_at(card.suit, SEVEN)
        case _ if view.layout.height(card) > SEVEN:
            text = "{card} must wait. The {suit} reach up to {end}, so {missing} must go first."
            end = card_at(card.suit, run[-1])
        case _:
            text = "{card} must wait. The {suit} reach down to {end}, so {missing} must go first."
            end = card_at(card.suit, run[0])
    missing = verdict.cards
    return say(text, card=card, suit=suit, end=end, first=missing[0], missing=listing(missing))


def _held(view: View, verdict: Verdict) -> str:
    held = [missing for missing in verdict.cards if missing in view.hand]
    if verdict.reason is Reason.SEVEN_NOT_DOWN:
        held = [missing for missing in held if missing.rank == SEVEN]
    return say("You have {cards}.", cards=listing(held)) if held else ""


def _passing(view: View, verdict: Verdict) -> Message:
    rules = view.rules
    if verdict.reason is Reason.NOTHING_TO_PLAY:
        cost = f"That costs {counted(rules.pass_cost, 'chip')}." if rules.pass_cost else ""
        return sentences("None of your cards fits, so you pass.", cost)
    playable = either(verdict.cards)
    if verdict.reason is Reason.MUST_PLAY:
        return say("You can play {cards}, so you may not pass.", cards=playable)
    penalties = [f"pay {counted(rules.hold_back_fine, 'chip')}"] if rules.hold_back_fine else []
    penalties += ["cannot win this hand"] if rules.hold_back_bars else []
    caught = f"When you are caught, you {listing(penalties)}." if penalties else ""
    damages = ""
    if rules.seven_damages and any(card.rank == SEVEN for card in verdict.cards):
        chips = counted(rules.seven_damages, "chip")
        damages = (
            f"Each time you pass on a seven, you owe {chips} to whoever has its 6, "
            "and the same for its 8."
        )
    holding_back = say("You can play {cards}, so a pass is holding back.", cards=playable)
    return sentences(holding_back, caught, damages)
