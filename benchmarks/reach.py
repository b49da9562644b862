"""How far the coach's reasons reach, over real choices from four-player hands between blockers.

What a card is really worth is taken from a second, larger sample that the coach has not seen.

python -m benchmarks.reach [--quick]
"""

import sys
from collections import Counter
from statistics import mean, stdev

import fantan as ft
from benchmarks.choices import choices, hands
from fantan.coach.advice import TRAP, advise
from fantan.coach.reasons.because import main_reason
from fantan.coach.ties.ties import why_level
from fantan.strategy.arms import opened_by
from fantan.strategy.evaluation import CLEAR
from fantan.strategy.evaluator import evaluate

OPPONENTS = "blocker"
CHECKING = {"deals": 20_000, "seed": 1}


def faults(view: ft.View) -> dict[str, bool]:
    hint, advice = ft.hint(view, OPPONENTS), advise(view, OPPONENTS)
    why, truth = main_reason(advice), evaluate(view, OPPONENTS, **CHECKING)
    good = {card for card in view.legal_cards if not ft.grade(view, card, OPPONENTS).cost}

    def behind(numbers, gap):
        best = max(map(numbers.chance, view.legal_cards))
        return {card for card in view.legal_cards if best - numbers.chance(card) > gap}

    is_bare = not why and why_level(advice, good).name == "played_out"
    clue = why.rival if why and why.tell else None
    return {
        "A bare tie, in a hand neither won nor lost": is_bare,
        "Good though over 5 points behind, as shown": bool(good & behind(advice.evaluation, CLEAR)),
        "The same, by the second sample": bool(good & behind(truth, CLEAR)),
        "Over 15 behind and not named, as shown": bool(
            behind(advice.evaluation, TRAP) - {*hint.cards}
        ),
        "Not named, by the second sample": bool(behind(truth, TRAP) - {*hint.cards}),
        "A hint with a clue": bool(clue),
        "A clue that leads to no playable card": bool(clue)
        and not (clue.block in hint.cards and {*clue.cards} <= {*opened_by(view, clue.block)}),
    }


def chips_given_up(view: ft.View) -> tuple[float, float]:
    """By following the hint, and by aiming at the win."""
    truth = evaluate(view, OPPONENTS, **CHECKING)
    best = max(truth.after(card).chips for card in view.legal_cards)
    hinted, to_win = (ft.hint(view, OPPONENTS, aim=aim).card for aim in (None, "win"))
    return best - truth.after(hinted).chips, best - truth.after(to_win).chips


def main() -> None:
    number = 100 if "--quick" in sys.argv else 1500
    found, reasons = Counter(), Counter()
    for view in choices(4, number):
        reasons[ft.hint(view, OPPONENTS).idea or "a tie"] += 1
        found.update({fault: int(is_so) for fault, is_so in faults(view).items()})
    for fault, count in found.items():
        print(f"{fault}: {count} of {number:,}, or {count / number:.1%}")
    print("Reasons:", ", ".join(f"{idea} {n / number:.0%}" for idea, n in reasons.most_common()))

    played = hands(4, number, "play-or-pay")
    lost = [[chips_given_up(view) for view in hand] for hand in played]
    for at, way in enumerate(["following the hint", "aiming at the win"]):
        sums = [sum(choice[at] for choice in hand) for hand in lost]
        margin = 1.96 * stdev(sums) / len(sums) ** 0.5
        print(f"Chips a hand given up by {way}: {mean(sums):.3f} ± {margin:.3f}")


if __name__ == "__main__":
    main()
