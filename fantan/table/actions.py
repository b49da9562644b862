"""Which actions a table offers at the moment, and what each of them does to it.

The page is sent `offered`, and `answer` refuses anything else, so the two cannot disagree.
"""

from base64 import b64decode
from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from fantan.coach.why.imagined import Imagined
from fantan.engine import notation
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.progress.saved import ReviewPlace
from fantan.progress.table_options import Options
from fantan.table import cautions, coaching, moves
from fantan.table.cautions import Caution
from fantan.table.form import read_form
from fantan.table.offers import Action, Actions
from fantan.table.opponents import seated_for
from fantan.table.saved_hand import read_saved_hand
from fantan.table.setup import Setup, read_deal_code
from fantan.table.sitting import Sitting
from fantan.table.table import Asking, Table

_Tap = Mapping[str, Any]


def offered(table: Table) -> Actions:
    """Those that its kind allows, less those that have to wait for their moment."""
    sitting, turn, is_over = table.sitting, table.turn, table.game.is_over
    can_move = table.is_on_turn or turn.doubt
    can_ask = table.is_on_turn and table.has_coach
    first_seed = table.first_deal.seed if table.first_deal else None
    is_possible: dict[Action, object] = {
        "card": can_move,
        "pass": can_move,
        "show_cards": table.is_covered and not (is_over or sitting.waits_for_bot),
        "ask_again": turn.fault and not table.has_given_up_on(table.game.turn),
        "stand_in": turn.fault,
        "hint": can_ask and (not turn.hint or hint_has_why(table)),
        "who_has_what": can_ask and not table.is_brief,
        "tell_me_more": table.is_brief,
        "think_again": turn.doubt,
        "show_me": turn.doubt,
        "keep_it": turn.doubt,
        "undo": table.turn_to_undo is not None and not is_over,
        "result": sitting.is_practice,
        "review": is_over,
        "step": table.review,
        "summary": table.review,
        "retry": table.review,
        "close_review": table.review,
        "why": has_why_in_review(table) and coaching.choice_in_review(table),
        "next_hand": is_over and not sitting.is_finished,
        "deal_again": is_over and sitting.is_finished,
        "leave": table.way_out and sitting.is_finished,
        "own_game": table.waiting,
        # Running `play(seed=...)` again is like a reload, so that seed needs a way back.
        "first_deal": table.own.is_finished and first_seed not in (None, table.own.setup.seed),
        "yes": table.asking,
        "no": table.asking,
    }
    return frozenset(action for action in table.allows if is_possible.get(action, True))


def offered_options(table: Table) -> dict[str, str | bool]:
    """The options that can be changed here, as they stand."""
    has_switch = {"coach": "hint" in table.allows}
    has_switch |= dict.fromkeys(["tutor", "taught_only"], table.has_coach)
    has_switch["plays_forced"] = not table.is_shared
    has_switch["taught_only"] &= not table.is_brief
    has_switch["tell_me_more"] = table.is_beginner
    options = asdict(table.options) | {"tell_me_more": table.wants_more}
    return {name: value for name, value in options.items() if has_switch.get(name, True)}


def changed_options(table: Table, name: str, value: object) -> Options:
    if name not in offered_options(table):
        raise FanTanError(f"This table has no option {quote(name)}.")
    return table.options.changed(name, value)


def hint_has_why(table: Table) -> bool:
    """Whether the hint has shown its card, and there is another to set it against."""
    hint = table.turn.hint
    return hint is not None and len(hint.options) > 1 and not table.is_brief


def has_why_in_review(table: Table) -> bool:
    return "why" in table.allows and table.has_coach_afterwards and not table.is_brief


def imagined_for(table: Table, action: str) -> Imagined | None:
    """The deal to show, if this tap is on Show me why. In play that is the third tap on Hint."""
    if action not in offered(table):
        return None
    if action == "hint" and hint_has_why(table):
        held_up = next(filter(None, reversed(table.turn.doubted)), None)
        return coaching.imagined(table, table.view, held_up)
    if action == "why" and (choice := coaching.choice_in_review(table)):
        return coaching.imagined(table, choice.view, choice.grade.card)
    return None


def answer(table: Table, action: str, tap: _Tap) -> Table:
    """The table after a tap. Any tap closes the question that was open."""
    if action not in offered(table):
        raise FanTanError(f"The table cannot do {quote(action)} now.")
    sitting, doubt, review, asking = table.sitting, table.turn.doubt, table.review, table.asking
    table = replace(table, asking=None)
    match action:
        # During a hand
        case "card":
            return moves.play(table, notation.card(tap["card"]))
        case "pass":
            return moves.play(table, None)
        case "show_cards":
            return moves.show_cards(table)
        case "ask_again":
            return table.with_turn(fault=None)
        case "stand_in":
            return moves.let_stand_in_play(table)
        case "hint":
            return moves.hint(table)
        case "who_has_what":
            return replace(table, shows_clues=not table.shows_clues)
        case "think_again" if doubt:
            return moves.think_again(table, doubt)
        case "show_me":
            return moves.hint(table.with_turn(doubt=None, is_nudged=True))
        case "keep_it" if doubt:
            return moves.keep_it(table, doubt)

        # In the review
        case "review":
            return replace(table, review=ReviewPlace(seat=_reviewer(table, tap)))
        case "step" if review:
            turn = _turn(sitting, tap.get("turn", sitting.first_turn))
            return replace(table, review=replace(review, turn=turn))
        case "summary" if review:
            return replace(table, review=replace(review, turn=None))
        case "close_review":
            return replace(table, review=None)

        # To another turn of this hand
        case "undo":
            asker = None if table.is_covered else table.seat
            return _ask(table, cautions.before_undo(sitting, asker), moves.undo)
        case "replay":
            return _go_to(table, sitting.back_to(0), cautions.before_replay(sitting))
        case "retry" if review:
            return _go_to(table, sitting.back_to(_turn(sitting, tap.get("turn", review.turn))))
        case "result":
            caution = cautions.before_leaving_practice(sitting)
            return _go_to(table, sitting.back_to_result(), caution)

        # To another hand
        case "next_hand" | "deal_again":
            return _go_to(table, sitting.next_hand(table.next_setup))
        case "set_up" | "close_set_up":
            return replace(table, is_setting_up=action == "set_up")
        case "deal":
            return new_game(table, read_form(tap, sitting.setup.own_bots))
        case "first_deal" if table.first_deal:
            return _deal(table, table.first_deal)
        case "load":
            saved = read_saved_hand(b64decode(tap["file"]) if "file" in tap else tap["text"])
            return _swap(table, saved.with_own_bots(sitting.setup.own_bots), waiting=table.own)
        case "own_game":
            return _swap(table, table.own, waiting=None)

        case "yes" if asking:
            return asking.if_yes(table)
        case "no":
            return table
    # Options and Tell me more change the progress, and the rest change what the page shows.
    raise AssertionError(f"The widget answers {action}.")


def new_game(table: Table, setup: Setup) -> Table:
    return _deal(table, seated_for(table.score, setup))


def deal_by_code(table: Table, code: str) -> Table:
    """For a code that was typed on another page. The seats stay, if it has room for them."""
    setup = table.own.setup
    has_room = setup.people[-1] < read_deal_code(code)[0]
    return _deal(table, (setup if has_room else Setup()).with_code(code))


def _ask(table: Table, caution: Caution | None, act: Callable[[Table], Table]) -> Table:
    """Acts at once, unless moves would be lost."""
    return replace(table, asking=Asking(caution, act)) if caution else act(table)


def _go_to(table: Table, sitting: Sitting, caution: Caution | None = None) -> Table:
    return _ask(table, caution, partial(_showing, sitting, table.waiting))


def _deal(table: Table, setup: Setup) -> Table:
    caution = cautions.before_new_game(table.own)
    return _ask(table, caution, partial(_showing, Sitting.start(setup), None))


def _swap(table: Table, sitting: Sitting, waiting: Sitting | None) -> Table:
    """Opens or closes a saved hand. Even a game that was only just dealt waits behind one."""
    caution = cautions.before_closing_saved_hand(table.sitting) if table.waiting else None
    return _ask(table, caution, partial(_showing, sitting, waiting))


def _showing(sitting: Sitting, waiting: Sitting | None, table: Table) -> Table:
    return moves.take_up(replace(table, waiting=waiting, review=None, is_setting_up=False), sitting)


def _reviewer(table: Table, tap: _Tap) -> int:
    seat = whole_number(tap.get("seat", table.seat), "A seat")
    if seat not in table.sitting.setup.people:
        raise FanTanError("A review is for a person, and no person has that seat.")
    return seat


def _turn(sitting: Sitting, turn: object) -> int:
    return whole_number(turn, "A turn", sitting.first_turn, len(sitting.game.history))
