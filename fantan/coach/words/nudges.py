"""The first step of a hint: the idea without the card. Whatever card it leads to is a good one."""

from collections.abc import Callable

from fantan.coach.advice import Advice
from fantan.coach.effects import effect
from fantan.coach.reasons import IN_CHIPS, Because, Ground
from fantan.coach.ties import has_an_edge
from fantan.coach.words.effects import about
from fantan.coach.words.phrases import Names, is_high, name_of
from fantan.coach.words.rivals import holding_text
from fantan.engine.cards import Card
from fantan.engine.naming import card_count
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import sentences

PASS_NUDGE = say("Does any of your cards fit?")
_BLOCKS = Ground.BLOCKING, Ground.TOO_SOON, Ground.NO_HURRY


def nudge_text(advice: Advice, why: Because | None, names: Names) -> Message:
    if not advice.others:
        return say("Only one of your cards fits. Can you find it?")
    if why is None and has_an_edge(advice, advice.others[-1]):
        return say("No card is a mistake here, but they are not all equal.")
    if why is None:
        return say("There is no wrong answer this time. Any card that fits will do.")
    match why.ground:
        case Ground.FAR_CARDS:
            return _far(why)
        case ground if ground in IN_CHIPS and why.better.needs and why.better.opens:
            return _far(why)
        case ground if ground in _BLOCKS or (ground in IN_CHIPS and why.worse.opens):
            return _blocking(advice, why)
        case Ground.RIVAL if why.rival and why.has_a_chain:
            holding = holding_text(advice.view, why.rival, why.tell, names)
            if advice.worse[1:]:
                return sentences(holding, _look(advice))
            text = Wording("Which card can you play, and still make {name} wait?")
            return sentences(holding, text(name=name_of(why.rival.seat, names)))
        case Ground.SURE_WIN:
            return say(
                "You have a sure win, if you play your cards in the right order. Can you see it?"
            )
        case ground if ground in IN_CHIPS:
            return sentences(say("Think about the chips."), _look(advice))
    return _look(advice)


def _far(why: Because) -> Message:
    text = Wording("You need help from the others to play {far}. Which card starts the way there?")
    return about(why.better, text)


def _blocking(advice: Advice, why: Because) -> Message:
    view, worse = advice.view, why.worse

    def blocks(card: Card) -> int:
        return len(effect(view, card).unblocks)

    def opens(card: Card) -> int:
        return len(effect(view, card).opens)

    def least_are_good(measure: Callable[[Card], int]) -> bool:
        return min(map(measure, view.legal_cards)) < min(map(measure, advice.worse))

    alike = [card for card in view.legal_cards if blocks(card) == len(worse.unblocks)]
    if alike == list(advice.worse) == [worse.card] and not worse.frees:
        text = Wording(
            "One card that fits opens {cards} for the others, and nothing for you. Can you keep it?"
        )
        return text(cards=card_count(len(worse.unblocks)))
    if why.better.needs and why.ground is Ground.BLOCKING:
        return _far(why)
    if least_are_good(opens) and not opens(advice.card):
        return say("Some of your cards would help the others. Which one gives nothing away?")
    if least_are_good(opens) and least_are_good(blocks):
        return say("Keep the others waiting. Which card opens the fewest cards for them?")
    return _look(advice)


def _look(advice: Advice) -> Message:
    """If a card that opens least, or that the tips like most, is wrong, it says where to look."""
    effects = [effect(advice.view, card) for card in advice.view.legal_cards]
    least, most = min(len(does.opens) for does in effects), max(does.worth for does in effects)
    tempting = {does.card for does in effects if len(does.opens) == least or does.worth == most}
    if tempting.isdisjoint(advice.worse):
        return say("What could be played after each of your cards?")
    if all(other.suit != advice.card.suit for other in advice.worse):
        text = Wording("The usual tips do not settle this one, so look at your {suit}.")
    elif is_high(advice.view, advice.card):
        text = Wording("The usual tips do not settle this one, so look at your high {suit}.")
    else:
        text = Wording("The usual tips do not settle this one, so look at your low {suit}.")
    return text(suit=advice.card.suit.word)
