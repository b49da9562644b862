"""Questions whose answer is typed: a number, or a chance. Any equal form is right."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import isclose, trunc
from typing import Any

from fantan.course.exercises.exercise import NO_HELP, Answer, Box, OnTable, Reply, Stage, Step
from fantan.course.exercises.possible_deals import OfDeal, PossibleDeals
from fantan.course.exercises.typed_numbers import Reading, readings
from fantan.engine.cards import NO_CARDS
from fantan.engine.errors import FanTanError, quote
from fantan.engine.naming import written
from fantan.engine.notation import CardsLike, cards
from fantan.engine.rules import player_count
from fantan.engine.view import View
from fantan.locale.message import Message, say
from fantan.locale.phrases import percent, sentences

NumberLike = int | float | Fraction | str

_FINE_ENOUGH = Fraction(1, 100)  # so 33% and 0.33 will do for a third, but not 0.3
_MOST_PARTS = 100  # a fraction with more is no help to a reader


def numbers_meant(typed: str) -> list[Reading]:
    """One or two. What is refused here is a slip of the keys, and not a wrong answer."""
    if found := readings(typed):
        return found
    raise FanTanError(
        say("I cannot read {typed} as a number. Type one like 12 or 2.5.", typed=quote(typed))
    )


def chances_meant(typed: str) -> list[Reading]:
    if not (found := readings(typed)):
        advice = say("Type a chance like 2/5, 0.4 or 40%.")
        raise FanTanError(
            sentences(say("I cannot read {typed} as a chance.", typed=quote(typed)), advice)
        )
    if found == [Reading(Fraction(1), Fraction(1), is_bare=True)]:
        return [Reading(Fraction(1, 100)), *found]  # a plain 1 may be short for 1%
    if possible := [each for each in found if 0 <= each.value <= 1]:
        return possible
    if short := [each.value for each in found if each.is_bare and 1 < each.value <= 100]:
        meant = _percentage(short[0] / 100)
        raise FanTanError(say("Do you mean {chance}? Then add the % sign.", chance=meant))
    raise FanTanError(say("A chance goes from 0 to 1, or from 0% to 100%. Try again."))


def only_one(meant: list[Reading], is_chance: bool) -> Fraction:
    if len(meant) == 1:
        return meant[0].value
    values = sorted(each.value for each in meant)
    one, other = map(_percentage if is_chance else _decimal, values)
    raise FanTanError(say("Do you mean {one} or {other}? Type it that way.", one=one, other=other))


def _decimal(value: Fraction) -> str:
    """With no mark between thousands, and never three places, so that it has one reading."""
    units, millionths = divmod(round(abs(value) * 10**6), 10**6)
    digits = f"{'-' * (value < 0)}{units}.{millionths:06}".rstrip("0").removesuffix(".")
    return f"{digits}0" if len(readings(digits)) > 1 else digits


def _percentage(value: Fraction) -> Message:
    return say("{number}%", number=_decimal(100 * value))


def _exactly(given: Any, what: str) -> Fraction:
    """The author's number. A float such as 1 / 3 is taken for the fraction that it stands for."""
    if isinstance(given, str) and len(found := readings(given)) == 1:
        return found[0].value
    try:
        if not isinstance(given, str | bool):
            value = Fraction(given)
            simple = value.limit_denominator(10**6)
            return simple if isinstance(given, float) and isclose(simple, value) else value
    except (TypeError, ValueError, OverflowError):
        pass
    raise FanTanError(f'{what} must be a number such as 13, 0.25 or "1/4", not {quote(given)}.')


def _is_rounded(read: Reading, exact: Fraction) -> bool:
    """To the nearest, or cut short as a calculator's 0.666… often is. Never to 0 or to 1."""
    if not read.step or read.step >= 1 or read.value in (0, 1):
        return False
    is_nearest = abs(read.value - exact) <= read.step / 2
    return is_nearest or read.value == trunc(exact / read.step) * read.step


@dataclass(frozen=True, kw_only=True)
class OnDeals(OnTable):
    """An exercise on the cards that you cannot see. With no `hand`, that is the whole deck."""

    about: CardsLike = ""  # the cards that matter
    help: int | None = NO_HELP

    @cached_property
    def view(self) -> View:
        if self.hand:
            return super().view
        if self.table or self.moves or self.hand_sizes:
            raise FanTanError("A table, moves or hand sizes need your hand too.")
        return self.onlooker(player_count(4 if self.players is None else self.players))

    def stage(self, view: View | None = None) -> Stage:
        if not self.hand:
            about = cards(self.about)
            caption = say("The card that matters", "The cards that matter", count=len(about))
            return Stage(view=self.view, look=None, cards=about, caption=caption)
        return replace(super().stage(view), spots=NO_CARDS)

    def possible_deals(self, of: object, given: object) -> PossibleDeals:
        if not callable(of) or not (given is None or callable(given)):
            raise FanTanError("`of` and `given` each take a function of a deal, as in of=no_seven.")
        return PossibleDeals(self.view, of, given)


@dataclass(frozen=True, kw_only=True)
class Number(OnDeals):
    """Type `answer`, in any form. `wrong` maps the likely slips to what the coach says of each."""

    answer: NumberLike | None = None
    wrong: Mapping[NumberLike, str] | None = None

    @cached_property
    def value(self) -> Fraction:
        return _exactly(self.answer, "Its answer")

    @cached_property
    def _slips(self) -> dict[Fraction, str]:
        if not isinstance(self.wrong, Mapping | None):
            raise FanTanError('Its wrong answers go like this: wrong={12: "Count again."}.')
        return {_exactly(slip, "A wrong answer"): why for slip, why in (self.wrong or {}).items()}

    def check(self) -> None:
        if self.value in self._slips:
            raise FanTanError("The same answer is both right and wrong.")
        if not readings(self._solution):
            raise FanTanError("Its answer is too long to type.")
        super().check()

    def first_step(self) -> Step:
        return Step(
            stage=self.stage(),
            judge=self._judge,
            solve=lambda: self._solution,
            box=self._box(),
            tap_cards=False,
        )

    def _judge(self, typed: Answer) -> Reply:
        meant = self._meant(str(typed))
        if any(each.value == self.value or self._will_do(each, self.value) for each in meant):
            return Reply(True, self._praise())
        value = only_one(meant, isinstance(self, Chance))
        for slip, why in self._slips.items():
            if value == slip or self._will_do(meant[0], slip):
                return Reply(False, written(str(why)))
        if _is_rounded(meant[0], self.value) and (self.value / _FINE_ENOUGH).denominator > 1:
            raise FanTanError(say("That is close. Can you give more digits, or a fraction?"))
        return Reply(False, self._correction(is_too_big=value > self.value))

    @staticmethod
    def _will_do(read: Reading, exact: Fraction) -> bool:
        return _is_rounded(read, exact) and (read.step or 1) <= _FINE_ENOUGH

    @property
    def _solution(self) -> str:
        decimal = _decimal(self.value)
        return decimal if Fraction(decimal) == self.value else str(self.value)

    def _box(self) -> Box:
        is_a_count = self.value.denominator == 1 and self.value >= 0
        return Box(say("Your answer"), () if is_a_count else ("/", "-"))

    def _meant(self, typed: str) -> list[Reading]:
        return numbers_meant(typed)

    def _praise(self) -> str:
        return say("Yes, it is {number}.", number=self._solution)

    def _correction(self, is_too_big: bool) -> str:
        return say("No, it is less than that.") if is_too_big else say("No, it is more than that.")


@dataclass(frozen=True, kw_only=True)
class Chance(Number):
    """Type the chance that `of` is true of a deal. The engine counts it, unless `answer` is given.

    `about` names the cards that matter, and `given` is something else that is known to be true.
    """

    of: OfDeal | None = None
    given: OfDeal | None = None

    @cached_property
    def value(self) -> Fraction:
        if (self.of is None) == (self.answer is None) or (self.given and not self.of):
            raise FanTanError('It needs either a function, as in of=no_seven, or answer="1/4".')
        if self.of is None:
            value = super().value
        else:
            deals = self.possible_deals(self.of, self.given)
            value = deals.average(cards(self.about) or self.view.unseen)
        if not 0 <= value <= 1:
            raise FanTanError(f"A chance is from 0 to 1, but this one is {value}.")
        return value

    @property
    def _solution(self) -> str:
        value = self.value
        is_readable = value.denominator <= _MOST_PARTS or not 0.01 < value < 0.99
        return str(value) if is_readable else f"{_decimal(round(100 * value, 1))}%"

    def _box(self) -> Box:
        return CHANCE_BOX

    def _meant(self, typed: str) -> list[Reading]:
        return chances_meant(typed)

    def _praise(self) -> str:
        value, share = self.value, percent(float(self.value))
        if value in (0, 1):
            return say("Yes, it is certain.") if value else say("Yes, there is no chance at all.")
        if value.denominator > _MOST_PARTS:
            return say("Yes, the chance is about {share}.", share=share)
        blanks = {"some": value.numerator, "all": value.denominator, "share": share}
        if (100 * value).denominator == 1:
            return say("Yes, the chance is {some} in {all}, or {share}.", **blanks)
        return say("Yes, the chance is {some} in {all}, or about {share}.", **blanks)

    def _correction(self, is_too_big: bool) -> str:
        if is_too_big:
            return say("No, the chance is smaller than that.")
        return say("No, the chance is bigger than that.")


CHANCE_BOX = Box(say("A fraction, a decimal or a percentage"), ("/", "%"))
