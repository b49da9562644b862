"""Keeps a finished hand in the history, with the verdict on each of the learner's choices."""

from collections.abc import Collection, Mapping, Sequence
from statistics import mean

from fantan.coach.advice import Advice, advise
from fantan.coach.effects import effect
from fantan.coach.ideas import Idea
from fantan.coach.reasons import because, mainly_blocks
from fantan.engine.cards import Card
from fantan.engine.game import Game
from fantan.engine.record import PERSON, write_record
from fantan.engine.view import View
from fantan.progress.archive import archive_of
from fantan.progress.history import WHOLE_STAKE, KeptHand, OwnChoice
from fantan.progress.history_json import LONGEST_RECORD
from fantan.progress.store import Store
from fantan.strategy.bots import BOTS
from fantan.strategy.evaluation import Aim, as_aim


def keep_hand(
    store: Store,
    game: Game,
    players: Sequence[str],
    seat: int,
    *,
    helped: Collection[int] = (),
    first_tries: Mapping[int, Card] | None = None,
) -> None:
    """For a hand with one person in it, at `seat`. `players` are as a record names them.

    The `helped` turns were hinted or taken back. At a turn in `first_tries` the tutor held up
    that card, which is then the learner's own choice, whatever was played after it.
    """
    archive_of(store).add(graded_hand(game, players, seat, helped, first_tries or {}))


def graded_hand(
    game: Game,
    players: Sequence[str],
    seat: int,
    helped: Collection[int],
    first_tries: Mapping[int, Card],
) -> KeptHand:
    """It has no place in a log yet."""
    opponents, own, others = opponents_of(seat, players), [], 0
    for turn, (then, move) in enumerate(zip(game.timeline(), game.history, strict=False)):
        if not (move.seat == seat and move.card and _is_a_choice(then.view())):
            continue
        if turn in helped and turn not in first_tries:
            others += 1
        else:
            own.append(_verdict(turn, then.view(), first_tries.get(turn, move.card), opponents))
    record = " ".join(write_record(game, list(players)).split())
    return KeptHand(
        ended=0,
        log="",
        number=0,
        record=record if len(record) <= LONGEST_RECORD else "",
        seat=seat,
        won=game.winner == seat,
        choices=tuple(own),
        helped=others,
    )


def opponents_of(seat: int, players: Sequence[str]) -> tuple[str, ...]:
    """In order of play. The coach works out a bot that it does not know as it does a person."""
    others = *players[seat + 1 :], *players[:seat]
    return tuple(player if player in BOTS else PERSON for player in others)


def _is_a_choice(view: View) -> bool:
    has_something_to_lose = as_aim(None, view.rules) is Aim.CHIPS or not view.cannot_win
    return len(view.legal_cards) > 1 and has_something_to_lose


def _verdict(turn: int, view: View, card: Card, opponents: tuple[str, ...]) -> OwnChoice:
    """The numbers of `grade`, without its words."""
    advice = advise(view, opponents)
    costs = {each: round(WHOLE_STAKE * advice.cost(each)) for each in view.legal_cards}
    idea = because(advice, card).idea if costs[card] else _lapse(advice, card)
    return OwnChoice(turn, costs[card], round(mean(costs.values())), idea.value if idea else "")


def _lapse(advice: Advice, card: Card) -> Idea | None:
    """The tip that a card breaks, where the coach's card keeps it but gains too little to tell.

    Most neglect of far cards is of this kind, so the marked cards alone would be slow to show it.
    """
    best, does = effect(advice.view, advice.card), effect(advice.view, card)
    if best.worth <= does.worth or not advice.evaluation.behind(card):  # as in a hand that is won
        return None
    return Idea.BLOCKING if mainly_blocks(best, does) else Idea.FAR_CARDS
