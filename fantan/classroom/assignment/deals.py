"""The deals that a class shares. A learner's choices are enough to tell the whole hand."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache, partial

from fantan.classroom.assignment.bots import bot_move
from fantan.classroom.assignment.terms import Terms
from fantan.coach.grade import grade
from fantan.coach.ideas import Idea
from fantan.engine.cards import Card
from fantan.engine.game import Game
from fantan.engine.record import PERSON
from fantan.engine.rules import Rules
from fantan.engine.turns import play_on
from fantan.engine.view import View
from fantan.table.cast import YOU
from fantan.table.setup import Setup
from fantan.table.sitting import Sitting

Choices = tuple[Card, ...]  # the cards played at the turns where more than one would fit

_SHUFFLES, _SHORT_LIST = 30, 8
_PLENTY = 0.15  # of the win or the pot, at stake in one choice


@lru_cache(maxsize=4096)  # a class's hands mostly begin alike
def position(terms: Terms, deal: int, choices: Choices = ()) -> Game:
    """The hand at the learner's next real choice, or else at its end."""
    if choices:
        game = position(terms, deal, choices[:-1]).play(choices[-1])
    else:
        game = Game.deal(terms.players, terms.deal_seed(deal), terms.rules)
    # The bots' rule makes the learner's forced moves too.
    return play_on(game, partial(bot_move, terms.bots), _is_choice)[-1]


def _is_choice(game: Game) -> bool:
    return game.turn == YOU and len(game.legal_cards) > 1


class SharedSitting(Sitting):
    """A shared deal at the table."""

    @classmethod
    def of(cls, terms: Terms, deal: int, choices: Choices, turns: int = 0) -> SharedSitting:
        """Taken up after so many `turns`.

        With none, it is just after the last of these choices, or at the end if none is left.
        """
        seats = PERSON, *[terms.bots] * (terms.players - 1)
        setup = Setup(seats=seats, rules=Rules.named(terms.rules), seed=terms.deal_seed(deal))
        games = tuple(position(terms, deal, choices).timeline())
        if choices and not (turns or games[-1].is_over):
            turns = len(position(terms, deal, choices[:-1]).history) + 1
        if turns or not choices:
            games = games[: turns + 1]
        return cls(setup=setup, games=games, result=games[-1] if games[-1].is_over else None)

    @property
    def choices(self) -> Choices:
        made = zip(self.games, self.game.history, strict=False)
        return tuple(move.card for game, move in made if move.card and _is_choice(game))

    @property
    def code(self) -> None:
        """No deal code shows at the end, or some learners would hand that in."""

    def _choose(self, view: View) -> Card | None:
        return bot_move(self.setup.seats[view.seat], view)


def with_good_deals(terms: Terms, taken: Iterable[Terms] = ()) -> Terms:
    """Fresh deals that good play wins, and whose first choice is early and worth a talk.

    That choice is the one that the whole class has in common. The coach only picks the seed: the
    code means the same without it. It picks none of the classes that are `taken`.
    """

    def wins(candidate: Terms) -> int:
        return sum(_is_won_by_blocking(candidate, deal) for deal in range(terms.deals))

    def worth(candidate: Terms) -> float:
        stakes = (_at_stake(candidate, deal) for deal in range(terms.deals))
        early = (1 - len(position(candidate, deal).layout) / 52 for deal in range(terms.deals))
        return wins(candidate) + sum(min(stake / _PLENTY, 1) for stake in stakes) + 2 * sum(early)

    shuffles = {terms.reshuffled() for _ in range(_SHUFFLES)} - {terms, *taken}
    return max(sorted(shuffles, key=wins)[-_SHORT_LIST:], key=worth)


def _is_won_by_blocking(terms: Terms, deal: int) -> bool:
    choices: Choices = ()
    while card := bot_move("blocker", position(terms, deal, choices).view(YOU)):
        choices += (card,)
    return bool(choices) and position(terms, deal, choices).winner == YOU


def _at_stake(terms: Terms, deal: int) -> float:
    """The most that the first choice can cost, for a reason that a beginner can see."""
    view = position(terms, deal).view(YOU)
    grades = (
        grade(view, card, terms.bots, ideas=Idea.BLOCKING.so_far) for card in view.legal_cards
    )
    return max((graded.cost for graded in grades if graded.idea), default=0)
