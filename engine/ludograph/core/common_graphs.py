"""Well-known graphs, each with its usual drawing."""

import math
from collections.abc import Iterable, Mapping
from string import ascii_lowercase

import networkx as nx

from .arguments import whole_number
from .family import Family
from .move import Vertex
from .scene import Point


def ring(vertices: Iterable[Vertex], radius: float = 1.0, turn: float = 0.0) -> dict[Vertex, Point]:
    """Places on a circle, clockwise from the top, turned by a fraction of one step."""
    listed = list(vertices)
    angles = (math.tau * (i + turn) / len(listed) for i in range(len(listed)))
    return {
        v: (radius * math.sin(a), radius * math.cos(a)) for v, a in zip(listed, angles, strict=True)
    }


def drawn(graph: nx.Graph, name: str, places: Mapping[Vertex, Point]) -> nx.Graph:
    """Give a new graph its title and its drawing."""
    graph.name = name
    nx.set_node_attributes(graph, dict(places), "pos")
    return graph


def _names(n: int, least: int) -> list[Vertex]:
    n = whole_number("n", n, least)
    return list(ascii_lowercase[:n]) if n <= len(ascii_lowercase) else list(range(1, n + 1))


def path(n: int) -> nx.Graph:
    """A path, drawn from left to right. Up to 26 vertices are named a, b, c and so on.

    Parameters
    ----------
    n
        The number of vertices.

    Examples
    --------
    >>> list(lg.colouring.graphs.path(3).edges)
    [('a', 'b'), ('b', 'c')]
    """
    names = _names(n, 1)
    zigzag = 0.8 if n > 8 else 0.0
    places = {v: (float(i), zigzag * (i % 2)) for i, v in enumerate(names)}
    return drawn(nx.path_graph(names), f"Path P{n}", places)


def cycle(n: int) -> nx.Graph:
    """A cycle, drawn on a circle. Up to 26 vertices are named a, b, c and so on.

    Parameters
    ----------
    n
        The number of vertices, at least 3.

    Examples
    --------
    >>> list(lg.colouring.graphs.cycle(3).edges)
    [('a', 'b'), ('a', 'c'), ('b', 'c')]
    """
    names = _names(n, 3)
    return drawn(nx.cycle_graph(names), f"Cycle C{n}", ring(names, turn=0 if n % 2 else -0.5))


def complete(n: int) -> nx.Graph:
    names = _names(n, 1)
    places = {**ring(names[:3]), names[3]: (0.0, 0.0)} if n == 4 else ring(names)
    return drawn(nx.complete_graph(names), f"Complete graph K{n}", places)


def empty(n: int) -> nx.Graph:
    names = _names(n, 1)
    return drawn(nx.empty_graph(names), f"{n} vertices, no edges", ring(names))


def star(n: int) -> nx.Graph:
    hub, *leaves = names = _names(whole_number("n", n, 1) + 1, 2)
    return drawn(nx.star_graph(names), f"Star with {n} leaves", {hub: (0, 0), **ring(leaves)})


def wheel(n: int) -> nx.Graph:
    hub, *rim = names = _names(whole_number("n", n, 3) + 1, 4)
    return drawn(nx.wheel_graph(names), f"Wheel with {n} spokes", {hub: (0, 0), **ring(rim)})


def complete_bipartite(m: int, n: int) -> nx.Graph:
    top = {
        f"u{i + 1}": (i - (m - 1) / 2, 0.4 * max(m, n, 3)) for i in range(whole_number("m", m, 1))
    }
    bottom = {f"v{i + 1}": (i - (n - 1) / 2, 0.0) for i in range(whole_number("n", n, 1))}
    graph = nx.complete_bipartite_graph(list(top), list(bottom))
    return drawn(graph, f"Complete bipartite graph K{m},{n}", {**top, **bottom})


def grid(rows: int, columns: int) -> nx.Graph:
    cells = nx.grid_2d_graph(whole_number("rows", rows, 1, 26), whole_number("columns", columns, 1))
    names = {(r, c): f"{ascii_lowercase[r]}{c + 1}" for r, c in cells}
    places = {name: (float(c), float(-r)) for (r, c), name in names.items()}
    return drawn(nx.relabel_nodes(cells, names), f"{rows} by {columns} grid", places)


def cube() -> nx.Graph:
    graph = nx.relabel_nodes(nx.circular_ladder_graph(4), dict(enumerate("abcdefgh")))
    return drawn(graph, "Cube", {**ring("abcd", 1, -0.5), **ring("efgh", 0.45, -0.5)})


def petersen() -> nx.Graph:
    graph = nx.relabel_nodes(nx.petersen_graph(), dict(enumerate("abcdefghij")))
    return drawn(graph, "Petersen graph", {**ring("abcde"), **ring("fghij", 0.55)})


GRAPHS = {
    "path": Family("Path", path, {"n": (2, 5, 16)}, about=""),
    "cycle": Family("Cycle", cycle, {"n": (3, 6, 20)}, about=""),
    "complete": Family("Complete graph", complete, {"n": (2, 5, 9)}),
    "complete-bipartite": Family(
        "Complete bipartite graph", complete_bipartite, {"m": (1, 3, 6), "n": (1, 3, 6)}
    ),
    "star": Family("Star", star, {"n": (1, 5, 12)}),
    "wheel": Family("Wheel", wheel, {"n": (3, 5, 12)}),
    "grid": Family("Grid", grid, {"rows": (1, 3, 8), "columns": (2, 3, 8)}),
    "cube": Family("Cube", cube),
    "petersen": Family("Petersen graph", petersen),
    "empty": Family("No edges", empty, {"n": (2, 6, 24)}),
}
