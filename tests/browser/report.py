"""Gives the teacher's page a sheet, as a teacher does, and sees what the page sends."""

from playwright.sync_api import expect

from tests.browser.learner import button, press


def offer_sheet(page, text, said=str):
    """Pastes it, and stops at the question about its columns. `said` translates a label."""
    page.get_by_label(said("Paste your form's sheet")).fill(text)
    press(button(page, said("Show the report")))


def confirm_names(page, said=str):
    """Takes the ticks as they are, and returns the report once it is on that sheet."""
    report = page.locator(".ft-report")
    before = report.get_attribute("data-edition")
    press(button(page, said("These are the names")))
    expect(report).to_be_visible()
    expect(report).not_to_have_attribute("data-edition", before or "")
    return report


def paste_sheet(page, text, said=str):
    offer_sheet(page, text, said)
    return confirm_names(page, said)


def record_all_that_is_sent(page):
    """To the kernel or to a server, from this page or from one that it opens."""
    sent = []

    def note(frame):
        sent.append(frame if isinstance(frame, str) else frame.decode(errors="replace"))

    page.on("websocket", lambda socket: socket.on("framesent", note))
    page.context.on("request", lambda request: note(f"{request.url} {request.post_data_buffer}"))
    return sent
