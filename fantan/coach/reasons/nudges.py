"""The first step of a hint: the idea without the card. Whatever card it leads to is a good one."""

from collections.abc import Callable

from fantan.coach.advice import Advice
from fantan.coach.effects import Effect, effect
from fantan.coach.reasons.pair import Because, Pair
from fantan.coach.words.claim import Claim
from fantan.coach.words.effects import about
from fantan.coach.words.phrases import is_high
from fantan.engine.cards import Card
from fantan.engine.naming import card_count
from fantan.locale.message import NOTHING, Message

PASS_NUDGE = Claim("Does any of your cards fit?", true_if=lambda facts: not facts.legal)()


def nudge_text(advice: Advice, why: Because | None) -> Message:
    if why:
        return why.nudge or where_to_look(advice)
    if not advice.others:
        text = Claim(
            "Only one of your cards fits. Can you find it?",
            true_if=lambda facts: len(facts.legal) == 1,
        )
    elif advice.has_an_edge(advice.others[-1]):
        text = Claim(
            "No card is a mistake here, but they are not all equal.",
            true_if=lambda facts: (
                facts.are_level(*facts.legal)
                and any(facts.edges(facts.best, card) for card in facts.legal)
            ),
        )
    else:
        text = Claim(
            "There is no wrong answer this time. Any card that fits will do.",
            true_if=lambda facts: facts.are_level(*facts.legal),
        )
    return text()


def far_nudge(better: Effect) -> Message:
    text = Claim(
        "You need help from the others to play {far}. Which card leads there?",
        true_if=lambda facts, far: facts.leads_only_to_good(
            lambda card: facts.far(card) & set(far)
        ),
    )
    return about(better, text)


def block_nudge(pair: Pair, or_far_card: bool = False) -> Message:
    """Nothing, if counting what each card gives away could lead to a wrong one."""
    advice, view, worse = pair.advice, pair.advice.view, pair.worse

    def blocks(card: Card) -> int:
        return len(effect(view, card).unblocks)

    def opens(card: Card) -> int:
        return len(effect(view, card).opens)

    def least_are_good(measure: Callable[[Card], int]) -> bool:
        least = min(map(measure, view.legal_cards))
        return all(measure(card) > least for card in advice.worse)

    alike = [card for card in view.legal_cards if blocks(card) == len(worse.unblocks)]
    if alike == list(advice.worse) == [worse.card] and not worse.frees:
        text = Claim(
            "One card that fits opens {cards} for the others, and nothing for you. "
            "Can you keep it?",
            true_if=lambda facts, cards: (
                len(kept := [c for c in facts.legal if cards == len(facts.unblocks(c))]) == 1
                and not facts.frees(kept[0])
                and facts.leads_only_to_good(lambda card: card not in kept)
            ),
        )
        return text(cards=card_count(len(worse.unblocks)))
    if or_far_card and pair.better.needs:
        return far_nudge(pair.better)
    if least_are_good(opens) and not opens(advice.card):
        return Claim(
            "Some of your cards would help the others. Which one gives nothing away?",
            true_if=lambda facts: (
                any(map(facts.lets_in, facts.legal))
                and facts.leads_only_to_good(lambda card: not facts.lets_in(card))
            ),
        )()
    if least_are_good(opens) and least_are_good(blocks):
        return Claim(
            "Make the others wait. Which card opens the fewest cards for them?",
            true_if=lambda facts: facts.are_good(
                *facts.with_fewest(facts.opened), *facts.with_fewest(facts.unblocks)
            ),
        )()
    return NOTHING


def where_to_look(advice: Advice) -> Message:
    """It names a suit if a card that opens least, or that the tips like most, is wrong."""
    effects = [effect(advice.view, card) for card in advice.view.legal_cards]
    least, most = min(len(does.opens) for does in effects), max(does.worth for does in effects)
    tempting = {does.card for does in effects if len(does.opens) == least or does.worth == most}
    if tempting.isdisjoint(advice.worse):
        text = Claim(
            "What could be played after each of your cards?",
            true_if=lambda facts: facts.are_good(*facts.with_fewest(facts.opened)),
        )
    elif all(other.suit != advice.card.suit for other in advice.worse):
        text = Claim(
            "The usual tips do not settle this one, so look at your {suit}.",
            true_if=lambda facts, suit: facts.leads_only_to_good(lambda card: suit in card),
        )
    elif is_high(advice.view, advice.card):
        text = Claim(
            "The usual tips do not settle this one, so look at your high {suit}.",
            true_if=lambda facts, suit: facts.leads_only_to_good(
                lambda card: card in facts.high(suit)
            ),
        )
    else:
        text = Claim(
            "The usual tips do not settle this one, so look at your low {suit}.",
            true_if=lambda facts, suit: facts.leads_only_to_good(
                lambda card: card in facts.low(suit)
            ),
        )
    return text(suit=advice.card.suit.word)
