"""The text that "Save this hand" gives: a hand record, and under it the deal code.

The code holds the seed of the bots' whims, so they answer in the opened hand as they did before.
"""

import re
from contextlib import suppress
from dataclasses import replace

from fantan.engine.errors import FanTanError
from fantan.engine.record import PERSON
from fantan.progress.files import decode, read_record
from fantan.table.setup import STRANGER, read_deal_code
from fantan.table.sitting import Sitting

_CODE = re.compile(r"Deal code:[\s>]{0,20}([\w-]{1,200})")


def write_saved_hand(sitting: Sitting) -> str:
    """A match's code stands for all its hands, so no one of them carries it."""
    code = None if sitting.match else sitting.code
    return f"{sitting.record}Deal code: {code}\n" if code else sitting.record


def read_saved_hand(data: str | bytes) -> Sitting:
    """A code that is damaged, or is another deal's, is left out: the record is whole without it."""
    text = decode(data)[0] if isinstance(data, bytes) else data
    record = read_record(text)
    # A saved hand shows every card, so it can be played again by whoever was in it.
    players = tuple(PERSON if player == STRANGER else player for player in record.players)
    sitting = Sitting.from_record(replace(record, players=players))
    if found := _CODE.search(text):
        with suppress(FanTanError):
            _players, seed = read_deal_code(found[1])
            setup = replace(sitting.setup, seed=seed)
            first = sitting.games[0]
            if replace(Sitting.start(setup).game, carried=first.carried) == first:
                return replace(sitting, setup=setup)
    return sitting
