"""How far a player is from joining two terminals, if the rival always blocks the best step.

This is the two-distance of Jack van Rijswijck's Hex program Queenbee. It only orders moves, and
picks one when the search has not finished.
"""

from collections.abc import Set

from ..core import Edge, Vertex
from ..core.traversal import Adjacency


def remoteness(around: Adjacency, ends: Edge, held: Set[Vertex], lost: Set[Vertex]) -> float:
    """The least sum of a free vertex's distances to the ends, less a little for each tie."""
    rims = _rims(around, {*held, *ends}, lost)
    for approaches in 2, 1:
        one, other = (_distances(around, rims, lost, end, approaches) for end in ends)
        if sums := [one[v] + other[v] for v in one if v in other]:
            easily_blocked = (approaches == 1) * 2 * len(around)
            return easily_blocked + min(sums) - sums.count(min(sums)) / len(around)
    return 4 * len(around)


def _rims(around: Adjacency, held: Set[Vertex], lost: Set[Vertex]) -> dict[Vertex, list[Vertex]]:
    """The free vertices beside each connected group of held ones. A group shares one list."""
    rims: dict[Vertex, list[Vertex]] = {}
    for root in held:
        if root not in rims:
            rim = rims[root] = []
            group = [root]
            for v in (v for u in group for v in around[u] if v not in lost and v not in rims):
                if v in held:
                    rims[v] = rim
                    group.append(v)
                else:
                    rim.append(v)
    return rims


def _distances(
    around: Adjacency,
    rims: dict[Vertex, list[Vertex]],
    lost: Set[Vertex],
    end: Vertex,
    approaches: int,
) -> dict[Vertex, int]:
    """Breadth first, where a vertex is reached only once one or two others have approached it."""
    found = dict.fromkeys(rims[end], 1)
    first_approach: dict[Vertex, Vertex] = {}
    crossers: dict[int, set[Vertex]] = {}
    queue = list(found)
    for u in queue:
        for beside in around[u]:
            onward = [beside]
            if beside in rims:
                # After two vertices have crossed a group, its whole rim is reached.
                (crossed := crossers.setdefault(id(rims[beside]), set())).add(u)
                onward = rims[beside] if len(crossed) <= 2 else []
            for v in onward:
                if v in found or v in lost:
                    continue
                if approaches == 1 or first_approach.setdefault(v, u) != u:
                    found[v] = found[u] + 1
                    queue.append(v)
    return found
