"""Who has what."""

from fantan.coach.clues import EARLIER, Clue, Sign
from fantan.coach.words.phrases import Names, is_high, name_of
from fantan.engine.view import View
from fantan.locale.message import Message, Wording
from fantan.locale.phrases import listing, percent


def clue_text(view: View, clue: Clue, names: Names) -> Message:
    return _wording(view, clue)(
        name=name_of(clue.seat, names),
        card=None if clue.turn == EARLIER else view.history[clue.turn].card,
        cards=listing(clue.cards),
        count=len(clue.cards),
        suit=clue.cards[0].suit.word,
        chance=percent(clue.chance),
    )


def _wording(view: View, clue: Clue) -> Wording:
    is_likely = clue.chance > 0.5
    match clue.sign:
        case Sign.PASSED if clue.certain:
            return Wording(
                "{name} passed when {cards} could go down, so does not have it.",
                "{name} passed when {cards} could go down, so does not have them.",
            )
        case Sign.PASSED:
            return Wording(
                "{name} passed when {cards} could go down, so does not have it, "
                "unless someone held back.",
                "{name} passed when {cards} could go down, so does not have them, "
                "unless someone held back.",
            )
        case Sign.ONLY_ONE_LEFT if clue.certain:
            return Wording(
                "Everyone else passed on {cards}, so {name} has it.",
                "Everyone else passed on {cards}, so {name} has them.",
            )
        case Sign.ONLY_ONE_LEFT:
            return Wording(
                "Everyone else passed on {cards}, so {name} has it, unless someone held back.",
                "Everyone else passed on {cards}, so {name} has them, unless someone held back.",
            )
        case Sign.LED_TOWARDS if is_likely:
            return Wording(
                "{name} played {card}, which leads to {cards}, and probably has {cards} ({chance})."
            )
        case Sign.LED_TOWARDS:
            return Wording(
                "{name} played {card}, which leads to {cards}, "
                "and may well have {cards} ({chance})."
            )
        case Sign.LEANS if is_high(view, clue.cards[0]):
            return Wording("{name} played {card}, which is a sign of high {suit}.")
        case Sign.LEANS:
            return Wording("{name} played {card}, which is a sign of low {suit}.")
        case Sign.KEEPS if is_likely:
            return Wording(
                "{name} played {card}, and is probably keeping {cards} as a block ({chance})."
            )
        case Sign.KEEPS:
            return Wording(
                "{name} played {card}, and may well be keeping {cards} as a block ({chance})."
            )
    assert clue.sign is Sign.WOULD_HAVE_PLAYED
    return Wording(
        "{name} played {card} when {cards} could go, so is unlikely to have it ({chance})."
    )
