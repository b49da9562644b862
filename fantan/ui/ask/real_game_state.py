"""What real-game.js draws of a `RealGame`, with every word on it."""

from typing import TypedDict

from fantan.engine.game import Game
from fantan.engine.view import Move
from fantan.locale.message import NOTHING, Message, say
from fantan.locale.phrases import sentences
from fantan.table.cast import NAMES, YOU
from fantan.table.talk import Talk
from fantan.table.words import pips_text, place_text
from fantan.ui.ask.real_game import RealGame
from fantan.ui.board.board import ButtonState, SeatState, button, seats_state
from fantan.ui.editor.deck import DeckState, deck_state
from fantan.ui.editor.state import EditorState, editor_state

_WORDS: dict[str, str] = {
    "typing": say("Type the turns instead"),
    "box": say("The next turns, like 7s 8s pass 6s"),
    "add": say("Add"),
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
    tools = [button("new", say("Start a new game"))] if game.moves or game.has_begun else []
    if game.has_begun:
        tools.insert(0, button("change", say("Change my hand or the rules")))
    done = say("Back to the turns") if game.moves else say("Start the game")
    return {
        "editor": None if game.has_begun else editor_state(game.editor, done, _prompt(game)),
        "choices": _choices(game),
        "turns": _turns(game) if game.has_begun else None,
        "coach": coach,
        "buttons": buttons,
        "tools": [] if game.asks_to_clear else tools,
    }


def _prompt(game: RealGame) -> str:
    held = len(game.editor.draft.hand)
    return say("Tap each card that you were dealt. Cards so far: {number}.", number=held)


def _choices(game: RealGame) -> list[SeatChoice]:
    entered = game.entered
    seats = {str(seat): _seated(seat, entered.players) for seat in range(entered.players)}
    return [
        {
            "action": "first",
            "label": say("Who went first?"),
            "seats": seats,
            "seat": entered.first,
        },
        {"action": "dealer", "label": say("Who dealt?"), "seats": seats, "seat": entered.dealer},
    ]


def _seated(seat: int, players: int) -> str:
    name = NAMES[seat]
    if seat == YOU:
        return name
    if seat == 1:
        return say("{name}, on your left", name=name)
    if seat == players - 1:
        return say("{name}, on your right", name=name)
    return say("{name}, {number} seats to your left", name=name, number=seat)


def _turns(game: RealGame) -> TurnsState:
    view, is_settled = game.entered.view, game.entered.game.is_settled
    hidden = [card for card in view.next_cards if card not in view.hand and not view.is_over]
    seats = seats_state(view, NAMES, None)
    return {
        # Who is caught at the win would depend on the made-up cards.
        "seats": [seat | {"about": ""} for seat in seats] if is_settled else seats,
        "deck": deck_state(
            view.layout, view.hand, None, view.legal_cards if view.turn == YOU else hidden
        ),
        "isRefused": bool(game.refusal),
        "untaken": game.untaken,
        "logTitle": say("Turns so far ({number})", number=len(view.history)),
        "log": list(map(_told, view.history)),
        "words": _WORDS,
    }


def _dock(game: RealGame) -> tuple[Talk | None, list[ButtonState]]:
    if game.asks_to_clear:
        question = Talk(
            say("Start a new game? Your hand and all the turns will be cleared."), "bad"
        )
        return question, [
            button("keep", say("Keep this game"), primary=True),
            button("new", say("Clear it")),
        ]
    if not game.has_begun:
        return None, []
    view, undo = game.entered.view, button("undo", say("Undo"), enabled=bool(game.moves))
    onward = button("review", say("See the review"), primary=True)
    buttons = [onward if view.is_over else button("pass", say("Pass", context="button")), undo]
    if game.doubted:
        advice = say(
            "If an earlier turn is wrong, tap Undo. "
            "If somebody did pass with a card that fitted, tap It really happened."
        )
        buttons.append(button("anyway", say("It really happened")))
        return Talk(sentences(game.refusal, advice), "bad"), buttons
    if game.refusal:
        return Talk(game.refusal, "bad"), buttons
    return _news(game.entered.game), buttons


def _news(game: Game) -> Talk:
    view, last = game.view(YOU), NOTHING
    if view.history:
        move = view.history[-1]
        placed = place_text(game, move.seat, NAMES) if move.seat in view.out else ""
        last = sentences(_told(move), placed)
    if view.is_over:
        pips = pips_text(game, YOU) if view.rules.pip_scoring else ""
        text = sentences(last, pips, say("Now let us look at your choices."))
        return Talk(text, "good", _result(view.winner))
    if view.turn == YOU:
        return Talk(
            sentences(last, say("Tap the card that you play, or Pass.")), title=say("Your turn")
        )
    name = NAMES[view.turn]
    prompt = say("Tap the card that {name} plays, or Pass.", name=name)
    return Talk(sentences(last, prompt), title=say("{name}’s turn", name=name))


def _result(winner: int | None) -> Message:
    if winner is None:
        return say("Nobody wins.")
    return say("You win!") if winner == YOU else say("{name} wins!", name=NAMES[winner])


def _told(move: Move) -> Message:
    if move.seat == YOU:
        return say("You played {card}.", card=move.card) if move.card else say("You passed.")
    if move.card:
        return say("{name} played {card}.", name=NAMES[move.seat], card=move.card)
    return say("{name} passed.", name=NAMES[move.seat])
