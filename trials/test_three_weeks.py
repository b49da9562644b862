"""A teacher and three children go through the whole unit from one link, each week on new servers.

The children type only their names, and hand in to a form over https. Nothing that the teacher's
page sends may hold a name. Binder and the form are stand-ins, under made-up names on loopback. It
needs `openssl`.

Not tried: Google's and Microsoft's forms, and Google Classroom.
"""

import ssl
import subprocess
from contextlib import contextmanager
from http.server import ThreadingHTTPServer
from itertools import cycle
from threading import Thread
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from fantan.classroom.assignment.assignment import read_class
from fantan.classroom.assignment.results import read_result
from fantan.classroom.assignment.weeks import IN_SCHOOL, WEEK_TITLES, weeks_of
from tests.browser import table
from tests.browser.learner import boards, button, press, solve
from tests.browser.report import paste_sheet, record_all_that_is_sent
from tests.browser.static_host import QuietHandler
from trials.binderhub import HUBS, LAUNCHER, REQUEST, Binder
from trials.steps import FIRST_LESSON, finish_first_lesson, follow, shot

CHILDREN = {"Álvaro Muñoz Gil": "laptop", "Li Na": "tablet", "Zoë Quillon": "phone"}
ABSENT = "Ulysses Vandersloot"
PAGE = """<meta charset="utf-8"><meta name="viewport" content="width=device-width">
<form action="/sent"><p><label>Name <input name="entry.1"></label>
<p><label>Code <input name="entry.2" value="{code}"></label><p><button>Submit</button></form>"""


@contextmanager
def school_form(folder):
    """Gives its pre-filled link, and the rows of its sheet."""
    rows = [("Timestamp", "Your name", "Your code")]

    class Form(QuietHandler):
        def do_GET(self):
            asked = urlsplit(self.path)
            answers = dict(parse_qsl(asked.query))
            if asked.path == "/sent":
                rows.append(
                    (f"1/{len(rows)}/2027 10:41:00", answers["entry.1"], answers["entry.2"])
                )
            page = (
                "Thank you" if asked.path == "/sent" else PAGE.format(code=answers.get("entry.2"))
            )
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page.encode())

    key, certificate = folder / "key.pem", folder / "certificate.pem"
    making = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=forms"]
    subprocess.run([*making, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    secure = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    secure.load_cert_chain(certificate, key)
    with ThreadingHTTPServer(("127.0.0.1", 0), Form) as server:
        server.socket = secure.wrap_socket(server.socket, True, do_handshake_on_connect=False)
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"https://forms.{LAUNCHER}:{server.server_port}/viewform?entry.2=CODE", rows
        finally:
            server.shutdown()


def set_up_the_class(teacher, binder, form):
    teacher.page.goto(f"{binder.address}{REQUEST}")
    teacher.wait_until_run()
    page = follow(teacher, "teacher")
    page.get_by_label("Name of this class").fill("5B")
    press(button(page, "Save the name"))
    expect(button(page, "✓ Saved")).to_be_visible()
    press(page.get_by_text("Let learners hand in with one tap"))
    page.get_by_label("Your form's pre-filled link").fill(form)
    press(button(page, "Use this form"))
    with page.context.expect_page() as opened:
        press(page.get_by_role("link", name="Try the form"))
    expect(page.locator(".ft-form-check")).to_contain_text(
        opened.value.get_by_label("Code").input_value()
    )
    opened.value.close()
    shot(teacher, "teacher-form")
    return page.locator(".ft-link a").last.inner_text(), page.locator(".ft-made b").inner_text()


def do_the_week(child, name, link, assignment):
    page = child.page
    page.goto(link)
    child.wait_until_run()
    expect(page.locator(".ft-class-title")).to_have_text(WEEK_TITLES[assignment.week])
    shot(child, f"map-{assignment.week}-{CHILDREN[name]}")
    if name == "Li Na" and assignment.week == "rules":
        finish_first_lesson(follow(child, FIRST_LESSON))
        follow(child, "00_start")
    follow(child, "check")
    for _ in range(assignment.deals):
        table.set_option(page, "Bot speed", "instant")
        table.finish(page)
        ended = page.locator(".ft-table").element_handle()
        press(button(table.rest(page), "Next"))
        ended.wait_for_element_state("hidden")
    for exercise in assignment.questions():
        solve(boards(page), exercise)
        press(button(boards(page), "Next"))
    hand_in = page.get_by_role("link", name="Hand in")
    expect(hand_in).to_be_in_viewport(ratio=1)
    shot(child, f"hand-in-{assignment.week}-{CHILDREN[name]}")
    assert len(page.context.pages) == 1  # nothing opens without a tap
    with page.context.expect_page() as opened:
        press(hand_in)
    form = opened.value
    form.get_by_label("Name").fill(name)
    form.get_by_role("button", name="Submit").click()
    expect(form.get_by_text("Thank you")).to_be_visible()
    form.close()
    child.reload()
    expect(hand_in).to_be_visible()
    page.goto("about:blank")


def test_three_weeks_from_one_link(this_checkout, at_school, tmp_path):
    teacher = at_school()
    children = {name: at_school(device) for name, device in CHILDREN.items()}
    sent = record_all_that_is_sent(teacher.page)
    # Four launches a week, so everyone lands on another hub each time.
    binder = Binder(this_checkout, tmp_path, name=LAUNCHER, hubs=cycle(HUBS))
    with binder, school_form(tmp_path) as (form, rows):
        link, code = set_up_the_class(teacher, binder, form)
        weeks = weeks_of(read_class(code))
        for week in IN_SCHOOL:
            teacher.page.goto("about:blank")
            for name, child in children.items():
                binder.remove_servers()
                do_the_week(child, name, link, weeks[week])
            binder.remove_servers()
            teacher.page.goto(f"{binder.address}{REQUEST}")
            teacher.wait_until_run()
            page = follow(teacher, "teacher")
            expect(page.locator(".ft-made b")).to_have_text(code)
            press(button(page.locator(".ft-weeks"), WEEK_TITLES[week]))
            paste_sheet(page, "\n".join(map("\t".join, [*rows, ("", ABSENT, "")])))
            for text in *CHILDREN, ABSENT, WEEK_TITLES[week]:
                expect(page.locator(".ft-report")).to_contain_text(text)
        button(page, "Show the top few").wait_for()
        shot(teacher, "report")

    results = [(name, read_result(code)) for _, name, code in rows[1:]]
    assert [(name, work.assignment) for name, work in results] == [
        (name, weeks[week]) for week in IN_SCHOOL for name in CHILDREN
    ]
    assert all(
        all(work.marks) and work.deals_finished == work.assignment.deals for _, work in results
    )
    assert results[1][1].stars == (3, 0, 0, 0, 0)
    everything = " ".join(sent)
    assert all(code.replace("-", "") in everything for _, _, code in rows[1:])
    assert [
        word for word in ("lvaro", "Gil", "Li Na", "Quillon", "Vandersloot") if word in everything
    ] == []
