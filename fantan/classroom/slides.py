"""Positions for the projector. The answer is not worked out until someone asks for it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from fantan.classroom.deals import Choices, position
from fantan.classroom.report import SKILLS, Report
from fantan.classroom.terms import Terms
from fantan.coach.hint import Hint, hint
from fantan.coach.words.phrases import listing, sentences
from fantan.course.exercises.attempt import Attempt
from fantan.course.exercises.exercise import Exercise, Stage, could_be_dealt
from fantan.engine.cards import Card, Cards
from fantan.engine.view import Move, View
from fantan.table.cast import NAMES, YOU, does, whom


@dataclass(frozen=True)
class Solution:
    text: str
    cards: tuple[Card, ...] = ()
    advice: Hint | None = None


@dataclass(frozen=True, kw_only=True)
class Slide:
    title: str
    question: str
    stage: Stage
    facts: tuple[str, ...] = ()
    split: Mapping[Card, int] = field(default_factory=dict)  # how many learners chose each card
    solve: Callable[[], Solution] | None = None
    onward: Mapping[str, Callable[[], Slide]] = field(default_factory=dict)  # by button label


def position_slide(view: View) -> Slide:
    return Slide(
        title="A position",
        question="What would you do?",
        stage=Stage(view=view, cards=view.hand),
        facts=_table_facts(view),
        solve=partial(_advice, view, None),
    )


def deal_slide(terms: Terms, deal: int, path: Choices = (), report: Report | None = None) -> Slide:
    """A choice in a shared deal. Each card leads on to the next, so any position can be reached."""
    game = position(terms, deal, path)
    view = game.view(YOU)
    split = report.split(deal, path) if report else None
    ways = {f"Play {card}": (*path, card) for card in view.legal_cards}
    ways |= {"Back": path[:-1]} if path else {}
    ending = f"{does(game.winner or YOU, 'win')}."
    return Slide(
        title=f"Shared deal {deal + 1}, {'the end' if game.is_over else f'choice {len(path) + 1}'}",
        question=ending if game.is_over else "Which card would you play?",
        stage=Stage(view=view, cards=view.hand),
        facts=_table_facts(view),
        split={card: split[card] for card in view.legal_cards} if split else {},
        solve=None if game.is_over else partial(_advice, view, terms.bots),
        onward={label: partial(deal_slide, terms, deal, to, report) for label, to in ways.items()},
    )


def _advice(view: View, opponents: str | None) -> Solution:
    advice = hint(view, opponents, names=NAMES[: view.players])
    return Solution(advice.text, (advice.card,) if advice.card else (), advice)


def _table_facts(view: View) -> tuple[str, ...]:
    held = [f"{NAMES[seat]} {view.hand_sizes[seat]}" for seat in view.others]
    return (
        *[f"Cards left: {', '.join(held)}."] * could_be_dealt(view.hand_sizes),
        *_told("Last turns", view.history[1 - view.players :]),
    )


def _told(heading: str, moves: tuple[Move, ...]) -> list[str]:
    turns = ", ".join(f"{NAMES[move.seat]} {move.card or 'passed'}" for move in moves)
    return [f"{heading}: {turns}."] if moves else []


def question_slide(terms: Terms, number: int) -> Slide:
    """A question of the class's check, with in words whatever its board showed by the seats."""
    exercise = terms.questions()[number]
    step = exercise.first_step()
    stage, facts = step.stage, []
    if stage.view and stage.seats:
        facts.append(f"Clockwise round the table: {listing(NAMES[: stage.view.players])}.")
        facts += [f"The dealer is {whom(stage.view.dealer)}."] * stage.dealer
    facts += _told("In order", stage.story)
    if any(button.card for button in step.buttons):
        facts += [f"{button.label} {button.card or ''}".strip() for button in step.buttons]
    return Slide(
        title=f"Question {number + 1}: {SKILLS[number].lower()}",
        question=exercise.goal.replace("Tap ", "Find "),
        stage=stage,
        facts=tuple(facts),
        solve=partial(_solution, exercise),
    )


def _solution(exercise: Exercise) -> Solution:
    attempt, cards, said = Attempt.start(exercise), [], []
    while not attempt.solved:
        answer = attempt.step.solve()
        attempt = attempt.answered(answer)
        cards += [answer] if isinstance(answer, Card) else []
        if attempt.reply and (isinstance(answer, Card) or not cards):
            said.append(attempt.reply.text)
    return Solution(sentences(*said), Cards(cards))
