"""The README's first command, and an install from git on the oldest JupyterLab that we allow.

`start.py` sets up a fresh clone. Then fantan is installed from a local git URL with JupyterLab
4.4, where a kernel is restarted and a lesson finished. The ordinary tests cover the pinned
JupyterLab, plain pages and the wheel.

Not tried: Windows and macOS.
"""

import subprocess
import sys

from tests.browser.server import Server
from trials.steps import FIRST_LESSON, empty_environment, expect_stars, finish_first_lesson, follow


def test_start_py_sets_a_clone_up_once_and_opens_the_course(clone, visitor):
    start = [sys.executable, clone / "start.py"]
    assert "Setting up" in subprocess.check_output([*start, "doctor"], text=True)
    with Server(command=start) as server:
        assert "Setting up" not in server.log.read_text()
        tab = visitor(server)
        tab.page.goto(server.address)
        tab.wait_until_run()
        follow(tab, FIRST_LESSON)


def test_an_install_from_git_works_on_jupyterlab_4_4(clone, tmp_path, visitor):
    env = empty_environment(tmp_path / "env")
    install = ["pip", "install", "-q", f"git+{clone.as_uri()}", "jupyterlab==4.4.*"]
    subprocess.run(install, env=env, check=True)
    with Server(command=[tmp_path / "env" / "bin" / "fantan"]) as server:
        tab = visitor(server)
        tab.open("00_start")
        follow(tab, FIRST_LESSON)
        tab.restart_kernel()
        finish_first_lesson(tab.page)
        expect_stars(tab, earned=True)
        assert len(server.api("kernels")) == 1
