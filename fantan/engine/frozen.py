"""Frozen values that are quick to make, since every turn makes a few."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

_Value = TypeVar("_Value")
_new, _set = object.__new__, object.__setattr__


def assemble(kind: type[_Value], attributes: dict[str, Any]) -> _Value:
    """What `kind(**fields)` gives, in a fifth of the time: a frozen class sets fields one by one.

    Every field must be given. A `derived` attribute may be too, if it is known already.
    """
    value = _new(kind)
    _set(value, "__dict__", attributes)
    return value


class derived(Generic[_Value]):
    """A property that is worked out once: `cached_property` without its lock in Python 3.11."""

    def __init__(self, work_out: Callable[[Any], _Value]) -> None:
        self.work_out, self.name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

    def __get__(self, owner: object, kind: type | None = None) -> _Value:
        if owner is None:
            return self  # type: ignore[return-value]
        value = owner.__dict__[self.name] = self.work_out(owner)
        return value
