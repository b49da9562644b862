"""What the table asks before it throws moves away. None means that nothing would be lost."""

from dataclasses import dataclass

from fantan.locale.message import Message, Wording, say
from fantan.table.sitting import Sitting

_KEEP_PLAYING = say("Keep playing")


@dataclass(frozen=True)
class Caution:
    title: str
    text: Message
    yes: str
    no: str = _KEEP_PLAYING


def before_replay(sitting: Sitting) -> Caution | None:
    if sitting.game.is_over or sitting.last_own_turn is None:
        return None
    text = say("All the moves so far in this hand will be lost. You get the same cards again.")
    return Caution(say("Start this hand again?"), text, yes=say("Start again"))


def before_leaving_practice(sitting: Sitting) -> Caution | None:
    moves, result = sitting.game.history, sitting.result
    if not result or sitting.game.is_over or result.history[: len(moves)] == moves:
        return None
    text = say("The new moves that you tried will be lost. Your first result stays.")
    return Caution(say("Stop this practice?"), text, yes=say("Stop it"))


def before_new_game(own: Sitting) -> Caution | None:
    has_sheet = bool(own.total and own.total.sheet)
    if not (own.is_under_way or has_sheet):
        return None
    if not own.is_under_way:
        text = say("Your score sheet will be lost.")
    elif own.match:
        text = say("Your match is not over. Its scores and the hand that you are on will be lost.")
    elif has_sheet:
        text = say("Your hand is not over. It will be lost, and so will the score sheet.")
    elif own.has_total:
        text = say("Your hand is not over. It will be lost, and everyone's chips will start again.")
    else:
        text = say("Your hand is not over. Its cards and moves will be lost.")
    return Caution(
        say("Start a new game?"), text, yes=say("Start a new game"), no=say("Keep my game")
    )


def before_closing_saved_hand(opened: Sitting) -> Caution | None:
    """Only one game can wait, and that is the player's own."""
    if not opened.is_under_way:
        return None
    text = say("It is not over. Any moves that you made since you opened it will be lost.")
    return Caution(say("Close this saved hand?"), text, yes=say("Close it"), no=say("Keep it open"))


def before_undo(sitting: Sitting, asker: int | None) -> Caution | None:
    """`asker` is None at a hand-over, where anyone may be holding the device."""
    turn = sitting.last_own_turn
    if turn is None or (move := sitting.game.history[turn]).seat == asker:
        return None
    name = sitting.setup.names[move.seat]
    if move.card:
        text = Wording("{name} played {card}. Undo takes it back, and {name} goes again.")
    else:
        text = Wording("{name} passed. Undo takes that back, and {name} goes again.")
    title = say("Take back {name}’s move?", name=name)
    return Caution(title, text(name=name, card=move.card), yes=say("Take it back"))
