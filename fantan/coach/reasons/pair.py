"""Two cards to compare, and the answer that a reason gives about them."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from fantan.coach.advice import Advice
from fantan.coach.effects import Effect
from fantan.coach.ideas import Idea
from fantan.coach.rivals import Rival, Tell, rival_for, tell_of
from fantan.coach.words.phrases import Names
from fantan.engine.cards import NO_CARDS, Cards
from fantan.locale.message import NOTHING, Message
from fantan.strategy.aims import Aim


class Saving(Enum):
    """How a card gains chips, other than by winning more often."""

    FEWER_CARDS = auto()  # to pay for, if the hand is lost
    FEWER_PASSES = auto()
    BIGGER_POT = auto()


@dataclass(frozen=True)
class Pair:
    """The numbers have already said which card is better. A reason has only to say why."""

    advice: Advice
    better: Effect  # the advised card, or one that is as good
    worse: Effect
    names: Names = None
    # A hint speaks of more than two cards. A verdict on one card leaves these empty.
    blocks: Cards = NO_CARDS  # the worse card and others like it, which all give away more
    offered: Cards = NO_CARDS  # cards that the hint offers beside the better one

    @cached_property
    def rival(self) -> Rival:
        """The player who gains most from the worse card."""
        return rival_for(self.advice, self.worse.card)

    @property
    def has_rivals_figures(self) -> bool:
        """Whether the rival's chance of winning is worth quoting."""
        return self.rival.gains and self.advice.aim.has_a_prize

    @cached_property
    def tell(self) -> Tell | None:
        """What shows that the rival waits for the worse card, if reading the play is taught."""
        can_tell = self.rival.waits and Idea.TRACKING in self.advice.ideas
        return tell_of(self.advice, self.rival) if can_tell else None

    @property
    def threat(self) -> Rival | None:
        """The rival, if the worse card could let them go out, and looking ahead is taught."""
        can_tell = self.worse.unblocks and Idea.ENDINGS in self.advice.ideas
        return self.rival if can_tell and self.rival.is_a_threat else None

    @cached_property
    def saving(self) -> Saving | None:
        """Where most of the chips go, if winning more often has little to do with it."""
        advice, rules = self.advice, self.advice.view.rules
        if advice.aim is not Aim.CHIPS or advice.loses_by_winning_less(self.worse.card):
            return None
        ours, theirs = map(advice.evaluation.after, (self.better.card, self.worse.card))
        gains = {
            Saving.FEWER_CARDS: rules.card_cost * (theirs.cards_left - ours.cards_left),
            Saving.FEWER_PASSES: rules.pass_cost * (theirs.passes - ours.passes),
            Saving.BIGGER_POT: ours.win_chance * (ours.pot - theirs.pot),
        }
        largest = max(gains, key=gains.__getitem__)
        return largest if gains[largest] > advice.chips_behind(self.worse.card) / 4 else None


class Basis(Enum):
    """What a reason rests on."""

    CARDS = auto()  # anyone can count it on the table
    READING = auto()  # what a rival probably holds
    FIGURES = auto()  # only playing the hand out shows it


@dataclass(frozen=True)
class Brief:
    """A reason in a beginner's words. See brief.py for the limits."""

    reason: Message  # it follows a sentence that names the better card, which it may call "it"
    fault: Message  # what is wrong with the worse card, without the better one
    advice: Message = NOTHING  # what a hint adds, since the worse card has not been played yet


@dataclass(frozen=True)
class Because:
    """Why the better card of a pair is better."""

    pair: Pair
    text: Message  # two sentences at most
    brief: Brief | None = None  # left out, a beginner hears only that the card does better
    # Neither of these may name the better card. Left out, the coach uses general words.
    fault: Message = NOTHING  # what is wrong with the worse card, for a second try
    nudge: Message = NOTHING  # the first step of a hint
    shorter: tuple[Message, ...] = ()  # in place of the text, in a hint with no room for it

    basis: Basis = Basis.CARDS
    keep: Cards = NO_CARDS  # the hint begins "Play 2♥, and keep" these
    # Show me why looks for a deal that brings these out.
    rival: Rival | None = None  # whom the worse card helps
    freed: Cards = NO_CARDS  # the far cards that the better one helps

    tell: Tell | None = None  # the clue that the text cites, for a puzzle to mark

    # These come from the list of reasons.
    name: str = ""
    idea: Idea | None = None  # None if it has not been taught yet
