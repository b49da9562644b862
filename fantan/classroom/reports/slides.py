"""Positions for the projector. The answer is not worked out until someone asks for it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from fantan.classroom.assignment.assignment import Assignment
from fantan.classroom.assignment.deals import Choices, position, setup_of
from fantan.classroom.reports.report import Report, skill_of
from fantan.coach.hint import Hint, hint
from fantan.course.ask.puzzle import GivenTurn
from fantan.course.exercises.attempt import Attempt
from fantan.course.exercises.choosing import BestCard
from fantan.course.exercises.exercise import Exercise, Stage, could_be_dealt
from fantan.course.exercises.number_questions import Number
from fantan.engine.cards import Card, Cards
from fantan.engine.view import Move, View
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import joined, listing, sentences
from fantan.table.cast import NAMES, YOU
from fantan.table.words import house_rules_text

_WHICH_CARD = say("Which card would you play?")


@dataclass(frozen=True)
class Solution:
    text: str
    cards: tuple[Card, ...] = ()
    advice: Hint | None = None


class Onward(NamedTuple):
    label: Message
    slide: Callable[[], Slide]


@dataclass(frozen=True, kw_only=True)
class Slide:
    title: str
    question: str
    stage: Stage
    facts: tuple[Message, ...] = ()
    split: Mapping[Card, int] = field(default_factory=dict)  # how many learners chose each card
    solve: Callable[[], Solution] | None = None
    onward: Mapping[str, Onward] = field(default_factory=dict)  # by the card to play, or "back"


def position_slide(view: View) -> Slide:
    return Slide(
        title=say("A position"),
        question=say("What would you do?"),
        stage=Stage(view=view, cards=view.hand),
        facts=_table_facts(view),
        solve=partial(_advice, view, None),
    )


def deal_slide(
    assignment: Assignment, deal: int, path: Choices = (), report: Report | None = None
) -> Slide:
    """A choice in a shared deal. Each card leads on to the next, so any position can be reached."""
    game = position(assignment, deal, path)
    view, names = game.view(YOU), setup_of(assignment).names
    split = report.split(deal, path) if report else None
    slide_at = partial(deal_slide, assignment, deal, report=report)
    onward = {
        str(card): Onward(say("Play {card}", card=card), partial(slide_at, (*path, card)))
        for card in view.legal_cards
    }
    if path:
        onward["back"] = Onward(say("Back"), partial(slide_at, path[:-1]))
    if game.is_over:
        title = say("Shared deal {deal}, the end", deal=deal + 1)
        question = _who_wins(game.winner or YOU, names)
    else:
        title = say("Shared deal {deal}, choice {choice}", deal=deal + 1, choice=len(path) + 1)
        question = _WHICH_CARD
    return Slide(
        title=title,
        question=question,
        stage=Stage(view=view, cards=view.hand),
        facts=_table_facts(view, names),
        split={card: split[card] for card in view.legal_cards} if split else {},
        solve=None if game.is_over else partial(_advice, view, assignment.bots, names),
        onward=onward,
    )


def _who_wins(seat: int, names: Sequence[str]) -> Message:
    return say("You win.") if seat == YOU else say("{name} wins.", name=names[seat])


def _advice(view: View, opponents: str | None, names: Sequence[str] = NAMES) -> Solution:
    advice = hint(view, opponents, names=names[: view.players])
    return Solution(advice.text, (advice.card,) if advice.card else (), advice)


def _table_facts(view: View, names: Sequence[str] = NAMES) -> tuple[Message, ...]:
    turns = _told(Wording("Last turns: {turns}."), view.history[1 - view.players :], names)
    if house_rules := house_rules_text(view.rules):  # the coach's answer goes by them
        turns = house_rules, *turns
    if not could_be_dealt(view.hand_sizes):
        return turns
    return *_cards_held(view, names), *_chip_facts(view), *turns


def _cards_held(view: View, names: Sequence[str] = NAMES) -> tuple[Message]:
    held = joined(", ", (_by_name(names[seat], view.hand_sizes[seat]) for seat in view.others))
    return (say("Cards left: {held}.", held=held),)


def _chip_facts(view: View) -> tuple[Message, ...]:
    """The coach answers in chips, so the class needs to know what is at stake."""
    if view.is_over or view.winner is not None or not view.rules.uses_chips:
        return ()
    pot = say("Pot: {pot}. A pass costs {cost}.", pot=view.pot, cost=view.rules.pass_cost)
    left = say("A card left costs {cost}.", cost=view.rules.card_cost)
    return (pot, left) if view.rules.card_cost else (pot,)


def _told(
    sentence: Wording, moves: tuple[Move, ...], names: Sequence[str] = NAMES
) -> tuple[Message, ...]:
    turns = (_turn(move, names[move.seat]) for move in moves)
    return (sentence(turns=joined(", ", turns)),) if moves else ()


def _turn(move: Move, name: str) -> Message:
    if move.card:
        return _by_name(name, move.card)
    return say("You passed") if move.seat == YOU else say("{name} passed", name=name)


def _by_name(name: str, thing: object) -> Message:
    return joined(" ", [name, thing])


def _who_deals(seat: int) -> Message:
    if seat == YOU:
        return say("The dealer is you.")
    return say("The dealer is {name}.", name=NAMES[seat])


def question_slide(
    assignment: Assignment, number: int, split: Mapping[Card, int] | None = None
) -> Slide:
    """A question of the class's check, with in words whatever its board showed by the seats."""
    exercise, skill = assignment.questions()[number], skill_of(assignment, number)
    if isinstance(exercise, BestCard | GivenTurn):
        return replace(_puzzle_slide(exercise), title=skill.title, split=split or {})
    step = exercise.first_step()
    stage = step.stage
    facts: list[Message] = []
    if isinstance(exercise, Number):
        facts += _cards_held(exercise.view) if stage.seats else ()
    elif stage.view and stage.seats:
        names = listing(NAMES[: stage.view.players])
        facts.append(say("Clockwise round the table: {names}.", names=names))
        if stage.dealer:
            facts.append(_who_deals(stage.view.dealer))
    facts += _told(Wording("In order: {turns}."), stage.story)
    if any(button.card for button in step.buttons):
        facts += [joined(" ", filter(None, [button.label, button.card])) for button in step.buttons]
    return Slide(
        title=say("Question {number}: {skill}", number=number + 1, skill=skill.title),
        question=skill.on_the_wall or exercise.goal,
        stage=stage,
        facts=tuple(facts),
        solve=partial(_solution, exercise),
    )


def _puzzle_slide(exercise: BestCard | GivenTurn) -> Slide:
    """Answered as it was marked."""

    def solution() -> Solution:
        if not isinstance(exercise, BestCard):
            return _solution(exercise)
        advice = exercise.advice()
        return Solution(advice.text, (advice.card,) if advice.card else (), advice)

    slide, clue = position_slide(exercise.view), exercise.first_step().prompt
    facts = (*slide.facts, Message(clue)) if clue else slide.facts
    return replace(slide, question=_WHICH_CARD, facts=facts, solve=solution)


def _solution(exercise: Exercise) -> Solution:
    attempt, cards, said = Attempt.start(exercise), [], []
    while not attempt.solved:
        answer = attempt.step.solve()
        attempt = attempt.answered(answer)
        if isinstance(answer, Card):
            cards.append(answer)
        if attempt.reply and (isinstance(answer, Card) or not cards):
            said.append(attempt.reply.text)
    return Solution(sentences(*said, exercise.after), Cards(cards))
