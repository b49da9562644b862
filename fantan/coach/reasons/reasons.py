"""Why one card does better than another: the coach's reasons, in order.

They are tried from the top of this file down, and the first that applies is given. One whose idea
has not been taught yet is skipped. docs/coach.md shows how to add one.
"""

from collections.abc import Callable, Container
from dataclasses import replace

from fantan.coach.effects import effect
from fantan.coach.endings import sure_cards
from fantan.coach.high_cards import frees_more_pips, is_more_pips
from fantan.coach.ideas import Idea
from fantan.coach.reasons.blocks import by_a_block, by_a_far_card, by_giving_no_move
from fantan.coach.reasons.chips import by_a_saving
from fantan.coach.reasons.figures import both_figures, rivals_chances
from fantan.coach.reasons.holding import by_a_rival, probably_waiting
from fantan.coach.reasons.pair import Basis, Because, Brief, Pair, Saving
from fantan.coach.reasons.pips import by_a_higher_card, by_high_cards
from fantan.coach.rivals import about_to_go_out, turns_on_history
from fantan.coach.rule_of_thumb import has_more_ends, mainly_blocks, rule_of_thumb
from fantan.coach.words.claim import Claim
from fantan.coach.words.effects import about, its_merit
from fantan.coach.words.phrases import name_of
from fantan.locale.message import NOTHING
from fantan.locale.phrases import sentences
from fantan.strategy.aims import Aim

ReasonFunction = Callable[[Pair], Because | None]

REASONS: list[tuple[Idea, ReasonFunction]] = []


def reason(idea: Idea) -> Callable[[ReasonFunction], ReasonFunction]:
    """Puts a function next in the list, under the idea of the lesson that teaches it."""

    def add(function: ReasonFunction) -> ReasonFunction:
        REASONS.append((idea, function))
        return function

    return add


def first_reason(pair: Pair, ideas: Container[Idea]) -> Because:
    """If nothing that has been taught applies, the two cards' figures have to do.

    Brief words need no lesson, so those of a later reason still serve.
    """
    for idea, function in REASONS:
        if idea in ideas and (why := function(pair)):
            return replace(why, name=function.__name__, idea=idea)
    later = (why.brief for _, function in REASONS if (why := function(pair)))
    return Because(pair, both_figures(pair), next(later), basis=Basis.FIGURES, name="untaught")


@reason(Idea.COUNTING_CHIPS)
def fewer_cards(pair: Pair) -> Because | None:
    """The hand is likely to be lost, and the better card leaves fewer to pay for."""
    if pair.saving is not Saving.FEWER_CARDS:
        return None
    keeping = Claim(
        "Keeping {card} slows the others, so you pay for fewer cards.",
        true_if=lambda facts, card: facts.lets_in(card) and facts.pays_for_more_cards(card),
    )
    playing = Claim(
        "After {card}, you end with more cards to pay for.",
        true_if=lambda facts, card: facts.pays_for_more_cards(card),
    )
    holds_up = len(pair.worse.opens) > len(pair.better.opens)
    why = by_a_saving(pair, keeping, playing, holds_up)
    if not (rival := about_to_go_out(pair.advice, pair.worse.card)):
        return why
    sooner = Claim(
        "A quick end leaves you more cards to pay for.",
        true_if=lambda facts: facts.pays_for_more_cards(facts.last.card),
    )
    waiting = probably_waiting(rival, pair.names)
    return replace(why, text=sentences(waiting, sooner()), shorter=(waiting,))


@reason(Idea.COUNTING_CHIPS)
def fewer_passes(pair: Pair) -> Because | None:
    """Each pass costs a chip, and the better card leads to fewer."""
    if pair.saving is not Saving.FEWER_PASSES:
        return None
    keeping = Claim(
        "Keeping {card} makes the others free your cards sooner, so you pass less.",
        true_if=lambda facts, card: facts.lets_in(card) and facts.pays_for_more_passes(card),
    )
    playing = Claim(
        "After {card}, you have more passes to pay for.",
        true_if=lambda facts, card: facts.pays_for_more_passes(card),
    )
    return by_a_saving(pair, keeping, playing)


@reason(Idea.COUNTING_CHIPS)
def bigger_pot(pair: Pair) -> Because | None:
    """Both cards win about as often, but the better one makes the others pay more."""
    if pair.saving is not Saving.BIGGER_POT:
        return None
    keeping = Claim(
        "Keeping {card} blocks {blocked}, so the others pay more into the pot.",
        true_if=lambda facts, card, blocked: (
            blocked == facts.unblocks(card) and facts.shrinks_the_pot(card)
        ),
    )
    playing = Claim(
        "When I play this hand out, the pot ends up smaller after {card}.",
        true_if=lambda facts, card: facts.shrinks_the_pot(card),
    )
    return by_a_saving(pair, keeping, playing)


@reason(Idea.ENDINGS)
def sure_win(pair: Pair) -> Because | None:
    """A search of every possible deal shows that only the better card is certain to win."""
    advice, better, worse = pair.advice, pair.better, pair.worse
    sure = sure_cards(advice.view) if advice.evaluation.win_chance > 0.999 else ()
    if better.card not in sure or worse.card in sure:
        return None
    text = Claim(
        "After {card} you can go out first, whatever the others hold.",
        true_if=lambda facts, card: facts.can_force_a_win(card),
    )
    risk = Claim(
        "{card} opens {blocked}, which could let {name} go out before you.",
        true_if=lambda facts, card, blocked, name: (
            blocked == facts.unblocks(card)
            and facts.rivals_chance(name, card) > facts.rivals_chance(name, facts.best)
        ),
    )
    nudge = Claim(
        "You have a sure win, if you play your cards in the right order. Can you see it?",
        true_if=lambda facts: any(map(facts.can_force_a_win, facts.legal)),
    )
    this_card = Claim(
        "It gives you a sure way to win.", true_if=lambda facts: facts.can_force_a_win(facts.it)
    )
    another_card = Claim(
        "Another card gives you a sure way to win.",
        true_if=lambda facts: facts.can_force_a_win(facts.best) and facts.are_worse(facts.played),
    )
    name, brief = name_of(pair.rival.seat, pair.names), Brief(this_card(), another_card())
    fault = about(worse, risk, name=name) if worse.unblocks else NOTHING
    said = about(better, text)
    return Because(pair, sentences(said, fault), brief, fault, nudge(), (said,), rival=pair.rival)


@reason(Idea.FAR_CARDS)
def high_cards(pair: Pair) -> Because | None:
    """Pips count, and each card that does well leads to more of them than the worse card."""
    advice, view = pair.advice, pair.advice.view
    good = (effect(view, card) for card in (advice.card, *advice.equals))
    applies = advice.aim is Aim.PIPS and all(frees_more_pips(view, x, pair.worse) for x in good)
    return by_high_cards(pair) if applies else None


@reason(Idea.ENDINGS)
def higher_card(pair: Pair) -> Because | None:
    """Pips count, and the hand may end before both cards are down."""
    view, is_for_pips = pair.advice.view, pair.advice.aim is Aim.PIPS
    applies = is_for_pips and is_more_pips(view, pair.better, pair.worse)
    return by_a_higher_card(pair) if applies else None


@reason(Idea.WHICH_SEVEN)
def better_seven(pair: Pair) -> Because | None:
    """Between two sevens. It is one of the next two reasons, which lesson 7 does not tell apart."""
    better, worse = pair.better, pair.worse
    if rule_of_thumb(better, worse) is not Idea.WHICH_SEVEN:
        return None
    is_for_end_cards = worse.frees and has_more_ends(better, worse)
    is_a_block = mainly_blocks(better, worse) and not is_for_end_cards
    return by_a_block(pair) if is_a_block else by_a_far_card(pair)


@reason(Idea.BLOCKING)
def clear_block(pair: Pair) -> Because | None:
    """The worse card gives the others so much more that nothing else need be looked at."""
    is_clear = pair.better.needs or pair.advice.is_plainly_worse(pair.worse.card)
    if is_clear and rule_of_thumb(pair.better, pair.worse) is Idea.BLOCKING:
        return by_a_block(pair)
    return None


@reason(Idea.FAR_CARDS)
def far_card(pair: Pair) -> Because | None:
    """The better card leads to a card that needs more of the others' help."""
    return by_a_far_card(pair) if len(pair.better.needs) > len(pair.worse.needs) else None


@reason(Idea.TRACKING)
def telling_move(pair: Pair) -> Because | None:
    """A rival's move shows that they wait for the worse card, and that is most of the gap."""
    if pair.tell and pair.tell.is_a_move and turns_on_history(pair.advice, pair.worse.card):
        return by_a_rival(pair)
    return None


@reason(Idea.ENDINGS)
def waiting_rival(pair: Pair) -> Because | None:
    """A rival's move shows that they wait for the worse card, and it would help them win."""
    return by_a_rival(pair) if pair.tell and pair.tell.is_a_move and pair.rival.gains else None


@reason(Idea.BLOCKING)
def bigger_block(pair: Pair) -> Because | None:
    """The worse card gives the others more, if only by a card or two."""
    return by_a_block(pair) if rule_of_thumb(pair.better, pair.worse) is Idea.BLOCKING else None


@reason(Idea.TRACKING)
def elimination(pair: Pair) -> Because | None:
    """No one move shows that a rival waits for the worse card, but all of them together do."""
    if pair.tell and turns_on_history(pair.advice, pair.worse.card):
        return by_a_rival(pair)
    return None


@reason(Idea.ENDINGS)
def likely_rival(pair: Pair) -> Because | None:
    """A rival probably waits for the worse card, by the play or by how few cards are hidden."""
    rival = pair.rival
    if rival.waits and rival.gains and (pair.tell or rival.is_close):
        return by_a_rival(pair)
    return None


@reason(Idea.BLOCKING)
def block_over_far_card(pair: Pair) -> Because | None:
    """The tips like the worse card for its far card, but this time its block matters more."""
    return by_a_block(pair) if len(pair.worse.unblocks) > len(pair.better.unblocks) + 1 else None


@reason(Idea.BLOCKING)
def no_move_given(pair: Pair) -> Because | None:
    """Only the worse card lets the others play. An average of pips or places would say less."""
    applies = pair.worse.opens and not (pair.better.opens or pair.advice.aim.has_a_prize)
    return by_giving_no_move(pair) if applies else None


@reason(Idea.ENDINGS)
def played_out(pair: Pair) -> Because:
    """No rule speaks for the better card, so the coach gives its figures. This always applies."""
    chances = both_figures(pair, against_the_tips=pair.worse.worth > pair.better.worth)
    if pair.better.needs:
        text = sentences(its_merit(pair.better), chances)
    else:
        text = sentences(chances, rivals_chances(pair))
    return Because(pair, text, shorter=(chances,), basis=Basis.FIGURES, rival=pair.rival)
