"""Does every prepared best card hold up in a fresh, larger simulation with another seed?

python -m benchmarks.answers [--quick]
"""

import sys

from fantan.coach.advice import advise
from fantan.engine.cards import Card
from fantan.strategy.aims import Aim
from fantan.strategy.evaluation import TRIFLE, Evaluation
from fantan.strategy.evaluator import evaluate
from fantan.tactics import BestCard
from tests.course.notebooks import LESSONS, exercises

DEALS, QUICK_DEALS, SEED = 200_000, 12_000, 2024


def prepared() -> list[tuple[str, BestCard]]:
    named = ((f"{name} #{each.id}", each) for name in LESSONS for each in exercises(name))
    return [(name, each) for name, each in named if isinstance(each, BestCard)]


def retry(exercise: BestCard, deals: int) -> tuple[bool, str]:
    """Accepted cards must be level with the best, and refused ones clearly behind them all."""
    view = exercise.view
    advice = advise(view, exercise.opponents, aim=exercise.aim)
    accepted = [advice.card, *advice.equals]
    fresh = evaluate(view, exercise.opponents, aim=exercise.aim, deals=deals, seed=SEED)
    best, worst = max(accepted, key=fresh.worth), min(accepted, key=fresh.worth)
    spread = fresh.worth(best) - fresh.worth(worst)
    holds = spread <= TRIFLE + fresh.gap_margin(best, worst) and all(
        fresh.worth(worst) - fresh.worth(card) > TRIFLE + fresh.gap_margin(worst, card)
        for card in view.legal_cards
        if card not in accepted
    )
    marks = {card: "*" if card in accepted else "" for card in view.legal_cards}
    return holds, "  ".join(f"{mark}{card} {_figure(fresh, card)}" for card, mark in marks.items())


def _figure(fresh: Evaluation, card: Card) -> str:
    after = fresh.after(card)
    if fresh.aim is Aim.CHIPS:
        return f"{after.chips:+.2f} ±{after.chips_margin:.2f} chips"
    return f"{after.win_chance:.1%} ±{after.margin:.1%}"


def main() -> None:
    deals, held = QUICK_DEALS if "--quick" in sys.argv else DEALS, []
    for name, exercise in prepared():
        holds, figures = retry(exercise, deals)
        held.append(holds)
        print(f"{'holds' if holds else 'FAILS'}  {name:24}{figures}", flush=True)
    print(f"{sum(held)} of {len(held)} hold over {deals:,} deals. * marks the accepted cards.")
    sys.exit(not all(held))


if __name__ == "__main__":
    main()
