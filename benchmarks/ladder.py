"""What is each rung's idea worth against its character, and how long does the rung take to climb?

python -m benchmarks.ladder [--quick] [BOT ...]
"""

import argparse
from random import Random

import fantan as ft
from fantan.coach import habits
from fantan.coach.evidence import evidence_for
from fantan.course.ladder.climb import Score
from fantan.course.ladder.rungs import RUNGS, Rung
from fantan.engine.cards import SEVEN
from fantan.strategy.bots import Bot
from fantan.strategy.margins import Means
from fantan.strategy.races.experiments import compare
from fantan.strategy.races.race import Rule
from fantan.strategy.races.tournament import finish

PLAYERS = 3
# Against each bot: the way to play with its rung's idea, and the way without.
BY_RULE: dict[str, tuple[Rule, Rule]] = {
    "long-suit": (habits.far_cards_first, "random"),
    "end-cards": (habits.keep_blocks, habits.far_cards_first),
}


def best_seven(view: ft.View, rng: Random) -> ft.Card:
    """Plays any card, but of its sevens always the one with most end cards."""
    card = rng.choice(view.legal_cards)
    if card.rank != SEVEN:
        return card
    sevens = (each for each in view.legal_cards if each.rank == SEVEN)
    return max(sevens, key=lambda seven: habits.most_end_cards(view, seven))


def share_won(bot: Bot, against: str, hands: int) -> tuple[float, float]:
    table = [bot, ft.BOTS[against], ft.BOTS[against]]
    games = (finish(ft.Game.deal(PLAYERS, seed), table, Random(seed)) for seed in range(hands))
    tally = Means().add([[game.winner == 0 for game in games]])
    return tally.means[0], tally.margins[0]


def measure(bot: str, scale: float) -> dict[str, tuple[float, float]]:
    """Shares of hands won, with their margins. One of three who play alike wins a third."""
    if bot in BY_RULE:
        found = compare(*BY_RULE[bot], [bot, bot], deals=int(20_000 * scale))
        ways = zip(found.win_rates, found.margins, strict=True)
        return dict(zip(["with the idea", "without"], ways, strict=True))
    if bot == "random":
        with_idea = share_won(best_seven, bot, int(20_000 * scale))
        return {"with the idea": with_idea, "without": (1 / PLAYERS, 0)}
    if bot == "blocker":  # the tip's own experiment has this very table
        trial = next(each for each in evidence_for("tracking").results if each.players == PLAYERS)
        reads, _, does_not = ((way.result, way.margin) for way in trial.ways)
        return {"with the idea": reads, "without": does_not}
    by_tips = share_won(habits.follow_the_tips, bot, int(200 * scale))
    return {"as the expert": (1 / PLAYERS, 0), "by the tips": by_tips}


def forecast(score: Score, share: float) -> tuple[float, float]:
    """From this score: the chance of winning the match, and the hands that it has still to run."""
    if score.is_over:
        return float(score.is_won), 0.0
    chance, hands = 0.0, 1.0
    for won, weight in (True, share), (False, 1 - share):
        later = forecast(score.after(won), share)
        chance, hands = chance + weight * later[0], hands + weight * later[1]
    return chance, hands


def report(rung: Rung, scale: float) -> None:
    print(f"{rung.name} ({rung.bot}), {rung.wins} of {rung.hands}:")
    for way, (share, margin) in measure(rung.bot, scale).items():
        chance, hands = forecast(Score(rung), share)
        print(
            f"  {way}: {share:.1%} ± {margin:.1%} of hands, {chance:.0%} of matches, "
            f"{hands / chance:.1f} hands to climb",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", metavar="BOT")
    parser.add_argument("--quick", action="store_true", help="a tenth of the hands")
    options = parser.parse_args()
    for rung in RUNGS:
        if rung.bot in options.bots or not options.bots:
            report(rung, 0.1 if options.quick else 1)


if __name__ == "__main__":
    main()
