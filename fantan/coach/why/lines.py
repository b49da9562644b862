"""One way that an imagined deal goes: its turns up to the one that decides, and its highlights."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from fantan.coach.effects import help_needed
from fantan.engine.cards import Card
from fantan.engine.game import Game
from fantan.engine.view import Move


class Event(Enum):
    """`card` is the line's first card and `kept` is the other line's."""

    OPENS = auto()  # `card` goes down, and `seat` can play `about` after it
    STARTS = auto()  # the same, with nothing new for anyone else
    BLOCKED = auto()  # `seat` passes, with `about` behind `kept`
    WAITS = auto()  # the same, but `seat` has another card to play
    LET_OUT = auto()  # `seat` plays `about`, which was behind `card`
    AT_LAST = auto()  # `kept` goes down
    FREED = auto()  # `seat` plays the last card that the learner's `about` needed
    STUCK = auto()  # the learner passes, and their `about` waits for a card of `seat`'s


@dataclass(frozen=True)
class Highlight:
    turn: int  # how many of the line's turns have been taken
    event: Event
    seat: int
    about: Card


@dataclass(frozen=True, kw_only=True)
class Line:
    seat: int  # the learner's
    card: Card
    kept: Card
    rival: int  # who gets out ahead of the learner, or else the learner
    games: tuple[Game, ...]  # the deal, and the game after each turn that is shown
    end: Game  # its chips are counted from the start of the line
    highlights: tuple[Highlight, ...]


@dataclass(frozen=True)
class Odds:
    """The shares of all deals in which the first line's card does better, and does worse."""

    better: float
    worse: float
    by_amount: bool  # or else by winning


def lines_of(
    ours: Sequence[Game], theirs: Sequence[Game], *, is_tie: bool, is_whole: bool
) -> tuple[Line, Line]:
    """From two hands played to the end. They are cut where they are decided, unless `is_whole`."""
    seat, start = ours[0].turn, ours[0].view()
    first, second = (games[1].history[-1].card for games in (ours, theirs))
    assert first and second
    # Both lines follow the same two things: who gains by the second card, and what it strands.
    rival = _rival(theirs, ours)
    stranded = theirs[-1].hands[seat] or start.hand
    waits = {card: len(help_needed(start, card)) for card in stranded}
    led_to = [card for card in _behind(ours[0], first) if waits.get(card)]
    far = led_to[-1] if led_to else max(waits, key=waits.__getitem__)

    def line(games: Sequence[Game], card: Card, kept: Card, goes_well: bool) -> Line:
        shown = tuple(games[: _last_turn(games, is_whole) + 1])
        ahead = _rival(games, ours if games is theirs else theirs)
        if goes_well:
            freed = list(_freed(shown, far))
            kinds = _held_up(shown, kept, rival, {highlight.turn for highlight in freed}), freed
        else:
            kinds = list(_let_out(shown, card, ahead)), list(_stuck(shown, far))
        found = [_opening(shown[1], card), *_at_last(shown, kept)]
        found += [highlights[0] for highlights in kinds if highlights]
        highlights = tuple(sorted(found, key=lambda highlight: highlight.turn))
        return Line(
            seat=seat,
            card=card,
            kept=kept,
            rival=ahead,
            games=shown,
            end=games[-1],
            highlights=highlights,
        )

    both_win = is_tie and rival == seat
    return line(ours, first, second, both_win or not is_tie), line(theirs, second, first, both_win)


def _rival(games: Sequence[Game], other_way: Sequence[Game]) -> int:
    """Of those who finish ahead of the learner, the first who would not have the other way."""
    learner, here, there = games[0].turn, games[-1].places, other_way[-1].places
    ahead = (s for s, hand in enumerate(games[0].hands) if hand and here[s] < here[learner])
    return min(ahead, key=lambda s: (there[s] < there[learner], here[s]), default=learner)


def _last_turn(games: Sequence[Game], is_whole: bool) -> int:
    """That is shown. Where play goes on, it is the one that gives the learner a place."""
    if games[0].rules.play_on:
        out = (game.winner is not None and not game.hands[games[0].turn] for game in games)
        return next((turn for turn, is_out in enumerate(out) if is_out), len(games) - 1)
    return len(games) - 1 if is_whole else _deciding_turn(games)


def _deciding_turn(games: Sequence[Game]) -> int:
    """The first after which the winner needs no help, and nobody else could be out sooner."""
    winner = games[-1].winner
    assert winner is not None

    def is_decided(game: Game) -> bool:
        in_turn = ((game.turn + step) % game.players for step in range(game.players))
        playing = [seat for seat in in_turn if game.hands[seat]]
        if min(playing, key=lambda seat: len(game.hands[seat])) != winner:
            return False
        view = game.view(winner)
        return not any(help_needed(view, card) for card in view.hand)

    decided = (turn for turn in range(1, len(games) - 1) if is_decided(games[turn]))
    return next(decided, len(games) - 1)


def holder(game: Game, card: Card) -> int:
    return next(seat for seat, hand in enumerate(game.hands) if card in hand)


def _turns(games: Sequence[Game]) -> Iterator[tuple[int, Move, Game]]:
    """Each move, with its number and the game after it."""
    return ((turn, game.history[-1], game) for turn, game in enumerate(games) if turn)


def _behind(game: Game, card: Card) -> list[Card]:
    return [each for arm in game.layout.arms(card) for each in arm]


def _opening(game: Game, card: Card) -> Highlight:
    learner = game.history[-1].seat
    for following, *_ in game.layout.arms(card):
        if following not in game.hands[learner]:
            return Highlight(1, Event.OPENS, holder(game, following), following)
    return Highlight(1, Event.STARTS, learner, card)


def _at_last(games: Sequence[Game], kept: Card) -> Iterator[Highlight]:
    for turn, move, _ in _turns(games):
        if move.card == kept:
            yield Highlight(turn, Event.AT_LAST, move.seat, kept)


def _held_up(games: Sequence[Game], kept: Card, rival: int, taken: set[int]) -> list[Highlight]:
    """The most telling first: the rival's passes, the rival's last play, and others' passes."""
    passes, plays = [], []
    for turn, move, game in _turns(games):
        waiting = [card for card in _behind(game, kept) if card in game.hands[move.seat]]
        if not waiting or kept in game.layout or move.seat == games[0].turn or turn in taken:
            continue
        if move.card is None:
            passes.append(Highlight(turn, Event.BLOCKED, move.seat, waiting[0]))
        elif move.seat == rival:
            plays.append(Highlight(turn, Event.WAITS, move.seat, waiting[0]))
    return sorted([*passes, *plays[-1:]], key=lambda highlight: highlight.seat != rival)


def _let_out(games: Sequence[Game], card: Card, rival: int) -> Iterator[Highlight]:
    for turn, move, game in _turns(games):
        if move.seat == rival and move.card and move.card in _behind(game, card):
            yield Highlight(turn, Event.LET_OUT, move.seat, move.card)


def _freed(games: Sequence[Game], far: Card) -> Iterator[Highlight]:
    needed = help_needed(games[0].view(), far)
    for turn, move, _ in _turns(games):
        if needed and move.card == needed[-1]:
            yield Highlight(turn, Event.FREED, move.seat, far)


def _stuck(games: Sequence[Game], far: Card) -> Iterator[Highlight]:
    learner = games[0].turn
    for turn, move, game in _turns(games):
        if move == Move(learner, None) and far in game.hands[learner]:
            yield Highlight(
                turn, Event.STUCK, holder(game, game.layout.missing_before(far)[0]), far
            )
