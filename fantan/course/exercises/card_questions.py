"""Questions about the deck, the layout and its piles."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fantan.course.exercises.exercise import YOUR_CARDS, Button, Reply, Stage
from fantan.course.exercises.playing import after_playing, reason
from fantan.course.exercises.quiz import Ask, QuestionInput, Quiz, Replies, by_number
from fantan.engine import notation
from fantan.engine.cards import (
    ACE,
    DECK,
    JACK,
    KING,
    QUEEN,
    RANKS,
    SEVEN,
    Card,
    Cards,
    Suit,
    card_at,
)
from fantan.engine.errors import FanTanError, quote
from fantan.engine.layout import Layout
from fantan.locale.message import Wording, say
from fantan.locale.phrases import Spelled, listing, sentences

ORDER = say("From low to high: ace, 2 to 10, jack, queen, king.")
SIDES = {
    "rows": (say("Left", context="side"), say("Right", context="side")),
    "columns": (say("Above", context="side"), say("Below", context="side")),
}

_LETTERS = {
    ACE: Wording("{card} is an ace."),
    JACK: Wording("{card} is a jack."),
    QUEEN: Wording("{card} is a queen."),
    KING: Wording("{card} is a king."),
}
_IS_OF_SUIT = (
    Wording("{card} is a spade."),
    Wording("{card} is a heart."),
    Wording("{card} is a diamond."),
    Wording("{card} is a club."),
)
_IS_NOT_OF_SUIT = (
    Wording("{card} is not a spade."),
    Wording("{card} is not a heart."),
    Wording("{card} is not a diamond."),
    Wording("{card} is not a club."),
)
_UNBEATEN = {"high": say("No card here is higher."), "low": say("No card here is lower.")}
_BEATEN = {
    "high": Wording("One of these is higher than {card}."),
    "low": Wording("One of these is lower than {card}."),
}
_UP = Wording("{card} is one step up from {start}.", "{card} is {count} steps up from {start}.")
_DOWN = Wording(
    "{card} is one step down from {start}.", "{card} is {count} steps down from {start}."
)
_BY_SEVEN = {"high": Wording("{card} is higher than 7."), "low": Wording("{card} is lower than 7.")}
_GOES_WITH = {
    "high": say("It goes with the high cards."),
    "low": say("It goes with the low cards."),
}
_SIDE_IS_FOR = {
    "high": say("That side is for high cards."),
    "low": say("That side is for low cards."),
}


def _pick(setting: QuestionInput, cards: Cards, judge: Callable[[Card], Reply], hint: str) -> Quiz:
    if len(cards) < 2:
        raise FanTanError("It needs two or more cards to choose from.")
    view = setting.view
    stage = Stage(view=view, cards=cards, caption="", look=setting.look if view.layout else None)
    return Quiz(stage, {card: judge(card) for card in cards}, hint)


def _spelled_out(card: Card) -> str:
    """A letter in the corner needs explaining. A number does not."""
    return _LETTERS[card.rank](card=card) if card.rank in _LETTERS else ""


def suit(setting: QuestionInput) -> Quiz:
    named = str(setting.needs('"clubs"')).strip().lower()
    found = [suit for suit in Suit if named in (suit.word, suit.word[:-1], str(suit))]
    if not found:
        raise FanTanError(f"{quote(named)} is not a suit: spades, hearts, diamonds or clubs.")
    wanted = found[0]
    look_for = say("Look for this sign: {sign}", sign=str(wanted))

    def judge(card: Card) -> Reply:
        right = card.suit == wanted
        fact = _IS_OF_SUIT[card.suit](card=card)
        return Reply(right, sentences(fact, "" if right else look_for))

    return _pick(setting, setting.cards, judge, look_for)


def extreme(end: str, setting: QuestionInput) -> Quiz:
    height = setting.view.layout.height
    best = (max if end == "high" else min)(map(height, setting.cards), default=0)

    def judge(card: Card) -> Reply:
        if height(card) == best:
            return Reply(True, sentences(_spelled_out(card), _UNBEATEN[end]))
        return Reply(False, sentences(_BEATEN[end](card=card), ORDER))

    return _pick(setting, setting.cards, judge, ORDER)


def neighbour(step: int, setting: QuestionInput) -> Quiz:
    start, height = setting.card, setting.view.layout.height

    def judge(card: Card) -> Reply:
        steps = height(card) - height(start)
        if card.suit != start.suit:
            return Reply(False, _IS_NOT_OF_SUIT[start.suit](card=card))
        fact = (_UP if steps > 0 else _DOWN)(card=card, count=Spelled(abs(steps)), start=start)
        return Reply(steps == step, sentences(_spelled_out(card), fact))

    return _pick(setting, setting.cards, judge, ORDER)


def deck_size(setting: QuestionInput) -> Quiz:
    parts = say("There are 4 suits, with 13 cards in each.")
    replies = by_number(
        len(DECK),
        [len(RANKS), 40, len(DECK) + 2],
        sentences(parts, say("That makes 52.")),
        sentences(parts, say("We use no jokers.")),
    )
    whole = replace(setting.view, layout=Layout.from_cards(DECK))
    return Quiz(Stage(view=whole), replies, parts)


def waits_for(setting: QuestionInput) -> Quiz:
    card, view = setting.card, setting.view
    if card in view.layout:
        raise FanTanError(f"{card} is already on the table.")
    missing = view.layout.missing_before(card)
    hint = say("Count the empty places that lead to {card}. Do not count its own.", card=card)
    in_the_way = Wording("{cards} must go first.", "{cards} must go first.")
    yes = (
        in_the_way(cards=listing(missing), count=len(missing))
        if missing
        else say("{card} fits now.", card=card)
    )
    stage = Stage(view=view, cards=Cards([card]), caption=say("Your card"), look=setting.look)
    return Quiz(stage, by_number(len(missing), [], yes, hint), hint)


def is_down(setting: QuestionInput) -> Quiz:
    layout = setting.view.layout

    def judge(card: Card) -> Reply:
        run = layout.run(card.suit)
        if not run:
            return Reply(False, say("No {suit} are down yet.", suit=card.suit.word))
        text = Wording("The {suit} go from {low} to {high}. So {card} is not down yet.")
        if card in layout:
            text = Wording(
                "The {suit} go from {low} to {high}, with no gaps. So {card} is in there."
            )
        return Reply(card in layout, text(suit=card.suit.word, low=run[0], high=run[-1], card=card))

    choices = notation.cards(setting.needs('"5♠ 2♠ K♠"'))
    return _pick(
        setting, choices, judge, say("A pile hides each card from its top back to the seven.")
    )


def finishes_a_pile(setting: QuestionInput) -> Quiz:
    view = setting.view

    def judge(card: Card) -> Reply:
        if not (reply := reason(view, card)).right:
            return reply
        if view.layout.arms(card):
            return Reply(False, say("{card} fits, but more cards can go after it.", card=card))
        after = after_playing(view, card)
        stage = Stage(view=after, cards=after.hand, look=setting.look)
        text = say("No card goes after {card}. We turn its pile face down.", card=card)
        return Reply(True, text, stage=stage)

    quiz = _pick(setting, view.hand, judge, say("A pile ends with an ace or a king."))
    return replace(quiz, stage=replace(quiz.stage, caption=YOUR_CARDS))


def side(setting: QuestionInput) -> Quiz:
    card, view = setting.card, setting.view
    if setting.look not in SIDES or card.rank == SEVEN or not view.layout.fits(card):
        raise FanTanError('It needs look="rows" or "columns", and a card that fits by a seven.')
    its_side = "low" if view.layout.height(card) < SEVEN else "high"
    stage = Stage(view=view, cards=Cards([card]), caption=say("Your card"), look=setting.look)
    after = Stage(view=replace(view, layout=view.layout.add(card)), look=setting.look)
    fact = _BY_SEVEN[its_side](card=card)
    run = view.layout.runs[card.suit]
    tops = min(run[0], SEVEN - 1), max(run[-1], SEVEN + 1)
    replies: Replies = {
        Button(kind, label, place=card_at(card.suit, top)): (
            Reply(True, sentences(fact, _GOES_WITH[kind]), stage=after)
            if kind == its_side
            else Reply(False, sentences(_SIDE_IS_FOR[kind], fact))
        )
        for kind, label, top in zip(("low", "high"), SIDES[setting.look], tops, strict=True)
    }
    hint = say("Low cards go on one side of the sevens. High cards on the other.")
    return Quiz(stage, replies, hint)


ASKS: dict[str, Ask] = {
    "suit": suit,
    "highest": partial(extreme, "high"),
    "lowest": partial(extreme, "low"),
    "one up": partial(neighbour, 1),
    "one down": partial(neighbour, -1),
    "deck size": deck_size,
    "waits for": waits_for,
    "is down": is_down,
    "finishes a pile": finishes_a_pile,
    "side": side,
}
