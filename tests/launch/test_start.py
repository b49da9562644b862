import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

import start


@pytest.fixture
def pip(tmp_path, monkeypatch):
    """A project of its own, and a pip that notes what it is asked for."""

    class Pip(list):
        status = 0

        def __call__(self, command, cwd):
            self.append(command[-1])
            return self.status

    (tmp_path / "pyproject.toml").write_text("one")
    monkeypatch.setattr(start, "ROOT", tmp_path)
    monkeypatch.setattr(start, "VENV", tmp_path)
    monkeypatch.setattr(start, "PYTHON", sys.executable)
    monkeypatch.setattr(start, "make_venv", lambda: None)
    monkeypatch.setattr(start.subprocess, "call", Pip())
    return start.subprocess.call


def test_set_up_is_repeated_only_when_the_project_changes(pip, tmp_path):
    for extra in ("test", "", "test"):
        start.install(extra)
    assert pip == [".[test]"]
    (tmp_path / "pyproject.toml").write_text("two")
    start.install("")
    assert pip == [".[test]", "."]


def test_a_failed_install_is_tried_again(pip):
    pip.status = 1
    with pytest.raises(SystemExit, match="The install failed"):
        start.install("")
    pip.status = 0
    start.install("")
    assert pip == [".", "."]


@pytest.mark.parametrize("order", [("bad", "good"), ("good", "bad")])
def test_one_failed_check_fails_the_run_and_the_rest_still_run(capfd, order):
    commands = {"bad": [sys.executable, "-c", "1/0"], "good": [sys.executable, "-V"]}
    assert start.check({name: commands[name] for name in order}) == 1
    report = capfd.readouterr().out
    assert "ZeroDivisionError" in report
    assert "FAILED  bad" in report
    assert "passed  good" in report


def test_a_failed_install_is_not_put_down_to_the_network_alone(pip):
    pip.status = 1
    with pytest.raises(SystemExit, match=r"(?s)If it could not connect.*If it could not build"):
        start.install("")


@pytest.mark.parametrize(
    ("system", "machine", "held_back"),
    [("darwin", "x86_64", True), ("win32", "ARM64", True), ("darwin", "arm64", False)],
)
def test_no_install_needs_a_compiler_or_gets_a_voila_without_our_check(system, machine, held_back):
    project = tomllib.loads((start.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    here = {"sys_platform": system, "platform_machine": machine}
    needs = [Requirement(line) for line in project["project"]["dependencies"]]
    ranges = {n.name: n.specifier for n in needs if not n.marker or n.marker.evaluate(here)}
    assert ("7.18.0" not in ranges.get("nbconvert", SpecifierSet())) == held_back
    assert "0.5.10" not in ranges["voila"]
