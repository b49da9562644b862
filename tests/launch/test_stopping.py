"""trials/test_stopping.py tries more moments, and times them."""

import os
import signal

import pytest

from tests.browser.server import PATIENCE, Server
from tests.launch.moments import is_alive, kernels_of, load_a_page, restart_a_kernel


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl+C to a whole console")
def test_ctrl_c_ends_everything_while_a_page_loads_and_a_kernel_restarts():
    with Server("app") as server, load_a_page(server), restart_a_kernel(server):
        kernels = kernels_of(server)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        assert kernels
        assert not any(map(is_alive, kernels))
        assert "ServerApp" not in server.log.read_text()
