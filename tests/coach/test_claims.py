"""What the coach says is true, and the same in Spanish, in every kind of game."""

from dataclasses import replace
from functools import cache

import pytest

import fantan as ft
from fantan.coach.ideas import Idea
from fantan.coach.reasons import reasons
from fantan.coach.reasons.figures import both_figures
from fantan.coach.reasons.pair import Because
from fantan.coach.words.claim import Claim
from fantan.engine.cards import DECK
from fantan.locale.message import say
from fantan.strategy import evaluator
from fantan.strategy.aims import Aim
from fantan.strategy.beliefs import chains
from tests.coach.blanks import AnyOf, Counted, Listed, Roughly
from tests.coach.claims import advice, check, explanations
from tests.coach.facts import NAMES
from tests.coach.pins import every_claim, read_pins, said_at
from tests.positions import house_rules, varied_hand


def positions(seeds, bot):
    hands = (varied_hand(seed, bot, **house_rules(seed)) for seed in seeds)
    return [game for hand in hands for game in hand.timeline()]


@pytest.mark.slow
def test_every_explanation_is_true():
    games = positions(range(40), "random")
    assert len(games) > 2000
    for at, game in enumerate(games):
        for said in explanations(game, DECK if at % 10 == 0 else game.hands[game.turn]):
            check(said)


@pytest.mark.slow
def test_every_hint_verdict_and_clue_is_true(monkeypatch):
    """One sweep serves for the truth and for the Spanish, so each position is evaluated once."""
    # The words have to be true however rough the numbers are, and rough numbers are quick.
    evaluate = evaluator.evaluate
    monkeypatch.setattr(evaluator, "evaluate", lambda *a, **k: evaluate(*a, **k | {"deals": 300}))
    monkeypatch.setattr(chains, "TRADES", 0.15)
    games = [game for game in positions(range(100, 150), "blocker") if not game.is_over]
    assert len(games) > 2500
    guesses, aims = [], set()
    for at, game in enumerate(games):
        if len(game.legal_cards) > 1 or at % 16 == 0:
            said = advice(game, ideas=None if at % 5 else ["far-cards"])
            for each in said:
                check(each)
            guesses += said[0].facts.guesses
            aims.add((said[0].facts.aim, game.winner is None))
    assert len(guesses) > 50 and sum(guesses) / len(guesses) > 0.6
    assert aims == {*((aim, True) for aim in Aim), ("places", False)}


def test_every_sentence_is_said_at_its_pinned_position_and_its_check_can_fail():
    """These are one test so that, on several cores too, each position is evaluated once."""
    pins, claims, at = read_pins(), every_claim(), cache(said_at)
    assert len(claims) == len(set(claims)), "Two claims have the same words. Share one."
    said = {key: [s for s in at(pin) if s.claim.one == key] for key, pin in pins.items()}
    unpinned = sorted(key for key in {*claims, *pins} if not said.get(key))
    assert not unpinned, f"Run `python -m tests.coach.pins` to find positions for: {unpinned}"

    everything = [sentence for pin in dict.fromkeys(pins.values()) for sentence in at(pin)]
    faults = [fault for sentence, *_ in said.values() for fault in laxities(sentence, everything)]
    assert not faults, "\n".join(faults)


def laxities(sentence, everything):
    """A check must refuse something else in each blank or, with no blanks, some other position."""
    for name, value in sentence.blanks.items():
        lies = (sentence._replace(blanks=sentence.blanks | {name: x}) for x in others_like(value))
        if not any(map(is_refused, lies)):
            yield f"Its check takes any {{{name}}}: {sentence.claim.one}"
    elsewhere = (sentence._replace(facts=other.facts) for other in everything)
    if not (sentence.blanks or any(map(is_refused, elsewhere))):
        yield f"Its check holds in any position: {sentence.claim.one}"


def others_like(value):
    cards = [str(card) for card in DECK]
    match value:
        case int():
            return value - 1, value + 1, value + 3
        case Roughly():
            return [Roughly(value.least + 1, value.most + 1)]
        case Listed() | Counted() | AnyOf() | set():
            return [Listed([card]) for card in cards]
    return next(kind for kind in (cards, NAMES, list("♠♥♦♣")) if value in kind)


def is_refused(sentence):
    """A check that asks for what is not there, such as an illegal card's chance, has not judged."""
    try:
        return not sentence.is_true()
    except (LookupError, AttributeError, TypeError, ValueError):
        return False


HANDS = ["2♥ 2♦ 3♦ 4♦ 6♣", "10♠ J♠ A♥ A♦ 5♦ A♣", "Q♠ K♠ 2♣ 3♣ 4♣", "5♣ J♣ Q♣ K♣"]
KEEP_THE_SIX = ft.Game.from_hands(HANDS, layout="A♠-9♠ 3♥-K♥ 6♦-K♦ 7♣-10♣")


def turned_round(pair):
    return replace(pair, better=pair.worse, worse=pair.better)


def a_card_short(pair):
    return replace(pair, worse=replace(pair.worse, unblocks=ft.cards("5♣ 4♣ 3♣ 2♣")))


_LUCKY = Claim("{card} is lucky.", true_if=lambda facts, card: not facts.unblocks(card))


@pytest.mark.parametrize(
    ("faulty", "complaint"),
    [
        (lambda pair: Because(pair, both_figures(turned_round(pair))), "Untrue"),
        (lambda pair: reasons.bigger_block(a_card_short(pair)), "Untrue"),
        (lambda pair: Because(pair, _LUCKY(card=pair.better.card)), "Untrue: 2♥ is lucky"),
        (lambda pair: Because(pair, say("It is lucky.")), "No check"),
        (lambda pair: Because(pair, "It is lucky."), "not made from a wording"),
    ],
)
def test_a_faulty_reason_is_caught(faulty, complaint, monkeypatch):
    monkeypatch.setattr(reasons, "REASONS", [(Idea.BLOCKING, faulty)])
    with pytest.raises(AssertionError, match=complaint):
        check(advice(KEEP_THE_SIX)[0])
