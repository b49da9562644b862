import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.error import HTTPError

import psutil
import pytest

from fantan.launch.lessons import shipped_lessons
from tests.browser.server import Server

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder / "site")
    return folder / "site"


def files_under(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix() for path in files if path.suffix != ".pyc"}


def test_the_wheel_has_every_file_of_the_package_and_the_lessons(installed):
    lessons = {f"lessons/{lesson.name}" for lesson in shipped_lessons()}
    assert files_under(installed / "fantan") >= files_under(ROOT / "fantan") | lessons


@pytest.mark.slow
def test_the_wheel_serves_the_course_on_loopback_behind_a_token(installed):
    with Server(env={"PYTHONPATH": str(installed)}) as server:
        page = server.get("doc/tree/00_start.ipynb")
        assert '"fantanLessons"' in page
        assert "_JUPYTERLAB" in server.get("lab/extensions/fantan/static/remoteEntry.js")
        spec = server.api("kernelspecs")["kernelspecs"]["python3"]["spec"]
        assert "-P" in spec["argv"]
        assert files_under(server.folder) > files_under(installed / "fantan" / "lessons")

        sockets = psutil.Process(server.process.pid).net_connections()
        assert {s.laddr.ip for s in sockets if s.status == "LISTEN"} <= {"127.0.0.1"}
        server.token = "wrong"
        with pytest.raises(HTTPError, match="403"):
            server.api("contents")
        assert "Password or token" in server.get("voila/render/01_sevens.ipynb")
        assert server.log.read_text().count("\n") < 10, "the terminal should stay quiet"
