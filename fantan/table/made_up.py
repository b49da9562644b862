"""What is really known of a real game, in which the cards that the others had left are made up.

The engine turns those cards over at the end, and fines whoever it finds to have held one back.
"""

from fantan.engine.chips import POT, Why
from fantan.engine.game import Game


def is_seen_holding_back(before: Game, after: Game) -> bool:
    """Whether the card that has just gone down shows that its player held it back."""
    seat = after.history[-1].seat
    earlier, now = (
        sum(held.caught for held in game.hold_backs if held.seat == seat)
        for game in (before, after)
    )
    return now > earlier


def known_chips(before: Game, end: Game, seat: int) -> int:
    """The seat's chips won minus paid, without what it got from those last fines."""
    gains_from = {seat, POT} if seat == end.winner else {seat}
    return end.net_chips[seat] - sum(
        paid.chips
        for paid in end.payments[len(before.payments) :]
        if paid.why in (Why.HELD_BACK, Why.HELD_A_SEVEN)
        if paid.payer not in (seat, end.winner) and paid.payee in gains_from
    )
