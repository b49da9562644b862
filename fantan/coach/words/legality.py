"""Why a card fits, or why it must wait."""

from fantan.coach.words.phrases import Names, counted, listing, name_of, sentences
from fantan.engine.cards import SEVEN, Card, card_at
from fantan.engine.verdict import Reason, Verdict, judge_fit
from fantan.engine.view import View


def verdict_text(view: View, verdict: Verdict, names: Names) -> str:
    card = verdict.card
    match verdict.reason:
        case Reason.HAND_OVER:
            return "The hand is over, so no more cards are played."
        case Reason.NOT_YOUR_TURN:
            return f"Wait for your turn. {name_of(view.turn, names)} plays next."
        case _ if card is None:
            return _passing(view, verdict)
        case Reason.ALREADY_PLAYED:
            return f"{card} is already on the table."
        case Reason.NOT_YOUR_CARD:
            fit = judge_fit(view, card)
            state = "It would fit now" if fit.legal else f"It waits for {listing(fit.cards)}"
            return f"You do not have {card}. {state}."
        case Reason.STARTS_SUIT:
            return f"{card} fits. A seven starts its suit."
        case Reason.NEXT_IN_SUIT:
            # Not "above" or "below": in columns, the low cards lie above their seven.
            if view.layout.height(card) > SEVEN:
                return f"{card} fits. It is one higher than {verdict.cards}."
            return f"{card} fits. It is one lower than {verdict.cards}."
    held = [missing for missing in verdict.cards if missing in view.hand]
    if verdict.reason is Reason.SEVEN_NOT_DOWN:
        held = [missing for missing in held if missing.rank == SEVEN]
    return sentences(_waiting(view, card, verdict), f"You have {listing(held)}." if held else "")


def _waiting(view: View, card: Card, verdict: Verdict) -> str:
    first, missing = verdict.cards[0], listing(verdict.cards)
    match verdict.reason:
        case Reason.FIRST_CARD:
            return f"{card} must wait. In this game, {first} is always the first card."
        case Reason.SEVEN_NOT_DOWN:
            return f"{card} must wait. The {card.suit.word} start with {first}, and it is not down."
        case Reason.ACE_NOT_AFTER_KING:
            return f"An ace never goes after a king. {card} is low, so it waits for {missing}."
        case Reason.ACE_NOT_AFTER_TWO:
            return f"In this game the ace is high, after the king. {card} waits for {missing}."
    run = view.layout.runs[card.suit]
    side, end = ("up", run[-1]) if view.layout.height(card) > SEVEN else ("down", run[0])
    reach = f"The {card.suit.word} reach {side} to {card_at(card.suit, end)}"
    if len(run) == 1:
        reach = f"The only {card.suit.word[:-1]} down is {card_at(card.suit, end)}"
    return f"{card} must wait. {reach}, so {missing} must go first."


def _passing(view: View, verdict: Verdict) -> str:
    rules = view.rules
    if verdict.reason is Reason.NOTHING_TO_PLAY:
        cost = f"That costs {counted(rules.pass_cost, 'chip')}." if rules.pass_cost else ""
        return sentences("None of your cards fits, so you pass.", cost)
    can_play = f"You can play {listing(verdict.cards, 'or')}"
    if verdict.reason is Reason.MUST_PLAY:
        return f"{can_play}, so you may not pass."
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
    return sentences(f"{can_play}, so a pass is holding back.", caught, damages)
