"""What real-game.js draws of a `RealGame`, with every word on it."""

from typing import TypedDict

from fantan.engine.view import Move, View
from fantan.locale.message import NOTHING, Message, say
from fantan.locale.phrases import sentences
from fantan.table.cast import NAMES, YOU
from fantan.table.talk import Talk
from fantan.ui.ask.real_game import RealGame
from fantan.ui.board.board import ButtonState, SeatState, button, seats_state
from fantan.ui.editor.deck import DeckState, deck_state
from fantan.ui.editor.state import EditorState, editor_state

_WORDS = {
    "typing": "Type the turns instead",
    "box": "The next turns, like 7s 8s pass 6s",
    "add": "Add",
}


class SeatChoice(TypedDict):
    action: str
    label: str
    seats: dict[str, str]
    seat: int


class TurnsState(TypedDict):
    seats: list[SeatState]
    deck: DeckState
    isRefused: bool
    untaken: str
    logTitle: str
    log: list[Message]
    words: dict[str, str]


class RealGameState(TypedDict):
    editor: EditorState | None
    choices: list[SeatChoice]
    turns: TurnsState | None
    coach: Talk | None
    buttons: list[ButtonState]
    tools: list[ButtonState]


def real_game_state(game: RealGame) -> RealGameState:
    coach, buttons = _dock(game)
    tools = [button("new", "Start a new game")] if game.moves or game.has_begun else []
    if game.has_begun:
        tools.insert(0, button("change", "Change my hand or the rules"))
    done = "Back to the turns" if game.moves else "Start the game"
    return {
        "editor": None if game.has_begun else editor_state(game.editor, done, _prompt(game)),
        "choices": _choices(game),
        "turns": _turns(game) if game.has_begun else None,
        "coach": coach,
        "buttons": buttons,
        "tools": [] if game.asks_to_clear else tools,
    }


def _prompt(game: RealGame) -> str:
    return f"Tap each card that you were dealt. Cards so far: {len(game.editor.draft.hand)}."


def _choices(game: RealGame) -> list[SeatChoice]:
    followed = game.followed
    last = followed.players - 1
    seats = {str(seat): f"{NAMES[seat]}, {seat} seats to your left" for seat in range(2, last)}
    seats |= {"0": NAMES[YOU], "1": f"{NAMES[1]}, on your left"}
    seats[str(last)] = f"{NAMES[last]}, on your right"
    return [
        {"action": "first", "label": "Who went first?", "seats": seats, "seat": followed.first},
        {"action": "dealer", "label": "Who dealt?", "seats": seats, "seat": followed.dealer},
    ]


def _turns(game: RealGame) -> TurnsState:
    view = game.followed.view
    hidden = [card for card in view.next_cards if card not in view.hand and not view.is_over]
    seats = seats_state(view, NAMES, None)
    return {
        # Who is caught at the very end would depend on the made-up cards.
        "seats": [seat | {"about": ""} for seat in seats] if view.is_over else seats,
        "deck": deck_state(
            view.layout, view.hand, None, view.legal_cards if view.turn == YOU else hidden
        ),
        "isRefused": bool(game.refusal),
        "untaken": game.untaken,
        "logTitle": f"Turns so far ({len(view.history)})",
        "log": list(map(_told, view.history)),
        "words": _WORDS,
    }


def _dock(game: RealGame) -> tuple[Talk | None, list[ButtonState]]:
    if game.asks_to_clear:
        question = Talk(
            say("Start a new game? Your hand and all the turns will be cleared."), "bad"
        )
        return question, [button("keep", "Keep this game", primary=True), button("new", "Clear it")]
    if not game.has_begun:
        return None, []
    view, undo = game.followed.view, button("undo", "Undo", enabled=bool(game.moves))
    onward = button("review", "See the review", primary=True)
    buttons = [onward if view.is_over else button("pass", "Pass"), undo]
    if game.doubted:
        advice = say(
            "If an earlier turn is wrong, tap Undo. "
            "If somebody did pass with a card that fitted, tap It really happened."
        )
        buttons.append(button("anyway", "It really happened"))
        return Talk(sentences(game.refusal, advice), "bad"), buttons
    if game.refusal:
        return Talk(game.refusal, "bad"), buttons
    return _news(view), buttons


def _news(view: View) -> Talk:
    last = _told(view.history[-1]) if view.history else NOTHING
    if view.is_over:
        title = "Nobody wins." if view.winner is None else f"{NAMES[view.winner]} wins!"
        title = "You win!" if view.winner == YOU else title
        return Talk(sentences(last, "Now let us look at your choices."), "good", title)
    if view.turn == YOU:
        return Talk(sentences(last, "Tap the card that you play, or Pass."), title="Your turn")
    name = NAMES[view.turn]
    prompt = say("Tap the card that {name} plays, or Pass.", name=name)
    return Talk(sentences(last, prompt), title=f"{name}’s turn")


def _told(move: Move) -> Message:
    if move.seat == YOU:
        return say("You played {card}." if move.card else "You passed.", card=move.card)
    text = "{name} played {card}." if move.card else "{name} passed."
    return say(text, name=NAMES[move.seat], card=move.card)
