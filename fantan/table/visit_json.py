"""A visit as text, so that it outlives its kernel. The text holds hidden cards, but no names."""

import json
from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from fantan.engine import notation
from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.game import as_dealt
from fantan.engine.match import Match
from fantan.engine.record import read_record, write_record
from fantan.locale.message import say
from fantan.table.sitting import Sitting
from fantan.table.tally import Tally
from fantan.table.visit import LookBack, Visit

FORMAT = 1

_TURN, _CHIPS = say("A turn"), say("Chips", context="number that is wrong")


def write_visit(visit: Visit, occasion: str = "") -> str:
    """`occasion` says which table this was, so that another does not take it up."""
    saved = {"format": FORMAT, "occasion": occasion, **_sitting_fields(visit.own)}
    if visit.waiting:
        saved["opened"] = _sitting_fields(visit.sitting)
    if visit.look_back:
        saved["review"] = asdict(visit.look_back)
    return json.dumps(saved)


def read_visit(text: str, occasion: str = "") -> Visit | None:
    """None if nothing was saved for this occasion."""
    try:
        saved = json.loads(text or "{}")
        if saved.get("format", FORMAT) > FORMAT:
            raise FanTanError(say("It was saved by a newer fantan."))
        if saved.get("occasion") != occasion:
            return None
        own = _sitting(saved)
        visit = Visit(_sitting(saved["opened"]), own) if "opened" in saved else Visit(own)
        if "review" in saved:
            visit = replace(visit, look_back=_look_back(visit.sitting, **saved["review"]))
        return visit
    except FanTanError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise FanTanError(say("It is damaged.")) from None


def _sitting_fields(sitting: Sitting) -> dict[str, Any]:
    match, result = sitting.match, sitting.result
    fields: dict[str, Any] = {
        "seed": sitting.setup.seed,
        "stack": sitting.setup.chips,
        "hand": sitting.record,
        "result": write_record(result) if result and sitting.is_practice else None,
        "match": match
        and {
            "rounds": match.rounds,
            "hands_played": match.hands_played,
            "chips": match.chips,
            "wins": match.wins,
        },
        "tally": sitting.tally and asdict(sitting.tally),
    }
    if sitting.helped:
        fields["helped"] = sorted(sitting.helped)
        fields["first_tries"] = [
            [turn, card and str(card)] for turn, card in sorted(sitting.first_tries.items())
        ]
    if sitting.first_turn:
        fields["first_turn"] = sitting.first_turn
    if not sitting.is_fresh:
        fields["fresh"] = False
    return fields


def _sitting(saved: Mapping[str, Any]) -> Sitting:
    sitting = Sitting.from_record(read_record(saved["hand"]))
    stack = whole_number(saved["stack"], say("Each player's chips"), 1)
    sitting = replace(sitting, setup=replace(sitting.setup, seed=saved["seed"], chips=stack))
    sitting = _with_turns(sitting, saved)
    if saved["result"]:
        result = read_record(saved["result"]).game
        if not result.is_over or as_dealt(result) != sitting.games[0]:
            raise FanTanError(say("Its result does not belong to its hand."))
        sitting = replace(sitting, result=result)
    if saved["match"]:
        return _in_match(sitting, **saved["match"])
    if "tally" not in saved:  # the first release kept none, so it begins with this hand
        was_dealt_here = sitting.setup.seed is not None
        return replace(sitting, tally=Tally.start(sitting.setup)) if was_dealt_here else sitting
    return _with_tally(sitting, **saved["tally"]) if saved["tally"] else sitting


def _with_turns(sitting: Sitting, saved: Mapping[str, Any]) -> Sitting:
    """Which of them were played here, and which with help. Each of these fields is optional."""
    last = len(sitting.game.history)
    return replace(
        sitting,
        is_fresh=bool(saved.get("fresh", sitting.setup.seed is not None)),
        first_turn=whole_number(saved.get("first_turn", 0), _TURN, 0, last),
        helped=frozenset(whole_number(turn, _TURN) for turn in saved.get("helped", ())),
        first_tries={
            whole_number(turn, _TURN): None if card is None else notation.card(card)
            for turn, card in saved.get("first_tries", ())
        },
    )


def _with_tally(sitting: Sitting, chips: list[int], hands_played: int) -> Sitting:
    setup, stacks = sitting.setup, tuple(whole_number(stack, _CHIPS, None) for stack in chips)
    in_all = sum(stacks) + sitting.game.carried
    if len(stacks) != setup.players or in_all != setup.players * setup.chips:
        raise FanTanError(say("Its chips do not add up."))
    return replace(
        sitting, tally=Tally(stacks, whole_number(hands_played, say("The number of hands")))
    )


def _look_back(sitting: Sitting, seat: int, turn: int | None) -> LookBack:
    if not sitting.game.is_over or whole_number(seat, say("A seat")) not in sitting.setup.people:
        raise FanTanError(say("Its review does not belong to its hand."))
    turns = sitting.first_turn, len(sitting.game.history)
    return LookBack(seat, None if turn is None else whole_number(turn, _TURN, *turns))


def _in_match(
    sitting: Sitting, rounds: int | None, hands_played: int, chips: list[int], wins: list[int]
) -> Sitting:
    setup, first = replace(sitting.setup, rounds=rounds), sitting.games[0]
    match = replace(
        Match.start(setup.players, setup.seed, setup.rules, rounds=rounds, chips=setup.chips),
        dealer=first.dealer,
        pot=first.carried,
        hands_played=whole_number(hands_played, say("The number of hands")),
        chips=tuple(whole_number(chips[seat], _CHIPS) for seat in range(setup.players)),
        wins=tuple(
            whole_number(wins[seat], say("Wins", context="number that is wrong"))
            for seat in range(setup.players)
        ),
    )
    if match.deal() != first:
        raise FanTanError(say("Its hand does not belong to its match."))
    return replace(sitting, setup=setup, match=match)
