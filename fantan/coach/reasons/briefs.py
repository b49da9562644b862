"""The reasons as a beginner hears them: no figures, and only the words of the rules lessons."""

from fantan.coach.effects import farthest, is_only_a_gift
from fantan.coach.reasons.pair import Brief, Pair
from fantan.coach.units.units import UNITS
from fantan.coach.words.claim import Claim
from fantan.coach.words.phrases import name_of

_SAVE_IT = Claim(
    "Save it for later.", true_if=lambda facts: facts.beats(facts.best, facts.last.card)
)
HELPS_OUT = Claim(
    "It helps your {far} get out.", true_if=lambda facts, far: facts.is_helped_by(facts.it, far)
)
ANOTHER_HELPS_OUT = Claim(
    "Another card would help your {far} get out.",
    true_if=lambda facts, far: (
        facts.is_helped_by(facts.best, far) and far not in facts.frees(facts.played)
    ),
)


def brief_far_card(pair: Pair) -> Brief:
    far = farthest(pair.advice.view, pair.better)
    return Brief(HELPS_OUT(far=far), ANOTHER_HELPS_OUT(far=far))


def brief_block(pair: Pair) -> Brief:
    """For a worse card that gives away more than the better one does."""
    if pair.threat:
        return brief_rival(pair)
    if is_only_a_gift(pair.worse, beside=pair.better):
        said = Claim(
            "Your {card} only helps the others.",
            true_if=lambda facts, card: (
                card in facts.legal and facts.lets_in(card) and not facts.frees(card)
            ),
        )(card=pair.worse.card)
        return Brief(said, said, _SAVE_IT())
    reason = Claim(
        "Your {card} helps the others more.",
        true_if=lambda facts, card: len(facts.unblocks(card)) > len(facts.unblocks(facts.it)),
    )
    fault = Claim(
        "Another card would help the others less.",
        true_if=lambda facts: len(facts.unblocks(facts.played)) > len(facts.unblocks(facts.best)),
    )
    return Brief(reason(card=pair.worse.card), fault(), _SAVE_IT())


def brief_rival(pair: Pair) -> Brief:
    said = Claim(
        "{name} is probably waiting for your {card}.",
        true_if=lambda facts, name, card: (
            card in facts.legal
            and facts.probably_waits_for(name, card)
            and facts.gains_most_from(name, card)
        ),
    )(name=name_of(pair.rival.seat, pair.names), card=pair.worse.card)
    return Brief(said, said, _SAVE_IT())


def brief_result(pair: Pair) -> Brief:
    """For a reason that has no brief words of its own."""
    results = UNITS[pair.advice.aim].results
    return Brief(results.brief(), results.brief_another())
