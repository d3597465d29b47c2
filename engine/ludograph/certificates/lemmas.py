"""The lemmas proven so far, and the search for one that covers a position."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..core import Position
from ..core.bit_sets import members

_BLOCK = 4096
"""Entries in one block of the index, so that adding one never copies a long number."""


def clock(position: Position) -> tuple[str, int, int]:
    return position.turn, position.left, position.skips


class Use(NamedTuple):
    """A lemma under a symmetry, with the cells that it then speaks of, as bit sets."""

    lemma: "Lemma | None"
    """None where the game is plainly won."""
    symmetry: int
    free: int
    marked: int
    """The prover's cells, or the coloured ones."""


@dataclass(eq=False)
class Lemma:
    """The prover wins from a position, whatever is on the cells that the lemma leaves out."""

    clock: tuple[str, int, int]
    free: int
    groups: tuple[int, ...]
    """The prover's cells, or those of each colour."""
    uses: Sequence[Use] = ()
    plan: dict[str, Any] = field(default_factory=dict)
    """The prover's ``move`` or ``pairs``, as the file has them."""

    @property
    def as_it_stands(self) -> Use:
        return Use(self, 0, self.free, sum(self.groups))


class SubsetIndex:
    """Finds the keys that are subsets of a bit set, testing thousands of them in one operation."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._blocks: list[tuple[list[int], list[int]]] = []
        """Each has its keys and, for each bit, the keys that have it."""
        self.entries: dict[int, dict[Hashable, tuple[Lemma, int]]] = {}

    def add(self, key: int, detail: Hashable, lemma: Lemma, symmetry: int) -> None:
        if key not in self.entries:
            if not self._blocks or len(self._blocks[-1][0]) == _BLOCK:
                self._blocks.append(([], [0] * self._width))
            keys, having = self._blocks[-1]
            place = 1 << len(keys)
            for bit in members(key):
                having[bit] |= place
            keys.append(key)
        self.entries.setdefault(key, {}).setdefault(detail, (lemma, symmetry))

    def within(self, offered: int) -> Iterator[int]:
        lacking = list(members(~offered & (1 << self._width) - 1))
        for keys, having in self._blocks:
            unfit = 0
            for bit in lacking:
                unfit |= having[bit]
            for place in members(unfit ^ (1 << len(keys)) - 1):
                yield keys[place]
