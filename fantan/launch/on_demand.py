"""Runs in a static site's kernel: a big package is fetched only when something imports it.

Until then a module of its name stands in for it, and calls `fetch_and_import`.
"""

import asyncio
import sys
import sysconfig
from contextlib import suppress
from importlib import import_module, invalidate_caches
from io import BytesIO
from zipfile import BadZipFile, ZipFile

import pyodide_js
from js import XMLHttpRequest, postMessage
from pyodide.ffi import JsException
from pyodide.http import pyfetch

from fantan.engine.errors import FanTanError
from fantan.locale.message import say

_ahead: dict[str, asyncio.Task[bytes | None]] = {}


class NotFetched(FanTanError, ImportError):
    """A widget shows a FanTanError as a sentence, and any other with its traceback."""


def fetch_and_import(name: str) -> None:
    try:
        with ZipFile(BytesIO(_content(name))) as archive:
            archive.extractall(sysconfig.get_path("purelib"))
    except (JsException, BadZipFile) as error:
        postMessage("fantan:download-failed")  # the page then offers another try
        raise NotFetched(say("The cards did not arrive.")) from error
    del sys.modules[name]  # the package's folder now outranks its stand-in
    invalidate_caches()
    import_module(name)


def fetch_ahead(name: str) -> None:
    """Start the download in the background, so that the import need not wait for it."""

    async def download() -> bytes | None:
        with suppress(OSError):  # the import will try again, and can say what is wrong
            response = await pyfetch(_address(name), priority="low")
            response.raise_for_status()
            return bytes(await response.bytes())
        return None

    if name not in sys.modules and name not in _ahead:
        _ahead[name] = asyncio.ensure_future(download())


def _content(name: str) -> bytes:
    ahead = _ahead.pop(name, None)
    if ahead and ahead.done() and (content := ahead.result()):
        return content
    request = XMLHttpRequest.new()
    request.open("GET", _address(name), False)  # an import cannot await, and a worker may block
    request.responseType = "arraybuffer"
    request.send()
    return bytes(request.response.to_bytes())


def _address(name: str) -> str:
    return f"{pyodide_js.lockfileBaseUrl}{getattr(pyodide_js.lockfile.packages, name).file_name}"
