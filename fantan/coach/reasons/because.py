"""Picks the two cards that a hint or a verdict compares, and asks for the reason."""

from dataclasses import replace

from fantan.coach.advice import Advice
from fantan.coach.effects import Effect, effect, gives_no_more
from fantan.coach.ideas import Idea
from fantan.coach.reasons.pair import Basis, Because, Pair
from fantan.coach.reasons.reasons import first_reason
from fantan.coach.rule_of_thumb import rule_of_thumb
from fantan.coach.words.phrases import Names
from fantan.engine.cards import NO_CARDS, Card, Cards
from fantan.strategy.evaluation import TRIFLE


def because(advice: Advice, card: Card, names: Names = None) -> Because:
    """Why the advised card does better than this one."""
    pair = Pair(advice, effect(advice.view, advice.card), effect(advice.view, card), names)
    return first_reason(pair, advice.ideas)


def main_reason(advice: Advice, names: Names = None) -> Because | None:
    """The hint's reason, or None in a tie. It is against the worst card, as a rule."""
    if not advice.worse:
        return None
    best = effect(advice.view, advice.card)

    def against(card: Card) -> Because:
        worse = effect(advice.view, card)
        blocks, offered = _blocks(advice, best, worse), _as_good(advice, best, worse)
        return first_reason(Pair(advice, best, worse, names, blocks, offered), advice.ideas)

    runner_up = against(advice.worse[0])
    if _has_more_to_teach(runner_up) or not advice.worse[1:]:
        return runner_up
    # A spare turn looks safe, so it is the card that a learner will ask about.
    spare = [] if advice.traps else [c for c in advice.worse if effect(advice.view, c).is_spare]
    reasons = map(against, [*spare[:1], *reversed(advice.worse)])
    return next((why for why in reasons if why.idea), runner_up)


def in_its_favour(advice: Advice, card: Card, names: Names = None) -> Because | None:
    """Why a card that is not marked down beats one that is, if there is anything to say."""
    if not (why := main_reason(advice, names)):
        return None
    does, best, worse = effect(advice.view, card), why.pair.better, why.pair.worse
    pair = replace(why.pair, better=does, blocks=_blocks(advice, does, worse), offered=NO_CARDS)
    if card == advice.card:
        return first_reason(pair, advice.ideas)
    # The figures and clues are about the advised card, so only a tip can speak for its equal.
    is_ahead = advice.evaluation.behind(card) < advice.cost(worse.card) - TRIFLE
    if not (is_ahead and gives_no_more(does, best) and rule_of_thumb(does, worse)):
        return None
    own = first_reason(pair, advice.ideas & Idea.BLOCKING.so_far)
    return own if own.idea else None


def _has_more_to_teach(why: Because) -> bool:
    """Whether only reading the play rules out a tempting card, and no trap needs explaining."""
    better, worse = why.pair.better, why.pair.worse
    is_tempting = why.idea is Idea.TRACKING or worse.worth >= better.worth
    other_traps = why.pair.advice.traps.without(worse.card)
    return why.basis is Basis.READING and is_tempting and not other_traps


def _blocks(advice: Advice, better: Effect, worse: Effect) -> Cards:
    """The marked-down cards that give away more than the better one, if `worse` is among them."""
    effects = (effect(advice.view, card) for card in advice.worse)
    bigger = (does for does in effects if len(does.unblocks) > len(better.unblocks))
    cards = Cards(does.card for does in bigger if not does.needs or does == worse)
    return cards if worse.card in cards else NO_CARDS


def _as_good(advice: Advice, better: Effect, worse: Effect) -> Cards:
    """The equals that need no reason of their own, since they beat `worse` in the same way."""
    effects = (effect(advice.view, card) for card in advice.equals if not advice.has_an_edge(card))
    harmless = (does for does in effects if gives_no_more(does, better))
    if better.needs and not worse.unblocks:
        return Cards(does.card for does in harmless if does.needs and rule_of_thumb(does, worse))
    return Cards(does.card for does in harmless if len(does.unblocks) < len(worse.unblocks))
