import subprocess

import pytest

from tests.browser.conftest import browser  # noqa: F401
from tests.browser.server import FANTAN
from tests.browser.static_host import static_host
from tests.browser.tab import Tab
from trials.steps import clone_into


@pytest.fixture
def clone(tmp_path):
    return clone_into(tmp_path)


@pytest.fixture
def visitor(browser):  # noqa: F811
    """Open a tab, in a profile of its own, that may ask nothing of another machine."""
    tabs = []

    def open_tab(server=None):
        tabs.append(Tab(browser, server))
        tabs[-1].context.set_default_timeout(180_000)
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.close()
    assert [url for tab in tabs for url in tab.outside] == []


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """What `fantan site` builds, with Pyodide from npm."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    work = tmp_path_factory.mktemp("site")
    subprocess.run(["npm", "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"], cwd=work, check=True)
    folder = work / "www" / "school" / "cards"
    subprocess.run([*FANTAN, "site", folder, "--pyodide", next(work.glob("*.tgz"))], check=True)
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    """Its address, on a sub-path of a plain web host."""
    with static_host(site_folder.parents[1]) as host:
        yield f"{host}/school/cards/"
