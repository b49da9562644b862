"""`fantan site --serve`, on loopback alone, with a site in miniature."""

import gzip
import re
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from types import SimpleNamespace

import psutil
import pytest
import segno

from fantan import FanTanError
from fantan.cli import main
from fantan.launch import room, site
from fantan.launch.pyodide import BUNDLE
from tests.browser.server import FANTAN, stop_process

PYTHON = bytes(range(256)) * 4096
FILES = {
    "index.html": b"home",
    "lab/index.html": b"lab",
    "build/a.js": b"",
    "build/a.mjs": b"",
    "build/a.css": b"",
    "build/a.json": b"",
    "build/a.tar.gz": b"",
    "build/a.wasm": PYTHON,
    f"builds/first/{site.PYODIDE}/{BUNDLE}": b"",
    ".git/config": b"private",
    "../site-notes/index.html": b"private",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("room") / "site"
    for name, content in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    (folder / "notes").symlink_to(folder.parent / "site-notes")
    (folder / "build" / "index.html").symlink_to(folder.parent / "site-notes" / "index.html")
    (folder / "config").symlink_to(folder / ".git" / "config")
    return folder


@pytest.fixture(scope="module")
def served(folder):
    command = [*FANTAN, "site", folder, "--serve", "--address=127.0.0.1", "--port=0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    # Tests that run in a shell's background ignore Ctrl+C, and a child would inherit that.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, preexec_fn=heed_ctrl_c, **pipes) as process:
        try:
            printed = ""
            while "Ctrl+C" not in printed:
                printed += process.stdout.readline() or pytest.fail(printed)
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", printed)[1])
            yield SimpleNamespace(port=port, printed=printed, pid=process.pid)
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130 and "Traceback" not in process.stdout.read()
        finally:
            stop_process(process)


def ask(served, path, method="GET", headers=None):
    with closing(HTTPConnection("127.0.0.1", served.port)) as line:
        line.request(method, path, headers=headers or {})
        reply = line.getresponse()
        return reply.status, reply.read(), reply.headers


def test_it_prints_the_qr_code_of_the_one_address_that_it_listens_on(served, capsys):
    segno.make_qr(f"http://127.0.0.1:{served.port}/").terminal(border=2)
    assert capsys.readouterr().out in served.printed
    lines = psutil.Process(served.pid).net_connections()
    assert [line.laddr for line in lines if not line.raddr] == [("127.0.0.1", served.port)]


def test_each_file_has_the_type_that_browsers_insist_on(served):
    assert [ask(served, path)[1] for path in ("/?class=C", "/lab/")] == [b"home", b"lab"]
    for ending, kind in {
        "js": "/javascript",
        "mjs": "/javascript",
        "css": "text/css",
        "json": "application/json",
        "wasm": "application/wasm",
        "tar.gz": "application/octet-stream",
    }.items():
        assert ask(served, f"/build/a.{ending}")[2]["Content-Type"].endswith(kind)


@pytest.mark.parametrize(
    "path",
    [
        "/static/",
        "/../site-notes/index.html",
        "/%2e%2e%2fsite-notes/index.html",
        "/{notes}/index.html",
        "/notes",
        "/notes/index.html",
        "/build/",
        "/.git",
        "/.git/config",
        "/config",
        "/a%00",
        "/" + "a" * 5000,
    ],
    ids=lambda path: path[:40],
)
def test_nothing_but_the_site_is_offered(served, folder, path):
    status, page, _ = ask(served, path.format(notes=folder.parent / "site-notes"))
    assert status in (403, 404) and b"private" not in page


def test_a_build_may_be_kept_but_the_page_is_always_asked_for(served):
    bundle = f"/builds/first/{site.PYODIDE.as_posix()}/{BUNDLE}"
    assert "immutable" in ask(served, bundle)[2]["Cache-Control"]
    assert ask(served, "/lab/index.html")[2]["Cache-Control"] == "no-cache"


def test_nothing_can_be_changed(served):
    assert {ask(served, "/index.html", how)[0] for how in ("PUT", "POST", "DELETE")} == {405}


def test_thirty_tablets_load_at_once_while_one_has_stalled(served):
    def load(_tablet):
        return gzip.decompress(ask(served, "/build/a.wasm", headers={"Accept-Encoding": "gzip"})[1])

    with socket.create_connection(("127.0.0.1", served.port)) as stalled:
        stalled.sendall(b"GET /build/a.wa")
        with ThreadPoolExecutor(30) as tablets:
            assert set(tablets.map(load, range(30))) == {PYTHON}
    tag = ask(served, "/build/a.wasm")[2]["Etag"]
    assert ask(served, "/build/a.wasm", headers={"If-None-Match": tag})[0] == 304


def pretend_adapters(monkeypatch, **adapters):
    """These addresses are only ever read: nothing listens on one."""
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in adapters.items()
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in adapters}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(socket, "socket", None)


def test_a_built_site_goes_to_the_likeliest_network_and_is_not_built_again(
    folder, monkeypatch, capsys
):
    pretend_adapters(
        monkeypatch, lo="127.0.0.1", docker="172.17.0.1", unplugged="192.168.0.9", wifi="10.1.2.3"
    )
    calls = []
    monkeypatch.setattr(room, "serve_site", lambda *how: calls.append(how))
    monkeypatch.setattr(site, "build_site", lambda target, pyodide: calls.append(target))
    assert main(["site", str(folder), "--serve"]) == 0
    assert calls == [(folder, "10.1.2.3", None)]
    assert "on docker, start again with --address 172.17.0.1" in capsys.readouterr().out

    assert main(["site", str(folder / "new"), "--serve", "--port=9"]) == 0
    assert calls[1:] == [folder / "new", (folder / "new", "10.1.2.3", 9)]


def test_an_address_on_the_internet_is_never_chosen(monkeypatch):
    pretend_adapters(monkeypatch, lo="127.0.0.1", modem="203.0.113.5")
    with pytest.raises(FanTanError, match="on no local network"):
        room.room_address()


def test_a_folder_that_is_no_site_is_not_served(folder, capsys):
    assert main(["site", str(folder.parent), "--serve", "--address=127.0.0.1"]) == 1
    assert "has other files in it" in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.parametrize("line", ["--serve --address=wifi", "--address=127.0.0.1"])
def test_a_bad_address_is_refused(line, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["site", *line.split()])
    assert "--address" in capsys.readouterr().err.splitlines()[-1]
