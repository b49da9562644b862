"""Prints hints and verdicts beside their positions, for someone to read cold and label.

They are drawn at random from real choices: half are hints, and half are verdicts on a card chosen
at random. A quarter are under `play-or-pay`, and an eighth under `pennies`.

python -m benchmarks.reading SEED [NUMBER]
"""

import sys
from itertools import chain
from random import Random

import fantan as ft
from benchmarks.choices import hands
from fantan.locale.phrases import percent
from fantan.table.cast import NAMES

RULES = ["family"] * 5 + ["play-or-pay"] * 2 + ["pennies"]


def item(view: ft.View, rng: Random, is_hint: bool) -> str:
    names, card = NAMES[: view.players], rng.choice(view.legal_cards)
    hint, graded = (
        ft.hint(view, "blocker", names=names),
        ft.grade(view, card, "blocker", names=names),
    )
    moves = ", ".join(f"{names[move.seat]} {move.card or 'pass'}" for move in view.history)
    held = ", ".join(f"{names[seat]} {view.hand_sizes[seat]}" for seat in view.others)
    figures = "; ".join(
        f"{option.card} wins {percent(option.win_chance)}"
        + (f", {option.chips:+.1f} chips" if view.rules.uses_chips else "")
        for option in hint.options
    )
    lines = [
        f"Rules: {view.rules.name}. Pot: {view.pot}. Cards held, in order of play: {held}",
        f"Moves: {moves or 'none'}",
        f"Table: {view.layout or 'empty'}",
        f"Your hand: {view.hand}",
        f"Figures: {figures}",
        f"First step: {hint.nudge}\nHINT: {hint.text}"
        if is_hint
        else f"You played {card}.\nVERDICT ({graded.label}): {graded.text}",
    ]
    return "\n".join(lines)


def main() -> None:
    seed, number = [*map(int, sys.argv[1:]), 100][:2]
    rng = Random(seed)
    for at in range(number):
        views = list(chain(*hands(4, 24, RULES[at // 2 % len(RULES)], rng.randrange(10**9))))
        print(f"--- {at + 1}\n{item(rng.choice(views), rng, at % 2 == 0)}\n")


if __name__ == "__main__":
    main()
