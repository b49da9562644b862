"""A slow line to a server on loopback.

Chromium's own network throttle leaves out the order in which a shared line delivers things, and
cannot be cut under an open websocket.
"""

import asyncio
import time
from contextlib import suppress
from threading import Thread

PACKET = 8192  # bytes


class Direction:
    """One way along the line, shared by all connections. `carried` counts its bytes."""

    def __init__(self, megabits):
        self.bytes_a_second = megabits * 1e6 / 8
        self.carried = 0
        self._free_at = 0

    async def carry(self, packet):
        self._free_at = max(self._free_at, time.monotonic()) + len(packet) / self.bytes_a_second
        await asyncio.sleep(self._free_at - time.monotonic())
        self.carried += len(packet)


class Relay:
    """`with Relay(port) as relay:` offers that port at `relay.port`. `round_trip` is in seconds."""

    def __init__(self, target, megabits=5, round_trip=0.04):
        self.down, self.up = Direction(megabits), Direction(megabits)
        self._target, self._delay = target, round_trip / 2
        self._connections, self._is_cut = set(), False
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._server.close)
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def address(self, direct):
        """The same address, by way of the relay."""
        return direct.replace(f":{self._target}/", f":{self.port}/", 1)

    def cut(self):
        """Drops every connection, and takes no new one until `mend`."""
        self._is_cut = True
        self._run(self._drop_all())

    def mend(self):
        self._is_cut = False

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _drop_all(self):
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    async def _connect(self, from_page, to_page):
        if self._is_cut:
            return to_page.close()
        self._connections.add(asyncio.current_task())
        ends = [to_page]
        with suppress(asyncio.CancelledError, OSError, ExceptionGroup):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
            ends.append(to_server)
            async with asyncio.TaskGroup() as both_ways:
                both_ways.create_task(self._pass_on(from_page, to_server, self.up))
                both_ways.create_task(self._pass_on(from_server, to_page, self.down))
        for end in ends:
            end.close()
        return self._connections.remove(asyncio.current_task())

    async def _pass_on(self, source, sink, direction):
        in_flight = asyncio.Queue()

        async def deliver():
            while True:
                due, packet = await in_flight.get()
                await asyncio.sleep(due - time.monotonic())
                if not packet:
                    return sink.close()
                sink.write(packet)

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(deliver())
            while packet := await source.read(PACKET):
                await direction.carry(packet)
                in_flight.put_nowait((time.monotonic() + self._delay, packet))
            in_flight.put_nowait((0, b""))
