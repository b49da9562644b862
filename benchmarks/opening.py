"""From a lesson's link to its first tappable card, against a notebook with one stock button.

    python -m benchmarks.opening [--quick]
    python -m benchmarks.opening --beside FOLDER    against another checkout, and in Spanish too

Both open in the same `fantan` server, by turns, each time in a new browser profile with a new
kernel. The stock notebook is approved, so it also runs by itself: no time is lost to a person.
"""

import sys
import time
from contextlib import suppress
from itertools import cycle, islice, permutations, product
from statistics import median

import numpy as np
import psutil

from fantan.strategy.margins import margin_of
from tests.browser.server import Server
from tests.browser.tab import Tab, chromium

TARGET = 1.3
STOCK_BUTTON = "import ipywidgets\nipywidgets.Button(description='Tap')"
LESSONS = ["01_sevens", "07_which_seven", "play"]
CARD = ".ft-held"


def processor_seconds():
    """Used so far by the server, its kernels and the browser: steadier on a busy machine."""
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def seconds_until(selector, follow_link, page):
    """By the clock, and of processor time."""
    began, used = time.perf_counter(), processor_seconds()
    follow_link()
    # Playwright's own waiting backs off to half a second, which is too coarse.
    page.wait_for_function("css => document.querySelector(css)?.offsetHeight", arg=selector)
    return time.perf_counter() - began, processor_seconds() - used


def time_to_open(browser, server, lesson, selector, locale="en"):
    server.stop_kernels()
    tab = Tab(browser, server, locale=locale)
    seconds = seconds_until(selector, lambda: tab.page.goto(server.link(lesson)), tab.page)
    tab.close()
    server.stop_kernels()
    return seconds


def time_from_the_map(browser, server):
    tab = Tab(browser, server)
    tile = tab.open("00_start").locator('.ft-tile[href="01_sevens.ipynb"]')
    tile.hover()
    seconds = seconds_until(CARD, tile.click, tab.page)
    tab.close()
    return seconds


def main(rounds):
    with Server() as server, chromium() as browser:
        tab = Tab(browser, server)
        tab.run(STOCK_BUTTON)
        tab.open("01_sevens")  # so that neither pays for compiling Python's modules
        tab.close()
        pages = {"scratch-1": ".jupyter-button"} | dict.fromkeys(LESSONS, CARD)
        times = {name: [] for name in pages}
        for _ in range(rounds):
            for name, selector in pages.items():
                times[name].append(time_to_open(browser, server, name, selector))
        times["01_sevens, from the map"] = [
            time_from_the_map(browser, server) for _ in range(rounds)
        ]

    rows = {name: list(map(median, zip(*each, strict=True))) for name, each in times.items()}
    stock = rows.pop("scratch-1")
    print(f"Medians of {rounds}; the target is {TARGET} times the stock button, by the clock")
    print(f"{'':26}{'clock':>20}{'processor':>20}")
    for name, row in ({"one stock button": stock} | rows).items():
        pairs = zip(row, stock, strict=True)
        print(f"{name:26}", *(f"{mine:7.2f} s {mine / base:.2f} times" for mine, base in pairs))


def slower_by(mine, theirs):
    """With its 95% margin. Loads are paired, since a machine's speed drifts by more than this."""
    ratios = np.log([a / b for a, b in zip(mine, theirs, strict=True)])
    return f"{np.expm1(ratios.mean()):+6.1%} ± {margin_of(ratios):.1%}"


def compare(other, rounds):
    with Server(env={"PYTHONPATH": other}) as theirs, Server() as ours, chromium() as browser:
        ways = {"there": (theirs, "en"), "English": (ours, "en"), "Spanish": (ours, "es")}
        times = {(lesson, name): [] for lesson in LESSONS for name in ways}
        for order in islice(cycle(permutations(ways)), rounds + 1):
            for lesson, name in product(LESSONS, order):
                server, locale = ways[name]
                clock, _ = time_to_open(browser, server, lesson, CARD, locale)
                times[lesson, name].append(clock)

    for lessons in [*([lesson] for lesson in LESSONS), LESSONS]:
        # The first round pays for compiling Python's modules.
        loads = {name: [s for each in lessons for s in times[each, name][1:]] for name in ways}
        there = loads.pop("there")
        changes = (f"{name} {slower_by(mine, there)}" for name, mine in loads.items())
        print(f"{', '.join(lessons):32}{median(there):5.2f} s there", *changes, sep="   ")


if __name__ == "__main__":
    quick = "--quick" in sys.argv
    if "--beside" in sys.argv:
        compare(sys.argv[sys.argv.index("--beside") + 1], 6 if quick else 30)
    else:
        main(3 if quick else 9)
