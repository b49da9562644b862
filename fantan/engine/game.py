"""One hand of Fan Tan, from the deal to the pot."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import accumulate, chain, takewhile
from typing import Any

from fantan.engine import notation
from fantan.engine.cards import DECK, NO_CARDS, Card, Cards, cards_of, in_order, pips_of
from fantan.engine.chips import POT, HoldBack, Payment, Why, antes, balance, catch
from fantan.engine.dealing import deal_out, first_dealer, seed_or_fresh, shuffled
from fantan.engine.errors import FanTanError, whole_number
from fantan.engine.frozen import assemble, derived
from fantan.engine.layout import Layout
from fantan.engine.notation import CardLike, CardsLike
from fantan.engine.pictured import Pictured
from fantan.engine.rules import MOST_PLAYERS, Rules, RulesLike, as_rules, player_count
from fantan.engine.verdict import IllegalMove, judge, refusal
from fantan.engine.view import Move, Passed, View, as_layout, playable
from fantan.locale.message import say

# Every move there is, by seat and card, since making one takes longer than finding it.
_PLAYS = [[Move(seat, card) for card in DECK] for seat in range(MOST_PLAYERS)]
_PASSES = [Move(seat, None) for seat in range(MOST_PLAYERS)]


@dataclass(frozen=True, kw_only=True)
class Game(Pictured):
    """Everything about a hand, hidden cards included. A move returns a new game."""

    rules: Rules
    dealer: int
    turn: int
    hands: tuple[Cards, ...]
    layout: Layout
    history: tuple[Move, ...] = ()
    passed: Passed = frozenset()
    payments: tuple[Payment, ...] = ()
    hold_backs: tuple[HoldBack, ...] = ()
    carried: int = 0  # chips left in the pot by a hand that nobody won
    is_over: bool = False
    winner: int | None = None  # with `play_on`, known before the hand is over

    @classmethod
    def deal(
        cls,
        players: int = 4,
        seed: int | None = None,
        rules: RulesLike = None,
        *,
        dealer: int | None = None,
    ) -> Game:
        """Shuffles and deals. Unless `dealer` is given, the first jack chooses one."""
        players, seed = player_count(players), seed_or_fresh(seed)
        dealer = _seat(first_dealer(seed, players) if dealer is None else dealer, players)
        hands = deal_out(shuffled(seed, "deal"), players, dealer)
        return cls.from_hands(hands, rules, dealer=dealer)

    @classmethod
    def from_hands(
        cls,
        hands: Iterable[CardsLike],
        rules: RulesLike = None,
        *,
        dealer: int | None = None,
        layout: Layout | CardsLike = "",
        turn: int | None = None,
    ) -> Game:
        """A game with these hands. With `layout`, if any, they must make up the whole deck.

        With `play_on`, seats with no cards have gone out in their order, and the pot is paid.
        """
        rules = as_rules(rules)
        down = as_layout(layout, rules)
        held = _whole_deck(hands, down, rules)
        players = len(held)
        dealer = players - 1 if dealer is None else _seat(dealer, players)
        if turn is None:
            holders = (seat for seat in range(players) if rules.first_card in held[seat])
            turn = next(holders if not down else iter(()), (dealer + 1) % players)
        dealt = deal_out(DECK, players, dealer) if down else held
        stakes = enumerate(antes(rules, [len(hand) for hand in dealt]))
        game = cls(rules=rules, dealer=dealer, turn=_seat(turn, players), hands=held, layout=down)
        if NO_CARDS in held:
            turn = _first_with_cards(held, game.turn)
            return replace(game, turn=turn, winner=held.index(NO_CARDS))
        return game._paid(Payment(seat, POT, chips, Why.ANTE) for seat, chips in stakes)

    @property
    def players(self) -> int:
        return len(self.hands)

    @derived
    def legal_cards(self) -> Cards:
        if self.is_over:
            return NO_CARDS
        return playable(self.hands[self.turn], self.layout, self.rules)

    @derived
    def pot(self) -> int:
        return self.carried + balance(self.payments, POT)

    @property
    def net_chips(self) -> tuple[int, ...]:
        """For each seat, chips won minus chips paid so far in this hand."""
        return tuple(balance(self.payments, seat) for seat in range(self.players))

    @property
    def is_settled(self) -> bool:
        """Whether the winner, the chips and the pips are decided, though places may not be."""
        return self.is_over or self.winner is not None

    @property
    def cards_left(self) -> tuple[Cards, ...]:
        """The hands when the winner went out. Until then, as they are now."""
        if self.winner is None:
            return self.hands
        return _taken_back(self, takewhile(lambda m: m.seat != self.winner, self.history[::-1]))

    @property
    def pips(self) -> tuple[int, ...]:
        """For each seat, what its `cards_left` count."""
        return tuple(pips_of(hand, self.rules.ace_high) for hand in self.cards_left)

    @property
    def places(self) -> tuple[int, ...]:
        """For each seat, from 1. Those who have not played on to a place share the next one."""
        return self.view().places

    def view(self, seat: int | None = None) -> View:
        """What a seat can see: by default the seat on turn."""
        seat = self.turn if seat is None else _seat(seat, self.players)
        seen = {
            "seat": seat,
            "hand": self.hands[seat],
            "layout": self.layout,
            "hand_sizes": tuple(map(len, self.hands)),
            "history": self.history,
            "passed": self.passed,
            "rules": self.rules,
            "dealer": self.dealer,
            "turn": self.turn,
            "pot": self.pot,
            "caught": self._caught() if self.hold_backs else (),
            "is_over": self.is_over,
            "winner": self.winner,
            "legal_cards": self.legal_cards if seat == self.turn else NO_CARDS,
        }
        return assemble(View, seen)

    def _caught(self) -> tuple[int, ...]:
        return tuple(sorted({held.seat for held in self.hold_backs if held.caught}))

    def play(self, card: CardLike) -> Game:
        """The game after the player on turn plays `card`."""
        card, seat, hands = notation.card(card), self.turn, [*self.hands]
        if not card.bit & self.legal_cards.bits:
            raise refusal(self.view(), card)
        hands[seat] = hands[seat].without(card)
        game = self._after(_PLAYS[seat][card.index], tuple(hands), self.layout.add(card))
        if self.hold_backs:
            game = game._shown([card])
        if hands[seat]:
            return game
        if self.winner is None and not (self.rules.hold_back_bars and seat in game._caught()):
            game = game._won_by(seat)
        still_in = sum(map(bool, hands))
        goes_on = still_in > 0 if game.winner is None else self.rules.play_on and still_in > 1
        return game if goes_on else game._with(turn=seat, is_over=True, legal_cards=NO_CARDS)

    def pass_turn(self) -> Game:
        """The game after the player on turn passes."""
        game, seat = self, self.turn
        if self.legal_cards or self.is_over:
            verdict = judge(self.view(), None)
            if not verdict.legal:
                raise IllegalMove(say("Cannot pass: {reason}.", reason=verdict.statement), verdict)
            if self.winner is None:  # once the pot is paid, nothing costs anything
                game = self._with(hold_backs=(*self.hold_backs, HoldBack(seat, verdict.cards)))
        if self.rules.pass_cost and self.winner is None:
            game = game._paid([Payment(seat, POT, self.rules.pass_cost, Why.PASS)])
        return game._after(_PASSES[seat], self.hands, self.layout)

    def move(self, card: CardLike | None) -> Game:
        """Plays `card`, or passes if it is None."""
        return self.pass_turn() if card is None else self.play(card)

    def timeline(self) -> list[Game]:
        """The game before each move of its history, and last the game as it is now."""
        moves = (move.card for move in self.history)
        return list(accumulate(moves, Game.move, initial=as_dealt(self)))

    def _after(self, move: Move, hands: tuple[Cards, ...], layout: Layout) -> Game:
        """With the move made, and the turn passed to the next seat that has cards."""
        turn = (move.seat + 1) % len(hands)
        if not hands[turn]:
            turn = _first_with_cards(hands, turn)
        state = self.__dict__.copy()
        state["hands"], state["layout"], state["turn"] = hands, layout, turn
        state["history"] += (move,)
        state["legal_cards"] = playable(hands[turn], layout, self.rules)
        return assemble(type(self), state)

    def _with(self, **changes: Any) -> Game:
        """A quick `replace`. Whoever changes what `legal_cards` or `pot` follow from gives them."""
        return assemble(type(self), self.__dict__ | changes)

    def _paid(self, payments: Iterable[Payment]) -> Game:
        due = tuple(payment for payment in payments if payment.chips)
        return self._with(payments=self.payments + due, pot=self.pot + balance(due, POT))

    def _shown(self, cards: Collection[Card]) -> Game:
        hold_backs, penalties = catch(self.hold_backs, cards, self.hands, self.rules)
        return self._with(hold_backs=hold_backs)._paid(penalties)

    def _won_by(self, winner: int) -> Game:
        game = self._shown(DECK) if self.hold_backs else self
        if cost := self.rules.card_cost:
            left = enumerate(map(len, self.hands))
            game = game._paid(Payment(seat, POT, cost * n, Why.CARDS_LEFT) for seat, n in left)
        if game.pot:
            game = game._paid([Payment(POT, winner, game.pot, Why.WON)])
        return game._with(winner=winner)

    @property
    def status(self) -> str:
        if not self.is_over:
            won = "" if self.winner is None else f"seat {self.winner} won, "
            return f"{won}seat {self.turn} to play"
        return "nobody won" if self.winner is None else f"seat {self.winner} won"

    def __repr__(self) -> str:
        pot = f", pot {self.pot}" if self.pot else ""
        seats = (f"Seat {seat}: {hand or 'out'}" for seat, hand in enumerate(self.hands))
        lines = [f"Table:  {self.layout or 'empty'}", *seats]
        if self.rules.pip_scoring and self.is_settled:
            lines.append(f"Pips:   {', '.join(map(str, self.pips))}")
        if self.rules.play_on and self.is_over:
            lines.append(f"Places: {', '.join(map(str, self.places))}")
        return "\n".join([*lines, f"({self.status}{pot})"])


def as_dealt(game: Game) -> Game:
    """The game before the first move of its history."""
    start = Game.from_hands(
        _taken_back(game, game.history),
        game.rules,
        dealer=game.dealer,
        layout=game.view().replay()[0][0] if game.history else game.layout,
        turn=game.history[0].seat if game.history else game.turn,
    )
    return replace(start, carried=game.carried, passed=game.passed)


def _taken_back(game: Game, moves: Iterable[Move]) -> tuple[Cards, ...]:
    """The hands, with the cards of these moves in them again."""
    held = [hand.bits for hand in game.hands]
    for move in moves:
        held[move.seat] |= move.card.bit if move.card else 0
    return tuple(map(cards_of, held))


def _first_with_cards(hands: tuple[Cards, ...], seat: int) -> int:
    """This seat, or else the next to its left."""
    seats = chain(range(seat, len(hands)), range(seat))
    return next((each for each in seats if hands[each]), seat)


def _seat(seat: object, players: int) -> int:
    return whole_number(seat, "A seat", 0, players - 1)


def _whole_deck(hands: Iterable[CardsLike], layout: Layout, rules: Rules) -> tuple[Cards, ...]:
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise FanTanError("Give the hands as a list, with one hand for each player.")
    held = tuple(in_order(notation.read_cards(hand, layout.ace_high)) for hand in hands)
    player_count(len(held))
    present = Cards(chain(layout.cards, *held))
    if present.bits.bit_count() < len(present):
        notation.refuse_repeats(present)
    if missing := cards_of(DECK.bits & ~present.bits):
        raise FanTanError(
            say("The whole deck must be dealt, but nobody has {cards}.", cards=missing)
        )
    is_playing_on = rules.play_on and layout and sum(map(bool, held)) > 1
    if not (all(held) or is_playing_on):
        raise FanTanError(say("Seat {seat} has no cards.", seat=held.index(NO_CARDS)))
    return held
