"""What table.js draws during a hand, and the buttons at its end."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from fantan.coach.clues import EARLIER
from fantan.coach.reading import Reading
from fantan.engine.cards import Card
from fantan.engine.game import Game
from fantan.locale.message import Message, say
from fantan.table import coaching, words
from fantan.table.actions import hint_has_why, offered
from fantan.table.menu import level_word
from fantan.table.offers import Action, Actions
from fantan.table.own_bots import OWN_BOTS
from fantan.table.prompt import said_at
from fantan.table.table import Table
from fantan.table.talk import Talk, verdict
from fantan.ui.board.board import (
    BoardState,
    ButtonState,
    NoteState,
    button,
    initials,
    layout_state,
    seats_state,
    sorted_hand,
)
from fantan.ui.pictures.charts import options_chart
from fantan.ui.table.end import hand_end
from fantan.ui.table.frames import TableFrame
from fantan.ui.table.score_sheet import score_sheet
from fantan.ui.why.showing import SHOW_WHY

_Labels = dict[Action, str]
_UNDO, _TO_THE_RESULT = say("Undo"), say("Back to the result")
TELL_ME_MORE = say("Tell me more")
_SKIP = button("skip", say("Skip to the end"))  # table.js answers it by itself


class LogLine(TypedDict):
    text: Message
    verdict: Talk | None


def table_board(
    table: Table, game: Game, said: Talk, buttons: Sequence[ButtonState], seat: int | None = None
) -> BoardState:
    """The board from the table's seat, or with `seat` from that one's and uncovered."""
    sitting, view = table.sitting, game.view(table.seat if seat is None else seat)
    chips = None
    if game.rules.uses_chips and not sitting.has_made_up_cards:
        chips = [had + net for had, net in zip(sitting.stacks, game.net_chips, strict=True)]
    hand = sorted_hand(view) if seat is not None or not table.is_covered else ()
    fitting = view.next_cards if table.options.show_playable and not table.turn.doubt else ()
    board: BoardState = {
        "layout": layout_state(view.layout, table.options.look, fitting),
        "hand": [{"card": c, "playable": c in fitting and c in view.legal_cards} for c in hand],
        "seats": seats_state(view, table.names, chips),
        "pot": view.pot if view.rules.uses_chips else None,
        "moves": len(view.history),
        "last": view.history[-1] if view.history else None,
        "coach": replace(said, lesson="") if table.is_brief else said,
        "buttons": list(buttons),
    }
    for shown in board["seats"]:
        shown["about"] = shown["about"] or _about(table, shown["seat"])
        if sitting.has_made_up_cards and game.is_settled:  # who is caught depends on those cards
            shown["about"] = ""
        shown["face"] = sitting.setup.faces[shown["seat"]]
    return board


def _about(table: Table, seat: int) -> str:
    setup = table.sitting.setup
    player = setup.seats[seat]
    if table.has_given_up_on(seat):
        return say("stand-in")
    if player in OWN_BOTS:
        return say("your bot") if player in setup.functions else say("stand-in")
    return level_word(player)


def bots_frames(before: Table, after: Table) -> list[TableFrame]:
    """The moments before the table next waits for a person."""
    games = after.sitting.games[len(before.sitting.games) - 1 : None if after.game.is_over else -1]
    return [_passing_frame(after, game, said_at(before)) for game in games]


def last_move_frame(table: Table) -> TableFrame:
    """A person's card lands before the result covers it."""
    said = Talk(words.move_text(table.sitting.games[-2], table.game, table.names))
    return _passing_frame(table, table.game, said)


def _passing_frame(table: Table, game: Game, said: Talk) -> TableFrame:
    said = said if said.text else replace(said, text=say("The others are playing."))
    buttons = [] if table.is_covered else _turn_buttons(table, live=frozenset())
    people = table.sitting.setup.people
    is_ended_by_a_person = game.is_over and game.turn in people
    if not (is_ended_by_a_person or any(game.hands[seat] for seat in people)):
        buttons = [_SKIP]
    frame: TableFrame = {"board": table_board(table, game, said, buttons), "passing": True}
    return _with_sheet(frame, table)


def live_frame(table: Table) -> TableFrame:
    """The table as it waits for a person."""
    return _with_sheet(_waiting_frame(table), table)


def _with_sheet(frame: TableFrame, table: Table) -> TableFrame:
    """A hand that is still being shown must not be on it yet."""
    sheet = score_sheet(table.sitting, "end" in frame or table.sitting.is_practice)
    return {**frame, "sheet": sheet} if sheet else frame


def _waiting_frame(table: Table) -> TableFrame:
    game, said = table.game, said_at(table)
    if game.is_over:
        board = table_board(table, game, said, _end_buttons(table))
        return {"board": board, "end": hand_end(table.sitting, has_copy=not table.is_brief)}
    if table.turn.fault:
        return {"board": table_board(table, game, said, _fault_buttons(table))}
    if table.sitting.waits_for_bot:
        return _passing_frame(table, game, said)
    if doubt := table.turn.doubt:
        return {"board": _doubt_board(table, doubt.card, said)}
    if table.is_covered:
        board = table_board(table, game, said, _buttons(table, {"undo": _UNDO}, offered(table)))
        return {"board": board, "handOver": table.names[game.turn]}
    board = table_board(table, game, said, _turn_buttons(table, offered(table)))
    frame: TableFrame = {"board": board}
    if table.turn.hint and hint_has_why(table):
        frame["chart"] = options_chart(table.turn.hint)
    if table.shows_clues and table.has_coach:
        clues = coaching.clues(table)
        board["layout"]["look"] = "spread"  # piles have no place for a hidden card
        board["notes"] = _notes(clues, table.names)
        frame["clues"] = [{"text": c.text, "sure": c.certain, "tag": _tag(c)} for c in clues]
    return frame


def _doubt_board(table: Table, card: Card | None, said: Talk) -> BoardState:
    """The card lies on the table, but nothing follows from it until its player keeps it there."""
    game = table.game
    if card:
        moved = game.play(card)
        game = replace(game, hands=moved.hands, layout=moved.layout, history=moved.history)
    labels: _Labels = {
        "think_again": say("Think again"),
        "show_me": say("Show me"),
        "keep_it": say("Play it anyway") if card else say("Pass anyway"),
    }
    return table_board(table, game, said, _offered_buttons(table, labels))


def _buttons(table: Table, labels: _Labels, live: Actions) -> list[ButtonState]:
    """A button for each action that this kind of table has. Only the `live` ones can be pressed."""
    allowed = (action for action in labels if action in table.allows)
    return [button(action, labels[action], enabled=action in live) for action in allowed]


def _offered_buttons(table: Table, labels: _Labels) -> list[ButtonState]:
    """A button for each action that is offered now. The first is the big one."""
    live = filter(offered(table).__contains__, labels)
    return [button(action, labels[action], primary=not at) for at, action in enumerate(live)]


def _turn_buttons(table: Table, live: Actions) -> list[ButtonState]:
    labels: _Labels = {"pass": say("Pass", context="button")}
    if table.has_coach and table.is_brief:
        labels["hint"] = say("Hint")
        if table.turn.hint:
            labels["tell_me_more"] = TELL_ME_MORE
    elif table.has_coach:
        next_step = say("Show the card") if table.turn.is_nudged else say("Hint")
        labels["hint"] = SHOW_WHY if hint_has_why(table) and table.is_on_turn else next_step
        labels["who_has_what"] = say("Who has what?")
    labels["undo"] = _UNDO
    if table.sitting.is_practice:
        labels["result"] = _TO_THE_RESULT
    buttons = {each["action"]: each for each in _buttons(table, labels, live)}
    must_pass = "pass" in live and not table.view.legal_cards
    buttons["pass"]["primary"] = must_pass and table.options.show_playable
    if "who_has_what" in buttons:
        buttons["who_has_what"]["pressed"] = table.shows_clues
    return list(buttons.values())


def _fault_buttons(table: Table) -> list[ButtonState]:
    labels: _Labels = {"stand_in": say("Play a card for it"), "ask_again": say("Ask it again")}
    return _offered_buttons(table, {**labels, "undo": _UNDO})


def _end_buttons(table: Table) -> list[ButtonState]:
    sitting = table.sitting
    ways_on: _Labels = {
        "next_hand": say("Next hand"),
        "own_game": say("Back to my game"),
        "leave": table.way_out,
        "deal_again": say("New match") if sitting.match else say("Deal again"),
    }
    replay = say("Replay this position") if sitting.is_from_position else say("Replay this deal")
    others: _Labels = {
        "review": say("Review", context="button"),
        "replay": replay,
        "result": _TO_THE_RESULT,
        "first_deal": say("Back to the first deal"),
    }
    plain = (each | {"primary": False} for each in _offered_buttons(table, others))
    return [*_offered_buttons(table, ways_on)[:1], *plain]


def log_lines(table: Table) -> list[LogLine]:
    verdicts = {turn: verdict(grade) for turn, grade in coaching.grades_so_far(table).items()}
    lines = enumerate(words.move_log(table.sitting))
    return [{"text": text, "verdict": verdicts.get(turn)} for turn, text in lines]


def _tag(clue: Reading) -> str:
    if clue.turn == EARLIER:  # it came with the position, so it has no move in the log
        return say("Certain · earlier") if clue.certain else say("Guess · earlier")
    if clue.certain:
        return say("Certain · move {turn}", turn=clue.turn + 1)
    return say("Guess · move {turn}", turn=clue.turn + 1)


def _notes(readings: Sequence[Reading], names: Sequence[str]) -> dict[str, NoteState]:
    """For each card with a clue, who has it or else who has not. What is certain comes first."""
    short = initials(names)
    by_card: dict[Card, list[Reading]] = {}
    for clue in sorted(readings, key=lambda clue: (not clue.holds, not clue.certain)):
        for card in clue.cards:
            by_card.setdefault(card, []).append(clue)
    notes: dict[str, NoteState] = {}
    for card, clues in by_card.items():
        first = clues[0]
        alike = (c for c in clues if (c.holds, c.certain) == (first.holds, first.certain))
        who = "".join(short[clue.seat] for clue in alike)
        text = ("" if first.holds else "✕") + who + ("" if first.certain else "?")
        holder = first.seat if first.holds else None
        notes[str(card)] = {"text": text, "sure": first.certain, "seat": holder}
    return notes
