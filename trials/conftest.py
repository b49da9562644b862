import os
import shutil
import subprocess
import sysconfig
from contextlib import closing
from functools import partial
from urllib.parse import urlsplit

import pytest

from tests.browser.conftest import browser, page_errors  # noqa: F401
from tests.browser.learner import hurried
from tests.browser.static_host import static_host
from tests.browser.tab import Tab, find_browser
from trials.binderhub import LAUNCHER, Image
from trials.site_hosting import CHECKOUT, SiteHost, build_site, write_next_edition
from trials.site_visits import chromium_window, webkit_window
from trials.steps import clone_into


@pytest.fixture
def clone(tmp_path):
    return clone_into(tmp_path)


@pytest.fixture
def this_checkout(tmp_path):
    """As Binder's image, with these packages. test_binder.py tries Binder's own steps."""
    home = tmp_path / "home"
    shutil.copytree(CHECKOUT / "binder", home / "binder")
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

    def open_tab(server=None, **options):
        tabs.append(Tab(browser, server, **options))
        tabs[-1].context.set_default_timeout(180_000)
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.close()
    assert [url for tab in tabs for url in tab.outside] == []


@pytest.fixture(scope="session")
def pyodide_archive(tmp_path_factory):
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    work = tmp_path_factory.mktemp("pyodide")
    subprocess.run(["npm", "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"], cwd=work, check=True)
    return next(work.glob("*.tgz"))


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, pyodide_archive):
    """What `fantan site` builds, with Pyodide from npm."""
    folder = tmp_path_factory.mktemp("site") / "www" / "school" / "cards"
    return build_site(CHECKOUT, folder, pyodide_archive)


@pytest.fixture(scope="session")
def next_site_folder(tmp_path_factory, pyodide_archive):
    """The site of a later fantan, in which the code and the prose of every notebook differ."""
    source = tmp_path_factory.mktemp("next")
    write_next_edition(source)
    return build_site(source, source / "site", pyodide_archive)


@pytest.fixture(scope="session")
def released_site_folder(tmp_path_factory, pyodide_archive):
    """The last site that kept progress in a database, and had one build at its top."""
    source = clone_into(tmp_path_factory.mktemp("released"))
    subprocess.run(["git", "checkout", "-q", "b7ff637"], cwd=source, check=True)
    return build_site(source, source / "site", pyodide_archive)


@pytest.fixture
def host(tmp_path, site_folder):
    """A host of the trial's own, with the site on it."""
    with closing(SiteHost(tmp_path / "www")) as host:
        host.publish(site_folder)
        yield host


@pytest.fixture(params=["chromium", "webkit"])
def open_browser(request, browser, tmp_path):  # noqa: F811
    """Each call opens the same profile, for the length of a `with` block."""
    if request.param == "webkit":
        return partial(webkit_window, tmp_path)
    return partial(chromium_window, browser, tmp_path)


@pytest.fixture(scope="session")
def site(site_folder):
    """Its address, on a sub-path of a plain web host."""
    with static_host(site_folder.parents[1]) as host:
        yield f"{host}/school/cards/"
