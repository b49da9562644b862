"""Turns a table into what is saved of it, and back."""

from dataclasses import replace

from fantan.engine import notation
from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.game import as_dealt
from fantan.engine.match import Match
from fantan.engine.record import read_record, write_record
from fantan.engine.tally import Tally
from fantan.locale.message import say
from fantan.progress.saved import ReviewPlace
from fantan.progress.saved_table import (
    FirstTries,
    SavedMatch,
    SavedSitting,
    SavedTable,
    SavedTally,
)
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting
from fantan.table.table import Table

_TURN, _CHIPS = say("A turn"), say("Chips", context="number that is wrong")
_HANDS, _WINS = say("The number of hands"), say("Wins", context="number that is wrong")


def saved_table(table: Table, occasion: str = "") -> SavedTable:
    return SavedTable(
        occasion=occasion,
        own=_saved_sitting(table.own),
        opened=_saved_sitting(table.sitting) if table.waiting else None,
        review=table.review,
    )


def table_from(saved: SavedTable) -> Table:
    """Raises FanTanError if its parts do not fit together."""
    own = _sitting(saved.own)
    # An earlier release's usual table becomes ours, unless its player had changed the bots.
    if saved.own.follows_score is None and not saved.occasion and own.setup.seats == Setup().seats:
        own = replace(own, setup=replace(own.setup, follows_score=True, picks_deals=True))
    table = Table(_sitting(saved.opened), own) if saved.opened else Table(own)
    return replace(table, review=saved.review and checked_review(saved.review, table.sitting))


def checked_review(saved: ReviewPlace, sitting: Sitting) -> ReviewPlace:
    if not sitting.game.is_over or saved.seat not in sitting.setup.people:
        raise FanTanError(say("Its review does not belong to its hand."))
    if saved.turn is not None:
        whole_number(saved.turn, _TURN, sitting.first_turn, len(sitting.game.history))
    return saved


def saved_first_tries(sitting: Sitting) -> FirstTries:
    tries = sorted(sitting.first_tries.items())
    return tuple((turn, str(card) if card else None) for turn, card in tries)


def _saved_sitting(sitting: Sitting) -> SavedSitting:
    match, tally, result = sitting.match, sitting.tally, sitting.result
    return SavedSitting(
        seed=sitting.setup.seed,
        stack=sitting.setup.chips,
        hand=sitting.record,
        result=write_record(result) if result and sitting.is_practice else None,
        match=_saved_match(match) if match else None,
        tally=_saved_tally(tally) if tally else None,
        fresh=sitting.is_fresh,
        first_turn=sitting.first_turn,
        helped=tuple(sorted(sitting.helped)),
        first_tries=saved_first_tries(sitting),
        follows_score=sitting.setup.follows_score,
        picks_deals=sitting.setup.picks_deals,
    )


def _saved_match(match: Match) -> SavedMatch:
    return SavedMatch(match.rounds, match.hands_played, match.chips, match.wins, match.sheet)


def _saved_tally(tally: Tally) -> SavedTally:
    return SavedTally(tally.chips, tally.hands_played, tally.wins, tally.sheet)


def _sitting(saved: SavedSitting) -> Sitting:
    sitting = Sitting.from_record(read_record(saved.hand))
    stack = whole_number(saved.stack, say("Each player's chips"), 1)
    sitting = replace(
        sitting,
        setup=replace(
            sitting.setup,
            seed=saved.seed,
            chips=stack,
            follows_score=bool(saved.follows_score),
            picks_deals=saved.picks_deals,
        ),
        is_fresh=saved.fresh,
        first_turn=whole_number(saved.first_turn, _TURN, 0, len(sitting.game.history)),
        helped=frozenset(saved.helped),
        first_tries={
            turn: notation.card(card) if card else None for turn, card in saved.first_tries
        },
    )
    if saved.result:
        result = read_record(saved.result).game
        if not result.is_over or as_dealt(result) != sitting.games[0]:
            raise FanTanError(say("Its result does not belong to its hand."))
        sitting = replace(sitting, result=result)
    if saved.match:
        return _in_match(sitting, saved.match)
    return _with_tally(sitting, saved.tally) if saved.tally else sitting


def _with_tally(sitting: Sitting, saved: SavedTally) -> Sitting:
    setup, in_all = sitting.setup, sum(saved.chips) + sitting.game.carried
    if len(saved.chips) != setup.players or in_all != setup.players * setup.chips:
        raise FanTanError(say("Its chips do not add up."))
    tally = Tally(
        rules=setup.rules,
        chips=saved.chips,
        wins=saved.wins or (0,) * setup.players,
        hands_played=whole_number(saved.hands_played, _HANDS),
        sheet=saved.sheet,
    )
    _check_sheet(tally)
    return replace(sitting, tally=tally)


def _check_sheet(tally: Tally) -> None:
    lines = [tally.wins, *(line for hand in tally.sheet for line in (hand.pips, hand.places))]
    hands = tally.hands_played if tally.rules.has_score_sheet else 0
    if len(tally.sheet) != hands or any(len(line) != tally.players for line in lines):
        raise FanTanError(say("Its score sheet is not whole."))


def _in_match(sitting: Sitting, saved: SavedMatch) -> Sitting:
    setup, first = replace(sitting.setup, rounds=saved.rounds), sitting.games[0]
    match = replace(
        Match.start(setup.players, setup.seed, setup.rules, rounds=saved.rounds, chips=setup.chips),
        dealer=first.dealer,
        pot=first.carried,
        hands_played=whole_number(saved.hands_played, _HANDS),
        chips=tuple(whole_number(chips, _CHIPS) for chips in saved.chips),
        wins=tuple(whole_number(wins, _WINS) for wins in saved.wins),
        sheet=saved.sheet,
    )
    if not len(match.chips) == len(match.wins) == setup.players or match.deal() != first:
        raise FanTanError(say("Its hand does not belong to its match."))
    _check_sheet(match)
    return replace(sitting, setup=setup, match=match)
