"""One learner's work in a class, and the result code that carries it to the teacher."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fantan.classroom.bots import in_deck_order
from fantan.classroom.deals import Choices, position
from fantan.classroom.terms import CLASS_NUMBERS, Terms, terms_numbered
from fantan.course.check import QUESTIONS_AN_IDEA, marks_for
from fantan.course.check_questions import RuleIdea
from fantan.engine.dealing import scramble, seed_or_fresh
from fantan.engine.errors import FanTanError, quote
from fantan.engine.game import Game
from fantan.progress.codes import Kind, pack, read_code, unpack, write_code
from fantan.table.cast import YOU

_TOKENS, _MARKS = 2**15, 2**13


@dataclass(frozen=True)
class Result:
    terms: Terms
    token: int  # drawn at random, so that two learners with equal work have different codes
    marks: tuple[bool, ...]  # for each question answered: right at the first try?
    choices: tuple[Choices, ...]  # for each shared deal

    @classmethod
    def blank(cls, terms: Terms, seed: int | None = None) -> Result:
        """The same seed gives the same token."""
        return cls(terms, scramble("token", seed_or_fresh(seed)) % _TOKENS, (), ((),) * terms.deals)

    def with_choices(self, deal: int, choices: Choices) -> Result:
        return replace(self, choices=(*self.choices[:deal], choices, *self.choices[deal + 1 :]))

    def marks_for(self, idea: RuleIdea) -> tuple[bool, ...]:
        return marks_for(self.marks, idea)

    @property
    def is_checked(self) -> bool:
        return len(self.marks) == self.terms.lessons * QUESTIONS_AN_IDEA

    def game(self, deal: int) -> Game:
        """At its end, or at the first choice that was not made."""
        return position(self.terms, deal, self.choices[deal])

    def has_won(self, deal: int) -> bool:
        return self.game(deal).winner == YOU

    def continues(self, earlier: Result) -> bool:
        """Whether this is the same learner's work, at the same time or later."""
        ours, theirs = (self.marks, *self.choices), (earlier.marks, *earlier.choices)
        return (self.terms, self.token) == (earlier.terms, earlier.token) and all(
            now[: len(then)] == then for now, then in zip(ours, theirs, strict=True)
        )

    @property
    def code(self) -> str:
        marks = pack(((mark, 2) for mark in self.marks), rest=1)  # the 1 says where they end
        head = [(self.terms.number, CLASS_NUMBERS), (self.token, _TOKENS), (marks, _MARKS)]
        return write_code(Kind.RESULT, pack([*head, *self._choice_fields()]))

    def _choice_fields(self) -> Iterator[tuple[int, int]]:
        """Each choice is its place among the cards that fitted, from 1. A 0 leaves the deal."""
        for deal, choices in enumerate(self.choices):
            for made, card in enumerate([*choices, None]):
                if cards := in_deck_order(position(self.terms, deal, choices[:made]).view(YOU)):
                    yield cards.index(card) + 1 if card else 0, len(cards) + 1


def read_result(typed: str) -> Result:
    fault = FanTanError(f"{quote(typed)} is not a whole result code. Check each character.")
    sizes = CLASS_NUMBERS, _TOKENS, _MARKS
    (number, token, packed), rest = unpack(read_code(Kind.RESULT, typed), sizes)
    try:
        terms = terms_numbered(number)
    except FanTanError:
        raise fault from None
    marks, end = unpack(packed, [2] * (packed.bit_length() - 1))
    deals = []
    for deal in range(terms.deals):
        choices: Choices = ()
        while cards := in_deck_order(position(terms, deal, choices).view(YOU)):
            rest, place = divmod(rest, len(cards) + 1)
            if not place:
                break
            choices += (cards[place - 1],)
        deals.append(choices)
    if rest or not end or len(marks) > terms.lessons * QUESTIONS_AN_IDEA:
        raise fault
    return Result(terms, token, tuple(map(bool, marks)), tuple(deals))
