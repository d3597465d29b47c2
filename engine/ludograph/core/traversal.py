"""Breadth-first search on plain lists of edges, for code that runs too often to build a graph."""

from collections.abc import Iterable, Iterator

from .move import Edge, Vertex

Adjacency = dict[Vertex, list[Vertex]]


def adjacency(edges: Iterable[Edge], vertices: Iterable[Vertex] = ()) -> Adjacency:
    """The neighbours of each of these vertices, and of each end of an edge."""
    around: Adjacency = {v: [] for v in vertices}
    for u, v in edges:
        around.setdefault(u, []).append(v)
        around.setdefault(v, []).append(u)
    return around


def distances(around: Adjacency, root: Vertex) -> dict[Vertex, int]:
    """The vertices that a path joins to ``root``, nearest first, each with its distance."""
    found, queue = {root: 0}, [root]
    for u in queue:
        for v in around.get(u, ()):
            if v not in found:
                found[v] = found[u] + 1
                queue.append(v)
    return found


def component_distances(around: Adjacency) -> Iterator[dict[Vertex, int]]:
    """For each component, the ``distances`` from its first vertex."""
    seen: set[Vertex] = set()
    for root in around:
        if root not in seen:
            seen.update(found := distances(around, root))
            yield found
