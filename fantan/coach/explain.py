"""Why any card can or cannot be played."""

from collections.abc import Sized
from dataclasses import dataclass

from fantan.coach.words.legality import verdict_text
from fantan.coach.words.phrases import Names, Said
from fantan.engine import notation
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError
from fantan.engine.notation import CardLike
from fantan.engine.verdict import Reason, judge
from fantan.engine.view import View


@dataclass(frozen=True, kw_only=True, repr=False)
class Explanation(Said):
    card: Card | None
    legal: bool
    reason: Reason


def explain(view: View, card: CardLike | None, *, names: Names = None) -> Explanation:
    """Whether `card` can be played here, and why. With None, the same for a pass."""
    check_asking(view, names)
    verdict = judge(view, None if card is None else notation.card(card))
    return Explanation(
        card=verdict.card,
        legal=verdict.legal,
        reason=verdict.reason,
        text=verdict_text(view, verdict, names),
    )


def check_asking(view: View, names: Names) -> None:
    """Refuses the slips that people make when they first call the coach."""
    if not isinstance(view, View):
        raise FanTanError("The coach needs a view, such as game.view() or View.position(...).")
    count = len(names) if isinstance(names, Sized) and not isinstance(names, str) else 0
    if names is not None and count != view.players:
        raise FanTanError(f"Give one name for each of the {view.players} seats.")
