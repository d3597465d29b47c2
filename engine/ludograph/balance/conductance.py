"""Shannon's guide to a switching game: how well a current flows between the terminals.

It only orders moves, and picks one when the search has not finished.
"""

from collections.abc import Container, Iterable

from ..core import Edge, Vertex
from ..core.traversal import adjacency, distances

_HELD = 0.01
"""The resistance of a vertex that the player holds. A free one has 1."""
_MOST_WORK = 60_000


class Circuit:
    """A graph whose vertices are resistors, for the player who would join its two ends."""

    def __init__(self, edges: Iterable[Edge], source: Vertex, sink: Vertex) -> None:
        edges = list(edges)
        # Outwards from the source, so that few vertices are half done at a time.
        order = list(distances(adjacency(edges), source))
        self._inner = [v for v in order[1:] if v != sink]
        place = {v: i for i, v in enumerate([*self._inner, source, sink])}
        pairs = ((place[u], place[v]) for u, v in edges if u in place and v in place)
        self._wires = [(min(pair), max(pair)) for pair in pairs]
        self.quick = self._solved([1.0] * len(self._inner)) is not None
        """Whether the graph is small or narrow enough for ``conductance``."""

    def conductance(self, held: Container[Vertex], lost: Container[Vertex]) -> float:
        resistances = [None if v in lost else _HELD if v in held else 1.0 for v in self._inner]
        return self._solved(resistances) or 0.0

    def _solved(self, inner: list[float | None]) -> float | None:
        """Replace each vertex in turn by wires between its neighbours: the star-mesh transform."""
        resistances = [*inner, _HELD, _HELD]
        onward: list[dict[int, float]] = [{} for _ in resistances]
        for i, j in self._wires:
            if (one := resistances[i]) and (other := resistances[j]):
                onward[i][j] = 1 / (one + other)
        work = 0
        for star in onward[:-2]:
            if (work := work + 10 + len(star) ** 2 // 2) > _MOST_WORK:
                return None
            total, arms = sum(star.values()), sorted(star.items())
            for k, (i, flow) in enumerate(arms, 1):
                share, wires = flow / total, onward[i]
                for j, other_flow in arms[k:]:
                    wires[j] = wires.get(j, 0.0) + share * other_flow
        return sum(onward[-2].values())
