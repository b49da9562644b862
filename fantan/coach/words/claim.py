"""A sentence about a position, together with what must be so for it to be true."""

from collections.abc import Callable
from dataclasses import dataclass, field

from fantan.locale.message import Wording


@dataclass(frozen=True)
class Claim(Wording):
    """A `Wording` that the tests hold to its word.

        Claim(
            "{card} opens only {blocked} for the others.",
            true_if=lambda facts, card, blocked: blocked == facts.unblocks(card),
        )

    Only the tests call `true_if`. They give it each blank by name, and the `Facts` of
    tests/coach/facts.py, which see the whole deal and share no code with the coach. A blank equals
    what it describes, so "five clubs" equals any five clubs, and "31%" equals 0.312.
    """

    true_if: Callable[..., object] = field(kw_only=True, compare=False, repr=False)

    def __reduce__(self) -> tuple[type[Wording], tuple[str, str, str]]:
        """A lambda cannot be pickled, and a copy of a hint needs only the words."""
        return Wording, (self.one, self.many, self.context)
