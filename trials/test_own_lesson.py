"""The steps of docs/your-own-lesson.md, on Binder and on a static site.

A teacher opens the template in her browser, changes it and downloads it. That file goes into a
clone, beside a broken one, and nothing else is edited. From Binder's steps and from a site build
she sets it for a class, a child earns its stars, and her report has a column for it. The stars
follow the child to another of Binder's hubs, and by a resume code to another browser.

Not tried: GitHub's own pages for Fork and Upload, for which `git clone` and `git commit` stand in.
"""

import re
import subprocess
from urllib.parse import quote, urlsplit

from playwright.sync_api import expect

from tests.browser.learner import boards, button, press, solve
from tests.browser.report import paste_sheet
from tests.course.notebooks import parts
from trials.binderhub import HUBS, LAUNCHER, REQUEST, Binder, built_image
from trials.site_hosting import build_site
from trials.steps import clone_into, follow, shot

TITLE, FILE, BROKEN = "Long & short suits", "50_suits.ipynb", "51_broken.ipynb"


def choose(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.get_by_role("menu").get_by_text(re.compile(f"^{item}")).first.click()


def replace_in(cell, old, new):
    editor = cell.get_by_role("textbox")
    lines = editor.locator(".cm-line").all_text_contents()
    editor.fill("\n".join(lines).replace(old, new))


def written_in_the_browser(teacher):
    """From the map. Gives the download."""
    page = follow(teacher, "teacher")
    press(page.get_by_text("Set extra work"))
    page.get_by_role("link", name="Write a lesson of your own").click()
    page.get_by_role("heading", name="My lesson").dblclick()
    cells = page.locator(".jp-Notebook .jp-Cell")
    replace_in(cells.nth(0), "My lesson", TITLE)
    replace_in(cells.nth(1), "my_lesson", "suits")
    choose(page, "Run", "Run All Cells")
    expect(boards(page)).to_have_count(len(parts("template")), timeout=120_000)
    shot(teacher, "own-template")
    choose(page, "File", "Rename")
    page.get_by_role("dialog").get_by_role("textbox").fill(FILE)
    page.get_by_role("dialog").get_by_role("button", name="Rename").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(f'.lm-TabBar-tab[title*="{FILE}"]')).to_be_attached()
    choose(page, "File", "Save Notebook(?! As)")
    expect(page.locator(".jp-mod-dirty")).to_have_count(0)
    with page.expect_download() as download:
        choose(page, "File", "Download")
    return download.value


def fork_with(download, folder):
    fork = clone_into(folder)
    download.save_as(fork / "lessons" / download.suggested_filename)
    (fork / "lessons" / BROKEN).write_text('{"cells": [')
    git = ["git", "-C", fork, "-c", "user.name=Teacher", "-c", "user.email=teacher@school.test"]
    subprocess.run([*git, "add", "--all"], check=True)
    subprocess.run([*git, "commit", "-qm", "Add files"], check=True)
    changed = subprocess.check_output([*git, "diff", "--name-only", "HEAD~"], text=True)
    assert changed.split() == [f"lessons/{FILE}", f"lessons/{BROKEN}"]
    return fork


def set_for_a_class(teacher):
    """From the map. Gives the class link."""
    page = follow(teacher, "teacher")
    press(page.get_by_text("Set extra work"))
    expect(page.get_by_text(f"{BROKEN} is not on the map. Its JSON is broken")).to_be_visible()
    for box in page.get_by_role("group", name="Lessons on the map").get_by_role("checkbox").all():
        box.uncheck()
    page.get_by_label(f"50. {TITLE}").check()
    page.get_by_label("Shared deals").select_option("0")
    shot(teacher, "own-form", whole=True)
    press(button(page, "Make this extra work"))
    expect(page.get_by_text("Lesson 50 on the map.")).to_be_visible()
    code = page.locator(".ft-made b").inner_text()
    link = page.locator(".ft-link a").last
    expect(link).to_contain_text(code)
    return link.inner_text()


def handed_in_by(child, link):
    """Gives the result code."""
    child.page.goto(link)
    page = child.wait_until_run()
    press(page.get_by_role("link", name=f"Start Lesson 50: {TITLE}"))
    expect(page.get_by_role("heading", level=1, name=TITLE)).to_be_visible()
    child.wait_until_run()
    expect(page.get_by_text("lesson.finish").locator("visible=true")).to_have_count(0)
    shot(child, "own-lesson")
    for number, exercises in enumerate(parts("template")):
        for exercise in exercises:
            solve(boards(page).nth(number), exercise)
            press(button(boards(page).nth(number), "Next"))
    follow(child, "check")
    expect(page.get_by_text("All done!")).to_be_visible()
    shot(child, "own-code")
    return page.locator(".ft-code").inner_text()


def expect_its_column(teacher, code):
    report = paste_sheet(teacher.page, f"Name\tCode\nAda\t{code}")
    press(report.get_by_text("Show each learner"))
    expect(report.get_by_role("columnheader", name=TITLE)).to_be_visible()
    expect(report.get_by_role("row", name="Ada")).to_contain_text("3 stars")
    shot(teacher, "own-report", whole=True)


def expect_its_stars(page):
    tile = page.locator(f'.ft-tile[href="{FILE}"]')
    expect(tile).to_contain_text(f"50. {TITLE}")
    expect(tile.get_by_label("3 stars of 3")).to_be_visible()


def opened(tab, address):
    tab.page.goto(address)
    tab.wait_until_run()
    return tab


def test_from_the_template_to_the_report_on_binder(this_checkout, tmp_path, at_school):
    with Binder(this_checkout, tmp_path, name=LAUNCHER) as binder:
        download = written_in_the_browser(opened(at_school(), f"{binder.address}{REQUEST}"))
        fork = fork_with(download, tmp_path)
    image, (one, two, three) = built_image(fork, tmp_path), HUBS
    with Binder(image, tmp_path / "disks", name=LAUNCHER, hubs=[one, two, three]) as binder:
        teacher, child = opened(at_school(), f"{binder.address}{REQUEST}"), at_school()
        expect_its_column(teacher, handed_in_by(child, set_for_a_class(teacher)))

        plain_map = quote("voila/render/00_start.ipynb", safe="")
        page = opened(child, f"{binder.address}{REQUEST}?urlpath={plain_map}").page
        assert urlsplit(page.url).hostname == three
        expect_its_stars(page)
        shot(child, "own-map", whole=True)
        assert "/voila/render/" in follow(child, FILE.removesuffix(".ipynb")).url
        expect(boards(page)).to_have_count(len(parts("template")))

    doctor = ["fantan", "doctor"]
    said = subprocess.run(doctor, env=image.env, capture_output=True, text=True).stdout
    assert re.findall(r"(\S+\.ipynb): ", said) == [BROKEN] and said.count("FAULT") == 1, said


def test_from_the_template_to_the_report_on_a_site(host, tmp_path, visitor, pyodide_archive):
    fork = fork_with(written_in_the_browser(opened(visitor(), host.site)), tmp_path)
    host.publish(build_site(fork, tmp_path / "site", pyodide_archive))
    teacher, child = opened(visitor(), host.site), visitor(device="phone")
    expect_its_column(teacher, handed_in_by(child, set_for_a_class(teacher)))

    code = follow(child, "00_start").locator(".ft-resume").inner_text()
    page = opened(visitor(), f"{host.site}?language=es").page
    page.get_by_label("Tu código").fill(code)
    page.keyboard.press("Enter")
    tile = page.locator(f'.ft-tile[href="{FILE}"]')
    expect(tile).to_contain_text(f"50. {TITLE}")
    expect(tile.get_by_label("3 estrellas de 3")).to_be_visible()
