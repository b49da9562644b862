"""What the lab notebook needs besides `fantan` itself: charts, two experiments and exercises."""

from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from numbers import Real

from fantan.coach.words.message import written
from fantan.course.lab_tasks import TipFunction, judge, task_named, tip_score
from fantan.engine.errors import FanTanError, quote
from fantan.engine.rules import RulesLike, as_rules, player_count
from fantan.strategy.bots import PROFILES, find_bot
from fantan.strategy.races import experiments
from fantan.strategy.scores import Score
from fantan.table.talk import Tone
from fantan.ui.pictures.charts import Bar, bar_chart
from fantan.ui.pictures.markup import coach_bubble, styled

__all__ = ["by_seat", "chart", "check", "compare_tips", "solution"]


@dataclass(frozen=True, repr=False)
class _Shown:
    """Shows as `html` in a notebook and as `text` anywhere else."""

    text: str
    html: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html


@dataclass(frozen=True, repr=False)
class _Checked(_Shown):
    right: bool

    def __bool__(self) -> bool:
        return self.right


@dataclass(frozen=True, repr=False)
class _Comparison(_Shown, experiments.Comparison):
    pass


@dataclass(frozen=True, repr=False)
class _Seats(_Shown, experiments.Seats):
    pass


def chart(
    rates: Mapping[object, tuple[float, float]], title: str = "", *, par: float | None = None
) -> _Shown:
    """A bar for each label, from its (rate, margin), both 0 to 1. `par` is a dashed line."""
    if not isinstance(rates, Mapping) or not rates:
        raise FanTanError('A chart needs labels with a rate and a margin: {"mine": (0.3, 0.02)}.')
    for label, pair in rates.items():
        if not (isinstance(pair, tuple | list) and len(pair) == 2 and all(map(_is_share, pair))):
            raise FanTanError(
                f"{quote(label)} needs a rate and a margin from 0 to 1, not {quote(repr(pair))}."
            )
    if par is not None and not _is_share(par):
        raise FanTanError(f"par must be a number from 0 to 1, not {quote(repr(par))}.")
    bars = [
        Bar(written(str(label)), float(rate), float(margin))
        for label, (rate, margin) in rates.items()
    ]
    return _Shown(*_bars(bars, written(str(title)), par=par))


def compare_tips(
    first: TipFunction | str,
    second: TipFunction | str,
    *,
    against: str = "blocker",
    players: int = 4,
    deals: int = 20_000,
    seed: int = 0,
) -> _Comparison:
    """Two ways of playing, on the same deals: `.win_rates`, and the first's `.gain` and `.margin`.

    A tip is a function (rank, mine) -> score, where `mine` lists the ranks that you hold in the
    card's suit, and the highest score is played. A rule bot's name will do too.
    """
    opponents = [_rule(against)] * (player_count(players) - 1)
    found = experiments.compare(_rule(first), _rule(second), opponents, deals=deals, seed=seed)
    names = [str(getattr(tip, "__name__", tip)) for tip in (first, second)]
    bars = list(map(Bar, names, found.win_rates, found.margins))
    verdict = "more" if abs(found.gain) > found.margin else "no more"
    note = (
        f"{names[0]} minus {names[1]}: {100 * found.gain:+z.1f} ± {100 * found.margin:.1f} points, "
        f"which is {verdict} than luck would explain."
    )
    title = f"Wins in {found.hands:,} hands against {len(opponents)} × {against}"
    text, html = _bars(bars, title, note, par=1 / players)
    return _Comparison(**vars(found), text=text, html=html)


def by_seat(
    players: int,
    rules: RulesLike = None,
    *,
    bot: str = "blocker",
    deals: int = 50_000,
    seed: int = 0,
) -> _Seats:
    """The same bot in every seat, from the dealer's left round to the dealer.

    For each seat: `.cards`, `.win_rates`, `.margins`, `.chips` and `.chip_margins`.
    """
    rules = as_rules(rules)
    found = experiments.compare_seats(_rule(bot), players, deals=deals, seed=seed, rules=rules)
    labels = [f"Seat {seat}: {cards} cards" for seat, cards in enumerate(found.cards)]
    note = ""
    if rules.uses_chips:
        labels = [f"{x}, {won:+z.2f} chips" for x, won in zip(labels, found.chips, strict=True)]
        note = f"Chips are won minus paid in an average hand, ± {max(found.chip_margins):.2f}."
    bars = list(map(Bar, labels, found.win_rates, found.margins))
    title = f"Wins by seat in {deals:,} hands of {players} × {bot}"
    text, html = _bars(bars, title, note, par=1 / players)
    return _Seats(**vars(found), text=text, html=html)


def check(name: str, answer: object) -> _Checked:
    """Tries an answer to an exercise. The result says what happened, and is true if it is right."""
    right, text = judge(name, answer)
    tone: Tone = "plain" if right is None else "good" if right else "bad"
    html = styled(coach_bubble(text, tone), "board/coach")
    return _Checked(text, html, bool(right))


def solution(name: str) -> _Shown:
    """One right answer to an exercise."""
    code = task_named(name).solution
    return _Shown(code, f"<pre>{escape(code)}</pre>")


def _is_share(value: object) -> bool:
    return isinstance(value, Real) and 0 <= float(value) <= 1


def _rule(given: TipFunction | str) -> str | Score:
    if callable(given):
        return tip_score(given)
    rule_bots = [name for name, one in PROFILES.items() if one.level and one.style]
    bot = find_bot(given)
    if not bot or bot.name not in rule_bots:
        raise FanTanError(
            f"{quote(given)} is not a rule bot. Choose from {', '.join(rule_bots)}, "
            "or give a function (rank, mine) that returns a score."
        )
    return bot.name


def _bars(bars: list[Bar], title: str, note: str = "", *, par: float | None) -> tuple[str, str]:
    """The chart as text and as HTML."""
    width = max(len(str(bar.label)) for bar in bars)
    rows = [f"{bar.label!s:{width}}  {bar.value:6.1%} ± {100 * bar.margin:.1f}" for bar in bars]
    key = "Whiskers are 95% margins." + (f" The dashed line is {par:.1%}." if par else "")
    drawn = bar_chart(bars, title=title, note=f"{note} {key}".strip(), par=par, decimals=1)
    return "\n".join(filter(None, [title, *rows, note])), styled(drawn, "pictures/charts")
