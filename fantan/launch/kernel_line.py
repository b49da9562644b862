"""The line from a kernel to its page, which the page may leave at any moment."""

import asyncio
from contextlib import suppress

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.websocket import WebSocketClosedError


class KernelLine(ZMQChannelsWebsocketConnection):
    """Jupyter's own takes a message to a page that has just gone for a crash.

    A write can find that out at once, or only when it is flushed. Either way the line is already
    closing, and Jupyter tidies up after it as usual.
    """

    def write_message(self, message: bytes | str, binary: bool = False) -> None:
        with suppress(WebSocketClosedError):
            self.websocket_handler.write_message(message, binary).add_done_callback(_flushed)


def _flushed(write: asyncio.Future[None]) -> None:
    with suppress(WebSocketClosedError, asyncio.CancelledError):
        write.result()
