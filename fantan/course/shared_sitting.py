"""The sitting for a deal that many people play: a class's deal, or the deal of the day."""

from fantan.engine.cards import Card
from fantan.engine.view import View
from fantan.strategy.fixed_bots import bot_move
from fantan.table.sitting import Sitting


class SharedSitting(Sitting):
    """Its bots never change, so the learner's own moves tell the whole hand."""

    @property
    def code(self) -> None:
        """No deal code shows at the end, or some learners would hand that in."""

    def _choose(self, view: View, time_limit: float | None) -> Card | None:
        return bot_move(self.setup.seats[view.seat], view)
