"""One learner's way through one exercise: taps, hints and stars."""

from __future__ import annotations

from dataclasses import dataclass, replace

from fantan.course.exercises.exercise import Answer, Exercise, Reply, Stage, Step
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError, quote
from fantan.engine.naming import written
from fantan.locale.message import say
from fantan.locale.phrases import sentences
from fantan.progress.progress import MOST_STARS

STEPS_PER_SLIP = 4  # in a long scene, it takes more slips to lose the second star


@dataclass(frozen=True)
class Attempt:
    exercise: Exercise
    step: Step
    reply: Reply | None = None  # to the latest tap
    tapped: Answer | None = None  # what that was
    path: tuple[Answer, ...] = ()  # the right answers so far
    tried: frozenset[Answer] = frozenset()  # wrong in this position; a repeat costs nothing more
    slips: int = 0
    hinted: bool = False  # at this step
    helped: frozenset[int] = frozenset()  # the steps, from 0, at which help was asked for
    shown: Answer | None = None  # the solution to this step, once asked for
    gave_up: bool = False
    solved: bool = False

    @classmethod
    def start(cls, exercise: Exercise) -> Attempt:
        return cls(exercise, exercise.first_step())

    def answered(self, answer: Answer) -> Attempt:
        if self.solved:
            raise FanTanError("This exercise is solved already.")
        if not self.step.box and answer not in (*self.step.answers, *self.step.retired):
            raise FanTanError(f"{quote(answer)} is not one of the answers here.")
        judge = self.step.judge_helped if len(self.path) in self.helped else None
        reply = (judge or self.step.judge)(answer)
        if not reply.right:
            slips = self.slips + (answer not in self.tried)
            tried = self.tried | {answer}
            return replace(self, reply=reply, tapped=answer, tried=tried, slips=slips)
        stays = reply.then is not None and reply.then.stage.view == self.step.stage.view
        return Attempt(
            self.exercise,
            reply.then or self.step,
            reply,
            tapped=answer,
            path=(*self.path, answer),
            tried=frozenset(card for card in self.tried if stays and isinstance(card, Card)),
            slips=self.slips,
            helped=self.helped,
            gave_up=self.gave_up,
            solved=reply.then is None,
        )

    def with_hint(self, *, free: bool = False) -> Attempt:
        """A hint costs what a slip does, unless it gives nothing away or follows a slip."""
        free = free or not self.step.can_be_wrong or self.step.is_hint_free()
        paid = free or self.hinted or bool(self.tried)
        told = self if free else self.with_help()
        return replace(told, reply=None, tapped=None, hinted=True, slips=self.slips + (not paid))

    def with_solution(self) -> Attempt:
        shown = self.step.solve()
        return replace(self.with_help(), reply=None, tapped=None, shown=shown, gave_up=True)

    def with_help(self) -> Attempt:
        """Notes the help, if this step's judge takes it into account."""
        if not self.step.judge_helped:
            return self
        return replace(self, helped=self.helped | {len(self.path)})

    @property
    def is_begun(self) -> bool:
        return bool(self.path or self.hinted or not self.clean)

    @property
    def is_decided(self) -> bool:
        """Whether it is known if this was right at the first try."""
        return self.solved or not self.clean

    @property
    def hint(self) -> str:
        usual = self.step.hint
        return written(self.exercise.hint) or (usual() if callable(usual) else usual)

    @property
    def stage(self) -> Stage:
        return (self.reply and self.reply.stage) or self.step.stage

    @property
    def said(self) -> str:
        """What the coach says now."""
        if (tally := self.stage.tally) and not tally.is_complete:
            return tally.said
        if self.reply:
            next_words = written(self.exercise.after) if self.solved else self.step.prompt
            return sentences(
                tally.said if tally else self.reply.text, next_words if self.reply.right else ""
            )
        if isinstance(self.shown, Card):
            return say("Tap {card}.", card=self.shown)
        if self.shown is not None and self.step.box:
            return say("Type {number}.", number=self.shown)
        if self.shown is not None:
            return say("Tap “{label}”.", label=self.step.label_of(self.shown))
        return self.hint if self.hinted else self.step.prompt

    @property
    def clean(self) -> bool:
        """Right so far at the first try, without help."""
        return not (self.slips or self.gave_up)

    @property
    def stars(self) -> int:
        if not self.solved:
            return 0
        if self.gave_up:
            return 1
        if self.reply and self.reply.stars:
            return self.reply.stars
        return stars_after(self.slips, len(self.path))


def stars_after(slips: int, steps: int) -> int:
    if slips > max(1, steps // STEPS_PER_SLIP):
        return 1
    return MOST_STARS - bool(slips)
