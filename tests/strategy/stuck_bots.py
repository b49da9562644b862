"""Bots that never answer, each with the line to show for it. Pyodide's trial runs them too."""

import contextlib
import itertools

import fantan as ft


def loops(view, rng):
    card = view.hand[0]
    while card not in view.unseen:
        rank = card.rank
        rank += 1


def one_line(view, rng):
    while True: pass  # fmt: skip  # noqa: E701


def swallows(view, rng):
    while view.hand:
        try:
            while True: pass  # fmt: skip  # noqa: E701
        except:  # noqa: E722
            continue


def retries(view, rng):
    while rng:
        try:
            return view.hand[99]
        except:  # noqa: E722
            pass
    return None


def answers_afterwards(view, rng):
    with contextlib.suppress(BaseException):
        one_line(view, rng)
    return view.legal_cards[0]


def helped(view, rng):
    for _ in itertools.count():
        with contextlib.suppress(BaseException):
            swallows(view, rng)


def in_the_engine(view, rng):
    while ft.Game.deal(4, 1):
        view.replay()


def searches(view, rng, depth=99):
    return depth and searches(view, rng, depth - 1) + searches(view, rng, depth - 1)


def comprehends(view, rng):
    return next(card for card in itertools.cycle(view.hand) if card.rank == 14)


STUCK = {
    loops: "while card not in view.unseen:",
    one_line: "while True: pass",
    swallows: "while True: pass",
    retries: "while rng:",
    answers_afterwards: "while True: pass",
    helped: "while True: pass",
    in_the_engine: "while ft.Game.deal(4, 1):",
    searches: "return depth and searches(",
    comprehends: "return next(card for",
}
