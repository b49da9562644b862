"""Questions for paper. The engine and the coach give the answers."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice

from fantan.classroom.bots import bot_move
from fantan.coach.explain import explain
from fantan.coach.grade import MISTAKE, grade
from fantan.coach.hint import hint
from fantan.coach.ideas import Idea
from fantan.coach.words.phrases import counted, listing, sentences
from fantan.course.check_questions import questions
from fantan.course.exercises.playing import PickAll, PlayOrPass
from fantan.engine.dealing import draw_for_dealer, first_dealer, scramble
from fantan.engine.game import Game
from fantan.engine.view import View
from fantan.table.cast import NAMES

_PLAYERS = NAMES[1:5]
_LONGEST_HAND = 7  # that fits a question's box
_PLAIN_IDEAS = Idea.FAR_CARDS, Idea.BLOCKING  # they can be seen from the cards alone


@dataclass(frozen=True)
class PaperQuestion:
    question: str
    answer: str
    why: str
    view: View | None = None


def worksheet(number: int) -> list[PaperQuestion]:
    """Six on what fits, two on what is best, one on dealing and one on chips."""
    seed = scramble("worksheet", number)
    asked = (exercise for _, exercise in questions(seed))
    views = [each.view for each in asked if isinstance(each, PickAll | PlayOrPass)]
    fitting = [_what_fits(view) for view in views if view.layout][:6]
    return [*fitting, *islice(_clear_choices(seed), 2), _dealing(seed), _chips(seed)]


def _what_fits(view: View) -> PaperQuestion:
    near_miss = min(
        (card for card in view.hand if card not in view.legal_cards),
        key=lambda card: len(view.layout.missing_before(card)),
    )
    return PaperQuestion(
        "Circle every card that fits. If none does, circle Pass.",
        listing(view.legal_cards) if view.legal_cards else "Pass",
        sentences(*(explain(view, card).text for card in (*view.legal_cards, near_miss))),
        view,
    )


def _clear_choices(seed: int) -> Iterator[PaperQuestion]:
    """From real play, and at most one from each hand."""
    for hand in count():
        game = Game.deal(len(_PLAYERS), scramble(seed, hand))
        while not game.is_over:
            if task := _choice_at(game.view()):
                yield task
                break
            game = game.move(bot_move("blocker", game.view()))


def _choice_at(seen: View) -> PaperQuestion | None:
    if len(seen.legal_cards) != 2 or not 4 <= len(seen.hand) <= _LONGEST_HAND:
        return None
    view = View.position(seen.layout, seen.hand, seen.players)  # only what the paper shows
    worse = max((grade(view, card) for card in view.legal_cards), key=lambda graded: graded.loss)
    if worse.loss < MISTAKE or worse.idea not in _PLAIN_IDEAS:
        return None
    advice = hint(view)
    return PaperQuestion(
        "Two cards fit. Circle the better one. Say why.", str(advice.card), advice.text, view
    )


def _dealing(seed: int) -> PaperQuestion:
    players = len(_PLAYERS)
    seeds = (scramble(seed, "dealer", attempt) for attempt in count())
    short = next(each for each in seeds if 3 <= len(draw_for_dealer(each)) <= 7)
    turned, dealer = draw_for_dealer(short), _PLAYERS[first_dealer(short, players)]
    first = _PLAYERS[Game.deal(players, short).turn]
    return PaperQuestion(
        f"{listing(_PLAYERS)} sit clockwise. These cards go round face up, from "
        f"{_PLAYERS[0]} on: {turned}. Who deals? Who goes first?",
        f"{dealer} deals. {first} goes first.",
        f"{dealer} gets the first jack, {turned[-1]}, and {first} sits on {dealer}'s left.",
    )


def _chips(seed: int) -> PaperQuestion:
    wanted = 2 + seed % 4
    for hand in count():
        game = start = Game.deal(len(_PLAYERS), scramble(seed, "chips", hand), "pennies")
        while not game.is_over and sum(not move.card for move in game.history) < wanted:
            game = game.move(bot_move("random", game.view()))
        if not game.is_over:
            break
    ante, cost = counted(game.rules.ante, "chip"), counted(game.rules.pass_cost, "chip")
    return PaperQuestion(
        f"{counted(game.players, 'player').capitalize()} each put {ante} in the pot. "
        f"A pass costs {cost}. How many chips are in the pot after {wanted} passes?",
        f"{game.pot} chips",
        f"{start.pot} to start, and {game.pot - start.pot} for the passes.",
    )
