"""What one player may see: their own hand, and everything that happened in the open."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from fantan.engine.cards import DECK, NO_CARDS, Card, Cards, bits_of, cards_of, in_order
from fantan.engine.chips import antes
from fantan.engine.dealing import deal_out
from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.frozen import derived
from fantan.engine.layout import Layout
from fantan.engine.notation import CardsLike, read_cards, read_moves
from fantan.engine.pictured import Pictured
from fantan.engine.rules import FAMILY, Rules, RulesLike, as_rules, player_count


@dataclass(frozen=True)
class Move:
    """One turn. The card is None for a pass."""

    seat: int
    card: Card | None


# Seats, each with a card that it passed on before the history begins. The turn is not known.
Passed = frozenset[tuple[int, Card]]


def next_bits(layout: Layout, rules: Rules) -> int:
    """Every card that may go down next, whoever holds it."""
    return rules.first_card.bit if rules.first_card and not layout else layout.fitting


def next_cards(layout: Layout, rules: Rules) -> Cards:
    return cards_of(next_bits(layout, rules))


def playable(hand: Cards, layout: Layout, rules: Rules) -> Cards:
    return cards_of(bits_of(hand) & next_bits(layout, rules))


def latest_turns(
    cards: Sequence[Card | None], hand_sizes: Sequence[int], rules: Rules
) -> tuple[Move, ...]:
    """These turns as they led up to seat 0's. With `play_on`, a seat that is out has none."""
    seats = [0, *(at for at in range(1, len(hand_sizes)) if hand_sizes[at] or not rules.play_on)]
    return tuple(Move(seats[at % len(seats)], card) for at, card in enumerate(cards, -len(cards)))


def as_layout(given: Layout | CardsLike, rules: Rules) -> Layout:
    down = given.cards if isinstance(given, Layout) else given
    return Layout.from_cards(down, ace_high=rules.ace_high)


@dataclass(frozen=True, kw_only=True)
class View(Pictured):
    """All that a bot or the coach is given. It holds no hidden card and no seed."""

    seat: int
    hand: Cards
    layout: Layout
    hand_sizes: tuple[int, ...]
    history: tuple[Move, ...] = ()
    passed: Passed = frozenset()
    rules: Rules = FAMILY
    dealer: int
    turn: int
    pot: int = 0
    caught: tuple[int, ...] = ()  # seats that have been caught holding back
    is_over: bool = False
    winner: int | None = None  # with `play_on`, known before the hand is over

    @classmethod
    def position(
        cls,
        layout: Layout | CardsLike = "",
        hand: CardsLike = "",
        players: int | None = None,
        *,
        hand_sizes: Sequence[int] | None = None,
        rules: RulesLike = None,
        moves: str = "",
        pot: int | None = None,
    ) -> View:
        """A teaching position, with you in seat 0 and on turn; four players unless told.

        `hand_sizes` has one number for each seat, or for each other seat. `moves` are the latest
        turns, such as "6♠ pass 8♥", ending with the player on your right. Their cards are part
        of `layout`. Unless `pot` is given, it holds the antes and the chips for those passes.
        With `play_on`, a seat with no cards is out, and the pot has been paid.
        """
        rules = as_rules(rules)
        down, held = as_layout(layout, rules), in_order(read_cards(hand, rules.ace_high))
        if not held:
            raise FanTanError("The hand is empty. Give it at least one card, like 7♠.")
        if both := Cards(card for card in held if card in down):
            raise FanTanError(f"{both} cannot be both in the hand and on the table.")
        sizes = _hand_sizes(len(held), len(DECK) - len(down) - len(held), players, hand_sizes)
        turns = read_moves(moves)
        winner = sizes.index(0) if rules.play_on and 0 in sizes else None
        stakes = antes(rules, [len(hand) for hand in deal_out(DECK, len(sizes), 0)])
        paid = sum(stakes) + rules.pass_cost * turns.count(None) if winner is None else 0
        view = cls(
            seat=0,
            hand=held,
            layout=down,
            hand_sizes=sizes,
            history=latest_turns(turns, sizes, rules),
            rules=rules,
            dealer=len(sizes) - 1,
            turn=0,
            pot=paid if pot is None else whole_number(pot, "The pot", 0, 10**9),
            winner=winner,
        )
        _check_opening(view)
        _check_history(view)
        return view

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def others(self) -> tuple[int, ...]:
        """The other seats, in the order that they play after this one."""
        return tuple((self.seat + step) % self.players for step in range(1, self.players))

    @derived
    def out(self) -> tuple[int, ...]:
        """The seats with no cards, first out first. Any from before the history go by seat."""
        last_turns = {move.seat: turn for turn, move in enumerate(self.history)}
        out = (seat for seat, size in enumerate(self.hand_sizes) if not size)
        return tuple(sorted(out, key=lambda seat: last_turns.get(seat, -1)))

    @derived
    def places(self) -> tuple[int, ...]:
        """For each seat, 1 more than the number that have finished ahead of it.

        The winner is ahead of all, even of a barred seat that ran out sooner. Only with `play_on`
        are the others ahead of one another. Those still in share the next place.
        """
        placed = [seat for seat in self.out if self.rules.play_on or seat == self.winner]
        placed.sort(key=lambda seat: seat != self.winner)
        return tuple([*placed, seat].index(seat) + 1 for seat in range(self.players))

    @property
    def barred(self) -> tuple[int, ...]:
        """The seats that cannot win this hand."""
        return self.caught if self.rules.hold_back_bars else ()

    @property
    def cannot_win(self) -> bool:
        """Whether this seat is barred, or will be when a card that it held back is seen."""
        held_back = self.rules.hold_back_bars and self.passed_on(self.seat).intersection(self.hand)
        return self.seat in self.barred or bool(held_back)

    @property
    def next_cards(self) -> Cards:
        return next_cards(self.layout, self.rules)

    @derived
    def legal_cards(self) -> Cards:
        """The cards that this seat may play now: none unless it is on turn."""
        on_turn = self.turn == self.seat and not self.is_over
        return playable(self.hand, self.layout, self.rules) if on_turn else NO_CARDS

    @derived
    def unseen(self) -> Cards:
        """The cards that the other players hold between them."""
        return cards_of(DECK.bits & ~bits_of(self.hand) & ~self.layout.cards.bits)

    def replay(self) -> list[tuple[Layout, Move]]:
        """Each move of the history, oldest first, with the layout that its player faced."""
        layout, steps = self.layout, []
        for move in reversed(self.history):
            layout = layout.take_back(move.card) if move.card else layout
            steps.append((layout, move))
        return steps[::-1]

    def passed_on(self, seat: int) -> frozenset[Card]:
        """Every card that could have gone down at one of this seat's passes."""
        return self.passed_earlier(seat) | self._seen_passes.get(seat, frozenset())

    def passed_earlier(self, seat: int) -> frozenset[Card]:
        return frozenset(card for passer, card in self.passed if passer == seat)

    @derived
    def _seen_passes(self) -> dict[int, frozenset[Card]]:
        refused: dict[int, int] = {}
        for layout, move in self.replay():
            if move.card is None:
                refused[move.seat] = refused.get(move.seat, 0) | next_bits(layout, self.rules)
        return {seat: frozenset(cards_of(bits)) for seat, bits in refused.items()}

    def __repr__(self) -> str:
        return "\n".join(
            [
                f"Table:    {self.layout or 'empty'}",
                f"Hand:     {self.hand or 'empty'} (seat {self.seat})",
                f"Playable: {self.legal_cards or 'none'}",
                f"Cards:    {', '.join(map(str, self.hand_sizes))}",
            ]
        )


def _hand_sizes(
    own: int, unseen: int, players: int | None, given: Sequence[int] | None
) -> tuple[int, ...]:
    if given is None:
        others = player_count(4 if players is None else players) - 1
        return own, *(len(range(place, unseen, others)) for place in range(others))
    if not isinstance(given, Iterable):
        raise FanTanError("hand_sizes must be a list of numbers, such as [3, 5, 4, 6].")
    sizes = tuple(whole_number(size, "A hand size") for size in given)
    if sum(sizes) == unseen:
        sizes = own, *sizes
    if sizes[:1] != (own,) or sum(sizes[1:]) != unseen:
        raise FanTanError(
            f"The hand sizes do not add up: you hold {own} and the others {unseen} between them."
        )
    if player_count(len(sizes)) != (len(sizes) if players is None else players):
        raise FanTanError(f"There are hand sizes for {len(sizes)} players, not for {players}.")
    return sizes


def _check_opening(view: View) -> None:
    if not (first := view.rules.first_card):
        return
    if view.layout and first not in view.layout:
        raise FanTanError(f"With these rules {first} goes down first, so it must be on the table.")
    if any(move.card not in (first, None) for layout, move in view.replay() if not layout):
        raise FanTanError(f"With these rules no card can go down before {first}.")


def _check_history(view: View) -> None:
    """Refuses moves that no deal could have led to."""
    steps = view.replay()
    if view.rules.honour_system:
        return
    for at, (layout, move) in enumerate(steps):
        if move.card is None:
            held = [later.card for _, later in steps[at:] if later.seat == move.seat]
            held += view.hand if move.seat == view.seat else ()
            if fitting := Cards(card for card in next_cards(layout, view.rules) if card in held):
                raise FanTanError(f"Seat {move.seat} cannot have passed while holding {fitting}.")
    refused = [view.passed_on(seat) for seat in view.others if view.hand_sizes[seat]]
    if lost := Cards(card for card in view.unseen if all(card in cards for cards in refused)):
        raise FanTanError(f"Every other player passed on {lost}, but somebody has to hold it.")
