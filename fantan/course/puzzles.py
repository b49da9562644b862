"""Puzzles found in real play: positions where one card is clearly best, for a reason we teach."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import islice
from random import Random

from fantan.coach.advice import Advice, advise, numbers
from fantan.coach.clues import Sign, ruled_out
from fantan.coach.effects import effect
from fantan.coach.ideas import Idea
from fantan.coach.reasons.because import because, main_reason
from fantan.coach.rule_of_thumb import rule_of_thumb
from fantan.engine.cards import NO_CARDS, Cards
from fantan.engine.errors import FanTanError
from fantan.engine.game import Game
from fantan.engine.turns import play_on
from fantan.engine.view import View
from fantan.locale.message import say
from fantan.progress.codes import CodeKind, pack, read_code, unpack, write_code
from fantan.strategy.arms import opened_by
from fantan.strategy.bots import BOTS

OPPONENTS = "blocker"
THEMES = tuple(idea for idea in Idea if idea in Idea.ENDINGS.so_far)  # puzzles have no chips
LEAST_LEAD = 0.04  # and at least twice the margin

# A code holds the theme, the seed and every choice made so far, so it means the same position
# even if the bots change. These three are its format, and must stay as they are.
_THEMES = "which-seven", "far-cards", "blocking", "tracking", "endings"
_PLAYERS = 4
_SIZES = _THEME_SLOTS, _SEEDS, _TURNS = 8, 2**20, 256

# How far the rule of thumb must favour one card for the answer to be easy to see.
_OBVIOUS_LEAD = {Idea.WHICH_SEVEN: 6, Idea.FAR_CARDS: 8, Idea.BLOCKING: 5, Idea.ENDINGS: 2}
_QUICK_DEALS = 400
# Positions played out in search of a level, before an easier one will do. About one hard position
# in 35 is clear, and one with clues takes several times as long to find and to play out.
_PATIENCE, _PATIENCE_FOR_CLUES = 200, 100


class Difficulty(IntEnum):
    EASY = 0
    MEDIUM = 1
    HARD = 2


@dataclass(frozen=True)
class Puzzle:
    theme: Idea
    seed: int
    game: Game

    @property
    def view(self) -> View:
        """From seat 0. Only a tracking puzzle keeps its history: the rest stand by themselves."""
        seen = from_seat_zero(self.game.view())
        return seen if self.theme is Idea.TRACKING else replace(seen, history=())

    @property
    def level(self) -> Difficulty:
        """One step harder for a third card to choose from, and one for a less obvious answer."""
        view = self.game.view()
        if self.theme is Idea.TRACKING:
            subtle = len(view.hand) > 4
        else:
            subtle = _rule_lead(view) < _OBVIOUS_LEAD[self.theme]
        return Difficulty((len(view.legal_cards) > 2) + subtle)

    @property
    def code(self) -> str:
        made = zip(self.game.timeline(), self.game.history, strict=False)
        choices = pack(
            (game.legal_cards.index(move.card), len(game.legal_cards))
            for game, move in made
            if move.card
        )
        values = _THEMES.index(self.theme), self.seed, len(self.game.history)
        return write_code(CodeKind.PUZZLE, pack(zip(values, _SIZES, strict=True), choices))


def from_seat_zero(seen: View) -> View:
    """The same position with the table turned, since an exercise seats the learner there."""

    def turned(seat: int) -> int:
        return (seat - seen.seat) % seen.players

    return replace(
        seen,
        seat=0,
        turn=turned(seen.turn),
        dealer=turned(seen.dealer),
        hand_sizes=tuple(seen.hand_sizes[seat] for seat in (seen.seat, *seen.others)),
        history=tuple(replace(move, seat=turned(move.seat)) for move in seen.history),
        caught=tuple(sorted(map(turned, seen.caught))),
    )


def read_puzzle(code: str) -> Puzzle:
    (theme, seed, turns), choices = unpack(read_code(CodeKind.PUZZLE, code), _SIZES)
    game = Game.deal(_PLAYERS, seed)
    while len(game.history) < turns and not game.is_over:
        options = game.legal_cards or [None]
        choices, choice = divmod(choices, len(options))
        game = game.move(options[choice])
    if choices or theme >= len(_THEMES) or len(game.legal_cards) < 2:
        raise FanTanError(say("That code is not one of a puzzle. Check that you have all of it."))
    return Puzzle(Idea(_THEMES[theme]), seed, game)


def find_puzzle(theme: Idea, level: Difficulty, rng: Random) -> Puzzle:
    """A fresh puzzle. If its level does not turn up in time, it is a level easier."""
    patience = _PATIENCE_FOR_CLUES if theme is Idea.TRACKING else _PATIENCE
    likely = (p for p in _positions(theme, rng) if p.level == level and _looks_promising(p))
    found = next(filter(is_clear, islice(likely, patience if level else None)), None)
    return found or find_puzzle(theme, Difficulty(level - 1), rng)


def is_clear(puzzle: Puzzle) -> bool:
    """Whether one card beats all the others by far more than the margin, for the theme's reason."""
    view = puzzle.view
    *_, second, first = sorted(map(numbers(view, OPPONENTS, _QUICK_DEALS).chance, view.legal_cards))
    if first - second < LEAST_LEAD:
        return False
    advice = advise(view, OPPONENTS, puzzle.theme.so_far)
    margins = (advice.evaluation.gap_margin(advice.card, card) for card in advice.others)
    if min(map(advice.cost, advice.others)) < max(LEAST_LEAD, 2 * max(margins)):
        return False
    if puzzle.theme is Idea.TRACKING and not telling_moves(advice):
        return False  # its clue must be a move that can be shown
    # An ending is the last exam, and may turn on any idea.
    return puzzle.theme in (Idea.ENDINGS, because(advice, advice.others[0]).idea)


def telling_moves(advice: Advice) -> dict[int, Cards]:
    """The places in the history that the hint's clue rests on, with what each pass rules out."""
    why = main_reason(advice)
    if not (why and why.rival and why.tell) or why.tell.turn is None:
        return {}
    if why.tell.sign is not Sign.PASSED:
        return {why.tell.turn: NO_CARDS}
    passes = ruled_out(advice.view)[why.rival.seat]
    return {turn: Cards(c for c in passes if passes[c] == turn) for turn in passes.values()}


def _positions(theme: Idea, rng: Random) -> Iterator[Puzzle]:
    """The choices in hand after hand between four bots."""

    def is_past(game: Game) -> bool:
        return theme is Idea.WHICH_SEVEN and bool(game.layout)

    while True:
        seed = rng.randrange(_SEEDS)
        start = Game.deal(_PLAYERS, seed)
        *games, _ = play_on(start, lambda view: BOTS[OPPONENTS](view, rng), is_past)
        found = [Puzzle(theme, seed, game) for game in games if len(game.legal_cards) > 1]
        yield from rng.sample(found, len(found))


def _rule_lead(view: View) -> int:
    *_, second, first = sorted(effect(view, card).worth for card in view.legal_cards)
    return first - second


def _looks_promising(puzzle: Puzzle) -> bool:
    """A look that costs far less than playing the position out."""
    view = puzzle.view
    if len(view.legal_cards) > (3 if puzzle.theme is Idea.TRACKING else 4):
        return False  # one card seldom stands out from so many
    in_the_race = len(view.hand) <= min(view.hand_sizes[1:]) + 1
    blocks = sum(bool(effect(view, card).unblocks) for card in view.legal_cards)
    if puzzle.theme is Idea.ENDINGS:
        is_even = len(view.legal_cards) > 2 and not _rule_lead(view)
        return in_the_race and len(view.hand) <= 4 and blocks > 0 and not is_even
    if puzzle.theme is Idea.TRACKING:
        is_close = in_the_race and len(view.hand) <= 7 and blocks > 1 and _rule_lead(view) <= 2
        game = puzzle.game
        rivals = (seat for seat in game.view().others if len(game.hands[seat]) <= len(view.hand))
        return is_close and any(_has_shown_a_need(game, seat) for seat in rivals)
    best, second, *_ = sorted((effect(view, c) for c in view.legal_cards), key=lambda e: -e.worth)
    return in_the_race and _rule_lead(view) > 1 and rule_of_thumb(best, second) is puzzle.theme


def _has_shown_a_need(game: Game, seat: int) -> bool:
    """Whether the seat has played towards the card that the tips favour, and really waits for it.

    Few close choices have such a seat, but most tracking puzzles do.
    """
    view = game.view()
    usual = max(view.legal_cards, key=lambda card: effect(view, card).worth)
    awaited = [c for c in view.legal_cards if set(opened_by(view, c)) & set(game.hands[seat])]
    played = (move.card for move in view.history if move.seat == seat and move.card)
    has_led = any(usual in arm for card in played for arm in view.layout.arms(card))
    return has_led and usual in awaited and len(awaited) < len(view.legal_cards)
