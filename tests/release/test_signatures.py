"""A program written against the first release can still call all that it called.

signatures.txt lists that release's public names. Add a later release's. Change a line only if
every call that it allowed still does the same, or CHANGELOG.md has the step to take.
"""

import inspect
from pathlib import Path
from pkgutil import resolve_name

import pytest

from fantan import Rules

PROMISED = Path(__file__).with_name("signatures.txt").read_text(encoding="utf-8").splitlines()


def parameters(function):
    return inspect.signature(function).parameters


@pytest.mark.parametrize("line", PROMISED, ids=lambda line: line.partition("(")[0])
def test_a_released_name_takes_what_it_took(line):
    name, bracket, arguments = line.partition("(")
    today = resolve_name(name)
    if not bracket:
        return
    then = parameters(eval(f"lambda {arguments[:-1]}: None", {"Rules": Rules}))
    now = parameters(today)
    for place, (argument, promised) in enumerate(then.items()):
        assert now[argument].kind == promised.kind
        assert promised.default in (promised.empty, now[argument].default)
        assert promised.kind is promised.KEYWORD_ONLY or list(now)[place] == argument
    assert [new for new in now if new not in then and now[new].default is now[new].empty] == []
