"""Questions about the deck, the layout and its piles."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fantan.coach.words.phrases import counted
from fantan.course.exercises.exercise import Button, Reply, Stage
from fantan.course.exercises.playing import after_playing, reason
from fantan.course.exercises.quiz import Ask, Quiz, Replies, Setting, by_number
from fantan.engine import notation
from fantan.engine.cards import ACE, DECK, RANKS, SEVEN, Card, Cards, Suit, card_at, rank_word
from fantan.engine.errors import FanTanError, quote
from fantan.engine.layout import Layout
from fantan.locale.message import say
from fantan.locale.phrases import listing, sentences

ORDER = "From low to high: ace, 2 to 10, jack, queen, king."
SIDES = {"rows": ("Left", "Right"), "columns": ("Above", "Below")}


def _pick(setting: Setting, cards: Cards, judge: Callable[[Card], Reply], hint: str) -> Quiz:
    if len(cards) < 2:
        raise FanTanError("It needs two or more cards to choose from.")
    view = setting.view
    stage = Stage(view=view, cards=cards, caption="", look=setting.look if view.layout else None)
    return Quiz(stage, {card: judge(card) for card in cards}, hint)


def _spelled_out(card: Card) -> str:
    """A letter in the corner needs explaining. A number does not."""
    word = rank_word(card.rank)
    sentence = "{card} is an ace." if card.rank == ACE else "{card} is a {rank}."
    return "" if word.isdigit() else say(sentence, card=card, rank=word)


def suit(setting: Setting) -> Quiz:
    named = str(setting.needs('"clubs"')).strip().lower()
    found = [suit for suit in Suit if named in (suit.word, suit.word[:-1], str(suit))]
    if not found:
        raise FanTanError(f"{quote(named)} is not a suit: spades, hearts, diamonds or clubs.")
    wanted = found[0]
    look_for = f"Look for this sign: {wanted!s}"

    def judge(card: Card) -> Reply:
        right = card.suit == wanted
        fact = say("{card} is a {suit}.", card=card, suit=card.suit.word[:-1])
        return Reply(right, sentences(fact, "" if right else look_for))

    return _pick(setting, setting.cards, judge, look_for)


def extreme(word: str, setting: Setting) -> Quiz:
    height = setting.view.layout.height
    best = (max if word == "high" else min)(map(height, setting.cards), default=0)

    def judge(card: Card) -> Reply:
        if height(card) == best:
            return Reply(True, sentences(_spelled_out(card), f"No card here is {word}er."))
        beaten = say("One of these is {more} than {card}.", more=f"{word}er", card=card)
        return Reply(False, sentences(beaten, ORDER))

    return _pick(setting, setting.cards, judge, ORDER)


def neighbour(step: int, setting: Setting) -> Quiz:
    start, height = setting.card, setting.view.layout.height

    def judge(card: Card) -> Reply:
        steps = height(card) - height(start)
        if card.suit != start.suit:
            return Reply(
                False, say("{card} is not a {suit}.", card=card, suit=start.suit.word[:-1])
            )
        way = f"{counted(abs(steps), 'step')} {'up' if steps > 0 else 'down'}"
        fact = say("{card} is {way} from {start}.", card=card, way=way, start=start)
        return Reply(steps == step, sentences(_spelled_out(card), fact))

    return _pick(setting, setting.cards, judge, ORDER)


def deck_size(setting: Setting) -> Quiz:
    parts = f"There are {len(Suit)} suits, with {len(RANKS)} cards in each."
    replies = by_number(
        len(DECK),
        [len(RANKS), 40, len(DECK) + 2],
        f"{parts} That makes {len(DECK)}.",
        f"{parts} We use no jokers.",
    )
    whole = replace(setting.view, layout=Layout.from_cards(DECK))
    return Quiz(Stage(view=whole), replies, parts)


def waits_for(setting: Setting) -> Quiz:
    card, view = setting.card, setting.view
    if card in view.layout:
        raise FanTanError(f"{card} is already on the table.")
    missing = view.layout.missing_before(card)
    hint = say("Count the empty places that lead to {card}. Do not count its own.", card=card)
    sentence = "{missing} must go first." if missing else "{card} fits now."
    yes = say(sentence, missing=listing(missing), card=card)
    stage = Stage(view=view, cards=Cards([card]), caption="Your card", look=setting.look)
    return Quiz(stage, by_number(len(missing), [], yes, hint), hint)


def is_down(setting: Setting) -> Quiz:
    layout = setting.view.layout

    def judge(card: Card) -> Reply:
        run = layout.run(card.suit)
        if not run:
            return Reply(False, f"No {card.suit.word} are down yet.")
        text = "The {suit} go from {low} to {high}. So {card} is not down yet."
        if card in layout:
            text = "The {suit} go from {low} to {high}, with no gaps. So {card} is in there."
        return Reply(
            card in layout, say(text, suit=card.suit.word, low=run[0], high=run[-1], card=card)
        )

    choices = notation.cards(setting.needs('"5♠ 2♠ K♠"'))
    return _pick(setting, choices, judge, "A pile hides each card from its top back to the seven.")


def finishes_a_pile(setting: Setting) -> Quiz:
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

    quiz = _pick(setting, view.hand, judge, "A pile ends with an ace or a king.")
    return replace(quiz, stage=replace(quiz.stage, caption="Your cards"))


def side(setting: Setting) -> Quiz:
    card, view = setting.card, setting.view
    if setting.look not in SIDES or card.rank == SEVEN or not view.layout.fits(card):
        raise FanTanError('It needs look="rows" or "columns", and a card that fits by a seven.')
    low = view.layout.height(card) < SEVEN
    stage = Stage(view=view, cards=Cards([card]), caption="Your card", look=setting.look)
    after = Stage(view=replace(view, layout=view.layout.add(card)), look=setting.look)
    fact = say("{card} is lower than 7." if low else "{card} is higher than 7.", card=card)
    run = view.layout.runs[card.suit]
    tops = min(run[0], SEVEN - 1), max(run[-1], SEVEN + 1)
    replies: Replies = {
        Button(kind, label, place=card_at(card.suit, top)): (
            Reply(True, sentences(fact, f"It goes with the {kind} cards."), stage=after)
            if low == (kind == "low")
            else Reply(False, sentences(f"That side is for {kind} cards.", fact))
        )
        for kind, label, top in zip(("low", "high"), SIDES[setting.look], tops, strict=True)
    }
    return Quiz(stage, replies, "Low cards go on one side of the sevens. High cards on the other.")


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
