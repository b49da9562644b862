"""The most that fantan reads of any file, or of any text pasted in place of one."""

from fantan.engine.errors import FanTanError

MAX_FILE = 5_000_000


def check_size(data: bytes | str) -> None:
    if len(data) > MAX_FILE:
        raise FanTanError(f"That file is too big. The limit is {MAX_FILE // 1_000_000} MB.")
