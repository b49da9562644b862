"""The results that end.js draws over the table, once a hand is over."""

from collections.abc import Sequence

from fantan.engine.match import Match
from fantan.locale.message import say
from fantan.locale.phrases import Spelled
from fantan.table import words
from fantan.table.saved_hand import write_saved_hand
from fantan.table.sitting import Sitting
from fantan.table.tally import Tally
from fantan.ui.board.board import sorted_hand
from fantan.ui.table.frames import HandEnd, ResultRow


def hand_end(sitting: Sitting, has_copy: bool) -> HandEnd:
    """Only now do the hidden cards go to the page. Its copy is the deal code and the saved hand."""
    game, setup = sitting.game, sitting.setup
    # After a practice, these two count another ending.
    standings, total = (None, None) if sitting.is_practice else (sitting.standings, sitting.total)
    title, winners = words.result_title(sitting), {game.winner}
    if standings and standings.is_over:
        title, winners = words.match_title(standings, setup), set(standings.leaders)
    uses_chips = game.rules.uses_chips
    heading, totals, leaders = _totals(standings or total, uses_chips)
    rows: list[ResultRow] = [
        {
            "seat": seat,
            "name": name,
            "face": setup.faces[seat],
            "won": seat == game.winner,
            "cards": sorted_hand(game.view(seat)),
            "account": list(words.account(game, seat)),
            "net": game.net_chips[seat] if uses_chips else None,
            "total": totals[seat] if totals else None,
            "leads": seat in leaders,
        }
        for seat, name in enumerate(setup.names)
    ]
    rows.sort(key=lambda row: (-(row["total"] or 0), not row["won"], len(row["cards"])))
    return {
        "title": title,
        "cheer": not winners.isdisjoint(setup.people),
        "rows": rows,
        "totals": heading,
        "code": sitting.code if has_copy else None,
        "record": write_saved_hand(sitting) if has_copy else None,
    }


def _totals(
    so_far: Match | Tally | None, uses_chips: bool
) -> tuple[str | None, Sequence[int], Sequence[int]]:
    """The heading of the last column, its figure for each seat, and the seats that lead."""
    match so_far:
        case Tally(chips, hands_played):
            heading = say(
                "Chips after one hand", "Chips after {count} hands", count=Spelled(hands_played)
            )
            return heading, chips, so_far.leaders
        case Match() if uses_chips:
            return say("Chips"), so_far.chips, so_far.leaders
        case Match():
            return say("Hands won"), so_far.wins, so_far.leaders
    return None, (), ()
