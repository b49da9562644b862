import os
from contextlib import ExitStack

import pytest

from tests.browser.page_errors import no_page_errors
from tests.browser.server import Server
from tests.browser.tab import NO_BROWSER, Tab, chromium, find_browser


@pytest.fixture(scope="session")
def browser():
    if not find_browser():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with chromium() as browser:
        yield browser


@pytest.fixture(autouse=True)
def page_errors():
    with no_page_errors() as errors:
        yield errors


@pytest.fixture(scope="session")
def shared_server(browser):
    with Server() as server:
        yield server


@pytest.fixture
def server(shared_server):
    """The run's one `fantan`, with no kernels and no progress."""
    yield shared_server
    shared_server.reset()


@pytest.fixture
def new_server(browser):
    """Start another `fantan`; takes the arguments of `Server`."""
    with ExitStack() as servers:
        yield lambda *arguments, **options: servers.enter_context(Server(*arguments, **options))


@pytest.fixture
def new_tab(browser, server):
    """Open a tab in a browser profile of its own; takes the options of `Tab`."""
    tabs = []

    def open_tab(device="laptop", *, server=server, **options):
        tabs.append(Tab(browser, server, device, **options))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.close()
    assert [url for tab in tabs for url in tab.outside] == [], "a request left the machine"


@pytest.fixture
def tab(new_tab):
    return new_tab()
