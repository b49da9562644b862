"""Lets values show as pictures in a notebook without knowing how they are drawn."""

from collections.abc import Callable

# fantan/__init__.py names it, so the engine never imports a renderer.
painter: Callable[[object], str | None] | None = None


class Pictured:
    __slots__ = ()

    def _repr_html_(self) -> str | None:
        return painter(self) if painter else None
