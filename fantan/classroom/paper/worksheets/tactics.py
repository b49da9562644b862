"""The second lesson's questions: which seven, far cards and blocking."""

from collections.abc import Callable, Iterator
from itertools import count, islice

from fantan.classroom.paper.worksheets.question import (
    LONGEST_HAND,
    PLAYERS,
    WHICH_IS_BETTER,
    PaperQuestion,
    cards_alone,
    found_in_play,
    how_they_fare,
    is_a_pair_to_weigh,
    is_clearly_best,
    wins_in_100,
)
from fantan.coach.effects import Effect, effect, help_needed
from fantan.coach.words.effects import its_merit, what_it_does
from fantan.engine.cards import in_order
from fantan.engine.dealing import scramble
from fantan.engine.game import Game
from fantan.engine.view import View
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import listing, sentences


def tactics_questions(number: int) -> list[PaperQuestion]:
    seed = scramble("tactics worksheet", number)
    asks = _needs, _far_card, _blocks, _block, _risky_choice
    asked = [next(found_in_play(scramble(seed, place), ask)) for place, ask in enumerate(asks)]
    return [*islice(_leads(seed), 2), *asked, _luck(asked[-1])]


def _leads(seed: int) -> Iterator[PaperQuestion]:
    """Hands in which the end cards and the coach choose the same seven."""
    for hand in count():
        view = cards_alone(Game.deal(PLAYERS, scramble(seed, "lead", hand)).view())
        if len(view.legal_cards) != 2:
            continue
        worse, better = _by_the_tips(view)
        if len(better.end_cards) > 1 and not worse.end_cards and is_clearly_best(view, better.card):
            why = say(
                "Your end card {ends} waits behind {better}. None waits behind {worse}.",
                "Your end cards {ends} wait behind {better}. None waits behind {worse}.",
                count=len(better.end_cards),
                ends=listing(in_order(better.end_cards)),
                better=better.card,
                worse=worse.card,
            )
            yield PaperQuestion(
                say("You go first. Circle the better seven. Say why."),
                Message(better.card),
                sentences(why, how_they_fare(view, better.card, worse.card)),
                view,
            )


def _by_the_tips(view: View) -> list[Effect]:
    """What each card does, with the best last."""
    return sorted((effect(view, card) for card in view.legal_cards), key=lambda does: does.worth)


def _far_card(seen: View) -> PaperQuestion | None:
    return _choice(seen, lambda better, worse: len(better.needs) > 1 and not worse.needs)


def _block(seen: View) -> PaperQuestion | None:
    return _choice(seen, lambda better, worse: len(worse.unblocks) > 2 and not better.needs)


def _choice(seen: View, shows_the_idea: Callable[[Effect, Effect], bool]) -> PaperQuestion | None:
    if not is_a_pair_to_weigh(seen):
        return None
    worse, better = _by_the_tips(view := cards_alone(seen))
    # With a hand much longer than the others, either card loses.
    has_hope = len(view.hand) <= min(view.hand_sizes) + 1
    if not (has_hope and shows_the_idea(better, worse) and is_clearly_best(view, better.card)):
        return None
    fare = how_they_fare(view, better.card, worse.card)
    why = sentences(its_merit(better), what_it_does(worse), fare)
    return PaperQuestion(WHICH_IS_BETTER, Message(better.card), why, view)


def _needs(seen: View) -> PaperQuestion | None:
    """A card of one's own is on the way, and must not be counted."""
    far = max(seen.hand, key=lambda card: len(help_needed(seen, card)))
    needed = help_needed(seen, far)
    if len(seen.hand) > LONGEST_HAND or not 2 <= len(needed) < len(seen.layout.missing_before(far)):
        return None
    return PaperQuestion(
        say("How many cards must the others play before your {card} fits?", card=far),
        Message(len(needed)),
        say("They must play {cards}. Your own cards do not count.", cards=listing(needed)),
        cards_alone(seen),
    )


def _blocks(seen: View) -> PaperQuestion | None:
    for card in seen.legal_cards if len(seen.hand) <= LONGEST_HAND else ():
        behind = [each for arm in seen.layout.arms(card) for each in arm]
        theirs = [each for each in behind if each not in seen.hand]
        if 3 <= len(theirs) < len(behind) <= 6:
            return PaperQuestion(
                say("How many of the others' cards does your {card} block?", card=card),
                Message(len(theirs)),
                say("It blocks {cards}. Your own cards do not count.", cards=listing(theirs)),
                cards_alone(seen),
            )
    return None


def _risky_choice(seen: View) -> PaperQuestion | None:
    """Either card can win, and either can lose."""
    choice = _block(seen) or _far_card(seen)
    return choice if choice and all(20 <= wins <= 80 for wins in _wins(choice)) else None


def _wins(choice: PaperQuestion) -> list[int]:
    assert choice.view
    return sorted(wins_in_100(choice.view, card) for card in choice.view.legal_cards)


def _luck(last: PaperQuestion) -> PaperQuestion:
    worse, better = _wins(last)
    question = Wording(
        "In question 7, the better card wins about {better} hands in 100. The other card "
        "wins about {worse}. About how many hands in 100 does the better card still lose? "
        "If you play it and lose, was it a bad choice?"
    )
    why = Wording(
        "100 − {better} = {lost}. The other card would lose about {more}. A choice is good if it "
        "gave the best chance, however that one hand ends."
    )
    return PaperQuestion(
        question(better=better, worse=worse),
        say("About {lost}. No.", lost=100 - better),
        why(better=better, lost=100 - better, more=100 - worse),
    )
