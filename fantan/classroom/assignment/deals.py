"""The deals that a class shares. A learner's choices are enough to tell the whole hand."""

from dataclasses import replace
from functools import lru_cache, partial

from fantan.classroom.assignment.assignment import Assignment
from fantan.course.shared_sitting import SharedSitting
from fantan.engine.cards import Card
from fantan.engine.dealing import scramble
from fantan.engine.game import Game
from fantan.engine.record import PERSON
from fantan.engine.rules import Rules
from fantan.engine.turns import play_on
from fantan.engine.view import View
from fantan.strategy.fixed_bots import SCORES, bot_move, in_deck_order
from fantan.table.cast import YOU
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting

Choices = tuple[Card, ...]  # the cards played at the turns where more than one would fit

# These pick a class's deals, so like its bots they are part of the codes, and never change.
_SEEDS, _SHUFFLES = 2**35, 100
_EARLY = 8  # cards on the table
_PLAINLY_BETTER = 4  # in the blocker's score


@lru_cache(maxsize=256)
def deal_seed(assignment: Assignment, deal: int) -> int:
    """The first shuffle that is worth a talk. An earlier release's code names its own."""
    if not assignment.group:
        return scramble("class deal", assignment.number, deal) % _SEEDS
    seeds = [
        scramble("class deal", assignment.number, deal, at) % _SEEDS for at in range(_SHUFFLES)
    ]
    return next((seed for seed in seeds if _is_worth_a_talk(assignment, seed)), seeds[0])


def _is_worth_a_talk(assignment: Assignment, seed: int) -> bool:
    """Good play wins it. The first choice, which the whole class has, is early and decides it."""
    dealt = Game.deal(assignment.players, seed, assignment.rules)
    game = play_on(dealt, partial(bot_move, assignment.bots), _is_choice)[-1]
    if game.is_over or len(game.layout) > _EARLY:
        return False
    scores = {card: SCORES["blocker"](game.view(), card) for card in in_deck_order(game.view())}
    worst = min(scores, key=scores.__getitem__)
    if max(scores.values()) - scores[worst] < _PLAINLY_BETTER:
        return False
    return _good_play_wins(assignment, game) and not _good_play_wins(assignment, game.play(worst))


def _good_play_wins(assignment: Assignment, game: Game) -> bool:
    def move(view: View) -> Card | None:
        return bot_move("blocker" if view.seat == YOU else assignment.bots, view)

    return play_on(game, move)[-1].winner == YOU


@lru_cache(maxsize=4096)  # a class's hands mostly begin alike
def position(assignment: Assignment, deal: int, choices: Choices = ()) -> Game:
    """The hand at the learner's next real choice, or else at its end."""
    if choices:
        game = position(assignment, deal, choices[:-1]).play(choices[-1])
    else:
        game = Game.deal(assignment.players, deal_seed(assignment, deal), assignment.rules)
    # The bots' rule makes the learner's forced moves too.
    return play_on(game, partial(bot_move, assignment.bots), _is_choice)[-1]


def _is_choice(game: Game) -> bool:
    return game.turn == YOU and len(game.legal_cards) > 1


def setup_of(assignment: Assignment) -> Setup:
    seats = PERSON, *[assignment.bots] * (assignment.players - 1)
    return Setup(seats=seats, rules=Rules.named(assignment.rules))


def sitting_at(
    assignment: Assignment, deal: int, choices: Choices, turns: int = 0
) -> SharedSitting:
    """The deal at the table, taken up after so many `turns`.

    With none, it is just after the last of these choices, or at the end if none is left.
    """
    setup = replace(setup_of(assignment), seed=deal_seed(assignment, deal))
    games = tuple(position(assignment, deal, choices).timeline())
    if choices and not (turns or games[-1].is_over):
        turns = len(position(assignment, deal, choices[:-1]).history) + 1
    if turns or not choices:
        games = games[: turns + 1]
    return SharedSitting(setup=setup, games=games, result=games[-1] if games[-1].is_over else None)


def choices_in(sitting: Sitting) -> Choices:
    made = zip(sitting.games, sitting.game.history, strict=False)
    return tuple(move.card for game, move in made if move.card and _is_choice(game))
