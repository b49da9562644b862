"""One learner's work in a class, and the result code that carries it to the teacher.

It holds each mark as it was given and each card as it was played, and nothing that the coach would
have to work out again. So it says the same in every release.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fantan.classroom.assignment.assignment import CLASS_KINDS, Assignment, assignment_beginning
from fantan.classroom.assignment.deals import Choices, position
from fantan.classroom.assignment.subjects import Subject
from fantan.engine.cards import DECK, Card
from fantan.engine.dealing import scramble, seed_or_fresh
from fantan.engine.errors import FanTanError, quote
from fantan.engine.game import Game
from fantan.locale.message import say
from fantan.progress.codes import CodeKind, pack, read_any_code, unpack, write_code
from fantan.strategy.fixed_bots import in_deck_order
from fantan.table.cast import YOU

RESULT_KINDS = CodeKind.RESULT, CodeKind.FIRST_RESULT, CodeKind.SECOND_RESULT
# An earlier result code is for one kind of class. Today's begins by saying which.
_CLASS_OF = {
    CodeKind.FIRST_RESULT: CodeKind.FIRST_CLASS,
    CodeKind.SECOND_RESULT: CodeKind.SECOND_CLASS,
}

_TOKENS, _FIRST_MARKS, _STARS = 2**15, 2**13, 4
_PICKS = (None, *sorted(DECK, key=lambda card: card.index))


@dataclass(frozen=True)
class Result:
    assignment: Assignment
    token: int  # drawn at random, so that two learners with equal work have different codes
    marks: tuple[bool, ...]  # for each question answered: right at the first try?
    choices: tuple[Choices, ...]  # for each shared deal
    stars: tuple[int, ...] = ()  # for each lesson; the first kind of code has none
    picks: tuple[Card | None, ...] = ()  # the first card tried, in each own position answered

    @classmethod
    def blank(cls, assignment: Assignment, seed: int | None = None) -> Result:
        """The same seed gives the same token."""
        token = scramble("token", seed_or_fresh(seed)) % _TOKENS
        return cls(assignment, token, (), ((),) * assignment.deals, (0,) * len(assignment.lessons))

    def with_choices(self, deal: int, choices: Choices) -> Result:
        return replace(self, choices=(*self.choices[:deal], choices, *self.choices[deal + 1 :]))

    def with_marks(self, marks: tuple[bool, ...], pick: Card | None = None) -> Result:
        """`pick` is the card that earned the last of them."""
        answered = len(marks[len(self.assignment.asked) :])
        return replace(self, marks=marks, picks=(*self.picks, *[pick] * answered)[:answered])

    def marks_for(self, idea: Subject) -> tuple[bool, ...]:
        return tuple(
            self.marks[at] for at in self.assignment.questions_on(idea) if at < len(self.marks)
        )

    def stars_in(self, lesson: int) -> int:
        return dict(zip(self.assignment.lessons, self.stars, strict=False)).get(lesson, 0)

    @property
    def own_marks(self) -> tuple[bool, ...]:
        return self.marks[len(self.assignment.asked) :]

    @property
    def is_checked(self) -> bool:
        return len(self.marks) == self.assignment.question_count

    def game(self, deal: int) -> Game:
        """At its end, or at the first choice that was not made."""
        return position(self.assignment, deal, self.choices[deal])

    def has_won(self, deal: int) -> bool:
        return self.game(deal).winner == YOU

    @property
    def wins(self) -> int:
        return sum(map(self.has_won, range(self.assignment.deals)))

    @property
    def deals_finished(self) -> int:
        return sum(self.game(deal).is_over for deal in range(self.assignment.deals))

    def continues(self, earlier: Result) -> bool:
        """Whether this is the same learner's work, at the same time or later."""
        if (self.assignment, self.token) != (earlier.assignment, earlier.token):
            return False
        lists = zip((self.marks, *self.choices), (earlier.marks, *earlier.choices), strict=True)
        return all(now[: len(then)] == then for now, then in lists) and all(
            now >= then for now, then in zip(self.stars, earlier.stars, strict=False)
        )

    @property
    def code(self) -> str:
        marks = pack(((mark, 2) for mark in self.marks), rest=1)  # the 1 says where they end
        fields = [
            (CLASS_KINDS.index(self.assignment.kind), len(CLASS_KINDS)),
            *self.assignment.fields,
            (self.token, _TOKENS),
            (marks, 2 << self.assignment.question_count),
            *((stars, _STARS) for stars in self.stars or [0] * len(self.assignment.lessons)),
            *((_PICKS.index(card), len(_PICKS)) for card in self.picks),
            *self._choice_fields(),
        ]
        return write_code(CodeKind.RESULT, pack(fields))

    def _choice_fields(self) -> Iterator[tuple[int, int]]:
        """Each choice is its place among the cards that fitted, from 1. A 0 leaves the deal."""
        for deal, choices in enumerate(self.choices):
            for made, card in enumerate([*choices, None]):
                if cards := in_deck_order(
                    position(self.assignment, deal, choices[:made]).view(YOU)
                ):
                    yield cards.index(card) + 1 if card else 0, len(cards) + 1


def read_result(typed: str) -> Result:
    kind, number = read_any_code(RESULT_KINDS, typed)
    if not (class_kind := _CLASS_OF.get(kind)):
        number, place = divmod(number, len(CLASS_KINDS))
        class_kind = CLASS_KINDS[place]
    try:
        assignment, rest = assignment_beginning(number, class_kind)
    except FanTanError:
        raise _not_whole(typed) from None
    is_first = kind is CodeKind.FIRST_RESULT
    marks_size = _FIRST_MARKS if is_first else 2 << assignment.question_count
    (token, packed), rest = unpack(rest, [_TOKENS, marks_size])
    marks, end = unpack(packed, [2] * (packed.bit_length() - 1))
    if not end or len(marks) > assignment.question_count:
        raise _not_whole(typed)
    stars, rest = unpack(rest, [] if is_first else [_STARS] * len(assignment.lessons))
    places, rest = unpack(rest, [len(_PICKS)] * len(marks[len(assignment.asked) :]))
    choices, rest = _choices_in(assignment, rest)
    if rest:
        raise _not_whole(typed)
    picks = tuple(_PICKS[place] for place in places)
    return Result(assignment, token, tuple(map(bool, marks)), choices, tuple(stars), picks)


def _not_whole(typed: str) -> FanTanError:
    text = say("{typed} is not a whole result code. Check each character.", typed=quote(typed))
    return FanTanError(text)


def _choices_in(assignment: Assignment, number: int) -> tuple[tuple[Choices, ...], int]:
    deals = []
    for deal in range(assignment.deals):
        choices: Choices = ()
        while cards := in_deck_order(position(assignment, deal, choices).view(YOU)):
            number, place = divmod(number, len(cards) + 1)
            if not place:
                break
            choices += (cards[place - 1],)
        deals.append(choices)
    return tuple(deals), number
