"""Who has what."""

from fantan.coach.clues import EARLIER, Clue, Sign
from fantan.coach.words.claim import Claim
from fantan.coach.words.phrases import Names, name_of
from fantan.engine.view import View
from fantan.locale.message import Message
from fantan.locale.phrases import listing, percent


def clue_text(view: View, clue: Clue, names: Names) -> Message:
    return _claim(clue)(
        name=name_of(clue.seat, names),
        card=None if clue.turn == EARLIER else view.history[clue.turn].card,
        cards=listing(clue.cards),
        count=len(clue.cards),
        chance=percent(clue.chance),
    )


def _claim(clue: Clue) -> Claim:
    match clue.sign:
        case Sign.PASSED if clue.certain:
            return Claim(
                "{name} passed when {cards} could go down, so does not have it.",
                "{name} passed when {cards} could go down, so does not have them.",
                true_if=lambda facts, name, cards: all(
                    facts.passed_on(name, card) and card not in facts.hand_of(name)
                    for card in cards
                ),
            )
        case Sign.PASSED:
            return Claim(
                "{name} passed when {cards} could go down, so does not have it, "
                "unless someone held back.",
                "{name} passed when {cards} could go down, so does not have them, "
                "unless someone held back.",
                true_if=lambda facts, name, cards: (
                    facts.rules.honour_system and all(facts.passed_on(name, card) for card in cards)
                ),
            )
        case Sign.ONLY_ONE_LEFT if clue.certain:
            return Claim(
                "Everyone else passed on {cards}, so {name} has it.",
                "Everyone else passed on {cards}, so {name} has them.",
                true_if=lambda facts, cards, name: all(
                    facts.only_one_left(name, card) and card in facts.hand_of(name)
                    for card in cards
                ),
            )
        case Sign.ONLY_ONE_LEFT:
            return Claim(
                "Everyone else passed on {cards}, so {name} has it, unless someone held back.",
                "Everyone else passed on {cards}, so {name} has them, unless someone held back.",
                true_if=lambda facts, cards, name: (
                    facts.rules.honour_system
                    and all(facts.only_one_left(name, card) for card in cards)
                ),
            )
        case Sign.LED_TOWARDS:
            return Claim(
                "{name} played {card}, which leads to {cards}, "
                "and probably has {cards} ({chance}).",
                true_if=lambda facts, name, card, cards, chance: (
                    facts.played_towards(name, card, *cards)
                    and 0.5 < facts.holds(name, *cards) == chance
                ),
            )
        case Sign.KEEPS:
            return Claim(
                "{name} played {card}, and is probably keeping {cards} as a block ({chance}).",
                true_if=lambda facts, name, card, cards, chance: (
                    facts.could_go(name, card, *cards)
                    and facts.behind(*cards)
                    and 0.5 < facts.holds(name, *cards) == chance
                ),
            )
    assert clue.sign is Sign.WOULD_HAVE_PLAYED
    return Claim(
        "{name} played {card} when {cards} could go, so is unlikely to have it ({chance}).",
        true_if=lambda facts, name, card, cards, chance: (
            facts.could_go(name, card, *cards) and chance == facts.holds(name, *cards) <= 0.205
        ),
    )
