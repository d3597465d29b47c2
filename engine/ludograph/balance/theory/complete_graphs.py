"""An edge-friendly labelling of an odd complete graph for each index, as in lesson 16."""

from collections.abc import Iterator

import networkx as nx

from ...core.common_graphs import drawn, ring
from .indices import Labelling


def odd_complete_labellings(n: int) -> Iterator[Labelling]:
    """For odd n >= 7, with the indices n - 4 down to 0. The vertices are x, y and 0 to n - 3."""
    m, names = n - 2, [*range(n - 2), "y", "x"]
    graph = drawn(nx.complete_graph(names), f"K{n}", ring(names))
    blue = {(v, (v + d) % m) for v in range(m) for d in range(1, (n + 1) // 4 + 1)}
    if n % 4 == 1:
        # The longest chords form one cycle. Every other one reaches each vertex, and 0 twice.
        tour = [k * (m // 2) % m for k in range(m + 1)]
        blue |= set(zip(tour[::2], tour[1::2], strict=True))
    yield (labelling := Labelling(graph, frozenset(blue)))
    for v in range(1, n - 3):
        labelling = labelling.flip((v, v + 1)).flip((v + 1, "xy"[v % 2 == 0]))
        yield labelling
