"""A hand as a short text that people can read, mail and load again.

The text is plain ASCII and its line breaks carry no meaning, so it survives being rewrapped,
indented or quoted. It states how many turns it holds, so a lost line cannot go unnoticed.
"""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import groupby

from fantan.engine import notation
from fantan.engine.cards import DECK, Card, Cards, in_order
from fantan.engine.dealing import deal_out
from fantan.engine.errors import FanTanError, quote
from fantan.engine.file_limit import check_size
from fantan.engine.game import Game, as_dealt
from fantan.engine.rules import FAMILY, NAMED, Rules
from fantan.engine.spelling import tidy
from fantan.engine.view import Passed
from fantan.locale.message import say
from fantan.locale.phrases import Grouped

FORMAT = 1
PERSON = "person"  # in a seat, in place of a bot's name
# Only passing on purpose, under the honour system, takes a hand past a few hundred turns.
MOST_TURNS = 5_000
LONGEST_RECORD = 50_000  # characters from the title to the end, which leaves room for those turns

_HEADING = f"Fan Tan hand, format {FORMAT}"
_LETTERS = str.maketrans("♠♥♦♣", "SHDC")
_LINE_ENDS = "\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"
_MAIL_QUOTES = re.compile(r"^[> \t]+", re.MULTILINE)
_TITLE = re.compile(r"fan[\s>]*+tan[\s>]++hand\W++format[\s>]++(\d{1,9})", re.IGNORECASE)
_LABEL = re.compile(
    r"\b(rules|dealer|pot|table|first|(?:seat|passed)\s*\d|moves|end)\s*+(?:\(([^()]*+)\)\s*+)?:",
    re.IGNORECASE,
)
_PLAYER = re.compile(r"[\w-]{1,40}", re.ASCII)
_VALUES: dict[str, object] = {"yes": True, "no": False, "none": None}


@dataclass(frozen=True)
class Record:
    game: Game
    players: tuple[str, ...]  # for each seat, "person" or a bot's name: never anyone's own name


def write_record(game: Game, players: Sequence[str] | None = None) -> str:
    """The hand so far, as text. `players` has "person" or a bot's name for each seat."""
    if not isinstance(game, Game):
        raise FanTanError(f"Give a game, not {quote(repr(game))}.")
    players = players or [PERSON] * game.players
    labels = [str(each) for each in players] if isinstance(players, list | tuple) else []
    if len(labels) != game.players or not all(map(_PLAYER.fullmatch, labels)):
        raise FanTanError('Give one word for each seat, such as "person" or "blocker".')
    start = as_dealt(game)
    seats = enumerate(zip(labels, start.hands, strict=True))
    usual = Game.from_hands(start.hands, game.rules, dealer=game.dealer, layout=start.layout)
    moves = " ".join(str(move.card or "pass") for move in game.history)
    passed = map(start.view().passed_earlier, range(game.players))
    lines = [
        _HEADING,
        f"Rules: {_write_rules(game.rules)}",
        f"Dealer: {game.dealer}",
        f"Pot: {game.carried}" if game.carried else "",
        f"Table: {start.layout.cards}" if start.layout else "",
        f"First: {start.turn}" if start.turn != usual.turn else "",
        *(f"Seat {seat} ({player}): {hand}" for seat, (player, hand) in seats),
        *(f"Passed {seat}: {in_order(cards)}" for seat, cards in enumerate(passed) if cards),
        "Moves:",
        *textwrap.wrap(moves, 60, initial_indent="  ", subsequent_indent="  "),
        f"End: {len(game.history)} turns",
    ]
    return "".join(f"{line}\n" for line in lines if line).translate(_LETTERS)


def _write_rules(rules: Rules) -> str:
    base = NAMED.get(rules.name, FAMILY)
    changes = [
        f"{name}={next((word for word, known in _VALUES.items() if known is value), value)}"
        for name, value in rules.changes_from(base).items()
    ]
    return " ".join([base.name, *changes])


@dataclass(frozen=True)
class _Field:
    line: int
    remark: str
    text: str

    def lines(self) -> Iterable[tuple[int, str]]:
        numbered = enumerate(self.text.split("\n"), self.line)
        return ((line, text) for line, text in numbered if text)


@contextmanager
def _on_line(line: int) -> Iterator[None]:
    try:
        yield
    except FanTanError as error:
        fault = say("Line {line} of the record: {fault}", line=line, fault=str(error))
        raise FanTanError(fault) from None


def read_record(text: str) -> Record:
    """The hand in a record. Text before its title and after its end is ignored."""
    check_size(text)
    fields = _fields(text)
    with _on_line(fields["rules"].line):
        rules = _read_rules(fields["rules"].text)
    seats = [fields[label] for label in sorted(fields) if label.startswith("seat")]
    down, *hands = _read_deal([fields.get("table", _Field(0, "", "")), *seats])
    dealer, first = (_number(fields.get(label), len(seats) - 1) for label in ("dealer", "first"))
    # Lost cards are most likely from the hand that is shortest of its share.
    shares = deal_out(DECK, len(seats), dealer or 0)
    shortest = min(range(len(seats)), key=lambda seat: len(hands[seat]) - len(shares[seat]))
    with _on_line(seats[shortest].line):
        game = Game.from_hands(hands, rules, dealer=dealer, layout=down, turn=first)
    game = replace(game, carried=_number(fields.get("pot")) or 0)
    game = replace(game, passed=_read_passed(fields, game.players))
    game = _after_moves(game, fields["moves"])
    if (turns := _number(fields["end"])) != len(game.history):
        with _on_line(fields["end"].line):
            raise FanTanError(
                say(
                    "There should be {stated} turns, but there are {found}.",
                    stated=turns,
                    found=len(game.history),
                )
            )
    return Record(game, tuple(seat.remark.lower() or PERSON for seat in seats))


def _after_moves(game: Game, field: _Field) -> Game:
    moves: list[tuple[int, Card | None]] = []
    for line, text in field.lines():
        with _on_line(line):
            moves += ((line, card) for card in notation.read_moves(text))
            if len(moves) > MOST_TURNS:
                raise FanTanError(
                    say("There are too many turns. The limit is {most}.", most=Grouped(MOST_TURNS))
                )
    for card, alike in groupby(moves, key=lambda move: move[1]):
        lines = [line for line, _ in alike]
        seats = sum(map(bool, game.hands))
        rounds = len(lines) // seats if card is None else 0
        if rounds > 1:
            game = _repeated(game, _after(game, None, lines[:seats]), rounds)
            lines = lines[rounds * seats :]
        game = _after(game, card, lines)
    return game


def _after(game: Game, card: Card | None, lines: Iterable[int]) -> Game:
    """The game after this move is made once for each of the lines."""
    for line in lines:
        with _on_line(line):
            game = game.move(card)
    return game


def _repeated(before: Game, after: Game, rounds: int) -> Game:
    """Each round in which all pass goes like the first, and to play thousands would take long."""
    return replace(
        after,
        history=before.history + after.history[len(before.history) :] * rounds,
        payments=before.payments + after.payments[len(before.payments) :] * rounds,
        hold_backs=before.hold_backs + after.hold_backs[len(before.hold_backs) :] * rounds,
    )


def _after_title(text: str) -> tuple[int, str]:
    """The title's line, and all that follows the title."""
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    text = text.replace("\u200b", "").replace("\ufeff", "")  # invisible spaces
    if not (title := _TITLE.search(text)):
        raise FanTanError(
            say("This is not a saved hand. One starts {title}.", title=quote(_HEADING))
        )
    if int(title[1]) > FORMAT:
        raise FanTanError(say("This hand was saved by a newer fantan. Update fantan to open it."))
    return text.count("\n", 0, title.end()) + 1, text[title.end() :]


def _fields(whole: str) -> dict[str, _Field]:
    """The text after each label, up to the next one."""
    title_line, rest = _after_title(whole)
    text = _MAIL_QUOTES.sub("", rest[:LONGEST_RECORD])
    fields: dict[str, _Field] = {}
    line, label = title_line, _LABEL.search(text)
    while label and "end" not in fields:
        following = _LABEL.search(text, label.end())
        name = "".join(label[1].lower().split())
        line = title_line + text.count("\n", 0, label.end())
        if name in fields:
            with _on_line(line):
                raise FanTanError(say("{text} is there twice.", text=quote(label[1])))
        body = text[label.end() : following.start() if following else None]
        fields[name], label = _Field(line, (label[2] or "").strip(), body), following
    seats = max(sum(name.startswith("seat") for name in fields), 1)
    if "end" not in fields and len(rest) > LONGEST_RECORD:
        raise FanTanError(
            say(
                "The record is too long. The limit is {most} characters.",
                most=Grouped(LONGEST_RECORD),
            )
        )
    if "end" not in fields:
        raise FanTanError(say("The record stops at line {line} and has no “End:” line.", line=line))
    line = title_line
    for name in "Rules", "Dealer", *(f"Seat {seat}" for seat in range(seats)), "Moves":
        if not (field := fields.get(name.lower().replace(" ", ""))):
            raise FanTanError(
                say(
                    "After line {line} of the record there should be a “{label}:” line.",
                    line=line,
                    label=name,
                )
            )
        line = field.line
    return fields


def _read_rules(text: str) -> Rules:
    words = " ".join(tidy(text).split())
    name, *changes = re.sub(r" ?([=-]) ?", r"\1", words).split() or [""]
    rules = Rules.named(name)
    for change in changes:
        option, _, word = change.partition("=")
        if option not in vars(rules):
            raise FanTanError(say("{text} is not a rule.", text=quote(change)))
        value = int(word) if re.fullmatch(r"\d{1,9}", word) else _VALUES.get(word, word)
        rules = replace(rules, **{option: value})  # type: ignore[arg-type]
    return rules


def _read_deal(fields: Sequence[_Field]) -> list[Cards]:
    """The cards of each field, read line by line so that a fault is found where it stands."""
    groups: list[list[Card]] = []
    for field in fields:
        groups.append([])
        for line, text in field.lines():
            with _on_line(line):
                if found := notation.cards(text):
                    groups[-1] += found
                    notation.refuse_repeats(card for group in groups for card in group)
    return [Cards(group) for group in groups]


def _read_passed(fields: dict[str, _Field], players: int) -> Passed:
    passed: set[tuple[int, Card]] = set()
    for seat in range(players):
        if field := fields.get(f"passed{seat}"):
            with _on_line(field.line):
                passed.update((seat, card) for card in notation.cards(field.text))
    return frozenset(passed)


def _number(field: _Field | None, most: int = 10**9) -> int | None:
    if field is None:
        return None
    found = re.match(r"\s*(\d{1,9})\b", field.text)
    with _on_line(field.line):
        if not found or int(found[1]) > most:
            raise FanTanError(
                say("{text} is not a number that fits here.", text=quote(field.text.strip()))
            )
    return int(found[1])
