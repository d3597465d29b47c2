"""Graphs for the edge-balance games and for Shannon's."""

from string import ascii_lowercase

import networkx as nx

from ...core import Family
from ...core.arguments import whole_number
from ...core.common_graphs import drawn, path
from ..hexagons import cell_name, centre, edges_of

__all__ = ["bridg_it", "fan", "hex_board", "routes", "theta"]


def fan(n: int) -> nx.Graph:
    """A path on n vertices, all joined to one hub.

    Parameters
    ----------
    n
        The number of vertices on the path, at least 2.

    Examples
    --------
    >>> print(lg.balance.graphs.fan(4))
    Graph named 'Fan with 4 spokes' with 5 nodes and 7 edges
    """
    graph = path(whole_number("n", n, 2) + 1)
    hub, *rim = graph
    graph.add_edges_from((hub, v) for v in rim)
    places = {v: (i - (n - 1) / 2, 0.0) for i, v in enumerate(rim)}
    return drawn(graph, f"Fan with {n} spokes", {hub: (0, 0.45 * n), **places})


def theta(*lengths: int) -> nx.Graph:
    """A generalised theta graph: paths of the given lengths from s to t that share nothing else.

    Parameters
    ----------
    *lengths
        The number of edges on each path. There are 2 to 18 paths, and at most one has length 1.

    Examples
    --------
    >>> print(lg.balance.graphs.theta(2, 2, 3))
    Graph named 'Theta graph (2, 2, 3)' with 6 nodes and 7 edges
    """
    lengths = tuple(whole_number("a path's length", length, 1) for length in lengths)
    if not 2 <= len(lengths) <= 18 or lengths.count(1) > 1:
        raise ValueError("a theta graph has 2 to 18 paths, and at most one of them has length 1")
    graph, span = nx.empty_graph("st"), float(max(*lengths, len(lengths)))
    places = {"s": (0.0, 0.0), "t": (span, 0.0)}
    # The rows go outwards from the middle, where a single edge has to lie.
    centred = 1 in lengths or len(lengths) % 2
    rows = sorted(
        (i - len(lengths) // 2 + (0 if centred else 0.5) for i in range(len(lengths))), key=abs
    )
    for letter, length, row in zip("abcdefghijklmnopqr", sorted(lengths), rows, strict=False):
        inner = {f"{letter}{i}": (span * i / length, 0.7 * row) for i in range(1, length)}
        nx.add_path(graph, ["s", *inner, "t"])
        places.update(inner)
    return drawn(graph, f"Theta graph {lengths}", places)


def bridg_it(n: int) -> nx.Graph:
    """Gale's board: n rows of n edges from s to t, with rungs between neighbouring rows.

    Shannon's game on it, with terminals s and t, is the game of Bridg-It.

    Parameters
    ----------
    n
        The number of rows, from 2 to 18.

    Examples
    --------
    >>> print(lg.balance.graphs.bridg_it(3))
    Graph named 'Bridg-It board of size 3' with 8 nodes and 13 edges
    """
    n = whole_number("n", n, 2, 18)
    rows = [[f"{letter}{i}" for i in range(1, n)] for letter in "abcdefghijklmnopqr"[:n]]
    graph = nx.empty_graph("st")
    for row in rows:
        nx.add_path(graph, ["s", *row, "t"])
    for column in zip(*rows, strict=True):
        nx.add_path(graph, column)
    places = {
        v: (x + 1.0, (n - 1) / 2 - y) for y, row in enumerate(rows) for x, v in enumerate(row)
    }
    ends = {"s": (-0.3, 0.0), "t": (n + 0.3, 0.0)}
    return drawn(graph, f"Bridg-It board of size {n}", {**ends, **places})


def hex_board(n: int) -> nx.Graph:
    """The board of Hex: n rows of n cells, with s joined to the first row and t to the last.

    Cell c4 is in column c and row 4. Shannon's game on vertices, with terminals s and t, is Hex,
    and Short is Black.

    Parameters
    ----------
    n
        The number of rows, from 1 to 26.

    Examples
    --------
    >>> sorted(lg.balance.graphs.hex_board(3)["b1"])
    ['a1', 'a2', 'b2', 'c1', 's']
    """
    n = whole_number("n", n, 1, len(ascii_lowercase))
    rows = [[cell_name((x, y)) for x in range(n)] for y in range(n)]
    places = {cell: centre(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row)}
    graph = nx.empty_graph(["s", *places, "t"])
    graph.add_edges_from(edges_of(rows, "s", "t"))
    ends = {"s": centre(n / 2 + 0.25, -1.5), "t": centre(n / 2 - 1.25, n + 0.5)}
    return drawn(graph, f"Hex board of size {n}", {**places, **ends})


def routes() -> nx.Graph:
    """An invented map of six airports.

    Examples
    --------
    >>> print(lg.balance.graphs.routes())
    Graph named 'Six airports' with 6 nodes and 8 edges
    """
    places = {
        "W": (0, 1),
        "N": (1.5, 2),
        "S": (1.5, 0),
        "Hub": (2.4, 1),
        "E": (4, 1.6),
        "Isle": (4, 0),
    }
    graph = nx.empty_graph(places)
    nx.add_cycle(graph, ["W", "N", "E", "Hub", "S"])
    graph.add_edges_from([("N", "Hub"), ("W", "Hub"), ("S", "Isle")])
    return drawn(graph, "Six airports", places)


GRAPHS = {
    "fan": Family("Fan", fan, {"n": (2, 5, 12)}),
    "theta": Family(
        "Generalised theta graph",
        lambda paths, length: theta(*[length] * paths),
        {"paths": (2, 4, 7), "length": (2, 3, 6)},
        "Paths of one length from s to t that share nothing else.",
    ),
    "bridg-it": Family("Bridg-It board", bridg_it, {"n": (2, 4, 7)}),
    "hex": Family(
        "Hex board", hex_board, {"n": (2, 5, 11)}, "Vertex switching from s to t on it is Hex."
    ),
    "airports": Family("Six airports", routes),
}
