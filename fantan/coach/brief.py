"""A hint and a verdict for a beginner: the card, and one short reason.

They have at most 15 words and three cards, no figures, and only words that a child knows from the
rules lessons. openings.py says the same things in full.
"""

from fantan.coach.advice import Advice
from fantan.coach.openings import ONLY_CARD, PLAY
from fantan.coach.reasons.because import because
from fantan.coach.reasons.briefs import brief_result
from fantan.coach.reasons.pair import Because, Brief
from fantan.coach.ties.ties import why_level
from fantan.coach.units.win import WIN
from fantan.coach.words.claim import Claim
from fantan.coach.words.phrases import Names
from fantan.engine.cards import Card
from fantan.locale.message import Message
from fantan.locale.phrases import either, sentences

BRIEF_PASS = Claim("No card fits, so you pass.", true_if=lambda facts: not facts.legal)()


def brief_hint(advice: Advice, why: Because | None, names: Names) -> Message:
    play = PLAY(cards=either([advice.card]))
    if why:
        return sentences(play, _brief(why).reason, _brief(why).advice)
    if not advice.others:
        return ONLY_CARD(card=advice.card)
    if not advice.has_an_edge(advice.others[-1]):
        level = why_level(advice, advice.view.legal_cards, names)
        return sentences(_any_card(advice), level.brief)
    if advice.is_all_but_lost:
        return Claim(
            "This hand is hard to win. Your best try is {card}.",
            true_if=lambda facts, card: facts.is_best_try(card),
        )(card=advice.card)
    slight = _brief(because(advice, advice.others[-1], names))
    return sentences(play, slight.reason, slight.advice)


def _any_card(advice: Advice) -> Message:
    if advice.others[1:]:
        return Claim(
            "Play {card}, or any card that fits.",
            true_if=lambda facts, card: card == facts.best and facts.are_level(*facts.legal),
        )(card=advice.card)
    return Claim(
        "Play {cards}. Either is fine.",
        true_if=lambda facts, cards: cards == facts.legal and facts.are_level(*cards),
    )(cards=either([advice.card, *advice.others]))


def brief_praise(advice: Advice, card: Card, why: Because | None) -> Message:
    """`why` is what speaks for this card against a worse one, if anything does."""
    if advice.worse:
        return sentences(WIN.verdicts.good(card=card), _brief(why).reason if why else "")
    return Claim(
        "{card} is fine. There was no wrong choice.",
        true_if=lambda facts, card: card == facts.played and facts.are_good(*facts.legal),
    )(card=card)


def brief_correction(why: Because) -> Message:
    better = Claim(
        "{card} was better.",
        true_if=lambda facts, card: card == facts.best and facts.are_worse(facts.played),
    )
    return sentences(better(card=why.pair.better.card), _brief(why).reason)


def brief_doubt(why: Because) -> Message:
    """Says what is wrong, and leaves the better card to be found."""
    return _brief(why).fault


def brief_forced(card: Card | None) -> Message:
    if card is None:
        return BRIEF_PASS
    return Claim(
        "{card} was the only card you could play.",
        true_if=lambda facts, card: facts.legal == {card},
    )(card=card)


def _brief(why: Because) -> Brief:
    return why.brief or brief_result(why.pair)
