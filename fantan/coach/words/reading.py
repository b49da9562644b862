"""Who has what."""

from fantan.coach.clues import EARLIER, Clue, Sign
from fantan.coach.words.phrases import Names, it_or_them, name_of, side_of
from fantan.engine.view import View
from fantan.locale.message import Message, say
from fantan.locale.phrases import listing, percent

_CLUES = {
    Sign.PASSED: "{name} passed when {cards} could go down, so does not have {them}{unless}.",
    Sign.ONLY_ONE_LEFT: "Everyone else passed on {cards}, so {name} has {them}{unless}.",
    Sign.LED_TOWARDS: "{name} played {card}, which leads to {cards}, and {has} {cards} ({chance}).",
    Sign.LEANS: "{name} played {card}, which is a sign of {side} {suit}.",
    Sign.KEEPS: "{name} played {card}, and {keeps} {cards} as a block ({chance}).",
    Sign.WOULD_HAVE_PLAYED: (
        "{name} played {card} when {cards} could go, so is unlikely to have it ({chance})."
    ),
}


def clue_text(view: View, clue: Clue, names: Names) -> Message:
    likely = clue.chance > 0.5
    return say(
        _CLUES[clue.sign],
        name=name_of(clue.seat, names),
        card=None if clue.turn == EARLIER else view.history[clue.turn].card,
        cards=listing(clue.cards),
        them=it_or_them(clue.cards),
        has="probably has" if likely else "may well have",
        keeps="is probably keeping" if likely else "may well be keeping",
        side=side_of(view, clue.cards[0]),
        suit=clue.cards[0].suit.word,
        chance=percent(clue.chance),
        unless="" if clue.certain else ", unless someone held back",
    )
