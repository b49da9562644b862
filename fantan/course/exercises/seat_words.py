"""What the exercises say of a player, who may be the learner."""

from dataclasses import dataclass

from fantan.locale.message import Message, Wording
from fantan.table.cast import NAMES, YOU


@dataclass(frozen=True)
class OfSeat:
    """One sentence, as it is said to the learner and as it is said of anyone else."""

    you: Wording
    other: Wording

    def __call__(self, seat: int, **blanks: object) -> Message:
        return (self.you if seat == YOU else self.other)(name=NAMES[seat], **blanks)


HAS_CARDS = OfSeat(
    Wording("You have one card.", "You have {count} cards."),
    Wording("{name} has one card.", "{name} has {count} cards."),
)
HAS_CARDS_LEFT = OfSeat(
    Wording("You have one card left.", "You have {count} cards left."),
    Wording("{name} has one card left.", "{name} has {count} cards left."),
)
HAS_CARDS_TO_PLAY = OfSeat(
    Wording("You have one card still to play.", "You have {count} cards still to play."),
    Wording("{name} has one card still to play.", "{name} has {count} cards still to play."),
)
IS_OUT = OfSeat(Wording("You have no cards left."), Wording("{name} has no cards left."))
WINS = OfSeat(Wording("You win!"), Wording("{name} wins!"))
WINS_THE_POT = OfSeat(
    Wording("You win the pot of {chips}!"), Wording("{name} wins the pot of {chips}!")
)
HAS_CHIPS = OfSeat(
    Wording("You have one chip.", "You have {count} chips."),
    Wording("{name} has one chip.", "{name} has {count} chips."),
)
PAYS = OfSeat(Wording("You pay {chips}."), Wording("{name} pays {chips}."))

GOT_NO_JACK = OfSeat(Wording("You have {cards}. No jack!"), Wording("{name} has {cards}. No jack!"))
GOT_NO_CARD = OfSeat(Wording("You have no card. No jack!"), Wording("{name} has no card. No jack!"))
DEALS = OfSeat(Wording("You deal."), Wording("{name} deals."))
IS_DEALER = OfSeat(Wording("You are the dealer."), Wording("{name} is the dealer."))
IS_NOT_DEALER = OfSeat(Wording("You are not the dealer."), Wording("{name} is not the dealer."))
HAD_A_TURN = OfSeat(Wording("You have just had a turn."), Wording("{name} has just had a turn."))
IS_IN_SEAT = OfSeat(Wording("You are in seat {number}."), Wording("{name} is in seat {number}."))

_BESIDE_THE_DEALER = {
    "left": OfSeat(
        Wording("You are just left of the dealer."), Wording("{name} is just left of the dealer.")
    ),
    "right": OfSeat(
        Wording("You are just right of the dealer."), Wording("{name} is just right of the dealer.")
    ),
    "apart": OfSeat(
        Wording("You are not next to the dealer."), Wording("{name} is not next to the dealer.")
    ),
}
_BESIDE_A_PLAYER = {
    "left": OfSeat(
        Wording("You are just left of {other}."), Wording("{name} is just left of {other}.")
    ),
    "right": OfSeat(
        Wording("You are just right of {other}."), Wording("{name} is just right of {other}.")
    ),
    "apart": OfSeat(
        Wording("You are not next to {other}."), Wording("{name} is not next to {other}.")
    ),
}
_BESIDE_YOU = {
    "left": Wording("{name} is just left of you."),
    "right": Wording("{name} is just right of you."),
    "apart": Wording("{name} is not next to you."),
}


def place_by_dealer(seat: int, dealer: int, players: int) -> Message:
    if seat == dealer:
        return IS_DEALER(seat)
    return _BESIDE_THE_DEALER[_side(seat, dealer, players)](seat)


def place_by_player(seat: int, other: int, players: int) -> Message:
    side = _side(seat, other, players)
    if other == YOU:
        return _BESIDE_YOU[side](name=NAMES[seat])
    return _BESIDE_A_PLAYER[side](seat, other=NAMES[other])


def _side(seat: int, other: int, players: int) -> str:
    return {1: "left", players - 1: "right"}.get((seat - other) % players, "apart")
