"""The configuration in docs/jupyterhub.md, on a real JupyterHub.

The hub runs on loopback with its dummy authenticator and simple spawner. In one Chromium profile,
one user finishes a lesson, and a second signs in and has no stars. The first signs in again
through the plain pages, and still has them all.

Not tried: separate system accounts, HTTPS and Kubernetes.
"""

import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

from playwright.sync_api import expect

from fantan.classroom.links.teacher_settings import FIRST_CLASS
from tests.browser.learner import button
from trials.steps import (
    FIRST_LESSON,
    expect_stars,
    finish_first_lesson,
    follow,
    free_port,
    listening,
)

DOCS = Path(__file__).parents[1] / "docs" / "jupyterhub.md"
ONLY_FOR_THE_TRIAL = """
c.JupyterHub.bind_url = "http://127.0.0.1:{port}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{hub_port}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{homes}/{{username}}"
c.Spawner.args = ["--allow-root"]
c.Spawner.http_timeout = 120
"""


def test_two_users_of_one_hub_and_one_browser_keep_their_progress_apart(tmp_path, visitor):
    npm = ["npm", "install", "--silent", "--prefix", tmp_path, "configurable-http-proxy@5"]
    subprocess.run(npm, check=True)
    port = free_port()
    documented = re.search(r"```python\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.S)[1]
    (tmp_path / "jupyterhub_config.py").write_text(
        documented
        + ONLY_FOR_THE_TRIAL.format(
            port=port, hub_port=free_port(), proxy_port=free_port(), homes=tmp_path
        )
    )
    path = [sysconfig.get_path("scripts"), f"{tmp_path}/node_modules/.bin", os.environ["PATH"]]
    env = os.environ | {"PATH": os.pathsep.join(path)}
    hub, tab = f"http://127.0.0.1:{port}/hub", visitor()

    def sign_in(user, link):
        tab.context.clear_cookies()
        tab.page.goto(f"{hub}/user-redirect/{link}")
        expect(tab.page.get_by_label("Username")).to_be_visible()
        tab.page.get_by_label("Username").fill(user)
        tab.page.get_by_label("Password").press("Enter")
        return tab.wait_until_run()

    with listening([sys.executable, "-m", "jupyterhub"], port, cwd=tmp_path, env=env):
        tab.page.wait_for_timeout(3000)  # the proxy listens before it knows the hub
        page = sign_in("first", f"doc/tree/00_start.ipynb?class={FIRST_CLASS.code}")
        expect(button(page, f"Class {FIRST_CLASS.code}")).to_be_visible()
        finish_first_lesson(follow(tab, FIRST_LESSON))
        expect_stars(tab, earned=True)

        sign_in("second", "")
        follow(tab, FIRST_LESSON)
        expect_stars(tab, earned=False)

        sign_in("first", f"voila/render/{FIRST_LESSON}.ipynb")
        expect_stars(tab, earned=True)
    assert (tmp_path / "second" / "fantan-lessons" / "00_start.ipynb").exists()
