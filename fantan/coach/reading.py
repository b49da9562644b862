"""Who has what? The clues about the hidden cards, in words."""

from dataclasses import dataclass

from fantan.coach.advice import numbers
from fantan.coach.clues import Clue, Sign, clues_in
from fantan.coach.explain import check_asking
from fantan.coach.words.phrases import Names
from fantan.coach.words.reading import clue_text
from fantan.engine.view import View
from fantan.locale.message import Message
from fantan.strategy.styles import Opponents


@dataclass(frozen=True)
class Reading(Clue):
    text: Message


def read_table(
    view: View, opponents: Opponents = None, *, names: Names = None
) -> tuple[Reading, ...]:
    """The certain clues, and then the likely ones, with one for each pass or choice."""
    check_asking(view, names)
    if view.is_over:
        return ()
    strongest: dict[object, Clue] = {}
    for clue in clues_in(view, numbers(view, opponents)):
        if clue.sign is not Sign.BY_ELIMINATION and (clue.chance > 0.5 or not clue.holds):
            strongest.setdefault((clue.seat, clue.turn, clue.sign), clue)
    clues = strongest.values()
    return tuple(Reading(**vars(clue), text=clue_text(view, clue, names)) for clue in clues)
