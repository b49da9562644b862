"""Where the chips go, when winning more often has little to do with it."""

from fantan.coach.advice import Advice
from fantan.coach.reasons import Because, Ground
from fantan.coach.rivals import about_to_go_out
from fantan.coach.words.effects import about, can_wait, gives_nothing, its_merit
from fantan.coach.words.phrases import Names, few, name_of
from fantan.engine.naming import card_count
from fantan.locale.message import NOTHING, Message, Wording
from fantan.locale.phrases import sentences

_KEEPING = {
    Ground.FEWER_CARDS: Wording(
        "Keeping {card} holds the others up, so you end with fewer cards to pay for."
    ),
    Ground.FEWER_PASSES: Wording(
        "Keeping {card} leaves the others fewer moves, "
        "so they must free your cards sooner, and you pass less."
    ),
    Ground.BIGGER_POT: Wording(
        "Keeping {card} blocks {blocked}, so the others pay more into a pot that you can win."
    ),
}
PAYING = {
    Ground.FEWER_CARDS: Wording("After {card}, you end with more cards to pay for."),
    Ground.FEWER_PASSES: Wording("After {card}, you have more passes to pay for."),
    Ground.BIGGER_POT: Wording("When I play this hand out, the pot ends up smaller after {card}."),
}


def chips_text(advice: Advice, why: Because, names: Names) -> Message:
    better, worse, ground = why.better, why.worse, why.ground
    if ground is Ground.FEWER_CARDS and (rival := about_to_go_out(advice, worse.card)):
        text = Wording(
            "{card} opens {opened}, and {name}, with only {left} left, is probably waiting there. "
            "The sooner the hand ends, the more cards you pay for."
        )
        name, left = name_of(rival.seat, names), card_count(rival.cards_left)
        return about(worse, text, opened=few(rival.cards), name=name, left=left)
    is_block = len(worse.unblocks) > (0 if better.frees else len(better.unblocks))
    if ground is Ground.FEWER_CARDS and len(worse.opens) > len(better.opens):
        is_block = True
    if better.frees and not better.opens:
        does = gives_nothing(better)
    elif is_block or better.frees or not better.unblocks:
        does = its_merit(better)
    elif ground is Ground.FEWER_PASSES:
        does = about(better, Wording("{card} opens {blocked}, which keeps the game moving."))
    elif ground is Ground.FEWER_CARDS:
        text = Wording("{card} keeps the hand going for longer, so you get rid of more cards.")
        does = about(better, text)
    else:
        does = NOTHING
    if better.needs and better.opens and not worse.opens:
        return sentences(does, can_wait(better, worse))
    return sentences(does, about(worse, (_KEEPING if is_block else PAYING)[ground]))
