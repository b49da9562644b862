"""Questions about who deals, who plays next and who wins."""

from dataclasses import replace
from functools import partial

from fantan.coach.words.phrases import counted
from fantan.course.exercises.exercise import Reply, Stage
from fantan.course.exercises.quiz import Ask, Quiz, Setting, by_number, by_seat
from fantan.engine import notation
from fantan.engine.cards import DECK, JACK
from fantan.engine.errors import FanTanError
from fantan.engine.game import Game
from fantan.engine.view import Move, View
from fantan.locale.message import say
from fantan.locale.phrases import listing, sentences
from fantan.table.cast import does, whom

LEFT, RIGHT = "To go left, follow the arrows.", "To go right, go against the arrows."


def dealt(view: View) -> Game:
    """A hand just dealt at this table. Only its counts and chips are of use."""
    return Game.deal(view.players, 0, view.rules, dealer=view.dealer)


def _round_table(view: View) -> Stage:
    return Stage(view=view, look=None, seats=True, counts=False)


def _where(seat: int, other: int, players: int, called: str) -> str:
    steps = (seat - other) % players
    place = {0: "", 1: "just left of ", players - 1: "just right of "}
    return f"{does(seat, 'are')} {place.get(steps, 'not next to ')}{called}."


def by_the_dealer(steps: int, rule: str, setting: Setting) -> Quiz:
    view, hint = setting.view, sentences(rule, {1: LEFT, -1: RIGHT}.get(steps, ""))

    def judge(seat: int) -> Reply:
        where = _where(seat, view.dealer, view.players, "the dealer")
        right = seat == (view.dealer + steps) % view.players
        if not (steps or right):
            where = f"{does(seat, 'are')} not the dealer."
        return Reply(right, f"{where} {rule if right else hint}")

    stage = replace(_round_table(view), dealer=True)
    return Quiz(stage, by_seat(range(view.players), judge), hint)


def first_turn(setting: Setting) -> Quiz:
    if card := setting.view.rules.first_card:
        raise FanTanError(f"With these rules, whoever holds {card} goes first.")
    return by_the_dealer(1, "The player left of the dealer goes first.", setting)


def next_turn(setting: Setting) -> Quiz:
    view, last = setting.view, setting.seat
    rule = "Turns go round to the left, the way the arrows point."

    def judge(seat: int) -> Reply:
        where = _where(seat, last, view.players, whom(last))
        said = f"{does(seat, 'have')} just had a turn." if seat == last else where
        return Reply(seat == (last + 1) % view.players, f"{said} {rule}")

    return Quiz(_round_table(view), by_seat(range(view.players), judge), rule)


def seat_number(setting: Setting) -> Quiz:
    view, wanted = setting.view, setting.seat
    stage = _round_table(view)

    def judge(seat: int) -> Reply:
        numbered = replace(stage, numbers=True) if seat == wanted else None
        return Reply(seat == wanted, f"{does(seat, 'are')} in seat {seat}.", stage=numbered)

    hint = "Start at 0, and count the way the arrows point."
    return Quiz(stage, by_seat(range(view.players), judge), hint)


def first_dealer(setting: Setting) -> Quiz:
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
            return Reply(True, sentences(jack, f"{does(seat, 'deal')}."), stage=solved)
        held = listing(got or ["no card"])
        return Reply(False, say("{has} {cards}. No jack!", has=does(seat, "have"), cards=held))

    return Quiz(stage, by_seat(range(view.players), judge), "Look for the J. It stands for jack.")


def longest_hand(setting: Setting) -> Quiz:
    view = dealt(setting.view).view(0)
    share, spare = divmod(len(DECK), view.players)
    split = f"The deck makes {share} each, with {counted(spare, 'card')} left over."
    rule = "All the cards must go out, one at a time."
    who = "one player gets" if spare == 1 else "some get"
    yes = f"{split} So {who} {share + 1}." if spare else split
    stage = replace(_round_table(view), dealer=True)
    solved = replace(stage, counts=True)
    replies = by_number(max(view.hand_sizes), [share], yes, f"{split} {rule}", solved)
    return Quiz(stage, replies, rule)


def winner(setting: Setting) -> Quiz:
    view = setting.view
    if view.hand_sizes.count(0) != 1:
        raise FanTanError("It needs hand_sizes in which one player has 0 cards.")

    def judge(seat: int) -> Reply:
        if left := view.hand_sizes[seat]:
            return Reply(False, f"{does(seat, 'have')} {counted(left, 'card')} still to play.")
        return Reply(True, f"{does(seat, 'have')} no cards left. {does(seat, 'win')}!")

    stage = replace(_round_table(view), counts=True)
    return Quiz(stage, by_seat(range(view.players), judge), "The first player with no cards wins.")


ASKS: dict[str, Ask] = {
    "winner": winner,
    "seat": seat_number,
    "first dealer": first_dealer,
    "shuffles": partial(by_the_dealer, 0, "The dealer shuffles."),
    "cuts": partial(by_the_dealer, -1, "The player on the dealer's right cuts."),
    "first card": partial(by_the_dealer, 1, "The first card goes to the dealer's left."),
    "longest hand": longest_hand,
    "first turn": first_turn,
    "next turn": next_turn,
    "next dealer": partial(by_the_dealer, 1, "The deal moves one seat to the left."),
}
