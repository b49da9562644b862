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

IDLE = "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"


def run_as_the_note_says(page):
    note = page.locator(".ft-asleep:visible")
    expect(note).to_contain_text("Run All Cells")
    expect(note).to_be_in_viewport(ratio=1)
    page.locator(".lm-MenuBar").get_by_text("Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    notebook = page.locator(".jp-Notebook:visible")
    notebook.locator(".jp-CodeCell").last.locator(".ft-widget").wait_for(state="attached")
    expect(notebook.locator(".ft-owl").first).to_be_in_viewport(ratio=1)
    expect(note).to_have_count(0)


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
        page.wait_for_function(IDLE)
        heading = page.locator(".jp-Notebook h1:visible")
        expect(heading).to_contain_text("Sevens first")
        run_as_the_note_says(page)

        page.get_by_label("Language", exact=True).select_option("es")
        expect(heading).to_contain_text("Primero los sietes")
        press(button(boards(page).first, "Escuchar").first)
        assert hear(page) == "Toca el 7 para jugarlo."

        # A longer lesson, in which Run All goes far down the page.
        page.get_by_label("Idioma", exact=True).select_option("en")
        page.locator(".jp-DirListing-item", has_text="12_counting").dblclick()
        expect(heading).to_contain_text("Counting chips")
        page.wait_for_function(IDLE)
        run_as_the_note_says(page)
        if folder := os.environ.get("FANTAN_SHOTS"):
            tab.screenshot(f"{folder}/own-jupyterlab.png")
