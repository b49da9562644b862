"""A position that someone sets up: what one player knows on their turn, and nothing more."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from fantan.course.ask.counts import dealt_sizes
from fantan.course.ask.hidden import dealt_to_fit, homeless, may_hold, passes_in, room_in
from fantan.engine.cards import DECK, NO_CARDS, SEVEN, Card, Cards, in_order
from fantan.engine.chips import antes
from fantan.engine.errors import FanTanError
from fantan.engine.game import Game
from fantan.engine.layout import Layout
from fantan.engine.naming import written
from fantan.engine.rules import FAMILY, Rules
from fantan.engine.view import Move, Passed, View, latest_turns, next_cards
from fantan.locale.message import Message, say
from fantan.locale.phrases import either, listing
from fantan.table.cast import NAMES, YOU

MOST_MOVES = 400  # more than a hand can have, unless players pass on purpose
HIGHEST_POT = 999
TURNS_SHOWN = 8
_EMPTY_TABLE = Layout()


class Impossible(FanTanError):
    """A position or a turn that could be read, but that no game allows."""


def reason_of(error: FanTanError) -> Message:
    """Unlike `str`, it keeps the cards that are named, for the page to draw."""
    return written(Message(*error.args))


@dataclass(frozen=True, kw_only=True)
class Position:
    """You are in seat 0, and on turn. It may be half made or impossible: `view` says why."""

    layout: Layout = _EMPTY_TABLE
    hand: Cards = NO_CARDS
    players: int = 4
    counts: tuple[int | None, ...] = ()  # of the other seats; those not given share what is left
    rules: Rules = FAMILY
    passed: Passed = frozenset()
    moves: tuple[Card | None, ...] = ()  # the latest turns, ending with the player on your right
    pot: int | None = None  # None: the antes, and the chips for the passes that are known

    @cached_property
    def hidden(self) -> Cards:
        return Cards(card for card in DECK if card not in self.hand and card not in self.layout)

    @property
    def passable(self) -> Cards:
        """A card that was passed on has been able to go down ever since."""
        return Cards(card for card in next_cards(self.layout, self.rules) if card in self.hidden)

    @cached_property
    def given_counts(self) -> dict[int, int]:
        seats = zip(range(1, self.players), self.counts, strict=False)
        return {seat: count for seat, count in seats if count is not None}

    @cached_property
    def hand_sizes(self) -> tuple[int, ...]:
        given = self.given_counts
        sharing = [seat for seat in range(1, self.players) if seat not in given]
        left = len(self.hidden) - sum(given.values())
        shares = {seat: len(range(at, left, len(sharing))) for at, seat in enumerate(sharing)}
        sizes = {YOU: len(self.hand), **given, **shares}
        return tuple(sizes[seat] for seat in range(self.players))

    @cached_property
    def all_passed(self) -> Passed:
        """A seven always fits, so whoever has passed has passed on every seven that is not down."""
        sevens = [card for card in self.passable if card.rank == SEVEN]
        return self.passed.union((seat, card) for seat, _ in self.passed for card in sevens)

    @property
    def history(self) -> tuple[Move, ...]:
        return latest_turns(self.moves, self.hand_sizes, self.rules)

    @property
    def winner(self) -> int | None:
        """Where the others play on, the first of those with no cards."""
        out = (seat for seat in range(1, self.players) if not self.hand_sizes[seat])
        return next(out, None) if self.rules.play_on else None

    @property
    def has_pot(self) -> bool:
        return self.rules.uses_chips and self.winner is None

    @property
    def antes(self) -> int:
        return sum(antes(self.rules, dealt_sizes(self.players, YOU)))

    @property
    def chips_in_pot(self) -> int:
        if not self.has_pot:
            return 0
        if self.pot is not None:
            return self.pot
        passes = self.moves.count(None) + len({seat for seat, _ in self.passed})
        return self.antes + self.rules.pass_cost * passes

    @cached_property
    def view(self) -> View:
        """What the coach is given. A `FanTanError` says why no game could have come to this."""
        view = View(
            seat=YOU,
            hand=self.hand,
            layout=self.layout,
            hand_sizes=self.hand_sizes,
            history=self.history,
            passed=self.all_passed,
            rules=self.rules,
            dealer=self.players - 1,
            turn=YOU,
            pot=self.chips_in_pot,
            winner=self.winner,
        )
        for fault in _fault_in_cards, _fault_in_counts, _fault_in_opening, _fault_in_passes:
            if found := fault(self, view):
                raise Impossible(found)
        return view

    def dealt(self, rng: Random) -> Game:
        """A game from here on, with the hidden cards dealt to fit the counts and the passes."""
        view = self.view
        game = Game.from_hands(dealt_to_fit(view, rng), self.rules, layout=self.layout, turn=YOU)
        return replace(game, passed=passes_in(view), carried=max(view.pot - game.pot, 0))


def pass_facts(view: View) -> tuple[Message, ...]:
    """The passes that are known without their turns."""
    return tuple(
        say("{name} passed on {cards}.", name=NAMES[seat], cards=listing(in_order(cards)))
        for seat in view.others
        if (cards := view.passed_earlier(seat))
    )


def _fault_in_cards(position: Position, view: View) -> Message | None:
    if not view.hand:
        return say("Your hand is empty. Give it at least one card, like 7♠.")
    if both := [card for card in view.hand if card in view.layout]:
        return say("{cards} cannot be both in your hand and on the table.", cards=listing(both))
    if len(view.history) > MOST_MOVES:
        return say("There are too many last turns. The limit is {most}.", most=MOST_MOVES)
    view.replay()  # refuses last turns that cannot have led to this table
    if position.has_pot and view.pot < position.antes:
        return say("The pot is too small. The antes alone make {chips}.", chips=position.antes)
    return None


def _fault_in_counts(position: Position, view: View) -> Message | None:
    held, hidden = sum(view.hand_sizes[1:]), len(position.hidden)
    if held != hidden:
        return say(
            "The other players’ cards add up to {held}, but they must add up to {hidden}. "
            "That is every card that is not on the table or in your hand.",
            held=held,
            hidden=hidden,
        )
    if view.rules.play_on and not hidden:
        return say("Nobody else has any cards, so the hand would be over already.")
    if 0 in view.hand_sizes and not view.rules.play_on:
        return say(
            "That leaves {name} with no cards, so the hand would be over already.",
            name=NAMES[view.hand_sizes.index(0)],
        )
    return None


def _fault_in_opening(position: Position, view: View) -> Message | None:
    first = view.rules.first_card
    if not first:
        return None
    if view.layout and first not in view.layout:
        return say("With these rules {card} goes down first. Put it on the table.", card=first)
    if not view.layout and first not in view.hand:
        return say("With these rules only the player who has {card} can start.", card=first)
    opening = next((move for layout, move in view.replay() if not layout), None)
    if opening and opening.card != first:
        return say("With these rules the first turn is always {card}.", card=first)
    return None


def _fault_in_passes(position: Position, view: View) -> Message | None:
    for seat, card in sorted(position.passed):
        if seat not in view.others or card not in position.passable:
            return say("Nobody can have passed on {card} here.", card=card)
    if view.rules.honour_system:
        return None
    steps = view.replay()
    for at, (layout, move) in enumerate(steps):
        held = [later.card for _, later in steps[at:] if later.seat == move.seat]
        held += view.hand if move.seat == YOU else ()
        fitting = [card for card in next_cards(layout, view.rules) if card in held]
        if fitting and not move.card:
            if move.seat == YOU:
                return say("You cannot have passed while holding {cards}.", cards=listing(fitting))
            return say(
                "{name} cannot have passed while holding {cards}.",
                name=NAMES[move.seat],
                cards=listing(fitting),
            )
    return fault_in_holders(passes_in(view), room_in(view))


def fault_in_holders(passed: Passed, room: dict[int, int]) -> Message | None:
    """Why no deal allows these passes, if none does."""
    cards = homeless(passed, room)
    if not cards:
        return None
    if holders := [NAMES[seat] for seat in may_hold(cards, passed, room)]:
        return say(
            "After these passes, only {names} can have {cards}, and that is too many cards.",
            names=either(holders),
            cards=listing(cards),
        )
    return say("Every other player passed on {card}, but somebody has to hold it.", card=cards[0])
