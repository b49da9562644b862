"""Tells a pupil's code from a library's, and finds the line that it is stuck at."""

import ast
import linecache
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from types import CodeType, FrameType

_LIBRARIES = (
    f"{Path(os.__file__).parent}{os.sep}",
    f"{Path(__file__).parents[3]}{os.sep}",  # fantan, wherever it is installed
    "<frozen ",
)


def is_own(code: CodeType) -> bool:
    file = code.co_filename
    is_library = file.startswith(_LIBRARIES) or "site-packages" in file or "dist-packages" in file
    return not is_library and not code.co_qualname.startswith("__create_fn__")  # by dataclasses


def own_frames(frame: FrameType | None, caller: FrameType | None) -> Iterator[FrameType]:
    """From `frame` outwards, as far as `caller`."""
    while frame and frame is not caller:
        if is_own(frame.f_code):
            yield frame
        frame = frame.f_back


def stuck_line(frames: Sequence[FrameType]) -> str:
    """The head of the nearest `while`, or else of the nearest `for`, or else the line itself.

    Where in a loop the time runs out is chance, and it is the head that needs mending.
    """
    if frames[1:] and frames[0].f_code is frames[1].f_code:
        frames = frames[1:]  # it calls itself, so show that call
    places = [(frame.f_code, _line_number(frame)) for frame in frames]
    heads = [
        (code, head)
        for kind in (ast.While, ast.For)
        for code, number in places
        for head in _heads_round(code, number, kind)
    ]
    lines = (linecache.getline(code.co_filename, number).strip() for code, number in heads + places)
    return next(filter(None, lines), "")


def _line_number(frame: FrameType) -> int:
    """`f_lineno` is None at some of the jumps that close a loop."""
    passed = (line for start, _, line in frame.f_code.co_lines() if line and start <= frame.f_lasti)
    return [frame.f_code.co_firstlineno, *passed][-1]


def _heads_round(code: CodeType, number: int, kind: type[ast.While | ast.For]) -> list[int]:
    """The first lines of the function's loops that this line is in, innermost first."""
    with suppress(SyntaxError):  # the file may have been edited since it ran
        tree = ast.parse("".join(linecache.getlines(code.co_filename)))
        loops = (node for node in ast.walk(tree) if isinstance(node, kind))
        heads = (x.lineno for x in loops if x.lineno <= number <= (x.end_lineno or 0))
        return sorted((head for head in heads if head >= code.co_firstlineno), reverse=True)
    return []
