"""Visits every page and most of its screens, in any language."""

from playwright.sync_api import expect

from fantan.locale.message import Wording
from tests.browser import table
from tests.browser.learner import press
from tests.browser.report import confirm_names, offer_sheet
from tests.classroom.pupils import WEEKS, pupil
from tests.course.notebooks import LESSONS

AT_REST = "!document.querySelector('[data-waiting], [data-paced], .ft-shield')"


class Tour:
    """`words` is the language's catalogue, and `look(name)` is called at each screen."""

    def __init__(self, tab, words, look):
        self.tab, self.page, self.words, self._look = tab, tab.page, words, look

    def said(self, english, context="", **blanks):
        return Wording(english, context=context).in_language(self.words).format(**blanks)

    def look(self, name):
        self.page.wait_for_function(AT_REST)
        expect(self.page.locator(".ft-widget:not([data-number])")).to_have_count(0)
        expect(self.page.locator(".ft-widget > .ft-error:visible")).to_have_count(0)
        self._look(name)

    def tap(self, css):
        self.page.wait_for_function(AT_REST)
        press(self.page.locator(css).locator("visible=true").first)

    def choose(self, english, context="", **blanks):
        self.page.wait_for_function(AT_REST)
        label = self.page.get_by_text(self.said(english, context, **blanks), exact=True)
        label.locator("visible=true").first.click()

    def go(self, name):
        """By a link, as a learner does: that keeps the kernel, and so is quick."""
        home = self.page.locator(".fantan-home:visible")
        home.evaluate("(link, name) => link.setAttribute('href', `${name}.ipynb`)", name)
        leaving = home.element_handle()
        home.click()
        self.page.wait_for_function("link => !link.isConnected", arg=leaving)
        self.tab.wait_until_run()
        expect(self.page.locator(".ft-widget[data-number]").first).to_be_attached()
        self.look(name)

    def lessons(self):
        self.tab.open("00_start")
        self.choose("I have a class code")
        self.tap(".ft-gear")
        self.look("map")
        for name in LESSONS:
            self.go(name)
            self._answer()
            self.look(f"{name}-answered")

    def _answer(self):
        tapped = ".ft-exercise .ft-held:not([aria-disabled]), [data-answer]"
        typed = ".ft-answer-box"
        first = self.page.locator(f"{tapped}, {typed}").locator("visible=true").first
        if first.evaluate("(el, css) => el.matches(css)", typed):
            first.get_by_role("textbox").fill("1")
            tapped = f"{typed} [type=submit]"
        self.tap(tapped)

    def games(self):
        self.tab.open("play")
        self.choose("Options")
        self.page.get_by_label(self.said("Bot speed")).select_option("instant")
        self.look("options")
        self.choose("New game")
        self.choose("Your own rules and stakes")
        self.page.get_by_role("radio", name=self.said("Play or pay", "rule set")).check()
        self.look("new-game")
        self.choose("Deal", "button")
        self._to_a_choice()
        for step in "nudge", "hint", "why":
            self.tap("[data-key=hint]")
            self.look(step)
        self.tap("[data-key=why_close]")
        self.tap("[data-key=who_has_what]")
        self.look("who-has-what")
        table.finish(self.page)
        self.look("result")
        self.tap("[data-key=review]")
        self.look("review")
        self.choose("Step through")
        self.look("review-step")
        self.go("my_play")
        self.go("ladder")
        self.choose("Play {name}", name="Pip")
        self.look("ladder-table")
        self.go("practice")
        self.tap(".ft-held[data-playable], .ft-held")
        self.look("puzzle-answered")

    def _to_a_choice(self):
        while table.rest(self.page).locator("[data-playable]").count() < 2:
            self.tap("[data-key=keep_it], [data-playable], .ft-primary")
            self.page.wait_for_function(AT_REST)

    def asking(self):
        self.tab.open("ask")
        self.tap('.ft-pick[data-card="6♠"]')
        self.tap("[data-key=done]")
        self.choose("The others’ cards and passes")
        self.choose("Type the cards instead")
        self.look("editor")
        self.page.get_by_label(self.said("In your hand"), exact=True).fill(
            "5♠ 8♠ 2♥ 7♥ K♥ 3♦ 9♦ J♦ 4♣ 6♣ 9♣ Q♣"
        )
        self.tap("[data-key=done]")
        self.tap('.ft-held[data-card="8♠"]')
        self.look("verdict")
        self.choose("A real game")
        self.look("real-game")
        self.choose("A code")
        self.look("code")
        self.go("check")
        self.go("00_start")
        self.choose("Sharing this device?")
        self.choose("Start over")
        self.look("start-over")

    def teaching(self):
        self.tab.open("teacher")
        self.page.get_by_placeholder("https://github.com/OWNER/NAME").fill("github.com/a/b")
        self.choose("Use this address")
        self.choose("Set extra work: lessons, puzzles and your own positions")
        for fold in FOLDS:
            self.choose(fold)
        self.look("teacher")
        self.choose("Show on the projector")
        self.look("projector-link")
        self.page.keyboard.press("Escape")
        assignment = WEEKS["tournament"]
        codes = [
            f"{name}: {pupil(number, assignment).code}"
            for number, name in enumerate(["Mina", "Theo"])
        ]
        offer_sheet(self.page, "\n".join([*codes, "Y123-4567-89"]), self.said)
        self.look("report-columns")
        confirm_names(self.page, self.said)
        self.page.get_by_role("button", name=self.said("Export the places")).wait_for()
        self.choose("Show each learner")
        self.choose("Show every place")
        self.look("report")
        self.choose("Show the top few")
        self.look("projector-top-few")
        self.page.keyboard.press("Escape")
        self.choose("Show deal {number}", number=1)
        self.choose("Show the coach's answer")
        self.look("projector-deal")
        self.page.goto(f"{self.tab.server.link('00_start')}&class={assignment.code}")
        self.tab.wait_until_run()
        expect(self.page.locator(".ft-map")).to_be_visible()
        self.look("class-map")
        self.go("check")


FOLDS = [
    *("Let learners hand in with one tap", "Language and reading aloud"),
    *("Take your classes to another computer", "The plan, minute by minute"),
    *("Put a deal or a position on the projector", "Print worksheets, the rules or a score sheet"),
]
LEGS = [Tour.lessons, Tour.games, Tour.asking, Tour.teaching]
