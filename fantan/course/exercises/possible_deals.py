"""The deals that a position allows: all of them counted, or one after another at random."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice, product
from math import isfinite, perm, prod
from numbers import Real
from random import Random
from traceback import extract_tb
from typing import Any

from fantan.engine.cards import Card, Cards, in_order
from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError, quote
from fantan.engine.game import Game
from fantan.engine.view import View

OfDeal = Callable[[Game], Any]
Outcome = bool | float | Fraction

MOST_CASES = 5_000  # a few seconds' counting
_SPOT_CHECKS = 200
NO_DEAL_FITS = "No deal fits the passes and `given`."


@dataclass(frozen=True)
class PossibleDeals:
    """What `of` says about the deals that fit. An onlooker's view allows every whole deal.

    A deal fits if nobody holds a card that they passed on, and `given` is true of it.
    """

    view: View
    of: OfDeal
    given: OfDeal | None = None

    def at_random(self, seed: int) -> Iterator[Outcome | None]:
        """For ever, with None for each deal that does not fit."""
        return map(self._outcome, self._dealt(seed))

    def average(self, about: Sequence[Card]) -> Fraction:
        """Exactly, if all that matters is who holds the cards `about`. True counts as 1."""
        barred = (card for _, card in self._barred)
        cards = sorted({*about, *barred}.intersection(self.view.unseen))
        seats = [seat for seat, room in enumerate(self._room) if room]
        if len(seats) ** len(cards) > MOST_CASES:
            raise FanTanError(
                f"There are too many ways to deal {len(cards)} cards to count them all. "
                'Name only the few that matter, as in about="7♠ 7♥".'
            )
        cases = product(seats, repeat=len(cards))
        ways = {case: count for case in cases if (count := self._ways(case))}
        outcomes = {
            case: self._outcome(self._with(dict(zip(cards, case, strict=True)))) for case in ways
        }
        for game in islice(self._dealt(0), _SPOT_CHECKS):
            if self._outcome(game) != outcomes[tuple(_holder(game, card) for card in cards)]:
                raise FanTanError(f"It depends on more cards than {Cards(cards)}. Add to `about`.")
        fitting = {case: Fraction(each) for case, each in outcomes.items() if each is not None}
        if not fitting:
            raise FanTanError(NO_DEAL_FITS)
        total = sum(ways[case] * each for case, each in fitting.items())
        return Fraction(total, sum(ways[case] for case in fitting))

    @cached_property
    def _room(self) -> list[int]:
        """How many hidden cards each seat holds."""
        view, hidden = self.view, len(self.view.unseen)
        if view.hand:
            return [0, *view.hand_sizes[1:]]
        return [len(range(seat, hidden, view.players)) for seat in range(view.players)]

    @cached_property
    def _barred(self) -> list[tuple[int, Card]]:
        view = self.view
        seats = () if view.rules.honour_system else view.others
        return [(seat, card) for seat in seats for card in view.passed_on(seat)]

    def _ways(self, holders: Sequence[int]) -> int:
        """In how many ways some cards can take places in these seats' hands."""
        return prod(perm(self._room[seat], held) for seat, held in Counter(holders).items())

    def _dealt(self, seed: int) -> Iterator[Game]:
        rng = Random(scramble("simulate", seed))
        while True:  # `random` is the one method whose numbers Python promises never to change
            yield self._with({}, sorted(self.view.unseen, key=lambda _: rng.random()))

    def _with(self, holders: dict[Card, int], deck: Sequence[Card] = ()) -> Game:
        """A deal in which these cards are with these seats, and the rest come off the deck."""
        if not self.view.layout:  # who starts may depend on the cards
            return Game.from_hands(self._hands(holders, deck), self.view.rules)
        return replace(self._any_deal, hands=self._hands(holders, deck))

    @cached_property
    def _any_deal(self) -> Game:
        """Checking a layout is slow, so that is done once."""
        view = self.view
        game = Game.from_hands(self._hands({}), view.rules, layout=view.layout, turn=view.turn)
        return replace(game, history=view.history)

    def _hands(self, holders: dict[Card, int], deck: Sequence[Card] = ()) -> tuple[Cards, ...]:
        view = self.view
        rest = iter(deck or [card for card in view.unseen if card not in holders])
        hands = []
        for seat, room in enumerate(self._room):
            placed = [card for card, holder in holders.items() if holder == seat]
            known = view.hand if seat == view.seat else ()
            hands.append(in_order([*known, *placed, *islice(rest, room - len(placed))]))
        return tuple(hands)

    def _outcome(self, game: Game) -> Outcome | None:
        if any(card in game.hands[seat] for seat, card in self._barred):
            return None
        if self.given and not _asked(self.given, game):
            return None
        return _asked(self.of, game)


def _holder(game: Game, card: Card) -> int:
    return next(seat for seat, hand in enumerate(game.hands) if card in hand)


def _asked(function: OfDeal, game: Game) -> Outcome:
    """The author's function, with whatever goes wrong in it put in the author's terms."""
    try:
        value = function(game)
    except Exception as error:
        own = extract_tb(error.__traceback__)[1:2]
        line = "".join(f" on line {frame.lineno}" for frame in own)
        fault = f"raised {type(error).__name__}{line}: {error}"
    else:
        outcome: Any = value.item() if getattr(value, "shape", None) == () else value  # NumPy's
        if isinstance(outcome, Real) and isfinite(outcome):
            return outcome  # type: ignore[return-value]
        fault = f"must return True, False or a number, not {quote(repr(value))}"
    name = getattr(function, "__name__", "The function")
    raise FanTanError(f"{name} {fault}. The hands were {[str(hand) for hand in game.hands]}.")
