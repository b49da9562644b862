"""Which of two cards the tips prefer, and by which idea. It looks only at the cards."""

from fantan.coach.effects import Effect
from fantan.coach.ideas import Idea
from fantan.engine.cards import SEVEN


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
