"""What can be checked without JupyterLite. trials/test_site.py builds a site and plays on it."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from fantan import FanTanError
from fantan.launch import pyodide, site, site_page
from tests.browser.static_host import static_host


@pytest.fixture
def release(tmp_path):
    """A Pyodide in miniature, whose files hold their own names."""
    folder = tmp_path / "full"
    folder.mkdir()
    packages = {}
    for name in [*pyodide.FROM_PYODIDE, "prompt-toolkit", "scipy"]:
        (folder / f"{name}.whl").write_text(name)
        packages[name] = {
            "file_name": f"{name}.whl",
            "sha256": hashlib.sha256(name.encode()).hexdigest(),
            "depends": ["prompt_toolkit"] if name == "ipython" else [],
        }
    for name in pyodide.RUNTIME:
        (folder / name).write_text(json.dumps({"info": {}, "packages": packages}))
    return folder


def gather(source, target, official=""):
    pyodide.gather(source and str(source), target, release="1.0", official=official)
    return set(json.loads((target / pyodide.LOCK).read_text())["packages"])


@pytest.mark.slow
def test_only_the_needed_packages_are_taken_from_a_folder_archive_or_address(release, tmp_path):
    needed = {*pyodide.FROM_PYODIDE, "prompt-toolkit", "fantan", "jedi", "chardet", "openpyxl"}
    archive = shutil.make_archive(tmp_path / "pyodide", "bztar", tmp_path, "full")
    assert gather(release, tmp_path / "a") == gather(archive, tmp_path / "b") == needed
    with static_host(release) as address:
        assert gather(None, tmp_path / "c", official=address) == needed
    assert (tmp_path / "c" / "numpy.whl").read_text() == "numpy"
    assert not (tmp_path / "c" / "scipy.whl").exists()


def test_the_bundle_runs_the_rules_with_no_other_package(release, tmp_path):
    gather(release, tmp_path / "out")
    zipfile.ZipFile(tmp_path / "out" / pyodide.BUNDLE).extractall(tmp_path / "site")
    code = "import comm, platformdirs, psygnal, fantan; print(*fantan.cards('7s'))"
    alone = [sys.executable, "-S", "-X", "utf8", "-c", code]
    assert subprocess.check_output(alone, cwd=tmp_path / "site", encoding="utf-8") == "7♠\n"
    assert (tmp_path / "site" / "fantan" / "ui" / "core" / "widget.js").exists()


def test_big_packages_have_only_a_stand_in_in_the_bundle(release, tmp_path):
    gather(release, tmp_path / "out")
    bundled = zipfile.ZipFile(tmp_path / "out" / pyodide.BUNDLE).namelist()
    big = [name for name in bundled if name.startswith(("chardet", "numpy", "openpyxl"))]
    assert big == ["chardet.py", "numpy.py", "openpyxl.py"]
    sheets = zipfile.ZipFile(tmp_path / "out" / "openpyxl.zip").namelist()
    assert {"openpyxl/__init__.py", "et_xmlfile/__init__.py"} <= set(sheets)


def test_a_damaged_package_is_refused(release, tmp_path):
    (release / "numpy.whl").write_text("cut short")
    with pytest.raises(FanTanError, match=r"numpy\.whl .* is damaged"):
        gather(release, tmp_path / "out")


def test_what_is_not_pyodide_is_refused(release, tmp_path):
    with pytest.raises(FanTanError, match="not a folder, a tar archive or an address"):
        gather(release / "numpy.whl", tmp_path / "a")
    with pytest.raises(FanTanError, match=r"is not Pyodide 1\.0: it has no pyodide\.mjs"):
        gather(tmp_path, tmp_path / "b")


def test_with_no_download_and_no_npm_the_way_out_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    with static_host(tmp_path) as empty, pytest.raises(FanTanError, match="give it to --pyodide"):
        gather(None, tmp_path / "out", official=empty)


def test_someone_elses_folder_is_not_built_into(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(FanTanError, match="has other files in it"):
        site.build_site(tmp_path, pyodide=str(tmp_path))
    with pytest.raises(FanTanError, match="is a file"):
        site.build_site(tmp_path / "index.html", pyodide=str(tmp_path))


def test_without_the_extra_the_install_command_is_given(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupyterlite_pyodide_kernel.constants", None)
    with pytest.raises(FanTanError, match=r'pip install "\.\[site\]"'):
        site.build_site(tmp_path, pyodide=str(tmp_path))


def lite_site(folder, name):
    """What JupyterLite builds, in miniature, made into one of our sites."""
    kernel = {"pipliteUrls": ["./extensions/all.json"], "pyodideUrl": "./static/pyodide/a.mjs"}
    whole = {
        "baseUrl": "./",
        "fantanLessons": {"lab.ipynb": ["print('</script>')"]},
        "federated_extensions": [{"extension": "./extension"}],
        "litePluginSettings": {site_page.KERNEL_PLUGIN: kernel},
    }
    files = {
        "jupyter-lite.json": json.dumps({"jupyter-config-data": whole}),
        "lab/jupyter-lite.json": json.dumps({"jupyter-config-data": {"themesUrl": "./themes"}}),
        "lab/index.html": "JupyterLite's page",
        "service-worker.js": "// JupyterLite's worker",
        "manifest.webmanifest": "{}",
        ".nojekyll": "",
        "build/font.ttf": "",
        "build/font.woff2": "",
        f"{site.PYODIDE}/{pyodide.BUNDLE}": name,
    }
    build = folder / site_page.BUILDS / name
    for path, text in files.items():
        (build / path).parent.mkdir(parents=True, exist_ok=True)
        (build / path).write_text(text)
    site_page.add_page(build)
    return build


def test_the_page_takes_everything_from_its_one_build(tmp_path):
    build = lite_site(tmp_path, "first")
    page = (tmp_path / site_page.PAGE).read_text(encoding="utf-8")
    assert 'data-fantan-build="builds/first/"' in page
    options = json.loads(re.search(r'id="fantan-configuration">(.*?)</script>', page)[1])
    assert options["baseUrl"] == "{build}/"
    assert options["litePluginSettings"][site_page.KERNEL_PLUGIN] == {
        "pipliteUrls": ["{build}/extensions/all.json"],
        "pyodideUrl": "{build}/static/pyodide/load-pyodide.js",
    }
    assert options["themesUrl"] == "./themes"
    assert options["federated_extensions"] == [{"extension": "./extension"}]
    assert options["fantanLessons"] == {"lab.ipynb": ["print('</script>')"]}
    assert options["contentsStorageName"] == "JupyterLite Storage - {site}/"
    assert list(build.rglob("*.html")) == []


def test_a_browser_is_told_what_to_keep_and_how_to_check_it(tmp_path):
    build = lite_site(tmp_path, "first")
    offline = json.loads((build / "offline.json").read_bytes())
    assert offline["page"] == (tmp_path / site_page.PAGE).read_text(encoding="utf-8")
    assert {"build/font.woff2", site_page.LOADER} <= set(offline["files"])
    assert {"build/font.ttf", ".nojekyll", "manifest.webmanifest"}.isdisjoint(offline["files"])
    of_nothing = "sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU="
    assert offline["files"]["build/font.woff2"] == of_nothing
    assert (tmp_path / "service-worker.js").read_text().endswith("// JupyterLite's worker")


def test_a_rebuild_replaces_the_build_and_nothing_of_the_owners(tmp_path):
    target = tmp_path / "www"
    lite_site(target, "first")
    (target / "CNAME").write_text("cards.example")
    (target / site_page.BUILDS / "notes").mkdir()
    lite_site(tmp_path / "new", "second")
    site.publish(tmp_path / "new", target)
    assert {build.name for build in (target / site_page.BUILDS).iterdir()} == {"second", "notes"}
    assert "builds/second/" in (target / site_page.PAGE).read_text(encoding="utf-8")
    assert (target / "CNAME").exists() and site.is_built(target)
