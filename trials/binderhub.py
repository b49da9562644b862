"""A stand-in for BinderHub, on loopback. It starts a server for each visitor, as the real one does.

The command line and the variables follow BinderHub's binderspawner_mixin.py and builder.py, and the
way on to the new server its static/js/spec.js.
"""

import subprocess
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from tests.browser.static_host import QuietHandler, serving
from trials.steps import empty_environment, free_port, listening

REPOSITORY = "a-school/fantan"  # never fetched
REQUEST = f"v2/gh/{REPOSITORY}/HEAD"  # what the form asks for when only the address is filled in
COMMIT = "c0ffee" * 6 + "0123"
TOKEN = "secret"
LAUNCHER = "binder.test"
HUBS = [f"hub.{name}.{LAUNCHER}" for name in ("one", "two", "three")]
# What repo2docker 2026.4 installs before our steps, of all that bears on the page.
BASE_IMAGE = [
    "ipykernel==7.0.1",
    "ipywidgets==8.1.7",
    "jupyter-offlinenotebook==0.3.2",
    "jupyter-resource-usage==1.2.0",
    "jupyterlab==4.4.9",
    "notebook==7.4.7",
]


class Image(NamedTuple):
    home: Path
    env: dict[str, str]


def built_image(home, work):
    """Binder's install steps for the repository in `home`, in a new environment."""
    env = empty_environment(work / "env") | {"HOME": str(home)}
    env.pop("PYTHONPATH", None)
    pip = ["pip", "install", "-q"]
    for step in (
        [*pip, *BASE_IMAGE],
        [*pip, "-r", "binder/requirements.txt"],
        ["binder/postBuild"],
        ["pip", "check"],
    ):
        subprocess.run(step, cwd=home, env=env, check=True)
    return Image(home, env)


@contextmanager
def launch(
    image, disk, port, program=("jupyter-lab",), launcher="https://mybinder.org/", host="127.0.0.1"
):
    """Each launch is a new user, with a new disk. Gives the server's address."""
    base = f"/user/{disk.name}/"
    options = [*program[1:], f"--NotebookApp.base_url={base}", f"--NotebookApp.token={TOKEN}"]
    options += ["--NotebookApp.trust_xheaders=True", "--NotebookApp.allow_remote_access=True"]
    options += [option.replace("--NotebookApp.", "--ServerApp.") for option in options]
    command = ["binder/start", program[0], "--ip=127.0.0.1", f"--port={port}", *options]
    env = image.env | {
        "BINDER_LAUNCH_HOST": launcher,
        "BINDER_PERSISTENT_REQUEST": f"v2/gh/{REPOSITORY}/{COMMIT}",
        "BINDER_REF_URL": f"https://github.com/{REPOSITORY}/tree/{COMMIT}",
        "BINDER_REPO_URL": f"https://github.com/{REPOSITORY}",
        "BINDER_REQUEST": REQUEST,
        "JUPYTERHUB_SERVICE_PREFIX": base,
        "JUPYTERHUB_USER": disk.name,
        "FANTAN_HOME": str(disk),
    }
    with listening([*command, "--allow-root", "--no-browser"], port, cwd=image.home, env=env):
        yield f"http://{host}:{port}{base}"


class Binder:
    """`with Binder(...) as binder:` gives a launcher at `binder.address`.

    Each launch goes to the next of the `hubs`, and a hub that is named again has the same origin.
    """

    def __init__(self, image, disks, program=("jupyter-lab",), name="127.0.0.1", hubs=None):
        self._image, self._disks, self._program, self._name = image, disks, program, name
        self._hubs, self._ports = hubs and iter(hubs), defaultdict(free_port)
        self._visitors, self._servers, self._running = count(1), {}, ExitStack()

    def __enter__(self):
        self.address = (
            f"http://{self._name}:{self._running.enter_context(answering(self._launch))}/"
        )
        return self

    def __exit__(self, *_):
        for server in [*self._servers.values(), self._running]:
            server.close()

    def _launch(self, request):
        asked = urlsplit(request.path)
        if asked.path != f"/{REQUEST}":
            return request.send_error(404)
        hub = next(self._hubs) if self._hubs else self._name
        port = self._ports[hub] if self._hubs else free_port()
        self._servers.pop(port, ExitStack()).close()
        disk = self._disks / f"a-school-fantan-{next(self._visitors):08}"
        starting = launch(self._image, disk, port, self._program, self.address, hub)
        server = self._servers.setdefault(port, ExitStack()).enter_context(starting)
        page = parse_qs(asked.query).get("urlpath", [""])[0]
        joint = "&" if "?" in page else "?"
        request.send_response(302)
        request.send_header("Location", f"{server}{page}{joint}token={TOKEN}")
        return request.end_headers()

    def remove_servers(self):
        """As when they are idle. The hub then answers for each, as JupyterHub does."""
        for port, server in self._servers.items():
            server.close()
            server.enter_context(answering(lambda request: request.send_error(424), port))


def answering(answer, port=0):
    """Gives its port."""

    class Handler(QuietHandler):
        def do_GET(self):
            answer(self)

        do_POST = do_GET

    return serving(Handler, port)
