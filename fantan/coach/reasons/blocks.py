"""The words of the two commonest reasons: keep a block, and head for a far card."""

from fantan.coach.effects import Effect, effect
from fantan.coach.reasons.briefs import brief_block, brief_far_card
from fantan.coach.reasons.holding import probably_waiting
from fantan.coach.reasons.nudges import block_nudge, far_nudge
from fantan.coach.reasons.pair import Because, Brief, Pair
from fantan.coach.words.claim import Claim
from fantan.coach.words.effects import (
    about,
    both_open,
    can_wait,
    gives_nothing,
    its_merit,
    what_it_does,
)
from fantan.coach.words.phrases import few
from fantan.engine.cards import in_order
from fantan.engine.naming import card_count
from fantan.locale.message import NOTHING, Message
from fantan.locale.phrases import listing, sentences


def by_a_block(pair: Pair) -> Because:
    gives_away, fault = _gives_away(pair), what_it_does(pair.worse)
    return Because(
        pair,
        text=sentences(_beside_a_block(pair), gives_away),
        shorter=(sentences(its_merit(pair.better), gives_away), _who_gains(pair) or fault, fault),
        brief=brief_block(pair),
        fault=fault,
        nudge=block_nudge(pair, or_far_card=True),
        keep=pair.blocks,
        rival=pair.threat,
    )


def by_giving_no_move(pair: Pair) -> Because:
    lets_play = Claim(
        "{card} lets the others play {opened}.",
        true_if=lambda facts, card, opened: opened == facts.opened(card),
    )(card=pair.worse.card, opened=few(pair.worse.opens))
    reason = Claim(
        "It gives the others no card to play.", true_if=lambda facts: not facts.lets_in(facts.it)
    )
    fault = Claim(
        "Another card gives the others no card to play.",
        true_if=lambda facts: facts.lets_in(facts.played) and not facts.lets_in(facts.best),
    )
    text, brief = sentences(gives_nothing(pair.better), lets_play), Brief(reason(), fault())
    return Because(pair, text, brief, lets_play, block_nudge(pair), (lets_play,), rival=pair.threat)


def by_a_far_card(pair: Pair) -> Because:
    better, worse = pair.better, pair.worse
    gives_more = len(worse.unblocks) > (len(better.unblocks) if worse.needs else 0)
    instead = _gives_away(pair) if gives_more else can_wait(better, worse)
    return Because(
        pair,
        text=sentences(_far(better), instead),
        shorter=(sentences(its_merit(better), instead), _far(better)),
        brief=brief_far_card(pair),
        fault=_leaves_it_waiting(better, worse),
        nudge=far_nudge(better),
        keep=pair.blocks,
        rival=pair.threat,
        freed=better.frees,
    )


def _far(better: Effect) -> Message:
    text = Claim(
        "{card} leads to your {far}, which needs {needed} from the others.",
        "{card} leads to your {far}, which need {needed} from the others.",
        true_if=lambda facts, far, needed, card: (
            far == facts.far(card) and needed == facts.needs(card)
        ),
    )
    if better.unblocks:
        text = Claim(
            "{card} helps the others, but leads to your {far}, which needs {needed}.",
            "{card} helps the others, but leads to your {far}, which need {needed}.",
            true_if=lambda facts, far, needed, card: (
                far == facts.far(card) and needed == facts.needs(card) and facts.unblocks(card)
            ),
        )
    return about(better, text, count=len(better.far_cards))


def _leaves_it_waiting(better: Effect, worse: Effect) -> Message:
    """What the worse card fails to do for the far card."""
    if 0 < len(worse.needs) < len(better.needs):
        text = Claim(
            "But you wait for more, {cards}, before you can play {far}.",
            true_if=lambda facts, cards, far: (
                far == facts.far(facts.best)
                and cards == len(facts.needs(facts.best)) > len(facts.needs(facts.played))
            ),
        )
        return sentences(its_merit(worse), about(better, text, cards=card_count(len(better.needs))))
    text = Claim(
        "{worse} does nothing for {your_far}.",
        true_if=lambda facts, worse, your_far: set(your_far) <= facts.hand - facts.frees(worse),
    )
    return about(better, text, worse=worse.card)


def _beside_a_block(pair: Pair) -> Message:
    """What the better card does, when the point is the block that it keeps."""
    advice, better = pair.advice, pair.better
    spare = [card for card in pair.offered if not effect(advice.view, card).opens]
    if spare and better.unblocks and not better.frees:
        text = Claim(
            "{spare} gives nothing away, and {card} opens only {blocked}.",
            true_if=lambda facts, spare, card, blocked: (
                not facts.lets_in(spare) and blocked == facts.unblocks(card)
            ),
        )
        return about(better, text, spare=spare[0])
    # If a card that gives away little is worse too, the far card is the reason for that.
    is_urgent = better.needs and not better.unblocks and len(pair.blocks) < len(advice.worse)
    return _far(better) if is_urgent and advice.worse[1:] else its_merit(better)


def _gives_away(pair: Pair) -> Message:
    """What the worse card opens. It follows a sentence about the better one."""
    better, worse = pair.better, pair.worse
    if gains := _who_gains(pair):
        return gains
    if not better.frees and 0 < len(better.unblocks) < len(worse.unblocks) and not worse.needs:
        text = Claim(
            "{card} gives them more: {blocked}.",
            true_if=lambda facts, card, blocked: (
                blocked == facts.unblocks(card)
                and len(facts.unblocks(card)) > len(facts.unblocks(facts.last.card))
            ),
        )
        return about(worse, text)
    return what_it_does(worse)


def _who_gains(pair: Pair) -> Message:
    """Nothing, unless there is a second block to name, or a rival who could go out."""
    advice, worse, threat = pair.advice, pair.worse, pair.threat
    others = pair.blocks.without(worse.card)
    rest = [effect(advice.view, c) for c in others if c in advice.traps or not advice.traps]
    # Beside a bigger block, the counts would point the wrong way, so only the rival can explain.
    if rest and not (threat and any(len(does.unblocks) > len(worse.unblocks) for does in rest)):
        return _several_blocks(pair, rest[-1])
    return probably_waiting(threat, pair.names) if threat else NOTHING


def _several_blocks(pair: Pair, second: Effect) -> Message:
    view, worse = pair.advice.view, pair.worse
    if pair.better.needs and not any(effect(view, card).frees for card in pair.blocks):
        text = Claim(
            "{cards} help only the others.",
            true_if=lambda facts, cards: all(
                facts.lets_in(card) and not facts.frees(card) for card in cards
            ),
        )
        return text(cards=listing(in_order(pair.blocks)))
    return both_open(worse, second)
