"""The first week's questions: what fits, what is best and who deals."""

from itertools import count, islice

from fantan.classroom.paper.worksheets.question import (
    PASS,
    WHICH_IS_BETTER,
    PaperQuestion,
    cards_alone,
    found_in_play,
    is_a_pair_to_weigh,
)
from fantan.coach.effects import effect
from fantan.coach.explain import explain
from fantan.coach.grade import MISTAKE, grade
from fantan.coach.ideas import Idea
from fantan.coach.words.effects import its_merit, what_it_does
from fantan.course.check_questions import questions
from fantan.course.exercises.playing import PickAll, PlayOrPass
from fantan.engine.dealing import draw_for_dealer, first_dealer, scramble
from fantan.engine.game import Game
from fantan.engine.view import View
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import listing, sentences
from fantan.table.cast import NAMES

_PLAYERS = NAMES[1:5]
_PLAIN_IDEAS = Idea.FAR_CARDS, Idea.BLOCKING  # they can be seen from the cards alone


def rules_questions(number: int) -> list[PaperQuestion]:
    """Six on what fits, two on what is best and two on dealing."""
    seed = scramble("worksheet", number)
    asked = (exercise for _, exercise in questions(seed))
    views = [each.view for each in asked if isinstance(each, PickAll | PlayOrPass)]
    fitting = [_what_fits(view) for view in views if view.layout][:6]
    dealing = _dealing(seed), _dealing(scramble(seed, "again"))
    return [*fitting, *islice(found_in_play(seed, _choice_at), 2), *dealing]


def _what_fits(view: View) -> PaperQuestion:
    near_miss = min(
        (card for card in view.hand if card not in view.legal_cards),
        key=lambda card: len(view.layout.missing_before(card)),
    )
    return PaperQuestion(
        say("Circle every card that fits. If none does, circle Pass."),
        listing(view.legal_cards) if view.legal_cards else PASS,
        sentences(*(explain(view, card).text for card in (*view.legal_cards, near_miss))),
        view,
        offers_pass=True,
    )


def _choice_at(seen: View) -> PaperQuestion | None:
    if not is_a_pair_to_weigh(seen):
        return None
    view = cards_alone(seen)
    worse = max((grade(view, card) for card in view.legal_cards), key=lambda graded: graded.cost)
    if worse.cost < MISTAKE or worse.idea not in _PLAIN_IDEAS:
        return None
    # The coach's own hint may speak of the other players, whom the paper does not show.
    better, other = sorted(view.legal_cards, key=lambda card: card == worse.card)
    why = sentences(its_merit(effect(view, better)), what_it_does(effect(view, other)))
    return PaperQuestion(WHICH_IS_BETTER, Message(better), why, view)


def _dealing(seed: int) -> PaperQuestion:
    players = len(_PLAYERS)
    seeds = (scramble(seed, "dealer", attempt) for attempt in count())
    short = next(each for each in seeds if 3 <= len(draw_for_dealer(each)) <= 7)
    turned, dealer = draw_for_dealer(short), _PLAYERS[first_dealer(short, players)]
    first = _PLAYERS[Game.deal(players, short).turn]
    question = Wording(
        "{all} sit clockwise. These cards go round face up, from {start} on: {turned}. "
        "Who deals? Who goes first?"
    )
    why = Wording("{dealer} gets the first jack, {jack}, and {first} sits on {dealer}'s left.")
    return PaperQuestion(
        question(all=listing(_PLAYERS), start=_PLAYERS[0], turned=turned),
        say("{dealer} deals. {first} goes first.", dealer=dealer, first=first),
        why(dealer=dealer, jack=turned[-1], first=first),
    )
