"""Questions that teach a learner to see what the coach sees."""

from collections.abc import Callable

from fantan.coach.advice import numbers
from fantan.coach.clues import ruled_out
from fantan.coach.effects import effect, free_run, help_needed
from fantan.coach.explain import explain
from fantan.coach.reading import read_table
from fantan.coach.words.effects import what_it_does
from fantan.course.exercises.exercise import Button, Reply, Stage, could_be_dealt
from fantan.course.exercises.quiz import Ask, QuestionInput, Quiz, Replies, by_number, by_seat
from fantan.engine.cards import SEVEN, Card, in_order
from fantan.engine.errors import FanTanError
from fantan.engine.naming import card_count
from fantan.engine.view import View
from fantan.locale.message import Wording, say
from fantan.locale.phrases import Spelled, listing, percent, sentences
from fantan.strategy.arms import opened_by
from fantan.table.cast import NAMES


def _stage(setting: QuestionInput) -> Stage:
    view = setting.view
    return Stage(
        view=view,
        cards=view.hand,
        look=setting.look if view.layout else None,
        seats=bool(view.history),
        counts=could_be_dealt(view.hand_sizes),
        pot=view.pot > 0,
        story=view.history,
    )


def _among_legal(setting: QuestionInput, judge: Callable[[Card], Reply], hint: str) -> Quiz:
    view = setting.view
    replies: Replies = {
        card: judge(card) if card in view.legal_cards else Reply(False, explain(view, card).text)
        for card in view.hand
    }
    return Quiz(_stage(setting), replies, hint)


def _own(setting: QuestionInput) -> Card:
    if setting.card not in setting.view.hand:
        raise FanTanError(f"{setting.card} is not in the hand.")
    return setting.card


def end_cards(setting: QuestionInput) -> Quiz:
    """Tap the seven whose suit has most end cards."""
    view = setting.view
    ends = {c: in_order(effect(view, c).end_cards) for c in view.legal_cards if c.rank == SEVEN}
    most = max(map(len, ends.values()), default=0)

    def judge(card: Card) -> Reply:
        if card not in ends:
            return Reply(False, say("{card} is not a seven.", card=card))
        said = say(
            "In {suit} you have one end card: {cards}.",
            "In {suit} you have {count} end cards: {cards}.",
            suit=card.suit.word,
            count=Spelled(len(ends[card])),
            cards=listing(ends[card]),
        )
        if not ends[card]:
            said = say("In {suit} you have no end cards.", suit=card.suit.word)
        return Reply(len(ends[card]) == most, said)

    hint = say("Count your aces, twos, queens and kings in each suit.")
    return _among_legal(setting, judge, hint)


def _waits(view: View, card: Card) -> str:
    needed = help_needed(view, card)
    if not needed:
        return say("{card} needs no help from the others.", card=card)
    text = Wording("{card} needs {so_many_cards} from the others: {cards}.")
    return text(card=card, so_many_cards=card_count(len(needed)), cards=listing(needed))


def needs(setting: QuestionInput) -> Quiz:
    """How many cards must other players put down before this one fits?"""
    view, card = setting.view, _own(setting)
    hint = say(
        "Walk from the table out to {card}. Count only the cards that you do not have.", card=card
    )
    traps = [len(view.layout.missing_before(card))]
    replies = by_number(len(help_needed(view, card)), traps, _waits(view, card), hint)
    return Quiz(_stage(setting), replies, hint)


def farthest(setting: QuestionInput) -> Quiz:
    """Tap the card that needs most help."""
    view = setting.view
    most = max(len(help_needed(view, card)) for card in view.hand)
    replies: Replies = {}
    for card in view.hand:
        right = len(help_needed(view, card)) == most
        replies[card] = Reply(
            right, sentences(_waits(view, card), "" if right else say("Another needs more."))
        )
    hint = say("Count the gaps on the way to each card. A card that you hold is not a gap.")
    return Quiz(_stage(setting), replies, hint)


def leads_to(setting: QuestionInput) -> Quiz:
    """Tap the card that leads to this one."""
    view, far = setting.view, _own(setting)

    def judge(card: Card) -> Reply:
        if far in effect(view, card).frees:
            return Reply(
                True, say("{card} is the next step on the way to {far}.", card=card, far=far)
            )
        return Reply(False, say("{card} fits, but {far} does not wait for it.", card=card, far=far))

    hint = say("Look at the {suit}. Which side is {far} on?", suit=far.suit.word, far=far)
    return _among_legal(setting, judge, hint)


def blocks(setting: QuestionInput) -> Quiz:
    """How many of the others' cards cannot go down while you keep this one?"""
    view, card = setting.view, _own(setting)
    behind = [each for arm in view.layout.arms(card) for each in arm]
    theirs = [each for each in behind if each not in view.hand]
    yes = say(
        "{card} blocks {cards}, for as long as you keep it.", card=card, cards=listing(theirs)
    )
    if not theirs:
        yes = say("{card} blocks nothing.", card=card)
    hint = say("Count the cards that come after {card}, and leave out your own.", card=card)
    return Quiz(_stage(setting), by_number(len(theirs), [len(behind)], yes, hint), hint)


def spare_turn(setting: QuestionInput) -> Quiz:
    """Tap a card that gives nothing away."""

    def judge(card: Card) -> Reply:
        does = effect(setting.view, card)
        return Reply(does.is_spare, what_it_does(does))

    hint = say("Find a card that ends a line, or whose next card is yours.")
    effects = (effect(setting.view, card) for card in setting.view.legal_cards)
    if any(does.needs and not opened_by(setting.view, does.card) for does in effects):
        hint = sentences(hint, say("It must have no far card of yours behind it."))
    return _among_legal(setting, judge, hint)


def free_turns(setting: QuestionInput) -> Quiz:
    """How many turns can you play with no help?"""
    view = setting.view
    run = sorted(free_run(view), key=lambda card: (card.suit, view.layout.distance(card)))
    yes = say("You can play {cards} with no help.", cards=listing(run))
    if not run:
        yes = say("You can play nothing with no help.")
    hint = say("Count the cards that fit now. Then add your own cards that come right after them.")
    traps = len(view.legal_cards), len(view.hand)
    return Quiz(_stage(setting), by_number(len(run), traps, yes, hint), hint)


def _about_a_hidden_card(setting: QuestionInput, judge: Callable[[int], Reply], hint: str) -> Quiz:
    view = setting.view
    if setting.card not in view.unseen:
        raise FanTanError(f"{setting.card} is not hidden: it is in the hand or on the table.")
    return Quiz(_stage(setting), by_seat(view.others, judge), hint)


def _who_passed(setting: QuestionInput) -> list[int]:
    return [seat for seat, cards in ruled_out(setting.view).items() if setting.card in cards]


def _pass_proves(setting: QuestionInput, seat: int) -> str:
    text = Wording("{name} has not passed, so may have {card}.")
    if seat in _who_passed(setting):
        text = Wording("{name} passed when {card} could go down, so cannot have it.")
    elif setting.view.passed_on(seat):
        text = Wording("{name} passed, but {card} did not fit yet. So {name} may have it.")
    return text(name=NAMES[seat], card=setting.card)


def cannot_have(setting: QuestionInput) -> Quiz:
    """Who cannot have this card? "No one" is right if no pass rules it out."""
    passed = _who_passed(setting)
    hint = say("Find each pass. Could {card} go down at that moment?", card=setting.card)
    quiz = _about_a_hidden_card(
        setting, lambda seat: Reply(seat in passed, _pass_proves(setting, seat)), hint
    )
    unproved = say("Nobody passed while {card} could go down.", card=setting.card)
    nobody = Reply(not passed, sentences(say("We can tell."), hint) if passed else unproved)
    unknown = Button("unknown", say("We cannot tell"))
    return Quiz(quiz.stage, {**quiz.replies, unknown: nobody}, hint)


def must_have(setting: QuestionInput) -> Quiz:
    """Who must have this card?"""
    card, passed = setting.card, _who_passed(setting)
    left = [seat for seat in setting.view.others if seat not in passed]

    def judge(seat: int) -> Reply:
        if left != [seat]:
            return Reply(False, _pass_proves(setting, seat))
        others = listing([NAMES[other] for other in passed])
        text = Wording(
            "{others} passed when {card} could go down. Only {name} is left.",
            "{others} passed when {card} could go down. Only {name} is left.",
        )
        return Reply(True, text(others=others, count=len(passed), card=card, name=NAMES[seat]))

    hint = say("Cross out everyone who passed on {card}.", card=card)
    return _about_a_hidden_card(setting, judge, hint)


def probably_has(setting: QuestionInput) -> Quiz:
    """Who is most likely to have this card, if everyone plays like the blocker?"""
    view, card = setting.view, setting.card
    holds = {seat: numbers(view, "blocker").holds(seat, card) for seat in view.others}
    clues = read_table(view, "blocker", names=NAMES[: view.players])

    def judge(seat: int) -> Reply:
        said = (clue.text for clue in clues if clue.seat == seat and card in clue.cards)
        text = Wording("{name} has {card} about {share} of the time.")
        chance = text(name=NAMES[seat], card=card, share=percent(holds[seat]))
        right = holds[seat] > max(holds.values()) - 0.05
        return Reply(right, next(said, chance))

    hint = say("Who chose a card that leads towards {card}?", card=card)
    return _about_a_hidden_card(setting, judge, hint)


ASKS: dict[str, Ask] = {
    "end cards": end_cards,
    "needs": needs,
    "farthest": farthest,
    "leads to": leads_to,
    "blocks": blocks,
    "spare turn": spare_turn,
    "free turns": free_turns,
    "cannot have": cannot_have,
    "must have": must_have,
    "probably has": probably_has,
}
