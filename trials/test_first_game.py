"""A child with a phone goes from Start to beating Pip, and never scrolls.

The child taps the right answer, a good card, or else the gold button. Each must be wholly on the
screen with nothing over it, or the page's arrow must bring it there. With Read aloud on, each
question, answer and gold button must have been read, and Stop must not have covered it.

`FANTAN_SHOTS=FOLDER` keeps a picture of each screen.

Not tried: wrong answers, hints, Spanish, and a real phone or voice.
"""

from random import Random

import pytest
from playwright.sync_api import expect

import fantan as ft
from fantan.course.check_questions import questions
from fantan.course.syllabus import CHECK, RULES
from fantan.engine.record import read_record
from fantan.progress import slots
from fantan.progress.store import Store
from fantan.progress.table_options import Options
from tests.browser.learner import hurried
from tests.browser.server import Server, wait_for
from tests.browser.voice import with_voices
from tests.course.notebooks import parts, solving
from tests.progress.stored import keep
from trials.steps import shot

# What a small phone's browser leaves for the page.
SCREENS = {"upright": {"width": 360, "height": 640}, "sideways": {"width": 740, "height": 340}}
LINKS = {"lab": Server.link, "plain": Server.plain_link}
GOLD, ARROW = ".ft-primary", ".ft-more-below button"

# Notes each tap, and on each part that is read, the question that it was read for.
WITNESS = """{
  window.questionOf = (part) => part.closest("[data-asked]")?.dataset.asked ?? "none";
  addEventListener("click", () => (window.isTapAwaited = false), true);
  new MutationObserver((changes) => {
    for (const { target } of changes)
      if (target.matches("[data-spoken]")) target.readFor = questionOf(target);
  }).observe(document, { subtree: true, attributeFilter: ["data-spoken"] });
}"""
AT_REST = """async () => {
  const busy = "[data-waiting], [data-paced], [data-status=speaking], .ft-shield";
  for (let quiet = 0; quiet < 3; ) {
    await new Promise(requestAnimationFrame);
    quiet = window.isTapAwaited || document.querySelector(busy) ? 0 : quiet + 1;
  }
  return true;
}"""
# Cards overlap, so only the top left of each is sure to be free.
SIGHTING = """(target) => {
  const { left, top, right, bottom } = target.getBoundingClientRect();
  const [x, y] = [left + 22, top + 22];
  const isWhole = left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
  const goal = target.closest(".ft-exercise")?.querySelector(".ft-goal");
  const toRead = [goal, target.closest("[data-answer], .ft-widget .ft-primary")].filter(Boolean);
  return {
    x,
    y,
    isInReach: isWhole && target.contains(document.elementFromPoint(x, y)),
    unread: toRead.filter((part) => part.readFor !== questionOf(part)).map((it) => it.innerText),
    covered: window.spoken?.splice(0).filter((line) => line.isCovered).map((line) => line.text),
  };
}"""


class Child:
    """Goes on past a fault, so that one run finds them all."""

    def __init__(self, tab, case, is_aloud):
        self.tab, self.page, self.case, self.is_aloud = tab, tab.page, case, is_aloud
        self.store, self.faults, self.screens, self.place = Store(tab.server.home), [], 0, ""

    def look(self, place):
        self.page.wait_for_function(AT_REST)
        self.screens, self.place = self.screens + 1, place
        shot(self.tab, f"{self.case}-{self.screens:03}-{place}")

    def tap(self, target):
        self.page.wait_for_function(AT_REST)
        seen = target.evaluate(SIGHTING)
        if not seen["isInReach"] and (arrow := self.page.locator(f"{ARROW}:visible")).count():
            self._touch(arrow.evaluate(SIGHTING))
            self.look(f"{self.place}-below")
            seen = target.evaluate(SIGHTING)
        if self.is_aloud:
            self._note("not read", seen["unread"])
            self._note("under Stop", seen["covered"])
        if not seen["isInReach"]:
            self._note("out of reach", [target.inner_text() or target.get_attribute("aria-label")])
            target.evaluate("target => target.scrollIntoView({ block: 'center' })")
            seen = target.evaluate(SIGHTING)
        self._touch(seen)

    def _touch(self, seen):
        self.page.evaluate("window.isTapAwaited = true")
        self.page.touchscreen.tap(seen["x"], seen["y"])

    def _note(self, fault, texts):
        self.faults += [f"Screen {self.screens}, {self.place}: {fault}: {each}" for each in texts]

    def go_on(self, within, label, title):
        link = self.page.locator(f"{within} {GOLD}:visible")
        expect(link).to_contain_text(label)
        self.tap(link)
        expect(self.page.get_by_role("heading", level=1, name=title)).to_be_attached()
        self.arrive()

    def arrive(self):
        self.tab.wait_until_run()
        expect(self.page.locator(".ft-widget[data-number]:visible").first).to_be_visible()
        expect(self.page.locator(".ft-widget:not([data-number])")).to_have_count(0)
        self.page.wait_for_function(AT_REST)
        if (listen := self.page.locator(f".ft-voice {GOLD}")).count():
            self.tap(listen)

    def solve(self, name, boards):
        for place, exercises in enumerate(boards):
            board = self.page.locator(".ft-exercises").nth(place)
            for number, exercise in enumerate(exercises, 1):
                self.look(f"{name}-{place + 1}.{number}")
                expect(board.locator(".ft-goal")).to_have_text(exercise.goal)
                for attempt in solving(exercise)[:-1]:
                    given = attempt.step.solve()
                    self.tap(
                        board.locator(f'[data-answer="{given}"], .ft-held[data-card="{given}"]')
                    )
                self.look(f"{name}-{place + 1}.{number}-solved")
                self.tap(board.locator(f"{GOLD}:visible"))
        self.look(f"{name}-end")

    def play_a_hand(self):
        """The cards come from the server's file, and the choice from a bot that sees only ours."""
        table, turns = self.page.locator(".ft-table"), 0
        table.locator(".ft-held").first.wait_for()
        self.page.wait_for_function(AT_REST)
        if not table.locator("[data-key=pass]").evaluate(SIGHTING)["isInReach"]:
            self._note("out of reach", ["Pass, as the hand begins"])
        while self.page.wait_for_function(AT_REST) and not table.locator(".ft-results").count():
            if turns % 8 == 0:
                self.look("table")
            saved = self.store.load().get(slots.LADDER_TABLE.of("random"))
            view = read_record(saved.own.hand).game.view(0)
            card = view.legal_cards and ft.BOTS["blocker"](view, Random(0))
            # The file is behind until our first move, if the bots began. Then any card will do.
            css = f'.ft-held[data-card="{card}"]' if card else "[data-playable], [data-key=pass]"
            self.tap(table.locator(css).first)
            turns += 1
        self.look("result")
        self.tap(table.locator(f"{GOLD}:visible"))
        expect(self.page.locator(".ft-results")).to_have_count(0)
        self.page.locator(".ft-held, .ft-match-end").first.wait_for()


def learn_the_rules(child):
    within, label = ".ft-map", "Start"
    for lesson, after in zip(RULES, [*RULES[1:], CHECK], strict=True):
        child.go_on(within, label, lesson.title)
        child.solve(lesson.name, parts(lesson.name))
        within, label = ".ft-ending", after.title
    child.go_on(within, label, "Show what you know")
    sitting = wait_for(lambda: child.store.load().get(slots.CHECK.of("")), "the check's questions")
    child.solve(CHECK.name, [[exercise for _, exercise in questions(sitting.seed)]])


def beat_pip(child):
    child.go_on(".ft-ending", "Now beat Pip", "The ladder")
    cheer = child.page.locator(".ft-match-end[data-cheer]")
    for _ in range(20):  # good play can lose a hand, but hardly so many
        if (play := child.page.locator(f".ft-rung {GOLD}")).count():
            child.look("ladder")
            expect(play).to_have_text("Play Pip")
            child.tap(play)
        child.play_a_hand()
        if cheer.count():
            break
    child.look("won")
    expect(cheer).to_contain_text("You beat Pip")
    expect(cheer).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("voice", ["silent", "aloud"])
@pytest.mark.parametrize("way_in", LINKS)
@pytest.mark.parametrize("held", SCREENS)
def test_from_start_to_beating_pip(visitor, held, way_in, voice):
    with Server() as server:
        keep(slots.TABLE_OPTIONS, Options(speed="instant"), Store(server.home))
        tab = visitor(server, device="phone", viewport=SCREENS[held], reduced_motion="reduce")
        tab.context.set_default_timeout(60_000)
        with_voices(hurried(tab)).context.add_init_script(WITNESS)
        child = Child(tab, f"{held}-{way_in}-{voice}", voice == "aloud")
        tab.page.goto(LINKS[way_in](server, "00_start"))
        child.arrive()
        if child.is_aloud:
            child.tap(tab.page.locator(".ft-aloud"))
        child.look("map")
        learn_the_rules(child)
        beat_pip(child)
        tab.page.goto("about:blank")
    assert not child.faults, "\n".join(child.faults)
