"""A position for every sentence that the coach can say, kept in pins.csv.

After adding or rewording a sentence, or tuning the evaluator, this finds those that are missing:

python -m tests.coach.pins
"""

import ast
import csv
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, reduce
from itertools import chain, product
from pathlib import Path
from typing import NamedTuple

import fantan as ft
import fantan.coach
from fantan.coach.advice import advise
from fantan.coach.why.imagined import imagine
from fantan.engine.cards import DECK
from fantan.engine.notation import read_moves
from tests.coach.claims import advice, captions, check, explanations
from tests.coach.facts import NAMES
from tests.positions import play_out

FILE = Path(__file__).with_suffix(".csv")
SEEDS = 100  # for each set of rules and number of players, before the search gives up
_OPTIONS = {"ace-high": "ace_high", "honour": "honour_system", "bars": "hold_back_bars"}
_OPTIONS |= {"pips": "pip_scoring", "places": "play_on"}
_RULES = "family", "play-or-pay", "pennies", "sevens ace-high", "hoyle honour"
_RULES += "play-or-pay honour", "pennies honour bars", "badam-satti", "family places"
_HELD_BACK_FROM = 16  # the turn
_NEVER = "Never said. If no earlier reason always applies first, add a position to MADE_UP."


class MadeUp(NamedTuple):
    """A position for a sentence that real hands seldom bring up. Seat 0 is on turn."""

    layout: str
    hands: list[str]
    moves: str = ""  # the last few turns, which are played from this layout and these hands
    opponents: str = "blocker"

    def game(self) -> ft.Game:
        moves = read_moves(self.moves)
        game = ft.Game.from_hands(
            self.hands, layout=self.layout, turn=-len(moves) % len(self.hands)
        )
        return reduce(ft.Game.move, moves, game)


MADE_UP = {
    "a telling pass": MadeUp(
        "A♠-10♠ 3♥-Q♥ 3♦-K♦ 3♣-Q♣",
        ["J♠ 2♥", "2♦ K♠ A♥ K♥", "2♣ A♦ A♣ K♣", "Q♠"],
        "2♦ 2♣ pass",
        "random",
    ),
    "all the diamonds": MadeUp(
        "A♠-9♠ A♥-10♥ A♣-Q♣", ["Q♥ K♥ 3♦ 7♦ K♣", "10♠-K♠ J♥ A♦ 2♦", "4♦-6♦ 8♦ 9♦", "10♦-K♦"]
    ),
}


class Pin(NamedTuple):
    hand: str  # a key of `MADE_UP`, or the rules, players and seed of a hand between blockers
    turn: int = 0
    asked: str = "hint"  # or "why", for the captions of Show me why


@cache
def timeline(hand: str) -> list[ft.Game]:
    """With "honour" among the rules, one player holds back once."""
    if hand in MADE_UP:
        return [MADE_UP[hand].game()]
    name, *options, players, seed = hand.split()
    changed = replace(ft.Rules.named(name), **{_OPTIONS[option]: True for option in options})
    end = play_out(ft.Game.deal(int(players), int(seed), changed))
    if changed.honour_system:
        then = next(game for game in end.timeline()[_HELD_BACK_FROM:] if game.legal_cards)
        end = play_out(then.pass_turn())
    return end.timeline()


def said_at(pin: Pin):
    """Every sentence, checked."""
    game = timeline(pin.hand)[pin.turn]
    opponents = MADE_UP[pin.hand].opponents if pin.hand in MADE_UP else "blocker"
    if pin.asked == "why":
        said = captions(imagine(advise(game.view(), opponents), names=NAMES))
    else:
        said = [*explanations(game, DECK), *([] if game.is_over else advice(game, opponents))]
    return [sentence for each in said for sentence in check(each)]


def every_claim(folder: str = "") -> list[str]:
    """The English of each, read from the coach's source."""
    files = sorted(Path(fantan.coach.__file__).parent.joinpath(folder).rglob("*.py"))
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    calls = (node for node in nodes if isinstance(node, ast.Call))
    return [call.args[0].value for call in calls if getattr(call.func, "id", "") == "Claim"]


def read_pins() -> dict[str, Pin]:
    with FILE.open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return {sentence: Pin(hand, int(turn), asked) for hand, turn, asked, sentence in rows}


def write_pins(pins: dict[str, Pin]) -> None:
    with FILE.open("w", encoding="utf-8", newline="") as file:
        rows = sorted((*pin, sentence) for sentence, pin in pins.items())
        csv.writer(file, lineterminator="\n").writerows([(*Pin._fields, "sentence"), *rows])


def choices() -> Iterator[Pin]:
    dealt = (f"{r} {n} {seed}" for seed, n, r in product(range(SEEDS), (4, 3, 6), _RULES))
    for hand in chain(MADE_UP, dealt):
        turns = (turn for turn, game in enumerate(timeline(hand)) if game.legal_cards[1:])
        yield from (Pin(hand, turn, asked) for turn, asked in product(turns, ("hint", "why")))


def still_good(pins: dict[str, Pin]) -> dict[str, Pin]:
    said = {pin: {sentence.claim.one for sentence in said_at(pin)} for pin in set(pins.values())}
    return {key: pin for key, pin in pins.items() if key in said[pin]}


def find(candidates: Iterable[Pin], found: dict[str, Pin]) -> dict[str, Pin]:
    """Adds each missing claim, with the first of these positions at which it is said."""
    of_why = set(every_claim("why"))
    wanted = {"why": of_why, "hint": set(every_claim()) - of_why}
    for pin in candidates:
        if wanted[pin.asked] - found.keys():
            found = {sentence.claim.one: pin for sentence in said_at(pin)} | found
        if all(keys <= found.keys() for keys in wanted.values()):
            break
    return found


def main() -> None:
    old = read_pins()
    print("Searching. For a sentence that is seldom said, this takes minutes.")
    write_pins(found := find(chain(dict.fromkeys(old.values()), choices()), still_good(old)))
    print(*(f"{pin}: {key}\n" for key, pin in found.items() if key not in old), sep="", end="")
    if never := set(every_claim()) - found.keys():
        sys.exit("\n".join([_NEVER, *never]))


if __name__ == "__main__":
    main()
