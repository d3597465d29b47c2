"""The six games [X,Y]: X starts, and only Y may skip."""

from typing import NamedTuple

from ...core.arguments import one_of


class Variant(NamedTuple):
    first: str
    skipper: str | None

    def __str__(self) -> str:
        return f"[{self.first[0]},{(self.skipper or '−')[0]}]"


def variant(first: str, skipper: str | None) -> Variant:
    players = ("Alice", "Bob")
    return Variant(one_of("first", first, players), one_of("skipper", skipper, (*players, None)))


VARIANTS = AA, A_, AB, BA, B_, BB = tuple(
    Variant(first, skipper) for first in ("Alice", "Bob") for skipper in ("Alice", None, "Bob")
)
