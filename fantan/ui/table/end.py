"""The results that end.js draws over the table, once a hand is over."""

from collections.abc import Sequence

from fantan.engine.game import Game
from fantan.engine.match import Match
from fantan.engine.naming import pip_count, place_name
from fantan.engine.tally import Tally
from fantan.locale.message import say
from fantan.locale.phrases import Spelled
from fantan.table import words
from fantan.table.saved_hand import write_saved_hand
from fantan.table.sitting import Sitting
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
    so_far = standings or total
    (left, shown), (nets_heading, nets) = _cards_left(sitting), _nets(sitting)
    rows: list[ResultRow] = [
        {
            "seat": seat,
            "name": name,
            "face": setup.faces[seat],
            "won": seat == game.winner,
            "cards": sorted_hand(shown.view(seat)),
            "account": list(words.account(game, seat)),
            "notes": _notes(sitting, seat),
            "net": nets[seat] if nets else None,
            "total": so_far.totals[seat] if so_far else None,
            "leads": bool(so_far and seat in so_far.leaders),
        }
        for seat, name in enumerate(setup.names)
    ]
    rows.sort(key=lambda row: (game.places[row["seat"]], len(row["cards"])))
    rows.sort(key=lambda row: row["total"] or 0, reverse=not game.rules.low_wins)
    return {
        "title": title,
        "cheer": not winners.isdisjoint(setup.people),
        "rows": rows,
        "left": left,
        "nets": nets_heading,
        "totals": _totals_heading(so_far) if so_far else None,
        "isInChips": sitting.counts_chips,
        "code": sitting.code if has_copy else None,
        "record": write_saved_hand(sitting) if has_copy else None,
    }


def _nets(sitting: Sitting) -> tuple[str | None, Sequence[int]]:
    """The heading of this hand's score, and its figure for each seat."""
    game = sitting.game
    if sitting.counts_chips:
        return say("This hand"), game.net_chips
    if sitting.counts_pips:
        return say("Pips"), game.pips
    return (say("Place"), game.places) if game.rules.play_on else (None, ())


def _notes(sitting: Sitting, seat: int) -> list[str]:
    game = sitting.game
    notes: list[str] = []
    if game.rules.play_on and (sitting.counts_chips or sitting.counts_pips):
        notes.append(place_name(game.places[seat]))
    if sitting.counts_pips and sitting.counts_chips:
        notes.append(pip_count(game.pips[seat]))
    return notes


def _cards_left(sitting: Sitting) -> tuple[str, Game]:
    """The heading of the cards, and the moment that they are from: when they counted, if ever."""
    rules = sitting.setup.rules
    if rules.play_on and (rules.pip_scoring or rules.card_cost) and sitting.settling:
        return say("Cards left at the win"), sitting.settling[1]
    return say("Cards left"), sitting.game


def _totals_heading(so_far: Tally) -> str:
    scoring = so_far.rules.scoring
    if scoring == "chips" and not isinstance(so_far, Match):
        hands = Spelled(so_far.hands_played)
        return say("Chips after one hand", "Chips after {count} hands", count=hands)
    return {"chips": say("Chips"), "wins": say("Hands won")}.get(scoring, say("Total"))
