import json
import re

from playwright.sync_api import expect

from fantan.engine.record import write_record
from fantan.engine.rules import Rules
from fantan.progress.files import read_record
from fantan.table.setup import deal_code
from tests.browser.learner import button, hurried, press, press_key
from tests.browser.table import finish, hand, next_target, rest, set_option, tap
from tests.coach.facts import cards_named
from tests.engine.test_house_rules import ending

HOSTILE = "<img src=x onerror=alert(1)>"
# The controls that do not show 44 by 44 px of themselves for a finger to hit.
TOO_SMALL = """table => [...table.querySelectorAll("button, select, label, summary")]
.filter(control => {
  if (!control.checkVisibility() || control.matches(".ft-field, .ft-labelled")) return false;
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const owns = (dx, dy) => control.contains(document.elementFromPoint(x + dx, y + dy));
  return width < 43.9 || height < 43.9 || !owns(1, 22) || !owns(42, 22) || !owns(22, 42);
}).map(control => control.outerHTML)"""

# All before Python can answer the first.
FIVE_QUICK_ARROWS = """slider => {
  for (let n = 0; n < 5; n++) slider.stepUp(), slider.dispatchEvent(new Event("change"));
}"""


def cards_sent(tab):
    """Every card in the kernel's messages, apart from the widgets' own source."""
    text = re.sub(r'"_(esm|css)": ?"[^"\\]*(?:\\.[^"\\]*)*"', "", "".join(tab.frames))
    plain = re.sub(r"\\+u(266\d)", lambda escape: chr(int(escape[1], 16)), text)
    return set(map(str, cards_named(plain))), text


def test_a_coached_hand_by_mouse_and_its_review(new_tab, tmp_path):
    tab = new_tab(reduced_motion="reduce")
    page = tab.run("import fantan as ft\nft.play(4, 1, 'play-or-pay')")
    set_option(page, "Bot speed", "instant")
    table = rest(page)
    for part in ".ft-layout", ".ft-hand", ".ft-bubble", "[data-key=pass]":
        expect(table.locator(part)).to_be_in_viewport(ratio=1)
    tap(page, "ace of hearts")
    expect(table.locator(".ft-bubble")).to_contain_text("must wait")
    expect(table.locator('.ft-place[data-card="7♥"]')).to_have_attribute("data-mark", "named")

    while not button(rest(page), "Play it anyway").count():
        press(next_target(page))
    tap(page, "Show me")
    tap(page, "Who has what?")
    expect(table.locator(".ft-held[data-mark=hint]")).to_have_count(1)
    expect(table.locator(".ft-chart")).to_contain_text(re.compile(r"\.\d ±[\d.]+\s*wins \d+%"))
    expect(table.locator(".ft-bubble a")).to_have_attribute("href", re.compile(r"\d\d_\w+\.ipynb"))
    assert tab.axe(".ft-table") == []

    real, why = hand(page), page.locator(".ft-why")
    press(button(table, "Show me why"))
    expect(table).to_be_hidden()
    expect(why.get_by_text("An imagined deal")).to_be_in_viewport()
    press_key(page, "Enter")  # the focus is on the next step
    expect(why.locator(".ft-held")).to_have_count(len(real) - 1)
    assert tab.axe(".ft-why") == []
    press_key(page, "Escape")
    expect(button(table, "Show me why")).to_be_focused()
    assert hand(page) == real

    finish(page)
    log = table.locator(".ft-moves").inner_text()
    tab.reload()
    assert rest(page).locator(".ft-moves").inner_text() == log
    expect(table.locator(".ft-code")).to_have_text(deal_code(4, 1))
    assert tab.axe(".ft-table") == []
    with page.expect_download() as saving:
        tap(page, "Save this hand")
    saving.value.save_as(tmp_path / "hand.txt")
    game = read_record((tmp_path / "hand.txt").read_bytes()).game
    expect(table.locator(".ft-moves > li")).to_have_count(len(game.history))

    tap(page, "Deal again")
    tap(page, "New game").get_by_text("Open a saved hand").click()
    table.locator("input[type=file]").set_input_files(tmp_path / "hand.txt")
    expect(table.locator(".ft-results")).to_be_visible()
    tap(page, "Review")
    expect(table.get_by_role("img", name="Chips, turn by turn")).to_be_visible()
    expect(table.locator(".ft-drop").first).to_be_visible()
    assert tab.axe(".ft-table") == []
    tap(page, "Step through")
    tap(page, "Next move")
    expect(table.locator(".ft-moves > li")).to_have_count(1)
    table.get_by_role("slider").evaluate(FIVE_QUICK_ARROWS)
    expect(table.locator(".ft-moves > li")).to_have_count(6)
    press(button(tap(page, "Summary"), "Try again").first)
    expect(button(rest(page), "Back to the result")).to_be_visible()


def test_a_hand_of_eighteen_by_touch_sends_no_hidden_card(new_tab):
    tab, seed = new_tab("phone", theme="dark", reduced_motion="reduce"), 31415926538
    page = tab.run(
        "from fantan.progress.table_options import Options\n"
        "from fantan.table.setup import Setup\n"
        "from fantan.ui.table.table import TableWidget\n"
        "quiet = Options(coach=False, speed='instant')\n"  # the coach names cards that are missing
        f"setup = Setup(seed={seed:#x}).with_players(3)\n"  # the kernel echoes this code
        "display(TableWidget(setup, options=quiet))"
    )
    dealt = set(hand(page))
    assert len(dealt) == 18
    assert rest(page).evaluate(TOO_SMALL) == []
    assert rest(page).evaluate("table => table.scrollWidth <= table.clientWidth")
    assert tab.axe(".ft-table") == []

    def check_then_press(target):
        down = page.locator("[data-down]").evaluate_all("all => all.map(e => e.dataset.card)")
        cards, text = cards_sent(tab)
        assert dealt <= cards <= dealt | set(down)
        assert str(seed) not in text and deal_code(3, seed) not in text
        press(target)

    finish(page, check_then_press)
    assert len(cards_sent(tab)[0]) == 52


def test_a_hand_by_keyboard_sets_off_no_notebook_command(new_tab):
    tab = new_tab(reduced_motion="reduce")
    page = tab.run("import fantan as ft\nft.play(6, 3)", show_code=True)
    set_option(page, "Bot speed", "instant")
    cells, focused = page.locator(".jp-Cell").count(), page.locator(".ft-table :focus")
    while "ft-held" not in focused.get_attribute("class"):
        page.keyboard.press("Shift+Tab")
    for key in "xabdd00":
        page.keyboard.press(key)
    page.keyboard.press("h")
    expect(button(rest(page), "Show the card")).to_be_visible()

    def use_keys(target):
        if target.get_attribute("data-key") == "pass":
            return press_key(page, "p")
        key = "ArrowRight" if target.get_attribute("data-card") else "Tab"
        for _ in range(20):
            if target.evaluate("target => target === document.activeElement"):
                return press_key(page, "Enter")
            page.keyboard.press(key)
        raise AssertionError("The keys did not lead there.")

    finish(page, use_keys)
    expect(focused).to_have_text("Deal again")
    expect(page.locator(".ft-table [aria-live]")).to_contain_text(re.compile(r"played the \w+ of"))
    assert page.locator(".jp-Cell").count() == cells


def test_a_double_tap_plays_once_and_a_hand_outlives_its_kernel(tab, server):
    page = tab.open("play")
    set_option(page, "Bot speed", "instant")
    tap(page, "New game").get_by_label("Deal code").fill(deal_code(4, 9).lower())
    tap(page, "Deal")
    set_option(page, "Coach", False)
    own_moves = page.locator(".ft-moves > li", has_text="You p")
    next_target(page).dblclick(position={"x": 22, "y": 22}, delay=60)
    rest(page)
    expect(own_moves).to_have_count(1)
    next_target(page).evaluate("target => { target.click(); target.click(); }")
    rest(page)
    expect(own_moves).to_have_count(2)

    cards = hand(page)
    tab.reload()
    assert hand(page) == cards
    server.stop_kernels()
    page.get_by_role("button", name="Carry on").first.click()
    expect(page.get_by_text("The game has stopped.")).to_be_hidden()
    tab.wait_until_run()
    assert hand(page) == cards
    press(next_target(page))
    expect(own_moves).to_have_count(3)


def test_a_busy_kernel_is_waited_for_but_a_lost_server_or_a_restart_is_noticed(tab, server):
    server.write_notebook("plain", "import fantan as ft\nft.play(4, 9)")
    page = tab.page
    page.goto(server.link("plain"))
    page.get_by_role("button", name="Run it once").click()
    rest(page)
    session = "jupyterapp.shell.currentWidget.sessionContext"
    page.evaluate(
        """() => {
          const notice = document.querySelector(".ft-gone");
          new MutationObserver(() => (window.alarms += 1)).observe(notice, { attributes: true });
          window.alarms = 0;
        }"""
    )
    sleep = json.dumps({"code": "import time; time.sleep(6)"})
    page.evaluate(f"void {session}.session.kernel.requestExecute({sleep})")
    tap(page, "Hint")
    expect(button(rest(page), "Show the card")).to_be_visible()
    assert page.evaluate("alarms") == 0

    notice, heartbeat = page.locator(".ft-gone"), re.compile(r"/api/kernels/.*no_track_activity")
    page.route(heartbeat, lambda request: request.abort())
    expect(notice).to_be_visible()
    page.unroute(heartbeat)
    expect(notice).to_be_hidden()

    page.evaluate(f"alarms = 0; void {session}.restartKernel()")
    page.wait_for_function("alarms > 0")


def test_two_people_with_a_hostile_name_start_a_match(new_tab):
    tab = hurried(new_tab("tablet", reduced_motion="reduce"))
    page = tab.open("play")
    set_option(page, "Bot speed", "instant")
    table = tap(page, "New game")
    table.get_by_role("radio", name="8", exact=True).check()
    table.get_by_role("radio", name="Pennies").check()
    table.get_by_label("Player 2", exact=True).select_option("person")
    table.get_by_label("Name of player 2").fill(HOSTILE)
    table.get_by_label("How long?").select_option("1")
    table.get_by_label("Deal code").fill("D754-8")
    tap(page, "Deal")
    expect(page.get_by_role("alert").filter(has_text="has a typo")).to_be_visible()
    assert tab.axe(".ft-table") == []
    assert table.evaluate(TOO_SMALL) == []

    table.get_by_label("Deal code").fill(deal_code(8, 2))
    tap(page, "Deal")
    expect(table.locator(".ft-curtain")).to_contain_text("Show my cards")
    assert hand(page) == []

    page.set_viewport_size({"width": 740, "height": 360})  # a phone held sideways
    show = table.locator(".ft-curtain button")
    for _ in "one", "the other":
        press(show)
        expect(rest(page).locator(".ft-hand")).to_be_in_viewport(ratio=1)
        while not rest(page).locator(".ft-curtain button").count():
            press(next_target(page))
        expect(show).to_be_in_viewport(ratio=1)
    set_option(page, "Table", "columns")
    finish(page)
    expect(table.get_by_role("rowheader", name=HOSTILE)).to_be_visible()
    expect(table.get_by_role("columnheader", name="Chips")).to_be_visible()
    expect(table.locator("img")).to_have_count(0)
    expect(tap(page, "Next hand")).to_contain_text("hand 2 of 8")


def test_house_rules_are_switched_on_and_a_player_who_is_out_skips_to_the_end(new_tab):
    page = new_tab("phone", reduced_motion="reduce").open("play")
    table = tap(page, "New game")
    pips, places = table.get_by_label("(pips)"), table.get_by_label("We play on")
    places.check()
    table.get_by_role("radio", name="Badam Satti").check()
    expect(pips).to_be_checked()
    table.get_by_role("radio", name="Family").check()
    assert (pips.is_checked(), places.is_checked()) == (False, True)
    table.get_by_role("radio", name="2", exact=True).check()
    seats = table.locator(".ft-seat-row:visible select")
    assert [seat.input_value() for seat in seats.all()] == ["person", "person", "random"]
    assert table.evaluate(TOO_SMALL) == []

    hands = ["K♠", "A♥ 2♥ 3♥ 4♥ 5♥ 6♥", "A♦ 2♦ 3♦ 4♦ 5♦ 6♦"]
    record = write_record(ending(hands, Rules(play_on=True)), ["person", "random", "random"])
    table.get_by_text("Open a saved hand").click()
    table.get_by_label("Text of a saved hand").fill(record)
    tap(page, "Open the pasted hand")
    set_option(page, "Bot speed", "slow")
    press(next_target(page))
    press(button(table, "Skip to the end"))
    expect(table.get_by_role("columnheader", name="Place")).to_be_visible(timeout=10_000)
