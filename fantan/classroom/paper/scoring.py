"""Keeping the score of Play or Pay with a pencil, at a table with real cards."""

from fantan.classroom.paper.worksheets.clues import played_for_chips, signed_chips
from fantan.engine.view import Move
from fantan.locale.message import say

SCORE_COLUMNS, SCORED_HANDS = 5, 6
SCORE_ROWS = say("Passes"), say("Cards left"), say("Chips")
SCORING = (
    say("Make a tally mark for each pass. When someone goes out, count everyone's cards."),
    say(
        "Each loser pays 1 chip, and 1 for each pass, and 1 for each card left. Write it with a "
        "minus. With three or five players, a loser who was dealt a shorter hand pays 1 more."
    ),
    say("The winner gets all that the losers paid. Check: each row of chips adds up to 0."),
    say("After the last hand, add up each player's chips. The most chips win."),
)
_EXAMPLE_DEAL = 3


def scored_example() -> list[list[str]]:
    """A real hand, with a row for each of `SCORE_ROWS`."""
    game = played_for_chips(_EXAMPLE_DEAL)
    return [
        ["|" * game.history.count(Move(seat, None)) for seat in range(game.players)],
        [str(len(hand)) for hand in game.hands],
        [signed_chips(chips) for chips in game.net_chips],
    ]
