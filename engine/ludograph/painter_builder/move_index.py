"""The moves of Painter and Builder by number: Builder has one for nearly every pair of vertices."""

import random
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice

from networkx.utils import UnionFind

from ..core import SKIP, Cell, Mark, Move, Position, Vertex
from ..core.move_index import ColourIndex

MOST_VERTICES_COUNTED = 500
"""Counting Builder's moves reads every vertex. With more, a random edge is found by trial."""


class PainterBuilderIndex(ColourIndex):
    def __init__(self, start: Position, palette: Sequence[int] = ()) -> None:
        self._built: dict[Vertex, set[Vertex]] = defaultdict(set)
        self._later_neighbours: Counter[Vertex] = Counter()
        self._sides = UnionFind() if start.game.options["bipartite"] else None
        self._totals: list[int] = []
        super().__init__(start, palette)
        for edge in self.game.edges:
            self.note(edge, "Builder")

    def neighbours(self, vertex: Vertex) -> Iterable[Vertex]:
        return self._built[vertex]

    def note(self, cell: Cell, mark: Mark) -> None:
        self._totals = []
        if not self.game.is_pair(cell):
            return super().note(cell, mark)
        self._later_neighbours[self.game.edge(*cell)[0]] += 1
        for u, v in (cell, cell[::-1]):
            self._built[u].add(v)
            if colour := self.now.marks.get(v):
                self.barred[u].add(colour)
            if self._sides is not None:
                self._sides.union((u, "own side"), (v, "other side"))

    def affected(self, cell: Cell) -> Iterable[Cell]:
        return cell if self.game.is_pair(cell) else super().affected(cell)

    def fits(self, move: Move) -> bool:
        if self._painting:
            return move.edge is None and super().fits(move)
        return move.edge is not None and move.colour is None and self._can_join(*move.edge)

    def may_skip(self) -> bool:
        return not (self._painting or self._running_totals()[-1])

    def slow_to_count(self) -> bool:
        return not self._painting and len(self.game.vertices) > MOST_VERTICES_COUNTED

    def guess(self, dice: random.Random) -> Move | None:
        if self._painting:
            return super().guess(dice)
        return Move(edge=self.game.edge(*dice.sample(self.game.vertices, 2)))

    def __len__(self) -> int:
        return super().__len__() if self._painting else self._running_totals()[-1] or 1

    def __getitem__(self, number: int) -> Move:
        if self._painting:
            return super().__getitem__(number)
        if self.may_skip():
            return SKIP
        place = bisect_right(self._totals, number) - 1
        partner = next(islice(self._partners(place), number - self._totals[place], None))
        return Move(edge=(self.game.vertices[place], partner))

    def __iter__(self) -> Iterator[Move]:
        if self._painting:
            return super().__iter__()
        totals = self._running_totals()
        joins = (
            Move(edge=(u, v))
            for place, u in enumerate(self.game.vertices)
            if totals[place] < totals[place + 1]
            for v in self._partners(place)
        )
        return chain(joins, [SKIP] * self.may_skip())

    @property
    def _painting(self) -> bool:
        return self.now.turn == "Painter"

    def _side(self, vertex: Vertex) -> Hashable:
        return vertex if self._sides is None else self._sides[vertex, "own side"]

    def _can_join(self, u: Vertex, v: Vertex) -> bool:
        colour = self.now.marks.get(u)
        clash = colour is not None and colour == self.now.marks.get(v)
        return not clash and v not in self._built[u] and self._side(u) != self._side(v)

    def _partners(self, place: int) -> Iterator[Vertex]:
        """The later vertices that Builder may join to one."""
        vertices = self.game.vertices
        return (v for v in vertices[place + 1 :] if self._can_join(vertices[place], v))

    def _running_totals(self) -> list[int]:
        """For each place, the number of legal edges that start at an earlier vertex."""
        if not self._totals:
            marks, counts = self.now.marks, []
            colours, sides, both = (defaultdict[Hashable, int](int) for _ in range(3))
            for later, u in enumerate(reversed(self.game.vertices)):
                colour, side = marks.get(u, -later), self._side(u)  # a blank is like no other
                alike = colours[colour] + sides[side] - both[colour, side]
                counts.append(later - alike - self._later_neighbours[u])
                colours[colour] += 1
                sides[side] += 1
                both[colour, side] += 1
            self._totals = list(accumulate(reversed(counts), initial=0))
        return self._totals
