"""Why a card is a good choice, or a poor one."""

from fantan.coach.advice import Advice, Because
from fantan.coach.effects import Effect
from fantan.coach.ideas import Idea
from fantan.coach.words.message import Message, say
from fantan.coach.words.phrases import Names, counted, few, it_or_them, listing, percent, sentences
from fantan.coach.words.reading import clue_text
from fantan.engine.cards import SEVEN, Card, Cards
from fantan.engine.view import View

PASS_NUDGE = say("Does any of your cards fit?")
_BARRED = "You held back, so you cannot win this hand."
_LONG_SHOT = 0.02


def what_it_does(does: Effect) -> Message:
    """One card on its own: what it frees, and what it gives away."""
    if does.needs and does.unblocks:
        text = "{card} starts the way to your {far}, but also unblocks {blocked} for the others."
    elif does.needs:
        text = "{card} starts the way to your {far}."
    elif does.unblocks and does.frees:
        text = "{card} frees your {freed}, but unblocks {blocked} for the others."
    elif does.unblocks:
        text = "{card} frees none of your cards, and unblocks {blocked} for the others."
    elif does.frees:
        text = "{card} gives nothing away, because you have what comes next."
    else:
        text = "{card} gives nothing away, because it is the end of the line."
    return _about(does, text)


def _about(does: Effect, sentence: str, **more: object) -> Message:
    """Fills in the blanks for a card and what it does."""
    own = {"card": does.card, "far": listing(does.far_cards), "freed": listing(does.frees)}
    return say(sentence, **own, needed=few(does.needs), blocked=_blocked(does), **more)


def _blocked(does: Effect) -> str:
    """A seven holds back both its sides, so say which one is meant."""
    if does.card.rank != SEVEN or not does.frees or not does.unblocks:
        return few(does.unblocks)
    return f"all the {'high' if does.unblocks[0].rank > SEVEN else 'low'} {does.card.suit.word}"


def reason_text(view: View, why: Because, names: Names) -> Message:
    """Follows a sentence that names the better card."""
    better = why.better
    match why.plain_idea:
        case Idea.FAR_CARDS:
            text = "Your {far} {wait} for {needed} from the other players, so let {them} come out."
            wait = "waits" if len(better.far_cards) == 1 else "wait"
            return _about(better, text, wait=wait, them=it_or_them(better.needs))
        case Idea.BLOCKING:
            text = "It {costs_little}, and lets you keep {card}, which blocks {blocked}."
            return _about(why.worse, text, costs_little=_at_little_cost(better))
        case Idea.TRACKING:
            return sentences(_clue(view, why, names), _score("With the clues", why))
        case Idea.ENDINGS if why.sure:
            sure = "Then you can go out first, whatever the others hold."
            return sentences(sure, _in_its_favour(why))
        case Idea.ENDINGS:
            return sentences(_score("Played out to the end", why), _in_its_favour(why))
    return _score("When I play this hand out", why)


def _at_little_cost(does: Effect) -> Message:
    if does.needs:
        return _about(does, "starts the way to your {far}")
    if does.unblocks:
        return say("unblocks only {cards}", cards=few(does.unblocks))
    return say("gives nothing away")


def _clue(view: View, why: Because, names: Names) -> Message:
    assert why.clue is not None
    return clue_text(view, why.clue, names)


def _score(how: str, why: Because) -> Message:
    ours, theirs = map(percent, why.chances)
    text = "{how}, {card} wins {ours} of the time, and {worse} {theirs}."
    return say(text, how=how, card=why.better.card, ours=ours, worse=why.worse.card, theirs=theirs)


def _in_its_favour(why: Because) -> str:
    """A plain fact that speaks for the better card, though the rule of thumb is outweighed."""
    better, worse = why.better, why.worse
    if worse.unblocks:
        return _about(worse, "Keeping {card} blocks {blocked}.")
    if better.needs:
        return _about(better, "It starts the way to your {far}.")
    if worse.needs:
        return _about(worse, "Keeping {card} for now leaves the others stuck with {needed}.")
    return _about(better, "It frees your {freed}.") if better.frees else ""


def _each_is(cards: Cards, quality: str) -> str:
    text = "{cards} is {quality}." if len(cards) == 1 else "{cards} are {quality}."
    return say(text, cards=listing(cards), quality=quality) if cards else ""


def _play(*cards: Card) -> Message:
    return say("Play {cards}.", cards=listing(cards, "or"))


def hint_text(advice: Advice, does: Effect, why: Because | None, names: Names) -> Message:
    if not advice.others:
        return sentences(_play(advice.card), "It is the only one of your cards that fits.")
    if advice.view.cannot_win:
        return sentences(_play(advice.card, *advice.others), _BARRED)
    if why is not None:
        tie = _each_is(advice.equals, "about equally good")
        return sentences(_play(advice.card), reason_text(advice.view, why, names), tie)
    play = sentences(
        _play(advice.card, *advice.equals),
        "They are about equally good." if advice.equals else "",
        _each_is(advice.runners_up, "nearly as good"),
    )
    merit = Idea.FAR_CARDS if does.needs else Idea.BLOCKING
    if merit in advice.ideas and not does.unblocks:
        return sentences(play, what_it_does(does))
    if advice.evaluation.win_chance < _LONG_SHOT:
        return sentences(play, "This hand is very hard to win now, whichever you choose.")
    return play


def nudge_text(advice: Advice, why: Because | None, names: Names) -> Message:
    """The first step of a hint: the idea, without the card."""
    if not advice.others:
        return say("Only one of your cards fits. Can you find it?")
    if advice.view.cannot_win:
        return sentences(_BARRED, "Any card that fits will do.")
    if why is None:
        return say("There is no wrong answer this time. Any card that fits will do.")
    match why.plain_idea:
        case Idea.FAR_CARDS:
            text = "You need help from the others to play {far}. Which card starts the way there?"
            return _about(why.better, text)
        case Idea.BLOCKING:
            text = "One card that you could play is blocking {count}, and frees none of yours."
            if why.worse.frees:
                text = "One card that you could play is blocking {count}."
            count = counted(len(why.worse.unblocks), "card")
            return sentences(say(text, count=count), "Can you keep it?")
        case Idea.TRACKING:
            return sentences("Think about who has what.", _clue(advice.view, why, names))
        case Idea.ENDINGS if why.sure:
            text = "You have a sure win, if you play your cards in the right order. Can you see it?"
        case Idea.ENDINGS:
            text = "Look ahead. After each card, what can the others do, and what can you do next?"
        case _:
            text = "Look at the cards that fit. What could be played after each one?"
    return say(text)


def praise_text(advice: Advice, card: Card, why: Because | None, names: Names) -> Message:
    good, fine = say("{card} is a good choice.", card=card), say("{card} is fine.", card=card)
    if why is not None:
        return sentences(good, reason_text(advice.view, why, names))
    if card != advice.card:
        how = "nearly" if card in advice.runners_up else "about"
        return sentences(fine, say("It is {how} as good as {best}.", how=how, best=advice.card))
    if not advice.equals:
        return sentences(good, _each_is(advice.runners_up, "nearly as good"))
    return sentences(fine, _each_is(Cards([card, *advice.equals]), "about equally good"))


def fault_text(view: View, why: Because, names: Names) -> Message:
    """What is wrong with the worse card, without naming the better one."""
    better, worse = why.better, why.worse
    match why.plain_idea:
        case Idea.BLOCKING:
            return what_it_does(worse)
        case Idea.FAR_CARDS if 0 < len(worse.needs) < len(better.needs):
            helps = _about(worse, "{card} starts the way to your {far}.")
            text = "But you wait for more, {count}, before you can play {far}."
            return sentences(helps, _about(better, text, count=counted(len(better.needs), "card")))
        case Idea.FAR_CARDS:
            return _about(better, "{worse} does nothing for your {far}.", worse=worse.card)
        case Idea.TRACKING:
            return sentences(_about(worse, "{card} misses a clue."), _clue(view, why, names))
    ours, theirs = map(percent, why.chances)
    text = "{card} wins {theirs} of the time from here, and another card wins {ours}."
    return say(text, card=worse.card, theirs=theirs, ours=ours)


def correction_text(view: View, why: Because, names: Names) -> Message:
    better = say("{better} was better than {worse}.", better=why.better.card, worse=why.worse.card)
    return sentences(better, reason_text(view, why, names))


def forced_text(card: Card | None) -> Message:
    if card is None:
        return say("None of your cards fits, so there is no choice to grade.")
    text = "{card} is the only one of your cards that fits, so there is no choice to grade."
    return say(text, card=card)
