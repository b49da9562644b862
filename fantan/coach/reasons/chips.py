"""The words that the reasons about chips have in common."""

from fantan.coach.reasons.briefs import brief_block, brief_far_card
from fantan.coach.reasons.nudges import block_nudge, far_nudge
from fantan.coach.reasons.pair import Because, Brief, Pair
from fantan.coach.words.claim import Claim
from fantan.coach.words.effects import about, can_wait, gives_nothing, its_merit
from fantan.locale.message import NOTHING
from fantan.locale.phrases import sentences


def by_a_saving(pair: Pair, keeping: Claim, playing: Claim, holds_up: bool = False) -> Because:
    """`keeping` says what is saved if the worse card is a block, and `playing` what it costs.

    It is a block if it `holds_up` the others, or gives away more than the better card does.
    """
    better, worse = pair.better, pair.worse
    is_block = holds_up or len(worse.unblocks) > (0 if better.frees else len(better.unblocks))
    if better.frees and not better.opens:
        merit = gives_nothing(better)
    else:
        merit = its_merit(better) if is_block or better.frees or not better.unblocks else NOTHING
    gets_help = better.needs and better.opens
    if gets_help and not worse.opens:
        cost = can_wait(better, worse)
    else:
        cost = about(worse, keeping if is_block else playing)
    nudge = far_nudge(better) if gets_help else block_nudge(pair) if worse.opens else NOTHING
    fault, shorter = about(worse, playing), (cost if worse.opens else merit,)
    return Because(pair, sentences(merit, cost), _brief(pair), fault, nudge, shorter)


def _brief(pair: Pair) -> Brief | None:
    """A beginner hears what the cards do, where that favours the better one."""
    if len(pair.worse.unblocks) > len(pair.better.unblocks):
        return brief_block(pair)
    return brief_far_card(pair) if len(pair.better.needs) > len(pair.worse.needs) else None
