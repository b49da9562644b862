"""The language and the voice in a JupyterLab that fantan did not start, and so has no strip.

Not tried: other notebook editors.
"""

import os
import sys

from playwright.sync_api import expect

from fantan.launch.lessons import copy_lessons
from tests.browser.learner import boards, button, press
from tests.browser.voice import hear, with_voices
from trials.steps import FIRST_LESSON, free_port, listening


def test_the_first_widget_brings_the_controls(tmp_path, visitor):
    copy_lessons(tmp_path / "lessons")
    port, own = free_port(), ["FANTAN_HOME", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR"]
    lab = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", f"--port={port}"]
    lab += ["--IdentityProvider.token=trial", "--LabApp.expose_app_in_browser=True"]
    lab += ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
    lab += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    env = os.environ | {name: str(tmp_path / name) for name in own}
    with listening(lab, port, cwd=tmp_path / "lessons", env=env):
        tab = with_voices(visitor())
        page = tab.page
        page.goto(f"http://127.0.0.1:{port}/lab/tree/{FIRST_LESSON}.ipynb?token=trial")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
        )
        heading = page.locator(".jp-Notebook h1:visible")
        expect(heading).to_contain_text("Sevens first")
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        heading.scroll_into_view_if_needed()

        page.get_by_label("Language", exact=True).select_option("es")
        expect(heading).to_contain_text("Primero los sietes")
        press(button(boards(page).first, "Escuchar").first)
        assert hear(page) == "Toca el 7 para jugarlo."
        if folder := os.environ.get("FANTAN_SHOTS"):
            tab.screenshot(f"{folder}/own-jupyterlab.png")
