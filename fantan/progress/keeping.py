"""Keeps a finished hand: at once as it ended, and then in the history with the coach's verdicts.

Grading takes a slow device seconds, and the learner may leave as soon as the result shows.
"""

import secrets
from collections.abc import Collection, Mapping, Sequence

from fantan.coach.advice import Advice, advise
from fantan.coach.effects import effect
from fantan.coach.ideas import Idea
from fantan.coach.own_play import Decision, own_play
from fantan.coach.reasons.because import because
from fantan.coach.rule_of_thumb import mainly_blocks
from fantan.engine import notation
from fantan.engine.cards import Card
from fantan.engine.game import Game
from fantan.engine.record import PERSON, Record, read_record, write_record
from fantan.progress.archive import Archive
from fantan.progress.history import (
    HOLDING_BACK,
    WHOLE_STAKE,
    History,
    KeptHand,
    OwnChoice,
    after,
    hand_key,
)
from fantan.progress.history_json import LONGEST_RECORD, MOST_CHOICES
from fantan.progress.progress import Progress
from fantan.progress.saved_table import EndedHand, FirstTries
from fantan.progress.slot import now
from fantan.progress.slots import ENDED_HAND
from fantan.progress.watch import restored
from fantan.strategy.bots import BOTS

_own_logs: dict[str, int] = {}  # those that this kernel has begun, each with its length


def with_ended_hand(
    progress: Progress,
    history: History,
    game: Game,
    players: Sequence[str],
    seat: int,
    *,
    helped: Collection[int] = (),
    first_tries: FirstTries = (),
) -> Progress:
    """For a hand with one person in it, at `seat`. `players` are as a record names them.

    `own_play` says how `helped` and `first_tries` count.
    """
    ended, record = list(progress.each(ENDED_HAND).values()), _one_line(game, players)
    hands: list[EndedHand | KeptHand] = [*ended, *history.hands]
    if any(hand.record == record for hand in hands):  # two pages saw it end
        return progress
    # A log that has lost its hands is not carried on, since a saved copy may have them.
    last = next((hand for hand in ended if _own_logs.get(hand.log) == hand.number), None)
    log, number = (last.log, last.number + 1) if last else (secrets.token_hex(5), 1)
    hand = EndedHand(
        order=after(hand.order for hand in hands),
        ended=now(),
        log=log,
        number=number,
        record=record,
        seat=seat,
        helped=tuple(sorted(helped)),
        first_tries=first_tries,
    )
    _own_logs[log] = number
    return progress.with_value(ENDED_HAND.of(hand_key(log, number)), hand)


def grade_ended_hands(archive: Archive) -> None:
    """Puts each in the history, unless it is there. A page that was closed may have left one."""
    progress = archive.store.latest
    for ended in progress.each(ENDED_HAND).values():
        is_graded = archive.latest.counts(ended.log, ended.number, ended.record)
        if not is_graded and (hand := restored(ended, _graded)):
            archive.merge(History(hands=(hand,), runs=progress.runs))


def _graded(ended: EndedHand) -> KeptHand:
    record = read_record(ended.record)
    tries = _read_tries(ended.first_tries)
    hand = graded_hand(record.game, record.players, ended.seat, ended.helped, tries)
    return hand._replace(order=ended.order, ended=ended.ended, log=ended.log, number=ended.number)


def _one_line(game: Game, players: Sequence[str]) -> str:
    return " ".join(write_record(game, list(players)).split())


def graded_hand(
    game: Game,
    players: Sequence[str],
    seat: int,
    helped: Collection[int],
    first_tries: Mapping[int, Card | None],
) -> KeptHand:
    """It has no place in a log yet."""
    opponents = opponents_of(seat, players)
    own = own_play(game, seat, opponents, helped, first_tries)
    record = _one_line(game, players)
    return KeptHand(
        order=0,
        log="",
        number=0,
        record=record if len(record) <= LONGEST_RECORD else "",
        seat=seat,
        won=game.winner == seat,
        choices=tuple(_kept(each, opponents) for each in own.decisions[:MOST_CHOICES]),
        helped=own.helped,
        tries=tuple((turn, str(card or "")) for turn, card in sorted(first_tries.items()))[
            :MOST_CHOICES
        ],
    )


def help_in(hand: KeptHand, record: Record) -> tuple[frozenset[int], dict[int, Card | None]]:
    """The helped turns and the first tries that the hand was graded with, for its review."""
    game, opponents = record.game, opponents_of(hand.seat, record.players)
    tries, costs = _read_tries(hand.tries), {each.turn: each.cost for each in hand.choices}
    helped = set()
    for turn, (then, move) in enumerate(zip(game.timeline(), game.history, strict=False)):
        if turn not in costs:
            helped.add(turn)
        elif costs[turn] and move.card and turn not in tries:
            tries[turn] = _card_costing(costs[turn], advise(then.view(), opponents), move.card)
    return frozenset(helped), tries


def _card_costing(cost: int, advice: Advice, played: Card) -> Card:
    """A hand that was kept without its first tries still has what each of them cost."""
    cards = played, *advice.view.legal_cards
    return next((card for card in cards if round(WHOLE_STAKE * advice.cost(card)) == cost), played)


def _read_tries(tries: FirstTries) -> dict[int, Card | None]:
    return {turn: notation.card(card) if card else None for turn, card in tries}


def opponents_of(seat: int, players: Sequence[str]) -> tuple[str, ...]:
    """In order of play. The coach works out a bot that it does not know as it does a person."""
    others = *players[seat + 1 :], *players[:seat]
    return tuple(player if player in BOTS else PERSON for player in others)


def _kept(decision: Decision, opponents: tuple[str, ...]) -> OwnChoice:
    cost, risk = (round(WHOLE_STAKE * share) for share in (decision.cost, decision.risk))
    if not (card := decision.card):
        return OwnChoice(decision.turn, cost, risk, HOLDING_BACK)
    advice = advise(decision.view, opponents)
    idea = because(advice, card).idea if cost else _lapse(advice, card)
    return OwnChoice(decision.turn, cost, risk, idea.value if idea else "")


def _lapse(advice: Advice, card: Card) -> Idea | None:
    """The tip that a card breaks, where the coach's card keeps it but gains too little to tell.

    Most neglect of far cards is of this kind, so the marked cards alone would be slow to show it.
    """
    best, does = effect(advice.view, advice.card), effect(advice.view, card)
    if best.worth <= does.worth or not advice.evaluation.behind(card):  # as in a hand that is won
        return None
    return Idea.BLOCKING if mainly_blocks(best, does) else Idea.FAR_CARDS
