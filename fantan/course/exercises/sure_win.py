"""An ending to work out, played to the end of the hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fantan.coach.effects import effect
from fantan.coach.endings import can_work_out, possible_deals, sure_cards
from fantan.coach.reasons.nudges import PASS_NUDGE
from fantan.coach.words.effects import what_it_does
from fantan.course.exercises.exercise import PASS, Reply, Step
from fantan.course.exercises.scene import Scene
from fantan.engine.cards import DECK, Card
from fantan.engine.errors import FanTanError
from fantan.engine.game import Game
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.locale.phrases import sentences
from fantan.strategy.arms import opened_by
from fantan.table.cast import YOU


@dataclass(frozen=True, kw_only=True)
class SureWin(Scene):
    """Go out first, with moves that would do it however the hidden cards lay."""

    passing: bool = False

    def check(self) -> None:
        if not can_work_out(self.view):
            raise FanTanError("Too many cards are left to work it out. Put more on the table.")
        if not sure_cards(self.view):
            raise FanTanError("No card makes a win certain here.")
        super().check()

    def _hands(self) -> list[Sequence[Card]]:
        deal = possible_deals(self.view)[0]
        return [self.view.hand, *([DECK[index] for index in hand] for hand in deal)]

    def _known(self, game: Game) -> View:
        return replace(game.view(YOU), history=self.view.history + game.history)

    def _step(self, game: Game, turns: int | None) -> Step:
        view = self._known(game)
        return replace(
            super()._step(game, turns),
            solve=lambda: next(iter(sure_cards(view)), PASS),
            hint=lambda: _nudge(view),
            is_hint_free=lambda: len(sure_cards(view)) == len(view.legal_cards),
        )

    def _after_move(self, game: Game, turns: int | None, card: Card | None, reply: Reply) -> Reply:
        view = self._known(game)
        if card and card not in sure_cards(view):
            risk = say("Someone else could then go out first.")
            return Reply(False, sentences(what_it_does(effect(view, card)), risk))
        reply = super()._after_move(game, turns, card, reply)
        if len(view.legal_cards) > 1:
            return replace(reply, text=say("After {card}, the win is still sure.", card=card))
        return reply


def _nudge(view: View) -> str:
    """It asks for a card to play, not one to keep, and any card that answers it is sure."""
    if not view.legal_cards:
        return PASS_NUDGE
    sure = sure_cards(view)
    if len(sure) == len(view.legal_cards):
        return say("Nobody can stop you now. Play any card that fits.")
    harmless = [card for card in view.legal_cards if not opened_by(view, card)]
    if harmless and all(card in sure for card in harmless):
        return say("Make the others wait. Which card can you play that opens nothing for them?")
    return say("Try each card in your head. After which one can nobody go out before you?")
