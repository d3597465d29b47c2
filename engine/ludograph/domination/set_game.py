"""What all Maker–Breaker games share: one player wants every cell of some winning set."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from typing import ClassVar

from ..core import Cell, Game, Position

_MOST_CELLS_IN_BIT_SETS = 2_000
"""Bit sets are quicker than lists, but one for each winning set takes quadratic memory."""


class SetGame(Game):
    """The ``maker`` wins by claiming a whole winning set, the ``breaker`` by a cell in each.

    A subclass's constructor calls ``_play_for`` with the sets.
    """

    maker: ClassVar[str]
    breaker: ClassVar[str]
    can_tie = False

    def _play_for(self, named_sets: Mapping[Hashable, tuple[Cell, ...]]) -> None:
        self.named_sets = named_sets
        self.winning_sets = tuple(named_sets.values())
        """Each is a tuple of cells, spelt as ``position.marks`` spells them."""
        cells = self.edges if self.plays_on == "edges" else self.vertices
        self.too_large_for_bits = len(cells) > _MOST_CELLS_IN_BIT_SETS
        self._maker_score = self.sign(self.maker)

    @cached_property
    def bit_sets(self) -> dict[Hashable, int]:
        """The winning sets by name, as bit sets. Not for a game ``too_large_for_bits``."""
        named = self.named_sets.items()
        return {name: sum(1 << self.number(cell) for cell in cells) for name, cells in named}

    def needed_cells(self, position: Position) -> dict[Hashable, list[Cell]]:
        """Each set that is not yet broken, by name, with the cells that the maker still needs."""
        broken, made = position.marks.of(self.breaker), position.marks.of(self.maker)
        return {
            name: [cell for cell in cells if cell not in made]
            for name, cells in self.named_sets.items()
            if broken.isdisjoint(cells)
        }

    def maker_needs(self, position: Position) -> list[int]:
        """The same as bit sets. In a large game, only the needed cells have a bit."""
        if self.too_large_for_bits:
            place: dict[Cell, int] = {}
            needs = self.needed_cells(position).values()
            return [sum(1 << place.setdefault(c, len(place)) for c in need) for need in needs]
        bits = position.marks.bits
        broken, not_made = bits.get(self.breaker, 0), ~bits.get(self.maker, 0)
        return [cells & not_made for cells in self.bit_sets.values() if not cells & broken]

    def shortfalls(self, position: Position) -> Iterable[int]:
        """For each set that is not yet broken, how many more cells the maker needs."""
        if self.too_large_for_bits:
            return map(len, self.needed_cells(position).values())
        return map(int.bit_count, self.maker_needs(position))

    def score(self, position: Position) -> int | None:
        large = self.too_large_for_bits
        needs = list(self.shortfalls(position)) if large else self.maker_needs(position)
        if not needs:
            return -self._maker_score
        return self._maker_score if 0 in needs else None

    def estimate(self, position: Position) -> float:
        # The potential of Erdős and Selfridge, with a base that makes threats urgent.
        return self._maker_score * sum([0.3**count for count in self.shortfalls(position)])
