"""Each player's view of a position of Shannon's game on vertices, as `network.h` describes it."""

from collections.abc import Hashable, Iterable, Mapping, Set
from dataclasses import dataclass
from itertools import combinations

import networkx as nx

from ..core import Edge, Vertex

MOST_GROUPS = 16
"""As in `network.h`. The smallest of any more only join their neighbours."""


@dataclass(frozen=True)
class Paths:
    """A graph in which a player wants a path between two ends."""

    around: Mapping[Hashable, Iterable[Hashable]]
    ends: tuple[Hashable, Hashable]
    given: frozenset[Hashable] = frozenset()
    """The other nodes that are his without a move."""

    def network(
        self, owned: Set[Vertex], place: Mapping[Vertex, int]
    ) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The groups, and what is near each free cell, as bit sets. ``place`` numbers those."""
        near = [0] * (max(place.values()) + 1)
        for cell, i in place.items():
            near[i] = sum(1 << place[v] for v in {cell, *self.around.get(cell, ())} if v in place)
        unvisited, groups = {*self.ends, *self.given, *owned}, []
        for root in (*self.ends, *(node for node in self.around if node in unvisited)):
            if root in unvisited:
                beside = {place[v] for v in self._around_group(root, unvisited) if v in place}
                groups.append(sum(1 << i for i in beside))
                for i in beside:
                    near[i] |= groups[-1]
        groups[2:] = sorted(groups[2:], key=int.bit_count, reverse=True)
        return tuple(groups[:MOST_GROUPS]), tuple(near)

    def _around_group(self, root: Hashable, unvisited: set[Hashable]) -> set[Hashable]:
        unvisited.remove(root)
        found: set[Hashable] = set()
        waiting = [root]
        while waiting:
            found.update(neighbours := self.around[waiting.pop()])
            waiting += (fresh := unvisited.intersection(neighbours))
            unvisited -= fresh
        return found


class _Face:
    """A node that equals no vertex."""


def paths_of_cut(graph: nx.Graph, terminals: Edge, deleted: Set[Vertex]) -> Paths | None:
    """Cut's game as a search for a path, if the graph stays planar with the terminals joined.

    His vertices part the terminals just when a closed curve through them and through faces crosses
    that extra edge. So the faces are his, and the two beside the edge are his ends.
    """
    standing = nx.Graph([terminals, *(e for e in graph.edges if deleted.isdisjoint(e))])
    planar, embedding = nx.check_planarity(standing)
    if not planar:
        return None
    around: dict[Hashable, set[Hashable]] = {vertex: set() for vertex in standing}
    faces: list[_Face] = []
    walked: set[Edge] = set()
    for edge in (terminals, terminals[::-1], *embedding.edges):
        if edge in walked:
            continue
        corners = set(embedding.traverse_face(*edge, walked))
        links: Iterable[tuple[Hashable, Hashable]] = combinations(corners, 2)
        if len(faces) < 2 or len(corners) > 3:
            faces.append(_Face())
            links = [(faces[-1], corner) for corner in corners]
        for u, v in links:
            around.setdefault(u, set()).add(v)
            around[v].add(u)
    return Paths(around, (faces[0], faces[1]), frozenset(faces))
