"""A server extension: stops the kernels that plain pages leave behind.

Voilà starts a kernel for each request, and only a page that has finished loading stops its own.
No other kernel is touched, so JupyterLab's notebooks and a host's own cull are left as they are.
"""

import asyncio
import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from jupyter_server.serverapp import ServerApp
from tornado.ioloop import PeriodicCallback
from tornado.web import HTTPError

MOST_UNATTENDED = 2  # for one page, as two tabs may well be loading it
COME_BACK_WITHIN = 300  # seconds that a page may be cut off and still find its kernel
RUN_WITHIN = 30  # seconds; a notebook that takes longer does not hold up its next load
SWEEP_EVERY = 30  # seconds


@dataclass
class _Load:
    kernel_id: str
    request: asyncio.Task[Any]  # done once the notebook has run
    last_seen: float


@dataclass
class _Page:
    loads: list[_Load] = field(default_factory=list)  # oldest first
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: list[object] = field(default_factory=list)


class PageKernels:
    def __init__(self, kernels: Any) -> None:
        self._kernels = kernels
        self._start = kernels.start_kernel
        self._pages: defaultdict[str, _Page] = defaultdict(_Page)

    async def start_kernel(self, **options: Any) -> str:
        """Stands in for the manager's own, and makes room first if Voilà is asking."""
        env = options.get("env") or {}
        request = asyncio.current_task()
        if "VOILA_REQUEST_URL" not in env or request is None:
            return str(await self._start(**options))
        page = self._pages[env["SCRIPT_NAME"]]
        page.waiting.append(request)
        try:
            async with page.turn:
                await self._make_room(page)
                if request not in page.waiting[-MOST_UNATTENDED:]:
                    raise HTTPError(409, "This page was opened again somewhere else.")
                kernel_id = str(await self._start(**options))
                page.loads.append(_Load(kernel_id, request, time.monotonic()))
                return kernel_id
        finally:
            page.waiting.remove(request)

    async def sweep(self) -> None:
        for page in list(self._pages.values()):
            async with page.turn:
                unattended = self._unattended(page)
                for load in page.loads:
                    if load not in unattended or not load.request.done():
                        load.last_seen = time.monotonic()
                    elif time.monotonic() - load.last_seen > COME_BACK_WITHIN:
                        await self._stop(load)

    async def _make_room(self, page: _Page) -> None:
        while len(unattended := self._unattended(page)) >= MOST_UNATTENDED:
            # Voilà never finishes a request whose kernel is taken from under it.
            await asyncio.wait([unattended[0].request], timeout=RUN_WITHIN)
            if unattended[0] in self._unattended(page):
                await self._stop(unattended[0])

    def _unattended(self, page: _Page) -> list[_Load]:
        page.loads = [load for load in page.loads if self._is_running(load)]
        model = self._kernels.kernel_model
        return [load for load in page.loads if not model(load.kernel_id)["connections"]]

    async def _stop(self, load: _Load) -> None:
        if self._is_running(load):
            await self._kernels.shutdown_kernel(load.kernel_id, now=True)

    def _is_running(self, load: _Load) -> bool:
        """Not if its page, or a cull, has stopped it or is doing so."""
        kernels, kernel_id = self._kernels, load.kernel_id
        return kernel_id in kernels and not kernels.get_kernel(kernel_id).shutting_down


def _load_jupyter_server_extension(server: ServerApp) -> None:
    pages = PageKernels(server.kernel_manager)
    server.kernel_manager.start_kernel = pages.start_kernel  # type: ignore[method-assign]
    server.io_loop.add_callback(PeriodicCallback(pages.sweep, SWEEP_EVERY * 1000).start)
