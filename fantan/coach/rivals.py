"""The player whom a choice turns on: what they probably hold, and the move that shows it."""

from dataclasses import dataclass, replace
from math import comb, prod

from fantan.coach.advice import Advice, numbers
from fantan.coach.clues import Sign, ruled_out
from fantan.engine.cards import Card, Cards
from fantan.engine.view import Move
from fantan.strategy.arms import opened_by
from fantan.strategy.scores import suit_length

PROBABLY = 0.55
CLOSE_TO_OUT, _ALL_BUT_OUT = 4, 2  # cards
_MORE_LIKELY = 0.15  # by this much, or it is not worth saying
_WORTH_A_FIGURE = 0.03
_A_THREAT = 0.1
_BLIND_DEALS = 1000


@dataclass(frozen=True)
class Rival:
    """Who gains most if the worse card is played. Pairs are for the better card and the worse."""

    seat: int
    wins: tuple[float, float]  # their chance of being the next one out
    waiting: tuple[float, float]  # their chance of holding a card that it opens the way to
    cards_left: int
    block: Card  # the worse card
    cards: Cards  # those that it opens the way to

    @property
    def waits(self) -> bool:
        """Whether keeping the worse card probably blocks them, and keeping the better less so."""
        return self.waiting[1] >= PROBABLY and self.waiting[1] - self.waiting[0] >= _MORE_LIKELY

    @property
    def is_close(self) -> bool:
        return self.cards_left <= CLOSE_TO_OUT

    @property
    def is_a_threat(self) -> bool:
        return self.is_close and self.waits and self.wins[1] - self.wins[0] >= _A_THREAT

    @property
    def gains(self) -> bool:
        return self.wins[1] - self.wins[0] >= _WORTH_A_FIGURE


@dataclass(frozen=True)
class Tell:
    """What in the play shows that a rival holds one of their `cards`."""

    sign: Sign  # LED_TOWARDS, PASSED or BY_ELIMINATION
    turn: int | None = None  # the move's place in the history, if one move shows it

    @property
    def is_a_move(self) -> bool:
        return self.turn is not None


def about_to_go_out(advice: Advice, worse: Card) -> Rival | None:
    """Someone with a card or two left, who probably waits for the worse card."""
    rivals = (_as_rival(advice, worse, seat) for seat in advice.view.others)
    waiting = (one for one in rivals if one.waits and one.cards_left <= _ALL_BUT_OUT)
    return min(waiting, key=lambda one: one.cards_left, default=None)


def rival_for(advice: Advice, worse: Card) -> Rival:
    rivals = (_as_rival(advice, worse, seat) for seat in advice.view.others)
    return max(rivals, key=lambda rival: rival.wins[1] - rival.wins[0])


def _as_rival(advice: Advice, worse: Card, seat: int) -> Rival:
    view, measured = advice.view, advice.evaluation
    ours, theirs = measured.after(advice.card), measured.after(worse)
    return Rival(
        seat,
        wins=(ours.winners[seat], theirs.winners[seat]),
        waiting=(ours.waiting[seat], theirs.waiting[seat]),
        cards_left=view.hand_sizes[seat],
        block=worse,
        cards=opened_by(view, worse),
    )


def tell_of(advice: Advice, rival: Rival) -> Tell | None:
    """None unless the history makes the rival's cards more likely than the hand sizes do."""
    view, seat, cards, chance = advice.view, rival.seat, rival.cards, rival.waiting[1]
    likeliest = max(cards, key=lambda card: advice.evaluation.holds(seat, card))
    if (sureness := advice.evaluation.holds(seat, likeliest)) >= PROBABLY:
        cards, chance = Cards([likeliest]), sureness
    by_size = _chance_of_any(len(cards), len(view.unseen), view.hand_sizes[seat])
    if chance - by_size < _MORE_LIKELY:
        return None
    passes = ruled_out(view)[seat]
    by_passes = _chance_of_any(len(cards), len(view.unseen) - len(passes), view.hand_sizes[seat])
    if not view.rules.honour_system and by_passes - by_size > (chance - by_size) / 2:
        return Tell(Sign.PASSED, max(passes.values()))
    turn = _led_towards(advice, seat, rival.block)
    return Tell(Sign.BY_ELIMINATION if turn is None else Sign.LED_TOWARDS, turn)


def _chance_of_any(wanted: int, among: int, held: int) -> float:
    return 1 - comb(among - wanted, held) / max(comb(among, held), 1)


def turns_on_history(advice: Advice, worse: Card) -> bool:
    """Whether someone who saw none of the play would find less than half of the gap."""
    unseen = replace(advice.view, history=(), passed=frozenset())
    blind = numbers(unseen, advice.opponents, _BLIND_DEALS, advice.evaluation.aim)
    return blind.worth(advice.card) - blind.worth(worse) < advice.evaluation.behind(worse) / 2


def _led_towards(advice: Advice, seat: int, block: Card) -> int | None:
    """The seat's play on the way to this card, unless it was forced or a later one explains it."""
    view = advice.view
    mix = advice.evaluation.opponents[view.others.index(seat)]
    if all(rule is suit_length for rule, _ in mix.rules):  # it does not head for any card
        return None
    own = [(turn, move.card) for turn, move in enumerate(view.history) if move.seat == seat]
    for turn, card in reversed(own):
        arms = view.layout.arms(card) if card else ()
        if any(block in arm for arm in arms):
            is_explained = any(later in arm for _, later in own for arm in arms if later)
            return turn if _was_a_choice(advice, seat, turn) and not is_explained else None
    return None


def _was_a_choice(advice: Advice, seat: int, turn: int) -> bool:
    """Whether the seat probably held another card that fitted at that turn."""
    view = advice.view
    layout, move = view.replay()[turn]
    others = [card for card in layout.next_cards if card != move.card]
    if any(Move(seat, card) in view.history for card in others):
        return True
    return prod(1 - advice.evaluation.holds(seat, card) for card in others) < 1 - PROBABLY
