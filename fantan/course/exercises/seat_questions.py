"""Questions about who deals, who plays next and who wins."""

from dataclasses import replace
from functools import partial

from fantan.course.exercises import seat_words
from fantan.course.exercises.exercise import Reply, Stage
from fantan.course.exercises.quiz import Ask, QuestionInput, Quiz, by_number, by_seat
from fantan.engine import notation
from fantan.engine.cards import DECK, JACK
from fantan.engine.errors import FanTanError
from fantan.engine.game import Game
from fantan.engine.view import Move, View
from fantan.locale.message import say
from fantan.locale.phrases import Spelled, listing, sentences

LEFT, RIGHT = say("To go left, follow the arrows."), say("To go right, go against the arrows.")


def dealt(view: View) -> Game:
    """A hand just dealt at this table. Only its counts and chips are of use."""
    return Game.deal(view.players, 0, view.rules, dealer=view.dealer)


def _round_table(view: View) -> Stage:
    return Stage(view=view, look=None, seats=True, counts=False)


def by_the_dealer(steps: int, rule: str, setting: QuestionInput) -> Quiz:
    view, hint = setting.view, sentences(rule, {1: LEFT, -1: RIGHT}.get(steps, ""))

    def judge(seat: int) -> Reply:
        where = seat_words.place_by_dealer(seat, view.dealer, view.players)
        right = seat == (view.dealer + steps) % view.players
        if not (steps or right):
            where = seat_words.IS_NOT_DEALER(seat)
        return Reply(right, sentences(where, rule if right else hint))

    stage = replace(_round_table(view), dealer=True)
    return Quiz(stage, by_seat(range(view.players), judge), hint)


def first_turn(setting: QuestionInput) -> Quiz:
    if card := setting.view.rules.first_card:
        raise FanTanError(f"With these rules, whoever holds {card} goes first.")
    return by_the_dealer(1, say("The player left of the dealer goes first."), setting)


def next_turn(setting: QuestionInput) -> Quiz:
    view, last = setting.view, setting.seat
    rule = say("Turns go round to the left, the way the arrows point.")

    def judge(seat: int) -> Reply:
        if seat == last:
            return Reply(False, sentences(seat_words.HAD_A_TURN(seat), rule))
        where = seat_words.place_by_player(seat, last, view.players)
        return Reply(seat == (last + 1) % view.players, sentences(where, rule))

    return Quiz(_round_table(view), by_seat(range(view.players), judge), rule)


def seat_number(setting: QuestionInput) -> Quiz:
    view, wanted = setting.view, setting.seat
    stage = _round_table(view)

    def judge(seat: int) -> Reply:
        numbered = replace(stage, numbers=True) if seat == wanted else None
        return Reply(seat == wanted, seat_words.IS_IN_SEAT(seat, number=seat), stage=numbered)

    hint = say("Start at 0, and count the way the arrows point.")
    return Quiz(stage, by_seat(range(view.players), judge), hint)


def first_dealer(setting: QuestionInput) -> Quiz:
    view, cards = setting.view, notation.cards(setting.needs('"3♠ K♥ J♦"'))
    if [card.rank == JACK for card in cards] != [*[False] * (len(cards) - 1), True]:
        raise FanTanError("The cards dealt face up must end with the first jack.")
    story = tuple(Move(at % view.players, card) for at, card in enumerate(cards))
    stage = replace(_round_table(view), story=story)

    def judge(seat: int) -> Reply:
        got = [move.card for move in story if move.seat == seat]
        if seat == story[-1].seat:
            solved = replace(stage, view=replace(view, dealer=seat), dealer=True)
            jack = say("{card} is the first jack.", card=cards[-1])
            return Reply(True, sentences(jack, seat_words.DEALS(seat)), stage=solved)
        no_jack = seat_words.GOT_NO_JACK if got else seat_words.GOT_NO_CARD
        return Reply(False, no_jack(seat, cards=listing(got)))

    hint = say("Look for the J. It stands for jack.")
    return Quiz(stage, by_seat(range(view.players), judge), hint)


def longest_hand(setting: QuestionInput) -> Quiz:
    view = dealt(setting.view).view(0)
    share, spare = divmod(len(DECK), view.players)
    split = say(
        "The deck makes {share} each, with one card left over.",
        "The deck makes {share} each, with {count} cards left over.",
        share=share,
        count=Spelled(spare),
    )
    rule = say("All the cards must go out, one at a time.")
    longer = say("So one player gets {most}.", "So some get {most}.", most=share + 1, count=spare)
    yes = sentences(split, longer if spare else "")
    stage = replace(_round_table(view), dealer=True)
    solved = replace(stage, counts=True)
    replies = by_number(max(view.hand_sizes), [share], yes, sentences(split, rule), solved)
    return Quiz(stage, replies, rule)


def winner(setting: QuestionInput) -> Quiz:
    view = setting.view
    if view.hand_sizes.count(0) != 1:
        raise FanTanError("It needs hand_sizes in which one player has 0 cards.")

    def judge(seat: int) -> Reply:
        if left := view.hand_sizes[seat]:
            return Reply(False, seat_words.HAS_CARDS_TO_PLAY(seat, count=Spelled(left)))
        return Reply(True, sentences(seat_words.IS_OUT(seat), seat_words.WINS(seat)))

    stage = replace(_round_table(view), counts=True)
    hint = say("The first player with no cards wins.")
    return Quiz(stage, by_seat(range(view.players), judge), hint)


ASKS: dict[str, Ask] = {
    "winner": winner,
    "seat": seat_number,
    "first dealer": first_dealer,
    "shuffles": partial(by_the_dealer, 0, say("The dealer shuffles.")),
    "cuts": partial(by_the_dealer, -1, say("The player on the dealer's right cuts.")),
    "first card": partial(by_the_dealer, 1, say("The first card goes to the dealer's left.")),
    "longest hand": longest_hand,
    "first turn": first_turn,
    "next turn": next_turn,
    "next dealer": partial(by_the_dealer, 1, say("The deal moves one seat to the left.")),
}
