"""A stand-in for BinderHub, on loopback. It starts a server for each visitor, as the real one does.

The command line and the variables follow BinderHub's binderspawner_mixin.py and builder.py, and the
way on to the new server its static/js/spec.js.
"""

from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from threading import Thread
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from trials.steps import free_port, listening

REPOSITORY = "a-school/fantan"  # never fetched
REQUEST = f"v2/gh/{REPOSITORY}/HEAD"  # what the form asks for when only the address is filled in
COMMIT = "c0ffee" * 6 + "0123"
TOKEN = "secret"


class Image(NamedTuple):
    home: Path
    env: dict[str, str]


@contextmanager
def launch(image, disk, port, program=("jupyter-lab",), launcher="https://mybinder.org/"):
    """Each launch is a new user, with a new disk. Gives the server's address."""
    base = f"/user/{disk.name}/"
    options = [*program[1:], f"--NotebookApp.base_url={base}", f"--NotebookApp.token={TOKEN}"]
    options += ["--NotebookApp.trust_xheaders=True"]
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
        yield f"http://127.0.0.1:{port}{base}"


@contextmanager
def binderhub(image, disks, program):
    """Gives its address."""
    visitors = count(1)

    class Launcher(BaseHTTPRequestHandler):
        def do_GET(self):
            asked = urlsplit(self.path)
            if asked.path != f"/{REQUEST}":
                return self.send_error(404)
            disk = disks / f"a-school-fantan-{next(visitors)}"
            server = servers.enter_context(launch(image, disk, free_port(), program, address))
            page = parse_qs(asked.query).get("urlpath", [""])[0]
            joint = "&" if "?" in page else "?"
            self.send_response(302)
            self.send_header("Location", f"{server}{page}{joint}token={TOKEN}")
            return self.end_headers()

    with ExitStack() as servers, ThreadingHTTPServer(("127.0.0.1", 0), Launcher) as hub:
        address = f"http://127.0.0.1:{hub.server_port}/"
        Thread(target=hub.serve_forever, daemon=True).start()
        servers.callback(hub.shutdown)
        yield address
