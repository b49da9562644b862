"""What editor.js draws of an `Editor`, with every word on it."""

from typing import TypedDict

from fantan.course.ask.editing import SWITCHES, typed_fields
from fantan.course.ask.position import Position
from fantan.engine.cards import Card
from fantan.engine.rules import FAMILY, FEWEST_PLAYERS, MOST_PLAYERS, NAMED
from fantan.locale.message import Message, flat, say
from fantan.table.cast import NAMES
from fantan.table.menu import rules_name
from fantan.table.words import rules_text
from fantan.ui.editor.deck import DeckState, deck_state
from fantan.ui.editor.editor import Destination, Editor, Scope

_WORDS: dict[str, str] = {
    "destinations": say("Where a tapped card goes"),
    "players": say("Players"),
    "clear": say("Clear the cards"),
    "restore": say("Bring mine back"),
    "others": say("The others’ cards and passes"),
    "order": say(
        "They play in this order, from your left. If someone passed, mark each card that "
        "could have gone down then."
    ),
    "passed": say("Passed on"),
    "even": say("Share the cards evenly"),
    "rules": say("Rules"),
    "pip_scoring": say("Cards left in your hand count against you (pips)"),
    "play_on": say("We play on for second and third place"),
    "ace_high": say("The ace is high"),
    "honour_system": say("Players may pass with a card that fits"),
    "pot": say("Chips in the pot"),
    "typing": say("Type the cards instead"),
    "notation": say("Write a card as 7s, 10h, qd or ace of clubs, and a run as 5s-9s."),
    "use": say("Use these cards"),
}
_WHO_IS_OUT = say("If someone is out, give them no cards, and leave them out of the last turns.")
_BOXES = {
    "table": (say("On the table"), say("Empty, or like 5s-9s 7h")),
    "hand": (say("In your hand"), say("Like 4s 8h kd")),
    "moves": (say("Last turns, if they matter"), say("Like 8s pass 6d")),
}


class DestinationState(TypedDict):
    destination: Destination
    label: str
    pressed: bool


class PassState(TypedDict):
    card: Card
    pressed: bool


class OtherState(TypedDict):
    seat: int
    name: str
    count: str
    fewer: str
    more: str
    passLabel: str
    passes: list[PassState]


class OthersState(TypedDict):
    seats: list[OtherState]
    sum: str  # if the counts do not add up
    isEven: bool
    note: str


class SwitchState(TypedDict):
    key: str
    isOn: bool
    isFixed: bool  # by the rule set


class EditedRules(TypedDict):
    title: str
    named: dict[str, str]
    name: str
    about: str
    switches: list[SwitchState]
    pot: int | None


class BoxState(TypedDict):
    name: str
    label: str
    example: str
    text: str


class EditorState(TypedDict):
    words: dict[str, str]
    destinations: list[DestinationState]
    prompt: str
    deck: DeckState
    players: int
    tableSizes: dict[str, str]
    others: OthersState | None
    rules: EditedRules | None
    boxes: list[BoxState]
    canRestore: bool
    done: str
    refusal: Message
    refused: str


def editor_state(editor: Editor, done: str = "", prompt: str = "") -> EditorState:
    """`done` is the label of the last button, if there is one. `prompt` replaces the usual."""
    position, has_table = editor.position, editor.scope.has_table
    sizes = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    return {
        "words": _WORDS,
        "destinations": _destinations(editor) if has_table else [],
        "prompt": prompt or _prompt(editor),
        "deck": deck_state(
            position.layout, position.hand, "table" if editor.lays_cards else "hand"
        ),
        "players": position.players,
        "tableSizes": {str(n): say("one player", "{count} players", count=n) for n in sizes},
        "others": _others(position) if has_table else None,
        "rules": None if editor.scope is Scope.HAND else _rules(position, has_table),
        "boxes": [
            {"name": name, "label": _BOXES[name][0], "example": _BOXES[name][1], "text": text}
            for name, text in typed_fields(position).items()
            if has_table or name == "hand"
        ],
        "canRestore": bool(editor.before and (editor.before.hand or editor.before.layout)),
        "done": done,
        "refusal": editor.refusal,
        "refused": editor.refused,
    }


def _destinations(editor: Editor) -> list[DestinationState]:
    table = say("Table ({number})", number=len(editor.draft.layout))
    hand = say("My hand ({number})", number=len(editor.draft.hand))
    return [
        {"destination": "table", "label": table, "pressed": editor.lays_cards},
        {"destination": "hand", "label": hand, "pressed": not editor.lays_cards},
    ]


def _prompt(editor: Editor) -> str:
    if editor.lays_cards:
        return say("Tap the lowest and highest card down in each suit. Then tap My hand.")
    return say("Tap each card that you hold. To take a card out of your hand, tap it again.")


def _others(position: Position) -> OthersState:
    def other(seat: int) -> OtherState:
        name, count = NAMES[seat], position.hand_sizes[seat]
        return {
            "seat": seat,
            "name": name,
            "count": say("1 card", "{count} cards", count=count),
            "fewer": say("One card fewer for {name}", name=name),
            "more": say("One card more for {name}", name=name),
            "passLabel": say("What {name} passed on", name=name),
            "passes": [
                {"card": card, "pressed": (seat, card) in position.all_passed}
                for card in position.passable
            ],
        }

    held, hidden = sum(position.hand_sizes[1:]), len(position.hidden)
    sums = say("These add up to {held}, but must add up to {hidden}.", held=held, hidden=hidden)
    return {
        "seats": list(map(other, range(1, position.players))),
        "sum": "" if held == hidden else sums,
        "note": _WHO_IS_OUT if position.rules.play_on else "",
        "isEven": not position.given_counts,
    }


def _rules(position: Position, has_pot: bool) -> EditedRules:
    rules = position.rules
    named = NAMED.get(rules.name, FAMILY)
    return {
        "title": say("Rules: {name}", name=rules_name(rules.name)),
        "named": {name: rules_name(name) for name in NAMED},
        "name": rules.name,
        "about": flat(rules_text(named)),
        "switches": [
            {"key": key, "isOn": getattr(rules, key), "isFixed": getattr(named, key)}
            for key in SWITCHES
        ],
        "pot": position.chips_in_pot if has_pot and position.has_pot else None,
    }
