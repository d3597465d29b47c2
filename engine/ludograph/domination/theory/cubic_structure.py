"""Cubic graphs: lists of the small ones, and their triangles, diamonds and claws.

The lists in ``graphs/data`` were made with ``geng`` from McKay and Piperno's nauty::

    for n in $(seq 4 2 16); do nauty-geng -q -c -d3 -D3 $n; done > cubic.g6
    for n in $(seq 6 2 22); do nauty-geng -q -c -F -d3 -D3 $n; done > claw-free.g6
    for n in $(seq 6 2 20); do nauty-geng -q -cb -d3 -D3 $n; done > bipartite.g6
"""

from collections.abc import Iterator
from importlib.resources import files
from itertools import combinations

import networkx as nx

from ...core import Undecided, Vertex
from ...core.arguments import simple_graph, whole_number
from ...core.recursion import check_time, in_time

_MOST_STEPS = 10_000
LISTED, LISTED_CLAW_FREE, LISTED_BIPARTITE = 16, 22, 20
Unit = tuple[Vertex, ...]


def cubic_graphs(n: int) -> Iterator[nx.Graph]:
    """Every connected cubic graph on ``n`` ≤ 16 vertices, once each, named by its graph6 code.

    *Cubic* means that every vertex has three neighbours.

    Parameters
    ----------
    n
        The number of vertices. If it is odd, there are no such graphs.

    Examples
    --------
    >>> len(list(lg.domination.cubic_graphs(10)))
    19
    """
    return _listed("cubic.g6", whole_number("n", n, 1, LISTED))


def unit_graphs(n: int) -> Iterator[nx.Graph]:
    """Each connected cubic graph on ``n`` ≤ 22 vertices that splits into triangles and diamonds."""
    return _listed("claw-free.g6", whole_number("n", n, 1, LISTED_CLAW_FREE))


def bipartite_graphs(n: int) -> Iterator[nx.Graph]:
    """Every connected cubic bipartite graph on ``n`` ≤ 20 vertices, once each.

    *Cubic* means that every vertex has three neighbours.

    Parameters
    ----------
    n
        The number of vertices. If it is odd, there are no such graphs.

    Examples
    --------
    >>> len(list(lg.domination.bipartite_graphs(14)))
    13
    """
    return _listed("bipartite.g6", whole_number("n", n, 1, LISTED_BIPARTITE))


def _listed(name: str, n: int) -> Iterator[nx.Graph]:
    for code in (files("ludograph.domination.graphs") / "data" / name).read_bytes().split():
        if code[0] - 63 == n:
            graph = nx.from_graph6_bytes(code)
            graph.name = code.decode()
            yield graph


def is_cubic(graph: nx.Graph) -> bool:
    return len(graph) > 0 and all(degree == 3 for _, degree in graph.degree)


def is_subcubic(graph: nx.Graph) -> bool:
    """In a denser graph, the copies of a piece are too many to list."""
    return all(degree <= 3 for _, degree in graph.degree)


def checked_cubic(graph: nx.Graph) -> nx.Graph:
    graph = simple_graph(graph)
    if not graph:
        raise ValueError("the graph has no vertices")
    for vertex, degree in graph.degree:
        if degree != 3:
            raise ValueError(f"the graph is not cubic: vertex {vertex} has degree {degree}")
    return graph


def vertex_types(graph: nx.Graph) -> dict[Vertex, int]:
    """Each vertex's type: 1 if it lies in two triangles, 2 if in one, and 3 if in none.

    Parameters
    ----------
    graph
        A cubic graph (every vertex has three neighbours) other than K4.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", section 1.

    Examples
    --------
    >>> types = lg.domination.vertex_types(lg.domination.graphs.necklace(2))
    >>> types["a1"], types["a2"]
    (2, 1)
    """
    types = {v: 3 - count for v, count in nx.triangles(checked_cubic(graph)).items()}
    if 0 in types.values():
        raise ValueError("the vertices of K4 lie in three triangles, so they have no type")
    return types


def diamonds(graph: nx.Graph) -> list[Unit]:
    """Each diamond as (z1, z2, z3, z4), where the chord z2 z4 has ends of degree 3."""
    found = []
    for u, v in graph.edges:
        tips = [w for w in graph[u] if w in graph[v]]
        if len(tips) == 2 and len(graph[u]) == len(graph[v]) == 3 and not graph.has_edge(*tips):
            found.append((tips[0], u, tips[1], v))
    return found


def triangles(graph: nx.Graph) -> list[Unit]:
    """The triangles of a cubic graph that share no edge with another."""
    count = nx.triangles(graph)
    seen: set[Vertex] = set()
    found: list[Unit] = []
    for v in graph:
        for a, b in combinations(graph[v], 2):
            if v not in seen and b in graph[a] and count[v] == count[a] == count[b] == 1:
                found.append((v, a, b))
                seen.update(found[-1])
    return found


def partition_into(graph: nx.Graph, blocks: list[Unit]) -> list[Unit] | None:
    """Some of the blocks that hold each vertex exactly once, if there are such."""
    holding: dict[Vertex, list[Unit]] = {v: [] for v in graph}
    for block in blocks:
        for v in block:
            holding[v].append(block)
    stack: list[list[Unit]] = [[]]
    for _ in in_time(range(_MOST_STEPS)):
        if not stack:
            return None
        chosen = stack.pop()
        used = {v for block in chosen for v in block}
        if len(used) == len(graph):
            return chosen
        options = ([b for b in holding[v] if used.isdisjoint(b)] for v in graph if v not in used)
        stack += [[*chosen, block] for block in min(options, key=len)]
    raise Undecided(f"the search for a partition was not settled in {_MOST_STEPS:,} steps")


def square_partition(graph: nx.Graph) -> list[Unit] | None:
    """A partition of the vertices into 4-cycles, each in cyclic order."""
    squares = {frozenset(c): tuple(c) for c in nx.simple_cycles(graph, 4) if len(c) == 4}
    return None if len(graph) % 4 else partition_into(graph, list(squares.values()))


def claw_partition(graph: nx.Graph, induced: bool = False) -> list[Unit] | None:
    """A partition of a cubic graph's vertices into claws, each with its centre first."""
    centres = [v for v, count in nx.triangles(graph).items() if not (induced and count)]
    return None if len(graph) % 4 else partition_into(graph, [(v, *graph[v]) for v in centres])


def copies(piece: nx.Graph, host: nx.Graph) -> Iterator[dict[Vertex, Vertex]]:
    """Each way to lay a connected piece on the host as a subgraph, not necessarily induced.

    It grows a copy along its edges, which on cubic hosts is far quicker than networkx's matcher.
    """
    if len(piece) > len(host):
        return
    order, links = [], {max(piece, key=piece.degree): 0}
    earlier: dict[Vertex, list[Vertex]] = {}
    while links:
        order.append(v := max(links, key=links.__getitem__))
        del links[v]
        earlier[v] = [w for w in piece[v] if w in earlier]
        links.update({w: links.get(w, 0) + 1 for w in piece[v] if w not in earlier})
    around = {v: tuple(host[v]) for v in host}
    stack: list[dict[Vertex, Vertex]] = [{order[0]: v} for v in reversed(around)]
    while stack:
        check_time()
        laid = stack.pop()
        if len(laid) == len(order):
            yield laid
            continue
        v, used = order[len(laid)], set(laid.values())
        first, *others = (around[laid[w]] for w in earlier[v])
        stack += [
            {**laid, v: image}
            for image in reversed(first)
            if image not in used and all(image in each for each in others)
        ]


def isomorphism(model: nx.Graph, graph: nx.Graph) -> dict[Vertex, Vertex] | None:
    """A map from a connected model's vertices to the graph's, if they are the same graph."""
    alike = len(model) == len(graph) and model.size() == graph.size()
    return next(copies(model, graph), None) if alike else None
