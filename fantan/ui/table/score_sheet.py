"""The pips or places of each hand so far, for score-sheet.js."""

from typing import TypedDict

from fantan.locale.message import say
from fantan.table.sitting import Sitting
from fantan.ui.board.board import initials


class ScoreSheet(TypedDict):
    title: str
    names: tuple[str, ...]
    initials: list[str]  # for a table with no room for the names
    hands: list[tuple[int, ...]]
    totals: tuple[int, ...]


def score_sheet(sitting: Sitting, has_this_hand: bool) -> ScoreSheet | None:
    """With both rules it is of pips, which come before places."""
    before, after = sitting.match or sitting.tally, sitting.standings or sitting.total
    tally = after if has_this_hand else before
    if not (tally and tally.sheet):
        return None
    of_pips, names = tally.rules.pip_scoring, sitting.setup.names
    return {
        "title": say("Pips: lower is better") if of_pips else say("Places: lower is better"),
        "names": names,
        "initials": initials(names),
        "hands": [hand.pips if of_pips else hand.places for hand in tally.sheet],
        "totals": tally.pips if of_pips else tally.places,
    }
