"""The words of the two reasons about pips: head for high cards, and get rid of one."""

from fantan.coach.effects import Effect
from fantan.coach.high_cards import highest_freed, keeps_a_higher_card
from fantan.coach.reasons.briefs import ANOTHER_HELPS_OUT, HELPS_OUT
from fantan.coach.reasons.pair import Because, Brief, Pair
from fantan.coach.rivals import CLOSE_TO_OUT
from fantan.coach.words.claim import Claim
from fantan.coach.words.effects import about, what_it_does
from fantan.coach.words.phrases import name_of
from fantan.engine.cards import in_order, pips_of
from fantan.engine.naming import card_count, pip_count
from fantan.engine.view import View
from fantan.locale.message import NOTHING, Message
from fantan.locale.phrases import listing, sentences

NOT_HIGH_CARDS = Claim(
    "Avoid keeping high cards.",
    true_if=lambda facts: facts.aim == "pips" and facts.is_no_high_card_kept,
)


def by_high_cards(pair: Pair) -> Because:
    view, better, worse = pair.advice.view, pair.better, pair.worse
    gives_more = len(worse.unblocks) > len(better.unblocks)
    merit, instead = _leads_to(view, better), _leads_to(view, worse)
    instead = what_it_does(worse) if gives_more else instead
    nudge = Claim(
        "Your {cards} would count {pips} against you. Which card leads there?",
        "Your {cards} would count {pips} against you. Which card leads to them?",
        true_if=lambda facts, cards, pips: (
            pips == facts.pips(cards)
            and facts.leads_only_to_good(lambda card: cards == facts.frees(card))
        ),
    )
    fault = Claim(
        "Another card leads to more of your pips than {card} does.",
        true_if=lambda facts, card: (
            card == facts.played
            and facts.pips(facts.frees(facts.best)) > facts.pips(facts.frees(card))
        ),
    )
    high, freed = highest_freed(view, better), better.frees
    return Because(
        pair,
        text=sentences(merit, instead),
        shorter=(merit,),
        brief=_with_the_habit(pair, HELPS_OUT(far=high), ANOTHER_HELPS_OUT(far=high)),
        fault=fault(card=worse.card),
        nudge=nudge(
            cards=listing(in_order(freed)), pips=_freed_pips(view, better), count=len(freed)
        ),
        freed=freed,
    )


def _with_the_habit(pair: Pair, reason: Message, fault: Message) -> Brief:
    if keeps_a_higher_card(pair.advice.view, pair.better.card, pair.advice.view.legal_cards):
        return Brief(reason, fault)
    return Brief(sentences(reason, NOT_HIGH_CARDS()), sentences(fault, NOT_HIGH_CARDS()))


def _leads_to(view: View, does: Effect) -> Message:
    if not does.frees:
        text = Claim(
            "{card} leads to none of your cards.",
            true_if=lambda facts, card: card in facts.legal and not facts.frees(card),
        )
    elif len(does.frees) > 3:
        text = Claim(
            "{card} leads to {cards} of yours, which count {pips}.",
            true_if=lambda facts, card, cards, pips: (
                cards == len(facts.frees(card)) and pips == facts.pips(facts.frees(card))
            ),
        )
    else:
        text = Claim(
            "{card} leads to {your_freed}, which counts {pips}.",
            "{card} leads to {your_freed}, which count {pips}.",
            true_if=lambda facts, card, your_freed, pips: (
                your_freed == facts.frees(card) and pips == facts.pips(your_freed)
            ),
        )
    count = len(does.frees)
    return about(does, text, pips=_freed_pips(view, does), cards=card_count(count), count=count)


def _freed_pips(view: View, does: Effect) -> Message:
    return pip_count(pips_of(does.frees, view.rules.ace_high))


def by_a_higher_card(pair: Pair) -> Because:
    view, better, worse = pair.advice.view, pair.better.card, pair.worse.card
    ours, theirs = (pip_count(view.layout.height(card)) for card in (better, worse))
    rid = Claim(
        "{card} gets rid of {ours}, and {worse} only {theirs}.",
        true_if=lambda facts, card, ours, worse, theirs: (
            ours == facts.pips([card]) > facts.pips([worse]) == theirs
        ),
    )(card=better, ours=ours, worse=worse, theirs=theirs)
    reason = Claim(
        "It is higher than {worse}.",
        true_if=lambda facts, worse: facts.pips([facts.it]) > facts.pips([worse]),
    )(worse=worse)
    another = Claim(
        "Another card is higher.",
        true_if=lambda facts: facts.pips([facts.best]) > facts.pips([facts.played]),
    )()
    fault = Claim(
        "Another card gets rid of more pips than {worse}.",
        true_if=lambda facts, worse: facts.pips([facts.best]) > facts.pips([worse]),
    )(worse=worse)
    soon = _may_end_soon(pair)
    return Because(
        pair,
        text=sentences(soon, rid),
        shorter=(rid,),
        brief=_with_the_habit(pair, reason, another),
        fault=fault,
        nudge=_highest_nudge(pair, soon),
    )


def _may_end_soon(pair: Pair) -> Message:
    """Nothing, unless someone is close to going out."""
    sizes = pair.advice.view.hand_sizes
    seat = min(pair.advice.view.others, key=sizes.__getitem__)
    if not 0 < sizes[seat] <= CLOSE_TO_OUT:
        return NOTHING
    return Claim(
        "{name} has only {left} left.", true_if=lambda facts, name, left: left == facts.size(name)
    )(name=name_of(seat, pair.names), left=card_count(sizes[seat]))


def _highest_nudge(pair: Pair, soon: Message) -> Message:
    """Nothing, if the highest card that fits is a wrong one."""
    view = pair.advice.view
    highest = max(map(view.layout.height, view.legal_cards))
    if any(view.layout.height(card) == highest for card in pair.advice.worse):
        return NOTHING
    text = Claim(
        "Which card gets rid of most pips this turn?",
        true_if=lambda facts: facts.leads_only_to_good(
            lambda card: facts.pips([card]) == max(facts.pips([c]) for c in facts.legal)
        ),
    )
    return sentences(soon, text())
