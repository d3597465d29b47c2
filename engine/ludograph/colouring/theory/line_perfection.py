"""Line perfection without a game: the tests of Trotter (1977) and Maffray (1992)."""

from collections.abc import Callable
from itertools import combinations, pairwise

import networkx as nx

from ...core import Vertex
from ...core.arguments import simple_graph
from ...core.traversal import Adjacency, distances
from .shapes import Shape, components
from .structure import Classification, Obstruction


def _odd_cycle(block: Adjacency) -> list[Vertex] | None:
    """Search breadth first: an edge within one level closes an odd cycle."""
    level = distances(block, next(iter(block)))
    parent = {v: u for u in reversed(level) for v in block[u] if level[v] > level[u]}
    for left, right in (([u], [v]) for u in level for v in block[u] if level[v] == level[u]):
        while left[-1] != right[-1]:
            left.append(parent[left[-1]])
            right.append(parent[right[-1]])
        return left + right[-2::-1]
    return None


def _long_odd_cycle(block: Adjacency) -> list[Vertex] | None:
    """An odd cycle of length at least 5. A triangle is lengthened by one ear, or by two."""
    triangle = _odd_cycle(block)
    if triangle is None or len(triangle) > 3:
        return triangle
    corners = set(triangle)
    feet = {x: [v for v in near if v in corners] for x, near in block.items() if x not in corners}
    outside = nx.Graph((x, y) for x in feet for y in block[x] if y in feet)
    if outside:
        # As the block has no cut vertex, two disjoint edges tie this piece to the triangle.
        piece = nx.node_connected_component(outside, next(iter(outside)))
        tied = {a: [x for x in block[a] if x in piece][:2] for a in triangle}
        for a, b in combinations(triangle, 2):
            for x, y in ((x, y) for x in tied[a] for y in tied[b] if x != y):
                ear = [a, *nx.shortest_path(outside, x, y), b]
                return ear if len(ear) % 2 else [*ear, *(corners - {a, b})]
    for a, b, c in (triangle[i:] + triangle[:i] for i in range(3)):
        over = [[x for x, own in feet.items() if b in own and end in own][:2] for end in (a, c)]
        for x, y in ((x, y) for x in over[0] for y in over[1] if x != y):
            return [a, x, b, y, c]
    return None


def _block_kind(block: Adjacency) -> str | None:
    degrees = sorted(map(len, block.values()))
    sheets = len(block) - 2
    if _odd_cycle(block) is None:
        return "bipartite block"
    if degrees == [3] * 4:
        return "K4"
    return f"triangular book K1,1,{sheets}" if degrees == [2] * sheets + [sheets + 1] * 2 else None


def _by_blocks(graph: nx.Graph, kind_of: Callable[[Adjacency], str | None]) -> Classification:
    """Name every block, or show a long odd cycle in the first that has no name."""
    graph, parts = simple_graph(graph), []
    for edges in nx.biconnected_component_edges(graph):
        if (kind := kind_of(block := next(components(edges)).adjacency)) is None:
            cycle = _long_odd_cycle(block)
            assert cycle, "a block outside Maffray's list has a long odd cycle"
            found = Obstruction(f"C{len(cycle)}", tuple(pairwise([*cycle, cycle[0]])))
            return Classification(graph, "line perfect", (), found)
        parts.append(Shape(kind, (), {f"v{i}": v for i, v in enumerate(block, 1)}))
    return Classification(graph, "line perfect", tuple(parts))


def trotter_test(graph: nx.Graph) -> Classification:
    """Whether a graph is line perfect, by looking for an odd cycle of length 5 or more.

    *Line perfect* means that the edges of each subgraph H can be properly coloured with ω(L(H))
    colours, with no opponent. The answer is truthy for yes. Then its ``parts`` name each block;
    otherwise its ``obstruction`` is a subgraph that is to blame. ``lw.draw`` shows either.

    Parameters
    ----------
    graph
        A networkx graph.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", Theorem 2.

    Examples
    --------
    >>> lg.colouring.trotter_test(nx.cycle_graph(7)).obstruction.name
    'C7'
    """
    kind = "block with no odd cycle beyond triangles"
    return _by_blocks(graph, lambda block: None if _long_odd_cycle(block) else kind)


def maffray_test(graph: nx.Graph) -> Classification:
    """Whether a graph is line perfect: each block must be bipartite, K4 or a triangular book.

    *Line perfect* means that the edges of each subgraph H can be properly coloured with ω(L(H))
    colours, with no opponent. A *block* is a maximal connected subgraph with no cut vertex, and a
    *triangular book* is some triangles on one common edge. The answer is truthy for yes. Then its
    ``parts`` name each block; otherwise its ``obstruction`` is a subgraph that is to blame.
    ``lw.draw`` shows either.

    Parameters
    ----------
    graph
        A networkx graph.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", Theorem 3.

    Examples
    --------
    >>> lg.colouring.maffray_test(nx.complete_graph(4))
    Line perfect: K4.
    """
    return _by_blocks(graph, _block_kind)
