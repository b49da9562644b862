"""An exception that a page does not catch fails the test, whichever way the page was opened."""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from playwright.sync_api import Browser, BrowserType, Page

# Every page belongs to a browser profile, and these are all of Playwright's ways to make one.
OPENERS = [
    (Browser, "new_context"),
    (Browser, "new_page"),
    (BrowserType, "launch_persistent_context"),
]


@contextmanager
def no_page_errors():
    """Watches each profile that is opened in the block, and closes it at the end.

    Gives the list of errors. A test that causes one on purpose asserts which, and clears the list.
    """
    errors = []

    def watched(opener):
        def open_and_watch(*arguments, **options):
            opened = opener(*arguments, **options)
            context = opened.context if isinstance(opened, Page) else opened
            context.on("weberror", lambda event: errors.append(_described(event.error)))
            undo.callback(context.close)  # which also delivers any error that is on its way
            return opened

        return open_and_watch

    with ExitStack() as undo:
        for owner, name in OPENERS:
            undo.enter_context(patch.object(owner, name, watched(getattr(owner, name))))
        yield errors
    fail_on(errors)


def fail_on(errors):
    assert not errors, "\n\n".join(["A page did not catch these errors:", *errors])


def _described(error):
    return error.stack or error.message
