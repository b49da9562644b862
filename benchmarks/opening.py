"""From a lesson's link to its first tappable card, against a notebook with one stock button.

    python -m benchmarks.opening [--quick]
    python -m benchmarks.opening --beside FOLDER    against another checkout, and in Spanish too

Both open in the same `fantan` server, by turns, each time in a new browser profile with a new
kernel. The stock notebook is approved, so it also runs by itself: no time is lost to a person.
"""

import sys
import time
from contextlib import suppress
from statistics import median

import psutil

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


def compare(other, rounds):
    with Server(env={"PYTHONPATH": other}) as theirs, Server() as ours, chromium() as browser:
        ways = {"there": (theirs, "en"), "here": (ours, "en"), "here, Spanish": (ours, "es")}
        for lesson in LESSONS:
            times = {name: [] for name in ways}
            for turn in range(rounds + 1):
                for name in sorted(ways, reverse=turn % 2):
                    server, locale = ways[name]
                    times[name].append(time_to_open(browser, server, lesson, CARD, locale))
            # The first round pays for compiling Python's modules.
            rows = {
                name: list(map(median, zip(*each[1:], strict=True))) for name, each in times.items()
            }
            for name, row in rows.items():
                pairs = zip(row, rows["there"], strict=True)
                print(f"{lesson:16}{name:15}", *(f"{a:7.2f} s {a / b - 1:+6.1%}" for a, b in pairs))


if __name__ == "__main__":
    rounds = 3 if "--quick" in sys.argv else 9
    if "--beside" in sys.argv:
        compare(sys.argv[sys.argv.index("--beside") + 1], rounds)
    else:
        main(rounds)
