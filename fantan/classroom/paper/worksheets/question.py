"""A question for paper, and the real play that its position is found in."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count

from fantan.coach.advice import numbers
from fantan.coach.grade import MISTAKE
from fantan.engine.cards import Card
from fantan.engine.dealing import scramble
from fantan.engine.game import Game
from fantan.engine.turns import play_on
from fantan.engine.view import View
from fantan.locale.message import Message, say
from fantan.strategy.fixed_bots import bot_move
from fantan.table.cast import NAMES

PLAYERS = 4
SEATS = NAMES[:PLAYERS]
LONGEST_HAND = 7  # that fits a question's box beside a table
PASS = say("Pass", context="button")
WHICH_IS_BETTER = say("Two cards fit. Circle the better one. Say why.")


@dataclass(frozen=True)
class PaperQuestion:
    question: Message
    answer: Message
    why: Message
    view: View | None = None  # holds no more than the paper shows
    offers_pass: bool = False
    shows_others: bool = False  # how many cards each holds, and their latest turns


def found_in_play(
    seed: int, ask: Callable[[View], PaperQuestion | None], rules: str = "family"
) -> Iterator[PaperQuestion]:
    """At most one from each hand, at the first turn that `ask` can make a question of."""
    for hand in count():
        deal = Game.deal(PLAYERS, scramble(seed, hand), rules)
        turns = play_on(deal, partial(bot_move, "blocker"))[:-1]
        if question := next(filter(None, (ask(game.view()) for game in turns)), None):
            yield question


def cards_alone(seen: View) -> View:
    return View.position(seen.layout, seen.hand, seen.players)


def is_a_pair_to_weigh(view: View) -> bool:
    return len(view.legal_cards) == 2 and 4 <= len(view.hand) <= LONGEST_HAND


def is_clearly_best(view: View, card: Card) -> bool:
    """Whether the coach would call every other card a mistake."""
    weighed = numbers(view, None)
    return all(weighed.cost(other) >= MISTAKE for other in view.legal_cards if other != card)


def wins_in_100(view: View, card: Card) -> int:
    """To the nearest five, which the sampling is good for."""
    return 5 * round(20 * numbers(view, None).chance(card))


def how_they_fare(view: View, better: Card, worse: Card) -> Message:
    return say(
        "In 100 hands against a mix of weak and strong players, {better} wins about {more} "
        "and {worse} about {fewer}.",
        better=better,
        more=wins_in_100(view, better),
        worse=worse,
        fewer=wins_in_100(view, worse),
    )
