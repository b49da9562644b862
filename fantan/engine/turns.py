"""Lets players who choose by themselves take their turns."""

from collections import deque
from collections.abc import Callable, Iterator

from fantan.engine.cards import Card
from fantan.engine.game import Game
from fantan.engine.view import View


def play_on(
    game: Game, choose: Callable[[View], Card | None], until: Callable[[Game], bool] | None = None
) -> list[Game]:
    """This game and the game after each turn, up to the end or the first that `until` is true of.

    `choose` is asked only when a card fits.
    """
    games = []
    for then in _turns(game, choose):
        games.append(then)
        if until and not then.is_over and until(then):
            break
    return games


def play_to_end(game: Game, choose: Callable[[View], Card | None]) -> Game:
    """The game once it is over."""
    return deque(_turns(game, choose), maxlen=1).pop()


def _turns(game: Game, choose: Callable[[View], Card | None]) -> Iterator[Game]:
    yield game
    while not game.is_over:
        card = choose(game.view()) if game.legal_cards else None
        game = game.pass_turn() if card is None else game.play(card)
        yield game
