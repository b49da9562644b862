"""What every kind of exercise is made of.

An exercise is a chain of steps. A step says what to draw and what can be tapped, and judges one
tap. A kind subclasses `Exercise` or `OnTable` and gives its first step; nothing else needs to
know about it.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import ClassVar

from fantan.coach.evidence import Evidence
from fantan.coach.hint import Hint
from fantan.course.exercises.tally import Tally
from fantan.engine.cards import DECK, NO_CARDS, Card, Cards
from fantan.engine.dealing import scramble
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.engine.notation import CardsLike
from fantan.engine.rules import RulesLike, as_rules
from fantan.engine.view import Move, View, as_layout
from fantan.locale.message import Message, say
from fantan.progress.progress import LAST_ID
from fantan.progress.table_options import LOOKS, Look
from fantan.table.cast import YOU

Answer = Card | str  # a card, the key of a button, or what was typed

PASS = "pass"
CHALLENGE = 0  # the id of a lesson's challenge
NO_HELP, SOME_HELP, FULL_HELP = 0, 1, 2
YOUR_CARDS = say("Your cards")
_CHECK = say("Check", context="button")


@dataclass(frozen=True)
class Button:
    key: str  # it is stored in bookmarks, so it never changes
    label: Message | str
    card: Card | None = None  # drawn on the button
    seat: int | None = None  # a tap on this player gives the same answer
    place: Card | None = None  # a tap on this card's place in the layout gives the same answer


@dataclass(frozen=True)
class Box:
    """Where an answer is typed. The judge raises a `FanTanError` if it cannot read it."""

    label: str
    keys: tuple[str, ...] = ()  # signs that a phone's number pad lacks
    verb: str = _CHECK


@dataclass(frozen=True, kw_only=True)
class Stage:
    """What is drawn. The view's hand is shown only through `cards`."""

    view: View | None = None
    cards: Cards = NO_CARDS  # face up under the table: the hand, or cards to choose from
    caption: str = YOUR_CARDS
    look: Look | None = "spread"  # None leaves the layout out
    seats: bool = False  # the players, round the table
    counts: bool = True  # how many cards each holds
    dealer: bool = False
    turn: bool = False
    numbers: bool = False  # seat numbers
    pot: bool = False
    chips: tuple[int, ...] = ()  # each seat's stack
    story: tuple[Move, ...] = ()  # the latest turns, oldest first
    # The moves that are a clue, by their places in the history, with the cards that each rules out.
    telling: Mapping[int, Cards] = field(default_factory=dict)
    clues: tuple[str, ...] = ()  # what the play so far says about the hidden cards
    found: Cards = NO_CARDS  # ticked among `cards`
    spots: Cards = NO_CARDS  # places in the layout that light up while there is help
    tally: Tally | None = None  # a simulation's chart


@dataclass(frozen=True, kw_only=True)
class Step:
    """One tap to be judged. `judge` and `solve` are not called until they are needed."""

    stage: Stage
    judge: Callable[[Answer], Reply]
    solve: Callable[[], Answer]  # one right answer, shown only on request
    hint: str | Callable[[], str] = ""  # the idea, without the answer
    prompt: str = ""  # what the coach says before the tap
    buttons: tuple[Button, ...] = ()
    box: Box | None = None
    tap_cards: bool = True
    can_be_wrong: bool = True  # if not, hints are free and there is no answer to show
    gathers: bool = False  # a tap moves nothing, so the next need not wait for its reply
    is_hint_free: Callable[[], bool] = lambda: False  # as when no choice is a wrong one
    judge_helped: Callable[[Answer], Reply] | None = None  # judges instead, after a hint
    can_restart: bool = False  # the way here was long, so a button offers a fresh start
    retired: tuple[str, ...] = ()  # keys of buttons that are gone, but may be in a bookmark

    @property
    def answers(self) -> tuple[Answer, ...]:
        """Everything that can be tapped."""
        cards = self.stage.cards if self.tap_cards else ()
        return (*cards, *(button.key for button in self.buttons))

    def label_of(self, answer: Answer) -> Card | str:
        return next((button.label for button in self.buttons if button.key == answer), answer)


@dataclass(frozen=True)
class Reply:
    """After a wrong answer the same step is tried again. A right one leads on, or solves."""

    right: bool
    text: str
    _: KW_ONLY
    then: Step | None = None
    plain: bool = False  # accepted but not praised, such as a guess that turned out wrong
    stage: Stage | None = None  # drawn in place of the step's own
    moves: tuple[tuple[Move, Stage], ...] = ()  # acted out first, each with what it led to
    chart: Hint | Evidence | None = None  # drawn under the table
    stars: int | None = None  # with the last reply: 1 to 3, in place of the count of slips


def mixed(buttons: Iterable[Button], goal: str) -> tuple[Button, ...]:
    """So that the right answer is not always first; the same way every time."""
    return tuple(sorted(buttons, key=lambda button: scramble(goal, button.label)))


def checked_look(look: Look) -> Look:
    if look not in LOOKS:
        raise FanTanError(f"The look is one of {', '.join(LOOKS)}, not {quote(look)}.")
    return look


@dataclass(frozen=True)
class Exercise(ABC):
    """`id` is what the stars are kept under, so it must never change or be used again."""

    goal: str
    _: KW_ONLY
    id: int | None = None
    hint: str = ""  # replaces the kind's own
    after: str = ""  # said once it is solved
    help: int | None = None  # 2 gives the hint unasked, 1 lights the table; None fades by itself

    def __post_init__(self) -> None:
        for name in "goal", "hint", "after":
            if not isinstance(getattr(self, name), str):
                raise FanTanError(f"An exercise's {name} must be text in quotes.")
        if not self.goal.strip():
            raise FanTanError('An exercise starts with its goal, such as "Play a card."')
        try:
            if self.id is not None:
                whole_number(self.id, "Its id", CHALLENGE, LAST_ID)
            if self.help is not None:
                whole_number(self.help, "Its help", NO_HELP, FULL_HELP)
            self.check()
        except FanTanError as error:
            raise FanTanError(f"The exercise {quote(self.goal)} cannot be set. {error}") from None

    def check(self) -> None:
        """Raises a `FanTanError` if the exercise is impossible. Keep it quick."""
        self.first_step()

    @abstractmethod
    def first_step(self) -> Step: ...


@dataclass(frozen=True, kw_only=True)
class OnTable(Exercise):
    """An exercise on a position. The fields are those of `View.position`."""

    table: CardsLike = ""
    hand: CardsLike = ""
    players: int | None = None
    hand_sizes: Sequence[int] | None = None
    rules: RulesLike = None
    moves: str = ""
    look: Look = "spread"
    pot: int = 0
    may_be_over: ClassVar[bool] = False

    def check(self) -> None:
        checked_look(self.look)
        whole_number(self.pot, "The pot", 0)
        may_have_won = self.may_be_over or as_rules(self.rules).play_on
        if self.hand_sizes is not None and 0 in self.view.hand_sizes and not may_have_won:
            raise FanTanError("A player with no cards has won already. Give everyone a card.")
        super().check()

    @cached_property
    def view(self) -> View:
        return self.position(self.players)

    def position(self, players: int | None) -> View:
        return View.position(
            self.table,
            self.hand,
            players,
            hand_sizes=self.hand_sizes,
            rules=self.rules,
            moves=self.moves,
            pot=self.pot,
        )

    def onlooker(self, players: int) -> View:
        """The table as someone sees it who holds no cards."""
        rules = as_rules(self.rules)
        return View(
            seat=YOU,
            hand=NO_CARDS,
            layout=as_layout(self.table, rules),
            hand_sizes=(0,) * players,
            rules=rules,
            dealer=players - 1,
            turn=YOU,
            pot=self.pot,
        )

    def stage(self, view: View | None = None) -> Stage:
        """The usual picture of a position: the table, your hand, and the latest turns."""
        view = view or self.view
        return Stage(
            view=view,
            cards=view.hand,
            look=self.look,
            seats=self.hand_sizes is not None,
            counts=could_be_dealt(view.hand_sizes),
            pot=view.pot > 0,
            story=self.view.history,
            spots=view.next_cards,
        )


def could_be_dealt(hand_sizes: Iterable[int]) -> bool:
    """A position with a tiny hand leaves the others more than any deal would. Do not show it."""
    sizes = list(hand_sizes)
    return max(sizes) <= -(-len(DECK) // len(sizes))
