"""As much of Binder as can be tried without Docker.

`repo2docker --no-build` must accept the repository. Its install steps then run in a new
environment that has its base image's Jupyter packages. There, under a base URL and a token, a
learner meets a 15-second idle cull, carries on with one tap, finishes the lesson, and finds the
stars on a new server through the plain pages.

A stand-in for BinderHub sets its variables and passes no `urlpath`. Through it a teacher goes from
launch to a class link with nothing typed, and a second browser joins by that link.

Not tried: anything on mybinder.org, and building the image.
"""

import json
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.learner import button
from trials.binderhub import REQUEST, TOKEN, Binder, Image, built_image, launch
from trials.steps import (
    FIRST_LESSON,
    clone_into,
    expect_stars,
    finish_first_lesson,
    follow,
    free_port,
    solve_part,
)

IDLE_CULL = {"cull_idle_timeout": 15, "cull_interval": 1, "cull_connected": True}


def test_repo2docker_takes_our_python_and_our_steps(clone):
    plan = [sys.executable, "-m", "repo2docker", "--no-build", "--user-id=1000"]
    plan += ["--user-name=jovyan", clone]
    dockerfile = subprocess.check_output(plan, stderr=subprocess.STDOUT, text=True)
    for step in ("python=3.11", '-r "binder/requirements.txt"', "binder/postBuild", "binder/start"):
        assert step in dockerfile


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    work = tmp_path_factory.mktemp("binder")
    return built_image(clone_into(work), work)


def test_a_learner_on_binder_loses_nothing_to_the_cull_or_a_new_server(image, tmp_path, visitor):
    (tmp_path / "jupyter_server_config.json").write_text(
        json.dumps({"MappingKernelManager": IDLE_CULL})
    )
    culled = Image(image.home, image.env | {"JUPYTER_CONFIG_DIR": str(tmp_path)})
    port, tab = free_port(), visitor()

    with launch(culled, tmp_path / "school-fantan-aaaaaaaa", port) as server:
        tab.page.goto(f"{server}?token={TOKEN}")
        tab.wait_until_run()
        page = follow(tab, FIRST_LESSON)
        solve_part(page, 0)
        page.get_by_role("button", name="Carry on").first.click()  # once the cull has come
        expect(page.get_by_role("button", name="Carry on")).to_have_count(0)
        tab.wait_until_run()
        finish_first_lesson(page, start=1)
        expect_stars(tab, earned=True)

    with launch(culled, tmp_path / "school-fantan-bbbbbbbb", port) as server:
        tab.page.goto(f"{server}voila/render/{FIRST_LESSON}.ipynb?token={TOKEN}")
        expect_stars(tab, earned=True)
        assert tab.page.url == f"{server}voila/render/00_start.ipynb"


@pytest.mark.parametrize(
    "program",
    [["jupyter-lab"], ["jupyter-notebook", "--NotebookApp.default_url=/lab/"]],
    ids=["as it is", "with a first page of its own"],
)
def test_a_teacher_goes_from_launch_to_class_with_nothing_typed(image, tmp_path, visitor, program):
    with Binder(image, tmp_path, program) as binder:
        teacher = visitor()
        teacher.page.goto(f"{binder.address}{REQUEST}")
        assert teacher.wait_until_run().url.partition("?")[0].endswith("/00_start.ipynb")
        page = follow(teacher, "teacher")
        qr = page.get_by_role("img", name="QR code")
        expect(qr).to_be_in_viewport(ratio=1)
        expect(page.get_by_label("Address of a public copy")).to_be_hidden()
        link = page.locator(".ft-link a").last.inner_text()
        assert link.startswith(f"{binder.address}{REQUEST}?urlpath=")
        drawn = segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)
        expect(qr).to_have_attribute("src", drawn)

        learner = visitor()
        learner.page.goto(link)
        learner.wait_until_run()
        code = page.locator(".ft-made b").inner_text()
        expect(button(learner.page, f"Class {code}")).to_be_visible()
        assert urlsplit(learner.page.url).port != urlsplit(page.url).port
        solve_part(follow(learner, FIRST_LESSON), 0)
