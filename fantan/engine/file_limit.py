"""The most that fantan reads of any file, or of any text pasted in place of one."""

from fantan.engine.errors import FanTanError
from fantan.locale.message import say

MAX_FILE = 5_000_000


def check_size(data: bytes | str) -> None:
    if len(data) > MAX_FILE:
        most = MAX_FILE // 1_000_000
        raise FanTanError(say("That file is too big. The limit is {most} MB.", most=most))
