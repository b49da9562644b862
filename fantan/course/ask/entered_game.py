"""A game at a real table, as one of its players enters it: their own hand, and every turn."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property, reduce
from random import Random

from fantan.coach.explain import explain
from fantan.course.ask.counts import dealt_sizes
from fantan.course.ask.hidden import dealt_to_fit, passes_in, room_in
from fantan.course.ask.position import MOST_MOVES, Impossible, fault_in_holders, reason_of
from fantan.engine.cards import Card, Cards
from fantan.engine.game import Game, as_dealt
from fantan.engine.layout import Layout
from fantan.engine.rules import Rules
from fantan.engine.view import Move, View
from fantan.locale.message import Message, say
from fantan.locale.phrases import either, listing
from fantan.table.cast import NAMES, YOU


class HeldBack(Impossible):
    """The move can only be if somebody passed with a card that fitted, which real players do."""


@dataclass(frozen=True, kw_only=True)
class EnteredGame:
    hand: Cards  # as it was dealt
    players: int
    rules: Rules
    first: int
    dealer: int
    moves: tuple[Card | None, ...] = ()
    excused: frozenset[int] = frozenset()  # the turns that were entered in spite of `HeldBack`

    def checked(self) -> EnteredGame:
        """Refuses a start that cannot be, or the first of the moves that cannot follow from it."""
        if fault := self._fault_in_start():
            raise Impossible(fault)
        entered = replace(self, moves=(), excused=frozenset())
        for turn, card in enumerate(self.moves):
            try:
                entered = entered.then(card, anyway=turn in self.excused)
            except Impossible as refused:
                raise Impossible(
                    say(
                        "That does not go with turn {number} of the game so far. {reason}",
                        number=turn + 1,
                        reason=reason_of(refused),
                    )
                ) from None
        return entered

    def _fault_in_start(self) -> Message | None:
        share, opener = dealt_sizes(self.players, self.dealer)[YOU], self.rules.first_card
        if len(self.hand) != share:
            return say(
                "Your hand should have {share} cards at the start, and it has {count}. "
                "Check your cards, the number of players and who dealt.",
                share=share,
                count=len(self.hand),
            )
        if opener and (opener in self.hand) != (self.first == YOU):
            return say("With these rules the player who has {card} goes first.", card=opener)
        return None

    def then(self, card: Card | None, *, anyway: bool = False) -> EnteredGame:
        """After the next turn. `anyway` lets it through if it is only `HeldBack`."""
        before, turn = self.view, len(self.moves)
        if fault := _impossible(before, card):
            raise Impossible(fault)
        after = replace(self, moves=(*self.moves, card))
        doubt = None if self.rules.honour_system else _held_back(before, card, after._seen)
        if doubt and not anyway:
            raise HeldBack(doubt)
        return replace(after, excused=self.excused | {turn}) if doubt else after

    def undone(self) -> EnteredGame:
        moves = self.moves[:-1]
        return replace(self, moves=moves, excused=self.excused - {len(moves)})

    @cached_property
    def game(self) -> Game:
        """The cards that the others have not played are made up, and must never be shown."""
        seen = self._seen
        now = Game(
            rules=seen.rules,
            dealer=self.dealer,
            turn=self.first,
            hands=tuple(dealt_to_fit(seen, Random(0))),
            layout=seen.layout,
            history=seen.history,
        )
        return reduce(Game.move, self.moves, as_dealt(now))

    @property
    def view(self) -> View:
        return self.game.view(YOU)

    @cached_property
    def _seen(self) -> View:
        """Where the cards are. Chips, and who has won, are for the engine to work out."""
        sizes, seat = list(dealt_sizes(self.players, self.dealer)), self.first
        layout, history = Layout(ace_high=self.rules.ace_high), []
        for card in self.moves:
            history.append(Move(seat, card))
            if card:
                layout = layout.add(card)
                sizes[seat] -= 1
            following = ((seat + step + 1) % self.players for step in range(self.players))
            seat = next((each for each in following if sizes[each]), seat)
        return View(
            seat=YOU,
            hand=Cards(card for card in self.hand if card not in layout),
            layout=layout,
            hand_sizes=tuple(sizes),
            history=tuple(history),
            rules=_forgiving(self.rules) if self.excused else self.rules,
            dealer=self.dealer,
            turn=seat,
        )


def _forgiving(rules: Rules) -> Rules:
    """A table that did not agree on the honour system has no penalty for a pass that slips by."""
    return replace(
        rules, honour_system=True, hold_back_fine=0, seven_damages=0, hold_back_bars=False
    )


def _impossible(view: View, card: Card | None) -> Message | None:
    opener = None if view.layout else view.rules.first_card
    if view.is_over:
        return say("The hand is over. Tap Undo if the last turn was wrong.")
    if len(view.history) >= MOST_MOVES:
        return say("This game has too many turns. The limit is {most}.", most=MOST_MOVES)
    if opener and card != opener:
        return say("With these rules the first turn is always {card}.", card=opener)
    if card is None:
        return None
    if card in view.layout:
        return say("{card} is already on the table.", card=card)
    if view.turn == YOU:
        if card not in view.hand:
            return say("It is your turn, and {card} is not in your hand.", card=card)
        return None if card in view.legal_cards else explain(view, card).text
    if card in view.hand:
        return say("You hold {card}, so {name} cannot play it.", card=card, name=NAMES[view.turn])
    if missing := view.layout.missing_before(card):
        return say(
            "{card} does not fit until after {missing}. Is a turn missing?",
            card=card,
            missing=listing(missing),
        )
    return None


def _held_back(before: View, card: Card | None, after: View) -> Message | None:
    if before.turn == YOU:
        if card or not before.legal_cards:
            return None
        return say(
            "You could play {cards}, so you were not allowed to pass.",
            cards=either(before.legal_cards),
        )
    if card in before.passed_on(before.turn):
        return say(
            "{name} passed earlier when {card} could go down, so should not have it.",
            name=NAMES[before.turn],
            card=card,
        )
    was_excused = fault_in_holders(passes_in(before), room_in(before))
    return None if was_excused else fault_in_holders(passes_in(after), room_in(after))
