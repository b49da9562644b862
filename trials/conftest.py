import os
import shutil
import subprocess
import sysconfig
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.browser.conftest import browser  # noqa: F401
from tests.browser.learner import hurried
from tests.browser.server import FANTAN
from tests.browser.static_host import static_host
from tests.browser.tab import Tab, find_browser
from trials.binderhub import LAUNCHER, Image
from trials.steps import clone_into


@pytest.fixture
def clone(tmp_path):
    return clone_into(tmp_path)


@pytest.fixture
def this_checkout(tmp_path):
    """As Binder's image, with these packages. test_binder.py tries Binder's own steps."""
    home = tmp_path / "home"
    shutil.copytree(Path(__file__).parents[1] / "binder", home / "binder")
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    return Image(home, os.environ | {"HOME": str(home), "PATH": path})


@pytest.fixture
def at_school(browser):  # noqa: F811
    """Open a tab in a Chromium that takes the stand-ins' names, and no others, for loopback."""
    names = f"--host-resolver-rules=MAP *{LAUNCHER} 127.0.0.1, MAP * ~NOTFOUND"
    arguments, tabs = ["--disable-gpu", "--no-proxy-server", names], []

    def open_tab(device="laptop"):
        options = {"proxy": None, "reduced_motion": "reduce", "ignore_https_errors": True}
        tabs.append(hurried(Tab(own, None, device, **options)))
        tabs[-1].context.set_default_timeout(90_000)
        return tabs[-1]

    with closing(
        browser.browser_type.launch(executable_path=find_browser(), args=arguments)
    ) as own:
        yield open_tab
    assert all(urlsplit(url).hostname.endswith(LAUNCHER) for tab in tabs for url in tab.outside)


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
