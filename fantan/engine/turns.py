"""Lets players who choose by themselves take their turns."""

from collections.abc import Callable

from fantan.engine.cards import Card
from fantan.engine.game import Game
from fantan.engine.view import View


def play_on(
    game: Game, choose: Callable[[View], Card | None], until: Callable[[Game], bool] | None = None
) -> list[Game]:
    """This game and the game after each turn, up to the end or the first that `until` is true of.

    `choose` is asked only when a card fits.
    """
    games = [game]
    while not game.is_over and not (until and until(game)):
        game = game.move(choose(game.view())) if game.legal_cards else game.pass_turn()
        games.append(game)
    return games
