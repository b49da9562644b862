import subprocess
from pathlib import Path

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from tests.browser.conftest import browser  # noqa: F401
from tests.browser.server import FANTAN
from tests.browser.static_host import static_host
from tests.browser.tab import Tab


@pytest.fixture
def clone(tmp_path):
    """What is committed, and nothing else."""
    subprocess.run(
        ["git", "clone", "-q", Path(__file__).parents[1], tmp_path / "clone"], check=True
    )
    return tmp_path / "clone"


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
def site(tmp_path_factory):
    """The address of `fantan site`, on a sub-path of a plain web host, with Pyodide from npm."""
    work = tmp_path_factory.mktemp("site")
    subprocess.run(["npm", "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"], cwd=work, check=True)
    build = ["site", work / "www" / "school" / "cards", "--pyodide", next(work.glob("*.tgz"))]
    subprocess.run([*FANTAN, *build], check=True)
    with static_host(work / "www") as host:
        yield f"{host}/school/cards/"
