"""Whether a move is legal, with the reason as data."""

from dataclasses import dataclass
from enum import Enum

from fantan.engine.cards import ACE, KING, NO_CARDS, SEVEN, Card, Cards, card_at
from fantan.engine.errors import FanTanError
from fantan.engine.view import View
from fantan.locale.message import Message, Wording, say


class Reason(Enum):
    """Each value is the plain statement that an `IllegalMove` makes. The coach says more."""

    STARTS_SUIT = Wording("{card} is a seven, so it starts its suit")
    NEXT_IN_SUIT = Wording("{card} is next to {cards}")
    NOTHING_TO_PLAY = Wording("no card in this hand fits")
    HOLDING_BACK = Wording("the honour system lets this pass through, though {cards} can be played")

    HAND_OVER = Wording("the hand is over")
    NOT_YOUR_TURN = Wording("it is another player's turn")
    ALREADY_PLAYED = Wording("{card} is already on the table")
    NOT_YOUR_CARD = Wording("{card} is not in this player's hand")
    FIRST_CARD = Wording("{cards} must be the first card")
    SEVEN_NOT_DOWN = Wording("the seven is not down yet, and {card} needs {cards} first")
    GAP = Wording("there is a gap, and {card} needs {cards} first")
    ACE_NOT_AFTER_KING = Wording(
        "the ace is low and never follows the king, so {card} needs {cards} first"
    )
    ACE_NOT_AFTER_TWO = Wording(
        "the ace is high and never follows the 2, so {card} needs {cards} first"
    )
    MUST_PLAY = Wording("a player who can play must play, and {cards} can be played")

    wording: Wording

    def __new__(cls, wording: Wording) -> "Reason":
        reason = object.__new__(cls)
        reason.wording, reason._value_ = wording, wording.one
        return reason


_LEGAL = Reason.STARTS_SUIT, Reason.NEXT_IN_SUIT, Reason.NOTHING_TO_PLAY, Reason.HOLDING_BACK


@dataclass(frozen=True)
class Verdict:
    """`cards` are those that the reason is about: the neighbour, the missing, the playable."""

    card: Card | None
    reason: Reason
    cards: Cards = NO_CARDS

    @property
    def legal(self) -> bool:
        return self.reason in _LEGAL

    @property
    def statement(self) -> Message:
        return self.reason.wording(card=self.card, cards=self.cards)

    def __str__(self) -> str:
        return str(self.statement)


class IllegalMove(FanTanError):
    """A move that could be read, but that the rules forbid."""

    def __init__(self, message: str, verdict: Verdict | None = None) -> None:
        super().__init__(message)
        self.verdict = verdict


def allowed(view: View, card: Card) -> Card:
    """The card, if it may be played. Otherwise an `IllegalMove` says why not."""
    if card not in view.legal_cards:
        raise refusal(view, card)
    return card


def refusal(view: View, card: Card) -> IllegalMove:
    """For a card that may not be played."""
    verdict = judge(view, card)
    return IllegalMove(
        say("Cannot play {card}: {reason}.", card=card, reason=verdict.statement), verdict
    )


def judge(view: View, card: Card | None) -> Verdict:
    """The verdict on playing `card`, or on passing if it is None."""
    if view.is_over:
        return Verdict(card, Reason.HAND_OVER)
    if view.turn != view.seat:
        return Verdict(card, Reason.NOT_YOUR_TURN)
    if card is None:
        if not view.legal_cards:
            return Verdict(None, Reason.NOTHING_TO_PLAY)
        reason = Reason.HOLDING_BACK if view.rules.honour_system else Reason.MUST_PLAY
        return Verdict(None, reason, view.legal_cards)
    if card in view.layout:
        return Verdict(card, Reason.ALREADY_PLAYED)
    if card not in view.hand:
        return Verdict(card, Reason.NOT_YOUR_CARD)
    return judge_fit(view, card)


def judge_fit(view: View, card: Card) -> Verdict:
    """The verdict on a card that is not yet down, whoever holds it and whoever's turn it is."""
    layout = view.layout
    if card in view.next_cards:
        if card.rank == SEVEN:
            return Verdict(card, Reason.STARTS_SUIT)
        height = layout.height(card)
        neighbour = card_at(card.suit, height - 1 if height > SEVEN else height + 1)
        return Verdict(card, Reason.NEXT_IN_SUIT, Cards([neighbour]))
    if layout.fits(card):
        return Verdict(card, Reason.FIRST_CARD, view.next_cards)
    missing = layout.missing_before(card)
    if missing[0].rank == SEVEN:
        return Verdict(card, Reason.SEVEN_NOT_DOWN, missing)
    if card.rank == ACE and card_at(card.suit, 2 if layout.ace_high else KING) in layout:
        wrong_end = Reason.ACE_NOT_AFTER_TWO if layout.ace_high else Reason.ACE_NOT_AFTER_KING
        return Verdict(card, wrong_end, missing)
    return Verdict(card, Reason.GAP, missing)
