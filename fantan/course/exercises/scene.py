"""Several turns in a row, against players who follow a script."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from fantan.course.exercises.exercise import OnTable, Reply, Stage, Step
from fantan.course.exercises.playing import turn
from fantan.course.exercises.seat_words import IS_OUT, WINS, WINS_THE_POT
from fantan.engine.cards import Card, Cards
from fantan.engine.chips import Why
from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.game import Game
from fantan.engine.naming import chip_count
from fantan.engine.notation import CardsLike, read_cards
from fantan.engine.turns import play_on
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.locale.phrases import sentences
from fantan.table.cast import YOU


@dataclass(frozen=True, kw_only=True)
class Scene(OnTable):
    """Play on until the hand ends, or for a number of `turns`. Any legal move is right.

    `others` has cards for each other player, who plays the first of them that fits. The cards
    that nobody was given are shared out. `deal` is a seed for a whole hand instead.
    """

    others: Sequence[CardsLike] = ()
    turns: int | None = None
    deal: int | None = None
    passing: bool = True  # False keeps the Pass button away until it is needed

    def check(self) -> None:
        if self.turns is not None:
            whole_number(self.turns, "The number of turns", 1)
        if self.deal is not None and (self.table or self.hand or self.others or self.hand_sizes):
            raise FanTanError("Give either a deal or a table and hands, not both.")
        if self.pot:
            raise FanTanError("Its pot starts with the antes of its rules, so leave pot out.")
        if isinstance(self.others, str) or not isinstance(self.others, Sequence):
            raise FanTanError('Give others as a list, one entry a player: ["8♥", "7♣ 6♣"].')
        super().check()

    @cached_property
    def view(self) -> View:
        if self.deal is not None:
            return self.game.view(YOU)
        return self.position(self.players or (len(self.others) + 1 if self.others else None))

    @cached_property
    def game(self) -> Game:
        if self.deal is None:
            return Game.from_hands(self._hands(), self.rules, layout=self.view.layout)
        return self.start(self.deal)

    def start(self, seed: int) -> Game:
        players = self.players or 4
        return Game.deal(players, seed, self.rules, dealer=players - 1)

    @cached_property
    def _scripts(self) -> list[Cards]:
        return [read_cards(cards) for cards in self.others]

    def _hands(self) -> list[Sequence[Card]]:
        view = self.view
        if self.others and len(self.others) != len(view.others):
            raise FanTanError(f"Give others one entry for each of {len(view.others)} players.")
        held = [list(script) for script in self._scripts] or [[] for _ in view.others]
        given = {card for hand in held for card in hand}
        for card in (card for card in view.unseen if card not in given):
            room = [size - len(hand) for size, hand in zip(view.hand_sizes[1:], held, strict=True)]
            held[room.index(max(room))].append(card)
        if self.hand_sizes and tuple(map(len, held)) != view.hand_sizes[1:]:
            raise FanTanError("Another player is given more cards than hand_sizes allows.")
        return [view.hand, *held]

    def first_step(self) -> Step:
        return self._step(self._round(self.game)[-1], self.turns)

    def _step(self, game: Game, turns: int | None) -> Step:
        after_move = partial(self._after_move, game, turns)
        step = turn(game.view(YOU), self._stage(game), after_move, passing=self.passing)
        return replace(step, prompt=say("Your turn.") if game.history else "")

    def _after_move(self, game: Game, turns: int | None, card: Card | None, reply: Reply) -> Reply:
        game, turns = game.move(card), turns and turns - 1
        games = [game] if turns == 0 else self._round(game)
        last = games[-1]
        then = None if last.is_over or turns == 0 else self._step(last, turns)
        return self._acted_out(games, sentences(reply.text, ending(last)), then)

    def _acted_out(self, games: list[Game], text: str, then: Step | None = None) -> Reply:
        moves = tuple((after.history[-1], self._stage(after)) for after in games)
        stage = then.stage if then else self._stage(games[-1])
        return Reply(True, text, then=then, stage=stage, moves=moves)

    def _round(self, game: Game) -> list[Game]:
        """This game, and the game after each other player's turn up to the learner's."""
        return play_on(game, self._choose, until=lambda game: game.turn == YOU)

    def _choose(self, view: View) -> Card:
        script = self._scripts[view.seat - 1] if self._scripts else ()
        return next((card for card in script if card in view.legal_cards), view.legal_cards[0])

    def _stage(self, game: Game) -> Stage:
        return replace(
            self.stage(game.view(YOU)),
            seats=True,
            turn=not game.is_over,
            dealer=self.deal is not None,
            pot=game.rules.uses_chips,
            story=() if game.history else self.view.history,
        )


def ending(game: Game) -> str:
    if game.winner is None:
        return ""
    pot = sum(paid.chips for paid in game.payments if paid.why is Why.WON)
    wins = WINS_THE_POT(game.winner, chips=chip_count(pot)) if pot else WINS(game.winner)
    return sentences(IS_OUT(game.winner), wins)
