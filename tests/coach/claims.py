"""Gathers all that the coach says of a position, and holds each sentence to its `true_if`."""

from copy import copy
from types import SimpleNamespace
from typing import NamedTuple

import fantan as ft
from fantan.coach.advice import numbers
from fantan.coach.debrief import debrief
from fantan.coach.reading import read_table
from fantan.coach.why.words import move_text
from fantan.coach.words.claim import Claim
from fantan.locale.message import Message
from tests.coach.blanks import sentences_of, shown
from tests.coach.facts import NAMES, Deal, Facts, Hindsight, Scene, cards_named
from tests.coach.limits import HINT_WORDS, check_brief, check_length
from tests.coach.spanish import check_spanish
from tests.positions import play_out


class Said(NamedTuple):
    text: Message
    facts: Deal
    played: str | None = None  # the card that is being graded
    is_brief: bool = False


class Sentence(NamedTuple):
    claim: Claim
    blanks: dict[str, object]
    facts: Deal  # as they stood when it was said

    def is_true(self):
        return self.claim.true_if(copy(self.facts), **self.blanks)


def explanations(game, cards):
    """Why each of these cards fits or does not, the same for a pass, and for a tap out of turn."""
    view, facts, names = game.view(), Deal(game), NAMES[: game.players]
    for card in *cards, None:
        said = ft.explain(view, card, names=names)
        may_pass = game.rules.honour_system or not facts.legal
        assert said.legal == (not game.is_over and (str(card) in facts.legal if card else may_pass))
        yield Said(said.text, facts)
    seat = view.others[0]
    yield Said(ft.explain(game.view(seat), None, names=names).text, Deal(game, seat))


def advice(game, opponents="blocker", ideas=None):
    """The hint, the verdict on each legal card and its debrief, in both voices, and the clues."""
    view, names = game.view(), NAMES[: game.players]
    hint = ft.hint(view, opponents, ideas=ideas, names=names)
    cards = view.legal_cards or [None]
    grades = [ft.grade(view, card, opponents, ideas=ideas, names=names) for card in cards]
    facts = Facts(game, numbers(view, opponents), (str(g.card) for g in grades if not g.cost))
    traps = {card for card in facts.legal if facts.behind_best(card) > 0.15}
    assert traps <= set(map(str, hint.cards)), f"A trap is not named: {hint.text}"
    check_length(hint.text, HINT_WORDS)
    said = [Said(text, facts) for text in (hint.text, hint.nudge, *(o.text for o in hint.options))]
    for grade in grades:
        assert grade.best not in grade.nudge.cards, f"It gives the answer away: {grade.nudge}"
        said += [Said(text, facts, str(grade.card)) for text in (grade.text, grade.nudge)]
    said += [*in_brief(hint, grades, facts), *debriefs(grades, facts)]
    for text, *_ in said:
        assert text.count(". ") + text.count("? ") < 3, f"Over three sentences: {text}"
    return said + [Said(clue.text, facts) for clue in read_table(view, opponents, names=names)]


def in_brief(hint, grades, facts):
    assert hint.brief and hint.brief.cards[:1] == ((hint.card,) if hint.card else ()), hint.brief
    yield Said(hint.brief, facts, is_brief=True)
    for grade in grades:
        assert grade.brief and bool(grade.brief_nudge) == bool(grade.cost)
        assert not grade.cost or grade.brief.cards[0] == grade.best, grade.brief
        assert grade.best not in grade.brief_nudge.cards, f"It gives it away: {grade.brief_nudge}"
        for text in grade.brief, grade.brief_nudge:
            yield Said(text, facts, str(grade.card), is_brief=True)


def debriefs(grades, facts):
    """For each move, as if it were the learner's only choice, and blockers played the rest."""
    game, view, names = facts.game, facts.game.view(), NAMES[: facts.game.players]
    if any(held.seat == game.turn for held in game.hold_backs) or not game.legal_cards:
        return
    moves = {grade.card: [(view, grade)] for grade in grades if grade.cost or grade.avoided}
    for card, choices in (moves | ({None: []} if game.rules.honour_system else {})).items():
        end = play_out(game.move(card))
        words = debrief(end, game.turn, choices, names)
        assert bool(words.tip) == (str(card) not in facts.good)
        for text in words.praise, words.tip:
            yield Said(text, Hindsight(facts, end), str(card), is_brief=True)


def captions(imagined):
    """What Show me why says over each turn of its two lines. Its odds have a test of their own."""
    for story in imagined.stories:
        line = story.line
        yield Said(imagined.text, Scene(line, 0))
        for turn, game in enumerate(line.games[1:], 1):
            caption = story.captions.get(turn) or move_text(game.history[-1], line.seat, NAMES)
            yield Said(caption, Scene(line, turn))


def check(said):
    """Asserts that every sentence is true and has its Spanish, and returns them."""
    text, facts, checked = said.text, said.facts, []
    assert text.cards == cards_named(text)
    facts.begin_message(said.played)
    for claim, given in sentences_of(text):
        assert isinstance(claim, Claim), f"No check: make this a Claim, with a true_if: {claim.one}"
        blanks = shown(claim, given, facts)
        if not checked:
            facts.offered = set(map(str, claim(**given).cards))
        checked.append(Sentence(claim, blanks, copy(facts)))
        assert claim.true_if(facts, **blanks), (
            f"Untrue: {claim(**given)}\nin: {text}\n{ft.write_record(facts.game)}"
        )
        facts.last = SimpleNamespace(**blanks)
    check_spanish(text)
    if said.is_brief:
        check_brief(text)
    return checked
