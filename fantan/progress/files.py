"""Turns a file that somebody saved into text, whichever program saved it."""

from contextlib import suppress

from fantan.engine import record
from fantan.engine.errors import FanTanError, quote
from fantan.engine.file_limit import MAX_FILE, check_size
from fantan.locale.message import say

WESTERN = "cp1252"
_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)


class NotText(FanTanError):
    """A picture, a program or the like."""


def decode(data: bytes, code_page: str = WESTERN) -> tuple[str, str]:
    """The text, and the encoding that it was read in: Unicode, or else the code page."""
    from chardet import detect  # slow to import

    check_size(data)
    allowed = [*_UNICODE, code_page]
    guess = detect(data, max_bytes=MAX_FILE, include_encodings=allowed, compat_names=False)
    if encoding := guess["encoding"]:
        with suppress(UnicodeDecodeError):
            return data.decode(encoding), encoding
    raise NotText(say("That file does not hold text."))


def read_record(data: str | bytes) -> record.Record:
    """The hand in a record. Text before its title and after its end is ignored."""
    if not isinstance(data, str | bytes):
        raise FanTanError(f"Give a record's text or bytes, not {quote(repr(data))}.")
    return record.read_record(decode(data)[0] if isinstance(data, bytes) else data)
