import json
import sys
import venv
from pathlib import Path

import pytest

from fantan.cli import main
from fantan.course.notebooks.lessons import Shelf
from fantan.launch import doctor
from fantan.launch.lessons import copy_lessons


@pytest.fixture(autouse=True)
def jupyter(tmp_path, monkeypatch):
    """A user's Jupyter folder, which outranks this environment's."""
    folder = tmp_path / "jupyter"
    for variable in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(variable, str(folder))
    return folder


def write_json(path, value):
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(value))


def register_kernel(jupyter, python, **env):
    argv = [str(python), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    spec = {"argv": argv, "display_name": "Python", "language": "python", "env": env}
    write_json(jupyter / "kernels" / "python3" / "kernel.json", spec)


@pytest.mark.slow
def test_a_sound_install_passes_and_nothing_is_made(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(doctor, "SHELF", Shelf(doctor.SHELF.lessons[:2], {}))  # nbval runs them all
    assert main(["doctor", "--dir", str(tmp_path / "lessons")]) == 0
    assert capsys.readouterr().out.count("ok  ") == 6
    assert not (tmp_path / "lessons").exists()


def test_every_fault_is_reported_with_a_remedy(tmp_path, jupyter, monkeypatch, capsys):
    monkeypatch.setattr(doctor, "requires", lambda _: ["numpy>=99", "absent-package"])
    write_json(jupyter / "labconfig" / "page_config.json", {"disabledExtensions": {"anywidget": 1}})
    register_kernel(jupyter, tmp_path / "deleted" / "python")
    copy_lessons(tmp_path)
    (tmp_path / "00_start.ipynb").write_text('{"cells": [')
    monkeypatch.setenv("FANTAN_HOME", str(tmp_path / "00_start.ipynb" / "progress"))
    assert main(["doctor", "--dir", str(tmp_path)]) == 1
    report = capsys.readouterr().out
    assert report.count("FAULT") == report.count("To mend it") == 6
    for cause in (
        "not >=99; absent-package is missing",
        "anywidget is switched off",
        "kernel does not start",
        "00_start.ipynb cannot be read",
        "set FANTAN_HOME",
    ):
        assert cause in report


@pytest.mark.slow
def test_a_kernel_in_another_environment_is_recognised(tmp_path, jupyter):
    import ipykernel

    venv.create(tmp_path / "other")
    python = tmp_path / "other" / Path(sys.executable).relative_to(sys.prefix)
    register_kernel(jupyter, python, PYTHONPATH=str(Path(ipykernel.__file__).parent.parent))
    with pytest.raises(doctor.FailedCheck, match=r"different environments.*other") as fault:
        doctor.check_kernel()
    assert "-m ipykernel install" in fault.value.remedy


def test_a_missing_widget_extension_names_its_package(monkeypatch):
    monkeypatch.setattr("jupyter_core.paths.jupyter_path", lambda *_: [])
    with pytest.raises(doctor.FailedCheck, match="cannot find @jupyter-widgets") as fault:
        doctor.check_extensions()
    assert fault.value.remedy.endswith("jupyterlab_widgets")


def test_a_changed_lesson_is_no_fault(tmp_path):
    (tmp_path / "00_start.ipynb").write_text('{"cells": []}')
    assert "changed: 00_start.ipynb" in doctor.check_lessons(tmp_path)
