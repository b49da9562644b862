"""A server extension: Ctrl+C and SIGTERM end the server and its kernels, whatever they are doing.

Jupyter's own way out raises if a kernel is restarting. It also leaves requests unfinished, and
Python then waits for ever for the threads that they were reading files with.
"""

import asyncio
import logging
import signal
from functools import partial
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.serverapp import ServerApp

KERNEL_PATIENCE = 2.0  # seconds for a kernel to end by itself, before it is killed


def _load_jupyter_server_extension(server: ServerApp) -> None:
    # Jupyter takes this signal only in a terminal, and a hub stops its servers with it.
    signal.signal(signal.SIGINT, lambda *_: server.stop(from_signal=True))
    server.cleanup_kernels = partial(_end_all_work, server)  # type: ignore[method-assign]


async def _end_all_work(server: ServerApp) -> None:
    await server.http_server.close_all_connections()  # or a page could ask for another kernel
    await _cancel_other_tasks()
    kernels = server.kernel_manager
    await asyncio.gather(*(_end_kernel(kernels, each) for each in kernels.list_kernel_ids()))


async def _cancel_other_tasks() -> None:
    others = asyncio.all_tasks() - {asyncio.current_task()}
    if not others:
        return
    logging.disable(logging.ERROR)  # Tornado reports each request that we cut off as a failure
    for task in others:
        task.cancel()
    await asyncio.wait(others, timeout=1)
    logging.disable(logging.NOTSET)


async def _end_kernel(kernels: Any, kernel_id: str) -> None:
    """Through its own manager, as the server's refuses one that is half way through a change."""
    kernels.stop_watching_activity(kernel_id)
    kernel = kernels.remove_kernel(kernel_id)
    kernel.shutdown_wait_time = KERNEL_PATIENCE
    # One that is still starting has nothing to finish, and would print its interruption.
    at_once = kernel.execution_state in ("starting", "restarting")
    if at_once and kernel.has_kernel:
        await kernel.provisioner.kill()
    await ensure_async(kernel.shutdown_kernel())
