"""Prints hints and verdicts beside their positions, for someone to read cold and label.

They are drawn at random from real choices: half are hints, and half are verdicts on a card chosen
at random. A quarter are under `play-or-pay`, and an eighth under `pennies`.

With --brief it prints what a beginner hears, with no figures: two brief hints, then the ending of
a hand played by guessing, and so on. The good cards for each hint come last, as a key.

With --house the rules are pips and places by turns, and each position has both voices. Four
in five have a card that is marked down, and half of those for places come after the win.

python -m benchmarks.reading SEED [NUMBER] [--brief | --house]
"""

from argparse import ArgumentParser
from collections.abc import Iterable
from itertools import chain
from random import Random

import fantan as ft
from benchmarks.choices import hands
from fantan.coach.advice import advise
from fantan.coach.debrief import debrief
from fantan.engine.rules import RulesLike
from fantan.engine.turns import play_on
from fantan.engine.view import Move
from fantan.locale.phrases import percent, sentences
from fantan.table.cast import NAMES

RULES = ["family"] * 5 + ["play-or-pay"] * 2 + ["pennies"]
HOUSE_RULES = {"pips": ft.Rules(pip_scoring=True), "places": ft.Rules(play_on=True)}


def moves(history: Iterable[Move]) -> str:
    return ", ".join(f"{NAMES[move.seat]} {move.card or 'pass'}" for move in history) or "none"


def held(view: ft.View) -> str:
    return ", ".join(f"{NAMES[seat]} {view.hand_sizes[seat]}" for seat in view.others)


def item(view: ft.View, rng: Random, is_hint: bool) -> str:
    names, card = NAMES[: view.players], rng.choice(view.legal_cards)
    hint, graded = (
        ft.hint(view, "blocker", names=names),
        ft.grade(view, card, "blocker", names=names),
    )
    figures = "; ".join(
        f"{option.card} wins {percent(option.win_chance)}"
        + (f", {option.chips:+.1f} chips" if view.rules.uses_chips else "")
        for option in hint.options
    )
    lines = [
        f"Rules: {view.rules.name}. Pot: {view.pot}. Cards held, in order of play: {held(view)}",
        f"Moves: {moves(view.history)}",
        f"Table: {view.layout or 'empty'}",
        f"Your hand: {view.hand}",
        f"Figures: {figures}",
        f"First step: {hint.nudge}\nHINT: {hint.text}"
        if is_hint
        else f"You played {card}.\nVERDICT ({graded.label}): {graded.text}",
    ]
    return "\n".join(lines)


def as_a_child_sees(view: ft.View) -> str:
    return (
        f"Table: {view.layout or 'empty'}\nYour hand: {view.hand} (these fit: {view.legal_cards})\n"
        f"The others' cards: {held(view)}"
    )


def ending(rng: Random) -> str:
    """With each turn that its words could be about. A hand that gets no words is dealt again."""

    def bot(view: ft.View) -> ft.Card | None:
        return ft.BOTS["blocker" if view.seat else "random"](view, rng)

    start = ft.Game.deal(4, rng.randrange(10**9))
    *_, end = play_on(start, bot)
    choices = [
        (then.view(), ft.grade(then.view(), move.card, "blocker", names=NAMES[:4]))
        for then, move in zip(end.timeline(), end.history, strict=False)
        if move.seat == 0 and then.legal_cards[1:]
    ]
    words = debrief(end, 0, choices, NAMES[:4])
    if not (words.praise or words.tip):
        return ending(rng)
    named = {*words.praise.cards, *words.tip.cards}
    turns = [
        f"{as_a_child_sees(view)}\nYou played {graded.card}.\n"
        for view, graded in choices
        if (graded.cost and {graded.card, graded.best} <= {*words.tip.cards})
        or (
            graded.avoided
            and not named.isdisjoint({graded.card, *graded.avoided} - {*words.tip.cards})
        )
    ]
    result = f"All the moves: {moves(end.history)}\nWinner: {NAMES[end.winner or 0]}"
    return "\n".join([*turns, result, f"ENDING: {sentences(words.praise, words.tip)}"])


def real_choice(rules: RulesLike, rng: Random) -> ft.View:
    return rng.choice(list(chain(*hands(4, 24, rules, rng.randrange(10**9)))))


def print_brief(number: int, rng: Random) -> None:
    key = []
    for at in range(1, number + 1):
        if at % 3 == 0:
            print(f"--- {at}\n{ending(rng)}\n")
            continue
        view = real_choice("family", rng)
        hint = ft.hint(view, "blocker", names=NAMES[:4])
        print(f"--- {at}\n{as_a_child_sees(view)}\nHINT: {hint.brief}\n")
        good = (card for card in view.legal_cards if not ft.grade(view, card, "blocker").cost)
        key.append(f"{at}: {' '.join(map(str, good))}")
    print("=== The key: the good cards for each hint", *key, sep="\n")


def print_full(number: int, rng: Random) -> None:
    for at in range(number):
        view = real_choice(RULES[at // 2 % len(RULES)], rng)
        print(f"--- {at + 1}\n{item(view, rng, at % 2 == 0)}\n")


def house_item(view: ft.View, rng: Random, is_hint: bool) -> str:
    names, card = NAMES[: view.players], rng.choice(view.legal_cards)
    hint = ft.hint(view, "blocker", names=names)
    figures = "; ".join(f"{option.card} {option.expected:.2f}" for option in hint.options)
    seen = f"Moves: {moves(view.history)}\n{as_a_child_sees(view)}\n{hint.title}: {figures}"
    if is_hint:
        return f"{seen}\nFirst step: {hint.nudge}\nHINT: {hint.text}\nBRIEF: {hint.brief}"
    graded = ft.grade(view, card, "blocker", names=names)
    verdict = f"VERDICT ({graded.label}): {graded.text}\nBRIEF: {graded.brief}"
    return f"{seen}\nYou played {card}.\n{verdict}"


def house_choice(rules: ft.Rules, is_won: bool, matters: bool, rng: Random) -> ft.View:
    while True:
        view = real_choice(rules, rng)
        if is_won == (view.winner is not None) and matters == bool(advise(view, "blocker").worse):
            return view


def print_house(number: int, rng: Random) -> None:
    for at in range(number):
        name, rules = list(HOUSE_RULES.items())[at // 2 % len(HOUSE_RULES)]
        view = house_choice(rules, rules.play_on and at % 8 >= 4, at % 5 > 0, rng)
        print(f"--- {at + 1}: {name}\n{house_item(view, rng, at % 2 == 0)}\n")


def main() -> None:
    parser = ArgumentParser(description="Prints the coach's words, to be read cold.")
    parser.add_argument("seed", type=int)
    parser.add_argument("number", type=int, nargs="?", default=100)
    parser.add_argument("--brief", action="store_true", help="what a beginner hears")
    parser.add_argument("--house", action="store_true", help="under pips and places")
    asked = parser.parse_args()
    printer = print_house if asked.house else print_brief if asked.brief else print_full
    printer(asked.number, Random(asked.seed))


if __name__ == "__main__":
    main()
