"""What the lab notebook needs besides `fantan` itself: charts, experiments and exercises."""

from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from numbers import Real

from fantan.course.lab import choices
from fantan.course.lab.players import Player, as_player, as_quick_player
from fantan.course.lab.tasks import judge, task_named
from fantan.engine.errors import FanTanError, quote, whole_number
from fantan.engine.naming import written
from fantan.engine.rules import RulesLike, as_rules, player_count
from fantan.strategy.bots import Profile
from fantan.strategy.races import experiments
from fantan.strategy.races.guard import guarding
from fantan.strategy.races.time_limit.stopwatch import TIME_LIMIT
from fantan.table.talk import Tone
from fantan.ui.pictures.charts import Bar, bar_chart
from fantan.ui.pictures.choices import SHEETS, choice_picture
from fantan.ui.pictures.markup import coach_bubble, styled

__all__ = ["by_seat", "chart", "check", "compare_tips", "solution", "worst_choices"]

_TO_COMPARE, _BY_SEAT = 20_000, 50_000  # each experiment's usual number of deals
_SLOWER = 25  # with a bot in Python, the usual number is divided by this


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
class _SeatComparison(_Shown, experiments.SeatComparison):
    pass


@dataclass(frozen=True, repr=False)
class _CostlyChoices(_Shown, choices.CostlyChoices):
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
    first: Player,
    second: Player,
    *,
    against: Player = "blocker",
    players: int = 4,
    deals: int | None = None,
    seed: int = 0,
    time_limit: float | None = TIME_LIMIT,
) -> _Comparison:
    """Two ways of playing, on the same deals: `.win_rates`, and the first's `.gain` and `.margin`.

    A tip is a function (rank, mine) -> score, where `mine` lists the ranks that you hold in the
    card's suit, and the highest score is played. A rule bot's name will do too, and so will a bot
    (view, rng) -> card. Unless you say otherwise there are 20,000 deals, or 800 with a bot, which
    is slower.
    """
    with guarding(time_limit, seed) as guard:
        one, other, opponent = ways = [as_quick_player(x, guard) for x in (first, second, against)]
        opponents = [opponent] * (player_count(players) - 1)
        deals = _usual_deals(_TO_COMPARE, ways) if deals is None else deals
        found = experiments.compare(one, other, opponents, deals=deals, seed=seed)
    names = [one.name, other.name]
    bars = list(map(Bar, names, found.win_rates, found.margins))
    verdict = "more" if abs(found.gain) > found.margin else "no more"
    note = (
        f"{names[0]} minus {names[1]}: {100 * found.gain:+z.1f} ± {100 * found.margin:.1f} points, "
        f"which is {verdict} than luck would explain."
    )
    title = f"Wins in {found.hands:,} hands against {len(opponents)} × {opponent.name}"
    text, html = _bars(bars, title, note, par=1 / players)
    return _Comparison(**vars(found), text=text, html=html)


def by_seat(
    players: int,
    rules: RulesLike = None,
    *,
    bot: Player = "blocker",
    deals: int | None = None,
    seed: int = 0,
    time_limit: float | None = TIME_LIMIT,
) -> _SeatComparison:
    """The same bot in every seat, from the dealer's left round to the dealer.

    For each seat: `.cards`, `.win_rates`, `.margins`, `.chips` and `.chip_margins`. `bot` is a
    name, a tip or a bot of your own. Unless you say otherwise there are 50,000 deals, or 2,000
    with a bot of your own.
    """
    with guarding(time_limit, seed) as guard:
        rules, player = as_rules(rules), as_quick_player(bot, guard)
        deals = _usual_deals(_BY_SEAT, [player]) if deals is None else deals
        found = experiments.compare_seats(player, players, deals=deals, seed=seed, rules=rules)
    labels = [f"Seat {seat}: {cards} cards" for seat, cards in enumerate(found.cards)]
    note = ""
    if rules.uses_chips:
        labels = [f"{x}, {won:+z.2f} chips" for x, won in zip(labels, found.chips, strict=True)]
        note = f"Chips are won minus paid in an average hand, ± {max(found.chip_margins):.2f}."
    bars = list(map(Bar, labels, found.win_rates, found.margins))
    title = f"Wins by seat in {deals:,} hands of {players} × {player.name}"
    text, html = _bars(bars, title, note, par=1 / players)
    return _SeatComparison(**vars(found), text=text, html=html)


def worst_choices(
    bot: Player,
    *,
    against: Player = "blocker",
    players: int = 4,
    rules: RulesLike = None,
    hands: int = 10,
    seed: int = 0,
    show: int = 3,
    time_limit: float | None = TIME_LIMIT,
) -> _CostlyChoices:
    """The coach watches a bot play, and shows the choices that cost it most, with the reason.

    `.views` and `.grades` have those choices, worst first. The coach judged `.choices` in all, and
    `.marked_down` of them were worse than its own.
    """
    with guarding(time_limit, seed) as guard:
        found = choices.costliest(
            as_player(bot, guard),
            as_player(against, guard),
            player_count(players),
            as_rules(rules),
            hands=whole_number(hands, "The number of hands", 1),
            seed=whole_number(seed, "A seed", None),
            most=whole_number(show, "The number of choices to show", 1),
        )
    texts, pictures = [found.summary], [coach_bubble(found.summary)]
    for view, grade in zip(found.views, found.grades, strict=True):
        title = choices.title(grade)
        texts.append(f"{title}\n{view}\n{grade.text}")
        pictures.append(choice_picture(view, grade, title))
    return _CostlyChoices(
        **vars(found), text="\n\n".join(texts), html=styled("".join(pictures), *SHEETS)
    )


def check(name: str, answer: object) -> _Checked:
    """Tries an answer to an exercise. The result says what happened, and is true if it is right."""
    with guarding(TIME_LIMIT) as guard:
        right, text = judge(name, answer, guard)
    tone: Tone = "plain" if right is None else "good" if right else "bad"
    html = styled(coach_bubble(text, tone), "board/coach")
    return _Checked(text, html, bool(right))


def solution(name: str) -> _Shown:
    """One right answer to an exercise."""
    code = task_named(name).solution
    return _Shown(code, f"<pre>{escape(code)}</pre>")


def _is_share(value: object) -> bool:
    return isinstance(value, Real) and 0 <= float(value) <= 1


def _usual_deals(deals: int, players: list[Profile]) -> int:
    is_slow = not all(player.style for player in players)
    return deals // _SLOWER if is_slow else deals


def _bars(bars: list[Bar], title: str, note: str = "", *, par: float | None) -> tuple[str, str]:
    """The chart as text and as HTML."""
    width = max(len(str(bar.label)) for bar in bars)
    rows = [f"{bar.label!s:{width}}  {bar.value:6.1%} ± {100 * bar.margin:.1f}" for bar in bars]
    key = "Whiskers are 95% margins." + (f" The dashed line is {par:.1%}." if par else "")
    drawn = bar_chart(bars, title=title, note=f"{note} {key}".strip(), par=par, decimals=1)
    return "\n".join(filter(None, [title, *rows, note])), styled(drawn, "pictures/charts")
