"""The one evaluator, which hints, grades, puzzles and the review ask."""

from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.engine.view import View
from fantan.strategy.aims import aim_at
from fantan.strategy.bots import mix_of, opponent_names
from fantan.strategy.chances import settle, weigh
from fantan.strategy.evaluation import Evaluation
from fantan.strategy.styles import Opponents

MOST_DEALS = 200_000


def evaluate(
    view: View,
    opponents: Opponents = None,
    *,
    aim: str | None = None,
    deals: int | None = None,
    seed: int = 0,
    read: bool = True,
) -> Evaluation:
    """The same arguments always give the same answer.

    `opponents` is a bot's name, or one for each seat of `view.others`. None or "person" is a
    player whose style is worked out from their choices. With `read` off only passes are used.
    Unless `deals` is given, more are played while a gap that would matter is unsure.
    """
    if not isinstance(view, View):
        raise FanTanError(f"This needs a view, such as game.view(), not {quote(repr(view))}.")
    mixes = tuple(map(mix_of, opponent_names(opponents, view.players - 1)))
    aim, seed = aim_at(view, aim), whole_number(seed, "A seed", None)
    if deals is None:
        return settle(view, mixes, aim, seed, bool(read))
    deals = whole_number(deals, "The number of deals", 2, MOST_DEALS)
    return weigh(view, mixes, aim, deals, seed, bool(read))
