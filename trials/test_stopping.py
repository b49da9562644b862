"""How soon a server is gone, and what impatient reloads cost. Run with -s for the figures.

Servers are stopped at awkward moments: while they start, and while they are busy.

Not tried: Windows and macOS.
"""

import os
import signal
import subprocess
import sys
import time
from contextlib import nullcontext, suppress
from threading import Event, Thread

import psutil
import pytest
import websocket
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1

from tests.browser.server import Server, stop_process, wait_for
from tests.launch.moments import is_alive, kernels_of, load_a_page, restart_a_kernel
from trials.steps import free_port

MOST_SECONDS = 5
MOST_MEGABYTES = 350
# Runs `fantan`, with a pause before the step of Jupyter's start-up that is named first.
PAUSE = """
import sys, time
from jupyter_server.serverapp import ServerApp
from fantan.cli import main
name, *arguments = sys.argv[1:]
step = getattr(ServerApp, name)
setattr(ServerApp, name, lambda app: (print("paused", flush=True), time.sleep(0.5), step(app)))
main([*arguments, "--no-browser"])
"""
# Takes the options of `fantan`, and gives them to a stock JupyterLab through `fantan host`.
HOST = """
import sys
from fantan.cli import main
_, _, folder, _, port, _ = sys.argv
lab = [sys.executable, "-m", "jupyterlab", "--ip=127.0.0.1", "--no-browser", "--allow-root"]
lab += ["--LanguageServerManager.autodetect=False"]  # so that every child is a kernel
main(["host", "--dir", folder, "--", *lab, f"--port={port}"])
"""


def start(way):
    if way == "app":
        return Server("app")
    server = Server(command=[sys.executable, "-c", HOST], port=free_port())
    wait_for(lambda: psutil.Process(server.process.pid).net_connections(), "it to listen")
    return server


def seconds_to_stop(process, how):
    family = psutil.Process(process.pid).children(recursive=True)
    began = time.monotonic()
    process.send_signal(how)
    process.wait(30)
    wait_for(lambda: not any(map(is_alive, family)), "the kernels to end")
    seconds = time.monotonic() - began
    print(f"gone in {seconds:.1f} s")
    return seconds


def run_without_end(server):
    """A notebook that takes no notice of being asked to stop."""
    startup = server.root / "ipython" / "profile_default" / "startup"
    startup.mkdir(parents=True)
    deaf = "import signal\nfor s in (2, 15): signal.signal(s, signal.SIG_IGN)\n"
    (startup / "deaf.py").write_text(deaf + "open('deaf', 'w').close()\nwhile True: pass")
    server.api("kernels", "POST")
    wait_for((server.root / "deaf").exists, "the kernel to hang")
    return nullcontext()


@pytest.mark.parametrize(
    ("way", "how", "moment", "delay"),
    [
        ("app", signal.SIGINT, load_a_page, 0),
        ("app", signal.SIGTERM, load_a_page, 1.5),
        ("app", signal.SIGTERM, restart_a_kernel, 0),
        ("app", signal.SIGINT, restart_a_kernel, 1),
        ("app", signal.SIGINT, run_without_end, 0),
        ("host", signal.SIGTERM, load_a_page, 0.5),
        ("host", signal.SIGINT, restart_a_kernel, 0.3),
    ],
)
def test_a_busy_server_is_soon_gone(way, how, moment, delay):
    with start(way) as server, moment(server):
        time.sleep(delay)
        assert seconds_to_stop(server.process, how) < MOST_SECONDS
        assert "ServerApp] Exception" not in server.log.read_text()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize(
    "step", ["init_configurables", "load_server_extensions", "init_httpserver", "start_ioloop"]
)
def test_a_starting_server_is_soon_gone(step, how, tmp_path):
    command = [sys.executable, "-c", PAUSE, step, "app", f"--dir={tmp_path}", "--port=0"]
    own = dict.fromkeys(["FANTAN_HOME", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR"], str(tmp_path))
    with subprocess.Popen(command, env=os.environ | own, stdout=subprocess.PIPE) as process:
        try:
            assert b"paused\n" in process.stdout
            assert seconds_to_stop(process, how) < MOST_SECONDS
        finally:
            stop_process(process)


def megabytes(server):
    total = 0
    for process in [psutil.Process(server.process.pid), *kernels_of(server)]:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


@pytest.mark.parametrize("way", ["app", "host"])
def test_ten_impatient_reloads_cost_little(way, visitor):
    with start(way) as server:
        weights, done = [], Event()

        def weigh():
            while not done.wait(0.1):
                weights.append(megabytes(server))

        Thread(target=weigh, daemon=True).start()
        page = visitor(server).page
        address = f"{server.url}/voila/render/01_sevens.ipynb?token={server.token}"
        for pause in (3, 0.2, 0.2, 1, 0.5, 2, 0.2, 5, 0.2, 1, 0):
            page.goto(address, wait_until="commit")
            page.wait_for_timeout(pause * 1000)
        page.locator(".ft-held").first.wait_for()
        done.set()
        print(f"at most {max(weights):.0f} MB, then {weights[-1]:.0f} MB")
        assert max(weights) < MOST_MEGABYTES
        assert_no_traceback(server)


def assert_no_traceback(server):
    log = server.log.read_text()
    if "Traceback" in log:
        pytest.fail(f"The server's log has a traceback:\n{log}", pytrace=False)


def test_a_page_may_go_while_its_kernel_is_talking():
    """The line is cut with no goodbye, as when a tab is reloaded on a busy machine."""
    chatter = "for n in range(300): display(n)"
    with Server("app") as server:
        kernel = server.api("kernels", "POST")["id"]
        for visit in range(10):
            line = websocket.create_connection(
                f"ws://127.0.0.1:{server.port}/api/kernels/{kernel}/channels"
                f"?session_id={visit}&token={server.token}",
                subprotocols=["v1.kernel.websocket.jupyter.org"],
                http_no_proxy=["127.0.0.1"],
            )
            session = Session()
            request = session.msg("execute_request", {"code": chatter, "silent": False})
            line.send_binary(serialize_msg_to_ws_v1(request, "shell", session.pack))
            while b"display_data" not in line.recv():
                pass
            line.shutdown()
        assert_no_traceback(server)
