"""What a hand is worth to a seat, in the unit of its aim. Chips so far count too."""

from fantan.coach.advice import numbers
from fantan.coach.ranges import Range, ranges
from fantan.engine.cards import DECK, Card
from fantan.engine.chips import POT, catch
from fantan.engine.game import Game, as_dealt
from fantan.strategy.aims import Aim, End, aim_at, as_aim
from fantan.strategy.styles import Opponents


def hands_aim(game: Game) -> Aim:
    """The aim of its first turn. A position that somebody had already won is only for places."""
    return as_aim(None, game.rules) if game.winner is None else aim_at(as_dealt(game).view())


def worth(
    game: Game, seat: int, opponents: Opponents, card: Card | None = None, deals: int | None = None
) -> float:
    """If the seat plays `card`, or else the best that it has."""
    amount = hands_aim(game).scoring.amount
    if _is_settled(game):
        return float(amount(End.of(game, seat)))
    evaluation = numbers(game.view(seat), opponents, deals)
    ahead = evaluation.after(card or evaluation.best)
    so_far = End(chips=game.net_chips[seat] - _fines_to_come(game, seat, ahead.win_chance))
    return float(amount(so_far) + ahead.expected)


def worth_range(game: Game, seat: int, opponents: Opponents) -> Range | None:
    """From strong opponents to weak ones, if they are unknown and the score is not settled."""
    view = game.view(seat)
    if _is_settled(game) or not (found := ranges(view, opponents)):
        return None
    evaluation = numbers(view, opponents)
    so_far = worth(game, seat, opponents) - evaluation.after(evaluation.best).expected
    return Range(*(so_far + end for end in found[evaluation.best].expected))


def _is_settled(game: Game) -> bool:
    """Chips and pips are settled at the win, though the hand may go on for places."""
    return game.is_over or aim_at(game.view()) is not hands_aim(game)


def _fines_to_come(game: Game, seat: int, win_chance: float) -> float:
    """A seat knows of its own holding back, which is always found out. A winner gets the pot."""
    own = (held for held in game.hold_backs if held.seat == seat)
    _, fines = catch(own, DECK, game.hands, game.rules)
    return sum(fine.chips * (1 - win_chance if fine.payee is POT else 1) for fine in fines)
