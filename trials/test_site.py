"""`fantan site`, served from a sub-path of a plain web host, with Pyodide from npm.

Every notebook is opened, the first lesson is taken as on the other ways in, a hinted hand outlasts
a reload, class lists are loaded, and a lesson opens in Spanish. No request may go to another host.
Last, a teacher and a learner meet on `fantan site --serve`, over plain http.

Not tried: the download from Pyodide's official address, the workflow on GitHub, and `--serve` on a
real network.
"""

import gzip
import re
from contextlib import closing
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import openpyxl
from playwright.sync_api import expect

from fantan.classroom.links.teacher_settings import FIRST_CLASS
from tests.browser.journey import TABLET, take_the_first_lesson
from tests.browser.learner import button, press
from tests.browser.report import confirm_names
from tests.browser.server import FANTAN
from tests.browser.static_host import QuietHandler
from tests.browser.tab import Tab, find_browser
from tests.browser.table import hand, next_target, rest
from tests.classroom.pupils import pupil
from trials.steps import (
    FIRST_LESSON,
    expect_stars,
    finish_first_lesson,
    follow,
    free_port,
    listening,
    shipped_pages,
)


def play_a_hinted_turn(page):
    """Says whether there was a turn left to play."""
    table = rest(page)
    hinted = table.locator(".ft-held[data-mark=hint]")
    while table.locator("[data-playable]").count() and not hinted.count():
        press(table.locator("[data-key=hint]"))
        rest(page)
    target = hinted if hinted.count() else next_target(page)
    if target:
        press(target)
    return bool(target)


def test_the_first_card_needs_little(site, visitor, monkeypatch):
    sent = []
    send = QuietHandler.do_GET

    def send_all_but_numpy(request):  # which is fetched in the background, and must not hold it up
        if "numpy" in request.path:
            return request.send_error(503)
        sent.append(Path(request.translate_path(request.path)))
        return send(request)

    monkeypatch.setattr(QuietHandler, "do_GET", send_all_but_numpy)
    tab = visitor()
    tab.page.goto(f"{site}lab/index.html?path={FIRST_LESSON}.ipynb")
    tab.page.locator(".ft-held").first.wait_for()
    files = [path.read_bytes() for path in list(sent) if path.is_file()]
    raw, packed = sum(map(len, files)), sum(len(gzip.compress(file, 6)) for file in files)
    print(f"{len(files)} files: {raw / 1e6:.1f} MB, or {packed / 1e6:.1f} MB gzipped")
    assert packed < 13e6
    finish_first_lesson(tab.wait_until_run())


def test_the_first_lesson_from_the_map_and_back(site, visitor):
    take_the_first_lesson(visitor(**TABLET), site)


def test_a_lesson_and_a_hinted_hand_are_played_and_outlast_a_reload(site, visitor):
    tab = visitor()
    tab.page.goto(f"{site}?class={FIRST_CLASS.code}")
    page = tab.wait_until_run()
    expect(page.get_by_text(f"Class {FIRST_CLASS.code}")).to_be_visible()
    finish_first_lesson(follow(tab, FIRST_LESSON))
    expect_stars(tab, earned=True)

    follow(tab, "play")
    for _ in range(3):
        assert play_a_hinted_turn(page)
    held = hand(page)
    page.wait_for_timeout(500)  # the browser stores it a moment later
    tab.reload()
    assert hand(page) == held
    while play_a_hinted_turn(page):
        pass
    expect_stars(tab, earned=True)


def test_a_link_opens_the_site_in_spanish(site, visitor):
    tab = visitor()
    tab.page.goto(f"{site}?language=es")
    page = tab.wait_until_run()
    expect(page.get_by_role("link", name="Empezar Lección 1")).to_be_visible()
    follow(tab, FIRST_LESSON)
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("Primero los sietes"))
    press(button(page, "7 de corazones").first)
    expect(page.locator(".ft-bubble").first).to_contain_text("7♥ encaja.")


def test_every_notebook_runs_in_the_browser(site, visitor):
    tab = visitor()
    tab.page.goto(site)
    page = tab.wait_until_run()
    for lesson in shipped_pages()[1:]:
        page.locator(".fantan-home").evaluate("(link, to) => { link.href = to }", lesson.name)
        follow(tab, lesson.stem)
        expect(page.locator(".ft-error:visible")).to_have_count(0)
        expect(page.get_by_text(re.compile("Error displaying|Loading widget"))).to_have_count(0)


def test_a_teacher_loads_a_workbook_and_a_list_that_is_not_in_unicode(site, visitor):
    tab = visitor()
    tab.page.goto(site)
    page = tab.wait_until_run()
    follow(tab, "teacher")
    saved = f"Имя;Код\nОльга Кузнецова;{pupil(1).code}".encode("cp1251")
    page.locator("[type=file][accept*=xlsx]").set_input_files(
        {"name": "form.csv", "mimeType": "text/csv", "buffer": saved}
    )
    page.get_by_label("Do names look wrong?").select_option(label="Cyrillic")
    expect(page.locator(".ft-preview-names")).to_contain_text("Ольга Кузнецова")
    confirm_names(page)

    book, file = openpyxl.Workbook(), BytesIO()
    book.active.append(["Ada Quill", pupil(2).code])
    book.save(file)
    page.locator("[type=file][accept*=xlsx]").set_input_files(
        {"name": "form.xlsx", "mimeType": "application/zip", "buffer": file.getvalue()}
    )
    expect(confirm_names(page)).to_contain_text("Ada Quill")


def test_a_class_runs_on_a_laptops_plain_address(site_folder, browser):
    """`fantan site --serve`. Browsers trust loopback, so it goes by a name that they do not."""
    port, name = free_port(), "laptop.test"
    serve = [*FANTAN, "site", site_folder, "--serve", "--address=127.0.0.1", f"--port={port}"]
    names = f"--host-resolver-rules=MAP {name} 127.0.0.1, MAP * ~NOTFOUND"
    room = browser.browser_type.launch(
        executable_path=find_browser(), args=["--disable-gpu", "--no-proxy-server", names]
    )
    with listening(serve, port), closing(room):
        teacher, learner = Tab(room, None, proxy=None), Tab(room, None, "tablet", proxy=None)
        for tab in teacher, learner:
            tab.context.set_default_timeout(180_000)
        teacher.page.goto(f"http://{name}:{port}/")
        page = teacher.wait_until_run()
        lacks = "[navigator.serviceWorker, navigator.clipboard, crypto.subtle].every((it) => !it)"
        assert page.evaluate(lacks)
        follow(teacher, "teacher")
        code = page.locator(".ft-made b").inner_text()
        link = f"http://{name}:{port}/?class={code}"
        expect(page.locator(".ft-link a").last).to_have_text(link)
        press(button(page, "Copy the link"))
        expect(button(page, "Copied ✓")).to_be_visible()
        page.close()

        learner.page.goto(link)
        expect(button(learner.wait_until_run(), f"Class {code}")).to_be_visible()
        finish_first_lesson(follow(learner, FIRST_LESSON))
        follow(learner, "00_start")
        assert play_a_hinted_turn(follow(learner, "play"))
        learner.reload()
        expect_stars(learner, earned=True)
        for tab in teacher, learner:
            assert {urlsplit(url).hostname for url in tab.outside} == {name}
