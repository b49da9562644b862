"""What table.js draws during a hand and at its end."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from fantan.coach.reading import Reading
from fantan.engine.cards import Card
from fantan.engine.game import Game
from fantan.engine.match import Match
from fantan.locale.message import Message, say
from fantan.locale.phrases import Spelled
from fantan.table import words
from fantan.table.host import Host
from fantan.table.menu import level_word
from fantan.table.own_bots import OWN_BOTS
from fantan.table.saved_hand import write_saved_hand
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting
from fantan.table.talk import Talk, bot_fault
from fantan.table.tally import Tally
from fantan.table.usher import Usher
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
from fantan.ui.table.frames import HandEnd, ResultRow, TableFrame
from fantan.ui.why.showing import SHOW_WHY


class LogLine(TypedDict):
    text: Message
    verdict: Talk | None


def table_board(
    host: Host, game: Game, talk: Talk, buttons: Sequence[ButtonState], seat: int | None = None
) -> BoardState:
    """The board from the host's seat, or with `seat` from that one's and uncovered."""
    sitting, view = host.sitting, game.view(host.seat if seat is None else seat)
    chips = None
    if game.rules.uses_chips:
        chips = [had + net for had, net in zip(sitting.stacks, game.net_chips, strict=True)]
    hand = sorted_hand(view) if seat is not None or not host.is_covered else ()
    fitting = view.next_cards if host.options.show_playable and not host.doubt else ()
    board: BoardState = {
        "layout": layout_state(view.layout, host.options.look, fitting),
        "hand": [{"card": c, "playable": c in fitting and c in view.legal_cards} for c in hand],
        "seats": seats_state(view, sitting.setup.names, chips),
        "pot": view.pot if view.rules.uses_chips else None,
        "moves": len(view.history),
        "last": view.history[-1] if view.history else None,
        "coach": talk,
        "buttons": list(buttons),
    }
    for shown in board["seats"]:
        shown["about"] = shown["about"] or _about(sitting.setup, shown["seat"])
        shown["face"] = sitting.setup.face(shown["seat"])
    return board


def _about(setup: Setup, seat: int) -> str:
    player = setup.seats[seat]
    if player in OWN_BOTS:
        return say("your bot") if player in setup.functions else say("stand-in")
    return "" if setup.face(seat) else level_word(player)


def passing_frame(host: Host, game: Game, talk: Talk) -> TableFrame:
    """A moment on the way to the next decision."""
    talk = talk if talk.text else replace(talk, text=say("The others are playing."))
    buttons = [] if host.is_covered else _turn_buttons(host, live=False)
    return {"board": table_board(host, game, talk, buttons), "passing": True}


def live_frame(usher: Usher) -> TableFrame:
    """The table as it waits for a person."""
    host, game = usher.host, usher.host.sitting.game
    if game.is_over:
        board = table_board(host, game, host.talk, _end_buttons(usher))
        return {"board": board, "end": _end(host.sitting)}
    if host.fault:
        return _fault_frame(host, host.fault)
    if host.sitting.waits_for_bot:
        return passing_frame(host, game, host.talk)
    if host.doubt:
        return _doubt_frame(host, host.doubt.card)
    if host.is_covered:
        undo = [button("undo", say("Undo"), enabled=host.can_undo)] if host.allows_undo else []
        board = table_board(host, game, host.talk, undo)
        return {"board": board, "handOver": host.sitting.setup.names[game.turn]}
    board = table_board(host, game, host.talk, _turn_buttons(host, live=True))
    frame: TableFrame = {"board": board}
    if host.hint and len(host.hint.options) > 1:
        frame["chart"] = options_chart(host.hint)
    if (readings := host.readings()) is not None:
        board["layout"]["look"] = "spread"  # piles have no place for a hidden card
        board["notes"] = _notes(readings, host.sitting.setup.names)
        frame["clues"] = [{"text": c.text, "sure": c.certain, "turn": c.turn + 1} for c in readings]
    return frame


def _fault_frame(host: Host, fault: Message) -> TableFrame:
    game = host.sitting.game
    choices = [
        button("stand_in", say("Play a card for it"), primary=True),
        button("ask_again", say("Ask it again")),
    ]
    if host.can_undo:
        choices.append(button("undo", say("Undo")))
    said = bot_fault(host.sitting.setup.names[game.turn], fault)
    return {"board": table_board(host, game, said, choices)}


def _doubt_frame(host: Host, card: Card | None) -> TableFrame:
    """The card lies on the table, but nothing follows from it until its player keeps it there."""
    game = host.sitting.game
    if card:
        moved = game.play(card)
        game = replace(game, hands=moved.hands, layout=moved.layout, history=moved.history)
    choices = [
        button("think_again", say("Think again"), primary=True),
        button("show_me", say("Show me")),
        # Not just "Keep it": when the coach says to keep a card, it means in the hand.
        button("keep_it", say("Keep it on the table") if card else say("Pass anyway")),
    ]
    return {"board": table_board(host, game, host.talk, choices)}


def _turn_buttons(host: Host, live: bool) -> list[ButtonState]:
    must_pass = live and host.options.show_playable and not host.view.legal_cards
    buttons = [button("pass", say("Pass", context="button"), primary=must_pass, enabled=live)]
    if host.has_coach:
        label = (
            SHOW_WHY if host.has_why else say("Show the card") if host.is_nudged else say("Hint")
        )
        buttons += [
            button("hint", label, enabled=live and (host.has_why or not host.hint)),
            button("who_has_what", say("Who has what?"), enabled=live)
            | {"pressed": host.is_reading},
        ]
    if host.allows_undo:
        buttons.append(button("undo", say("Undo"), enabled=live and host.can_undo))
    if host.sitting.is_practice:
        buttons.append(button("result", say("Back to the result"), enabled=live))
    return buttons


def _end_buttons(usher: Usher) -> list[ButtonState]:
    sitting, buttons = usher.host.sitting, []
    if not sitting.is_finished:
        buttons.append(button("next_hand", say("Next hand"), primary=True))
    elif usher.waiting:
        buttons.append(button("own_game", say("Back to my game"), primary=True))
    elif usher.then:
        buttons.append(button("then", usher.then[0], primary=True))
    elif not usher.fixed:
        label = say("New match") if sitting.match else say("Deal again")
        buttons.append(button("next_hand", label, primary=True))
    buttons.append(button("review", say("Review", context="button")))
    if not usher.fixed:
        label = say("Replay this position") if sitting.is_from_position else say("Replay this deal")
        buttons.append(button("replay", label))
    if sitting.is_practice:
        buttons.append(button("result", say("Back to the result")))
    if usher.can_deal_as_asked:
        buttons.append(button("first_deal", say("Back to the first deal")))
    return buttons


def log_lines(host: Host) -> list[LogLine]:
    verdicts, lines = host.verdicts, enumerate(words.move_log(host.sitting))
    return [{"text": text, "verdict": verdicts.get(turn)} for turn, text in lines]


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


def _end(sitting: Sitting) -> HandEnd:
    """Only now do the hidden cards go to the page."""
    game, setup = sitting.game, sitting.setup
    # After a practice, these two count another ending.
    standings, total = (None, None) if sitting.is_practice else (sitting.standings, sitting.total)
    title, winners = words.result_title(game, setup), {game.winner}
    if standings and standings.is_over:
        title, winners = words.match_title(standings, setup), set(standings.leaders)
    uses_chips = game.rules.uses_chips
    heading, totals, leaders = _totals(standings or total, uses_chips)
    rows: list[ResultRow] = [
        {
            "seat": seat,
            "name": name,
            "face": setup.face(seat),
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
        "code": sitting.code,
        "record": write_saved_hand(sitting),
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
