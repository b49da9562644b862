"""The real reason why one card does better than another."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from fantan.coach.advice import Advice
from fantan.coach.effects import Effect, effect, help_needed
from fantan.coach.endings import sure_cards
from fantan.coach.ideas import Idea
from fantan.coach.race import most_stuck
from fantan.coach.rivals import (
    Ally,
    Helper,
    Rival,
    Tell,
    ally_against,
    helper_for,
    rival_for,
    tell_of,
    turns_on_history,
)
from fantan.engine.cards import SEVEN, Card
from fantan.engine.view import View

_MOST = 0.6
_LARGE = 0.1  # a gap


class Ground(Enum):
    SURE_WIN = auto()  # whatever the others hold and do
    FAR_CARDS = auto()
    BLOCKING = auto()
    TOO_SOON = auto()  # a card of this hand waits behind the worse, but the others gain more
    SAFE_MOVES = auto()  # the better card frees a run, to play while the worse is kept
    NO_HURRY = auto()  # the worse card leads to a far card, but another is stuck for longer
    RIVAL = auto()  # the worse card is the one that a dangerous player waits for
    SQUEEZE = auto()  # it gives a spare move to the player who has a card that this hand needs
    ALLY = auto()  # the better card gives a move to someone who is holding the rival up
    FEWER_CARDS = auto()  # to pay for, if the hand is lost
    FEWER_PASSES = auto()
    BIGGER_POT = auto()
    PLAYED_OUT = auto()  # no rule speaks for the better card, or none that has been taught


IN_CHIPS = Ground.FEWER_CARDS, Ground.FEWER_PASSES, Ground.BIGGER_POT


@dataclass(frozen=True)
class Because:
    """`idea` is None if it is not yet taught."""

    ground: Ground
    idea: Idea | None
    better: Effect
    worse: Effect
    rival: Rival | None = None
    tell: Tell | None = None
    helper: Helper | None = None
    ally: Ally | None = None

    @property
    def has_a_chain(self) -> bool:
        """Whether there is a sign of what the rival holds: a move of theirs, or how few cards."""
        rival = self.rival if self.ground is Ground.RIVAL else None
        return bool(rival and rival.waits and (self.tell or rival.is_close))

    @property
    def is_only_figures(self) -> bool:
        """Whether nothing on the table shows it."""
        return self.ground in (Ground.PLAYED_OUT, Ground.RIVAL) and not self.has_a_chain


def main_reason(advice: Advice) -> Because | None:
    """Against the worst card, unless that is no trap and another has more to teach."""
    if not advice.worse:
        return None
    runner_up = because(advice, advice.worse[0])
    is_tempting = runner_up.worse.worth >= runner_up.better.worth or not advice.worse[1:]
    has_a_lesson = runner_up.idea is Idea.TRACKING or (runner_up.has_a_chain and is_tempting)
    if has_a_lesson and not advice.traps.without(runner_up.worse.card):
        return runner_up
    # A spare turn looks safe, so it is the card that a learner will ask about.
    spare = [] if advice.traps else [c for c in advice.worse if effect(advice.view, c).is_spare]
    reasons = (because(advice, card) for card in [*spare[:1], *reversed(advice.worse)])
    return next((why for why in reasons if why.idea), runner_up)


def because(advice: Advice, card: Card) -> Because:
    """Why the advised card does better than this one."""
    pair = effect(advice.view, advice.card), effect(advice.view, card)
    if advice.counts_chips and (ground := _in_chips(advice, card)):
        return _if_taught(advice, Because(ground, Idea.COUNTING_CHIPS, *pair))
    rival, looks_ahead = rival_for(advice, card), Idea.ENDINGS in advice.ideas
    if looks_ahead and _gives_up_a_sure_win(advice, card):
        return Because(Ground.SURE_WIN, Idea.ENDINGS, *pair, rival)
    tip = by_the_tips(advice, *pair)
    is_plain = tip and (advice.is_plainly_worse(card) or pair[0].needs)
    if not is_plain and (why := _by_the_others(advice, *pair, rival, tip)):
        return why
    if tip and tip.worse.unblocks and looks_ahead and rival.is_a_threat:
        return replace(tip, rival=rival)
    if tip := tip or _by_one_tip(advice, *pair):
        return tip
    return _if_taught(advice, Because(Ground.PLAYED_OUT, Idea.ENDINGS, *pair, rival))


def _by_the_others(
    advice: Advice, better: Effect, worse: Effect, rival: Rival, tip: Because | None
) -> Because | None:
    """Who holds what, where the tips are silent, slight, or wrong about a third card."""
    if better.needs and not worse.needs:  # the far card says more, and anyone can see it
        return None
    tell = tell_of(advice, rival) if rival.waits and Idea.TRACKING in advice.ideas else None
    has_a_move = tell and tell.turn is not None and _turns_on(advice, rival)
    if tip and not has_a_move and (rival.is_a_threat or advice.cost(worse.card) < _LARGE):
        return None
    if tell and turns_on_history(advice, worse.card):
        return Because(Ground.RIVAL, Idea.TRACKING, better, worse, rival, tell)
    if Idea.ENDINGS not in advice.ideas:
        return None
    race = Because(Ground.RIVAL, Idea.ENDINGS, better, worse, rival, tell)
    if race.has_a_chain and rival.gains:
        return race
    if _by_one_tip(advice, better, worse):
        return None
    if not tip and (helper := helper_for(advice, worse.card)):
        return Because(Ground.SQUEEZE, Idea.ENDINGS, better, worse, helper=helper)
    if not tip and (ally := ally_against(advice, rival)):
        return Because(Ground.ALLY, Idea.ENDINGS, better, worse, rival, ally=ally)
    return race if rival.has_more and rival.gains and not tip else None


def _turns_on(advice: Advice, rival: Rival) -> bool:
    """Whether most of what the worse card gives up goes to this one player."""
    return rival.wins[1] - rival.wins[0] > _MOST * advice.chance_behind(rival.block)


def _by_one_tip(advice: Advice, better: Effect, worse: Effect) -> Because | None:
    """Where the rule of thumb is wrong or level, a single count that speaks for the better card."""
    frees_more = len(better.frees) > len(worse.frees) and len(better.needs) == len(worse.needs)
    starts_sooner = frees_more or (better.opens and not worse.opens)
    if len(worse.unblocks) > len(better.unblocks) + 1:
        ground, idea = Ground.BLOCKING, Idea.BLOCKING
    elif len(better.needs) > len(worse.needs) or (better.needs and starts_sooner):
        ground, idea = Ground.FAR_CARDS, Idea.FAR_CARDS
    elif better.opens and worse.opens and len(better.run) > len(worse.run) + 1:
        ground, idea = Ground.SAFE_MOVES, Idea.BLOCKING
    elif len(worse.opens) > len(better.opens) and _can_wait(advice.view, worse):
        ground, idea = Ground.NO_HURRY, Idea.BLOCKING
    elif worse.opens and not better.opens:
        ground, idea = Ground.TOO_SOON, Idea.BLOCKING
    else:
        return None
    return _if_taught(advice, Because(ground, idea, better, worse))


def _can_wait(view: View, does: Effect) -> bool:
    """Whether a card of another suit needs at least as much help as those behind this one."""
    stuck = most_stuck(view)
    is_elsewhere = stuck and stuck.suit != does.card.suit
    return bool(stuck and is_elsewhere and 0 < len(does.needs) <= len(help_needed(view, stuck)))


def _gives_up_a_sure_win(advice: Advice, card: Card) -> bool:
    sure = sure_cards(advice.view) if advice.evaluation.win_chance > 0.999 else ()
    return advice.card in sure and card not in sure


def _if_taught(advice: Advice, why: Because) -> Because:
    is_taught = why.idea in advice.ideas
    return why if is_taught else Because(Ground.PLAYED_OUT, None, why.better, why.worse)


def _in_chips(advice: Advice, card: Card) -> Ground | None:
    """Where the chips go, if winning more often has little to do with it."""
    measured, rules = advice.evaluation, advice.view.rules
    if advice.loses_by_winning_less(card):
        return None
    ours, theirs = measured.after(advice.card), measured.after(card)
    gains = {
        Ground.FEWER_CARDS: rules.card_cost * (theirs.cards_left - ours.cards_left),
        Ground.FEWER_PASSES: rules.pass_cost * (theirs.passes - ours.passes),
        Ground.BIGGER_POT: ours.win_chance * (ours.pot - theirs.pot),
    }
    ground = max(gains, key=gains.__getitem__)
    return ground if gains[ground] > advice.chips_behind(card) / 4 else None


def by_the_tips(advice: Advice, better: Effect, worse: Effect) -> Because | None:
    """The reason that the rules of thumb give, if they prefer the first card."""
    if not (idea := rule_of_thumb(better, worse)):
        return None
    if idea not in advice.ideas and len(better.needs) > len(worse.needs):
        idea = Idea.FAR_CARDS  # the lesser half of the reason, which may be taught
    blocks = idea is Idea.BLOCKING
    if idea is Idea.WHICH_SEVEN:  # one of the next two ideas in disguise
        blocks = mainly_blocks(better, worse) and not (worse.frees and has_more_ends(better, worse))
    ground = Ground.BLOCKING if blocks else Ground.FAR_CARDS
    return _if_taught(advice, Because(ground, idea, better, worse))


def rule_of_thumb(better: Effect, worse: Effect) -> Idea | None:
    """The idea by which the rules of thumb prefer the first card, if they do."""
    ahead = better.worth > worse.worth
    if better.card.rank == worse.card.rank == SEVEN:
        return Idea.WHICH_SEVEN if ahead or has_more_ends(better, worse) else None
    if not ahead:
        return None
    return Idea.BLOCKING if mainly_blocks(better, worse) else Idea.FAR_CARDS


def has_more_ends(better: Effect, worse: Effect) -> bool:
    return bool(better.needs) and len(better.end_cards) > len(worse.end_cards)


def mainly_blocks(better: Effect, worse: Effect) -> bool:
    """Whether more cards are kept blocked than are got moving."""
    blocked = len(worse.unblocks) - len(better.unblocks)
    return blocked > max(len(better.needs) - len(worse.needs), 0)
