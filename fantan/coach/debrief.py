"""The coach's words at the end of a hand: one thing done well, and one thing to try.

They keep to the limits in brief.py. They come from the grades and from how the hand really went,
so nothing is evaluated again.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fantan.coach.effects import Effect, effect, farthest, help_needed, is_only_a_gift
from fantan.coach.grade import Grade
from fantan.coach.high_cards import frees_more_pips, is_more_pips, keeps_a_higher_card
from fantan.coach.reasons.pips import NOT_HIGH_CARDS
from fantan.coach.rule_of_thumb import mainly_blocks, rule_of_thumb
from fantan.coach.words.claim import Claim
from fantan.coach.words.phrases import Names, is_high, name_of
from fantan.engine.cards import NO_CARDS, Card, Cards
from fantan.engine.game import Game
from fantan.engine.view import View
from fantan.locale.message import NOTHING, Message
from fantan.locale.phrases import sentences
from fantan.strategy.aims import Aim, aim_at

Choices = Sequence[tuple[View, Grade]]


@dataclass(frozen=True)
class Debrief:
    """Either message may be empty."""

    praise: Message
    tip: Message


def debrief(
    game: Game, seat: int, choices: Choices, names: Names = None, made_up: Cards = NO_CARDS
) -> Debrief:
    """`choices` are those that the learner made unaided, each with the view that they had.

    Nothing is said that depends on who had the `made_up` cards.
    """
    tip = _held_back(game, seat) or _tip(choices)
    # To praise a card and then question it would confuse, though they were at different turns.
    praises = (
        text
        for text in _praises(game, choices, names, made_up)
        if {*text.cards}.isdisjoint(tip.cards)
    )
    return Debrief(next(praises, NOTHING), tip)


def _praises(game: Game, choices: Choices, names: Names, made_up: Cards) -> Iterator[Message]:
    """First the good choices whose result could be seen, from the one that mattered most."""
    good = [
        (view, grade.card, grade.avoided)
        for view, grade in sorted(choices, key=lambda choice: -choice[1].gain)
        if grade.card and grade.avoided and not grade.is_in_a_lost_hand
    ]
    played_too_soon = {grade.card for _, grade in choices if grade.cost}
    for view, card, avoided in good:
        for worse in avoided:
            if worse not in played_too_soon:
                yield from _made_them_wait(game, view, card, worse, names, made_up)
            yield from _got_a_card_out(game, view, card, worse)
    well_chosen = Claim(
        "You did well to choose {card}, not {worse}.",
        true_if=lambda facts, card, worse: facts.chose_well(card, worse),
    )
    # With no reason given, praise for a card that goes against the tips would unteach them.
    for view, card, avoided in good:
        does, instead = effect(view, card), effect(view, avoided[0])
        if _is_for_high_cards(view, does, instead):
            yield sentences(well_chosen(card=card, worse=avoided[0]), NOT_HIGH_CARDS())
        elif rule_of_thumb(does, instead):
            yield well_chosen(card=card, worse=avoided[0])


def _is_for_high_cards(view: View, better: Effect, worse: Effect) -> bool:
    if keeps_a_higher_card(view, better.card, view.legal_cards):
        return False
    is_higher = is_high(view, better.card) and is_more_pips(view, better, worse)
    return aim_at(view) is Aim.PIPS and (is_higher or frees_more_pips(view, better, worse))


def _made_them_wait(
    game: Game, view: View, card: Card, kept: Card, names: Names, made_up: Cards
) -> Iterator[Message]:
    """If someone had to pass, and could have moved had the kept card been down."""
    block = effect(view, kept)
    if len(block.unblocks) <= len(effect(view, card).unblocks):
        return
    turns = game.timeline()[len(view.history) : -1]
    waited = [
        then.turn
        for then in turns
        if kept in then.hands[view.seat]
        and set(then.legal_cards).issubset(made_up)
        and any(
            tuple(then.layout.missing_before(own)) == (kept,) and own not in made_up
            for own in then.hands[then.turn]
        )
    ]
    if waited:
        yield Claim(
            "Saving your {kept} was clever: it made {name} wait.",
            true_if=lambda facts, kept, name: (
                facts.chose_well(facts.played, kept) and facts.had_to_wait(name, kept)
            ),
        )(kept=kept, name=name_of(max(waited, key=waited.count), names))


def _got_a_card_out(game: Game, view: View, card: Card, worse: Card) -> Iterator[Message]:
    """If a card that needed the others' help got it, and was played."""
    does = effect(view, card)
    got_out = [c for c in does.frees if help_needed(view, c) and c not in game.hands[view.seat]]
    if got_out and len(does.needs) > len(effect(view, worse).needs):
        yield Claim(
            "Playing {card} was clever: it helped your {far} get out.",
            true_if=lambda facts, card, far: (
                any(facts.chose_well(card, other) for other in facts.legal)
                and far in facts.frees(card) & facts.ending.table
                and facts.help_for(far)
            ),
        )(card=card, far=max(got_out, key=view.layout.distance))


def _held_back(game: Game, seat: int) -> Message:
    """A broken rule comes before any tactic."""
    text = Claim(
        "You passed when you could play {card}. If a card fits, play it.",
        true_if=lambda facts, card: card in facts.hand and facts.ending.passed_on(facts.you, card),
    )
    for then, move in zip(game.timeline(), game.history, strict=False):
        if move.seat == seat and not move.card and then.legal_cards:
            return text(card=then.legal_cards[0])
    return NOTHING


def _tip(choices: Choices) -> Message:
    """About the costliest card."""
    if not any(grade.cost for _, grade in choices):
        return NOTHING
    view, grade = max(choices, key=lambda choice: choice[1].cost)
    assert grade.best and grade.card
    better, worse = effect(view, grade.best), effect(view, grade.card)
    if _is_for_high_cards(view, better, worse):
        habit = Claim(
            "Try getting your high cards out first.",
            true_if=lambda facts: (
                facts.aim == "pips"
                and facts.is_no_high_card_kept
                and facts.sheds_more(facts.best, facts.played)
            ),
        )()
    elif not rule_of_thumb(better, worse):
        habit = NOTHING
    elif not mainly_blocks(better, worse):
        habit = Claim(
            "Try helping cards like your {far} get out.",
            true_if=lambda facts, far: far in facts.far(facts.best),
        )(far=farthest(view, better))
    elif is_only_a_gift(worse, beside=better):
        habit = Claim(
            "Try saving cards that only help the others.",
            true_if=lambda facts: facts.lets_in(facts.played) and not facts.frees(facts.played),
        )()
    else:
        habit = Claim(
            "Try saving cards that help the others most.",
            true_if=lambda facts: (
                len(facts.unblocks(facts.played)) > len(facts.unblocks(facts.best))
            ),
        )()
    instead = Claim(
        "You played {card}, but {better} was better.",
        true_if=lambda facts, card, better: (
            card == facts.played and better == facts.best and facts.are_worse(card)
        ),
    )
    return sentences(instead(card=worse.card, better=better.card), habit)
