"""A JupyterLab that fantan did not start: how to run a lesson, its language and its voice.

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
        tab = with_voices(visitor(viewport={"width": 1280, "height": 800}))
        page = tab.page
        page.goto(f"http://127.0.0.1:{port}/lab/tree/{FIRST_LESSON}.ipynb?token=trial")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
        )
        heading = page.locator(".jp-Notebook h1:visible")
        expect(heading).to_contain_text("Sevens first")
        note = page.locator(".ft-asleep:visible")
        expect(note).to_contain_text("Run All Cells")
        expect(note).to_be_in_viewport(ratio=1)
        tab.screenshot("/tmp/t/shots/cells/own1.png")
        page.locator(".lm-MenuBar").get_by_text("Run", exact=True).click(timeout=20_000)
        page.context.set_default_timeout(40_000)
        page.get_by_text("Run All Cells", exact=True).and_(page.locator(".lm-Menu *")).click()
        page.locator(".ft-ending").first.wait_for(state="attached")
        page.wait_for_timeout(3000)
        tab.screenshot("/tmp/t/shots/cells/own2.png")
        expect(note).to_have_count(0)
        page.locator(".jp-WindowedPanel-outer").evaluate("e => e.scrollTo(0, 0)")
        page.wait_for_timeout(3000)
        tab.screenshot("/tmp/t/shots/cells/own3.png")

        page.get_by_label("Language", exact=True).select_option("es")
        expect(heading).to_contain_text("Primero los sietes")
        press(button(boards(page).first, "Escuchar").first)
        assert hear(page) == "Toca el 7 para jugarlo."
        if folder := os.environ.get("FANTAN_SHOTS"):
            tab.screenshot(f"{folder}/own-jupyterlab.png")
