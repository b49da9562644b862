"""What to play, why, and how each card fares."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from fantan.coach.advice import advise, numbers
from fantan.coach.brief import BRIEF_PASS, brief_hint
from fantan.coach.effects import effect
from fantan.coach.explain import check_asking, explain
from fantan.coach.ideas import Idea, Ideas, as_ideas
from fantan.coach.openings import hint_text
from fantan.coach.ranges import Ranges, ranges
from fantan.coach.reasons.because import main_reason
from fantan.coach.reasons.nudges import PASS_NUDGE, nudge_text
from fantan.coach.units.units import UNITS
from fantan.coach.words.chances import RANGE_NOTE, chance_range, whom
from fantan.coach.words.effects import what_it_does
from fantan.coach.words.phrases import Names, Said
from fantan.engine.cards import Card
from fantan.engine.errors import FanTanError
from fantan.engine.view import View
from fantan.locale.message import Message
from fantan.locale.phrases import percent
from fantan.strategy.aims import Aim
from fantan.strategy.bots import opponent_names
from fantan.strategy.styles import Opponents


@dataclass(frozen=True, kw_only=True)
class Option(Said):
    card: Card
    expected: float  # of what is aimed at
    expected_margin: float
    win_chance: float
    margin: float  # 95% of the time, sampling moves `win_chance` by less than this
    chips: float  # expected: won minus paid, from here to the end of the hand
    chips_margin: float


@dataclass(frozen=True, kw_only=True, repr=False)
class Hint(Said):
    card: Card | None  # None: pass
    aim: Aim
    brief: Message  # the same advice, for a beginner
    nudge: Message  # the idea without the card
    idea: Idea | None = None  # None when there is no real choice, or nothing turns on it
    options: tuple[Option, ...] = ()  # the hinted card, then the rest from best to worst
    view: View = field(compare=False)
    opponents: tuple[str, ...]  # whom its figures are against

    @cached_property
    def ranges(self) -> Mapping[Card | None, Ranges]:
        """By card, if some of the opponents are unknown."""
        return ranges(self.view, self.opponents, self.aim)

    def __str__(self) -> str:
        if not self.options:
            return str(self.text)
        note = [RANGE_NOTE] if self.ranges else []
        return "\n".join([self.text, f"{self.title}:", *map(self._line, self.options), *note])

    @property
    def title(self) -> Message:
        """Of its figures."""
        return UNITS[self.aim].options_title(whom=whom(self.opponents))

    def _line(self, option: Option) -> str:
        unit = UNITS[self.aim]
        chance = f"{percent(option.win_chance):>4}"
        amount = unit.column.format(unit.figure(option.expected))
        if spread := self.ranges.get(option.card):
            chance += f" ({chance_range(spread.win_chance)})"
            amount += f" ({unit.span(spread.expected)})"
        else:
            chance += f" ±{100 * option.margin:.0f}"
        also = f"  wins {chance}" if self.view.winner is None else ""
        figures = chance if self.aim.is_all_or_nothing else amount + also
        return f"{option.card!s:>3}  {figures}  {option.text}"


def hint(
    view: View,
    opponents: Opponents = None,
    *,
    aim: str | None = None,
    ideas: Ideas = None,
    names: Names = None,
) -> Hint:
    """The card to play and the reason. The same position always gets the same hint.

    `opponents` is one bot's name, or one for each other seat in order of play, with None for a
    person. `aim` is "chips", "pips", "places" or "win": left out, it is the first of those that
    the rules score. `ideas` keeps
    the reasons to some of "which-seven", "far-cards", "blocking", "tracking", "endings" and
    "counting-chips".
    """
    check_asking(view, names)
    against = opponent_names(opponents, view.players - 1)
    if not view.legal_cards:
        passing = explain(view, None, names=names)
        if not passing.legal:
            raise FanTanError(passing.text)
        as_ideas(ideas)  # a wrong name of an idea or a bot is an error on a pass too
        aim = numbers(view, against, aim=aim).aim
        return Hint(
            view=view,
            opponents=against,
            card=None,
            aim=aim,
            text=passing.text,
            brief=BRIEF_PASS,
            nudge=PASS_NUDGE,
        )
    advice = advise(view, against, ideas, aim)
    why = main_reason(advice, names)
    return Hint(
        view=view,
        opponents=against,
        card=advice.card,
        aim=advice.evaluation.aim,
        text=hint_text(advice, why, names),
        brief=brief_hint(advice, why, names),
        nudge=nudge_text(advice, why),
        idea=why.idea if why else None,
        options=tuple(
            Option(
                card=card,
                expected=advice.evaluation.after(card).expected,
                expected_margin=advice.evaluation.after(card).expected_margin,
                win_chance=advice.evaluation.chance(card),
                margin=advice.evaluation.margin(card),
                chips=advice.evaluation.after(card).chips,
                chips_margin=advice.evaluation.after(card).chips_margin,
                text=what_it_does(effect(view, card)),
            )
            for card in (advice.card, *advice.others)
        ),
    )
