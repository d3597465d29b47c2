"""The paper's named subgraphs, and its two exceptional graphs η and Ω.

Our copy of the paper has no figures, so these are rebuilt from the moves in its proofs.
"""

import math
from collections.abc import Mapping

import networkx as nx

from ...core import Vertex
from ...core.arguments import whole_number
from ...core.common_graphs import Point, drawn
from ..rules import TotalDomination
from .families import MOST, add_diamond, add_triangle

TAU_OUTER = ("y4", "t2", "t", "u", "v", "z", "y1")
TAU_INNER = ("y3", "y5", "r2", "t1", "r", "w", "r1", "y6", "y2")


def piece_game(
    piece: nx.Graph, first: str = "Staller", preset: Mapping[Vertex, str] | None = None
) -> TotalDomination:
    """The game on a piece of a cubic graph: only vertices with three neighbours are targets.

    The other vertices have neighbours outside the piece, so Staller cannot isolate them here.

    Parameters
    ----------
    piece
        A subgraph of a cubic graph, such as ``graphs.g1()``.
    first
        Who starts: ``"Dominator"`` or ``"Staller"``.
    preset
        Vertices that are claimed before play starts, each with its owner.

    Examples
    --------
    >>> sorted(lg.domination.piece_game(lg.domination.graphs.g1()).targets)
    ['u1', 'u2', 'u3', 'v1', 'v2', 'v3']
    """
    targets = [v for v, degree in piece.degree if degree == 3]
    return TotalDomination(piece, first, targets=targets, preset=preset)


def built(title: str, triangles: str, diamonds: str, edges: str, **places: Point) -> nx.Graph:
    graph = nx.Graph()
    for name in triangles.split():
        add_triangle(graph, name)
    for name in diamonds.split():
        add_diamond(graph, name)
    graph.add_edges_from(edge.split("-") for edge in edges.split())
    return drawn(graph, title, {**places})


def lying(name: str, x: float, y: float = 0.0, way: int = 1) -> dict[str, Point]:
    """A diamond whose tip 1 is at (x, y), with tip 3 to its right, or to its left if way is -1."""
    spots = (0, 0), (0.9, 0.6), (1.8, 0), (0.9, -0.6)
    return {f"{name}{i + 1}": (x + way * dx, y + dy) for i, (dx, dy) in enumerate(spots)}


def standing(name: str, x: float) -> dict[str, Point]:
    """A diamond with tip 1 above (x, 0) and tip 3 below."""
    spots = (0, 1), (-0.6, 0), (0, -1), (0.6, 0)
    return {f"{name}{i + 1}": (x + dx, y) for i, (dx, y) in enumerate(spots)}


def pointing(name: str, x: float, way: int) -> dict[str, Point]:
    """A triangle with corner 1 at (x, 0), and corners 2 and 3 above and below to one side."""
    return {f"{name}1": (x, 0), f"{name}2": (x + way, 0.7), f"{name}3": (x + way, -0.7)}


def g1() -> nx.Graph:
    """Two triangles joined by two edges, with the two vertices next to them.

    It is a piece of a cubic graph: play on it with ``piece_game``.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", Definition 2.1.

    Examples
    --------
    >>> print(lg.domination.graphs.g1())
    Graph named 'G1' with 8 nodes and 10 edges
    """
    places = {"u0": (0.0, 0.0), **pointing("u", 1.2, 1), **pointing("v", 4.6, -1), "v0": (5.8, 0)}
    return built("G1", "u v", "", "u0-u1 v0-v1 u2-v2 u3-v3", **places)


def g2() -> nx.Graph:
    """A triangle U joined to three triangles X, V and Z, with a further neighbour v of V.

    It is a piece of a cubic graph: play on it with ``piece_game``.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", Definition 2.1.

    Examples
    --------
    >>> print(lg.domination.graphs.g2())
    Graph named 'G2' with 13 nodes and 16 edges
    """
    places = {**pointing("x", 0, -1), **pointing("u", 1.2, 1), "v": (5.6, 0.6)}
    places |= {"v2": (3.4, 1.1), "v1": (4.4, 1.7), "v3": (4.4, 0.6)}
    places |= {"z3": (3.4, -1.1), "z1": (4.4, -1.7), "z2": (4.4, -0.6)}
    return built("G2", "x u v z", "", "u1-x1 u2-v2 u3-z3 v3-v", **places)


def g3() -> nx.Graph:
    """A triangle joined to a diamond.

    It is a piece of a cubic graph: play on it with ``piece_game``.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", Definition 2.1.

    Examples
    --------
    >>> print(lg.domination.graphs.g3())
    Graph named 'G3' with 7 nodes and 9 edges
    """
    return built("G3", "u", "z", "u2-z1", u1=(0, 0.7), u3=(0, -0.7), u2=(1, 0), **lying("z", 2.2))


def g4() -> nx.Graph:
    """A triangle joined to two diamonds.

    It is a piece of a cubic graph: play on it with ``piece_game``.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", Definition 2.1.

    Examples
    --------
    >>> print(lg.domination.graphs.g4())
    Graph named 'G4' with 11 nodes and 15 edges
    """
    places = {"u1": (0.6, 1.0), "u2": (0, 0), "u3": (1.2, 0)}
    places |= lying("y", -1.1, way=-1) | lying("z", 2.3)
    return built("G4", "u", "y z", "u2-y1 u3-z1", **places)


def eta() -> nx.Graph:
    """Two triangles, each closed off by a diamond, with a third diamond between them.

    The first player wins on it.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", Lemma 2.6.

    Examples
    --------
    >>> print(lg.domination.graphs.eta())
    Graph named 'η' with 18 nodes and 27 edges
    """
    places = lying("h", -0.9) | pointing("y", -1.9, -1) | pointing("w", 1.9, 1)
    places |= standing("k", -4.2) | standing("m", 4.2)
    return built("η", "y w", "h k m", "h1-y1 h3-w1 y2-k1 y3-k3 w2-m1 w3-m3", **places)


def omega(c: int) -> nx.Graph:
    """Two joined triangles: one closed off by a diamond, the other by a chain of c diamonds.

    The first player wins on it. The paper calls it ω, which here is the clique number.

    Parameters
    ----------
    c
        The number of diamonds in the chain, from 1 to 200.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", Lemma 2.7.

    Examples
    --------
    >>> print(lg.domination.graphs.omega(1))
    Graph named 'Ω with a chain of 1' with 14 nodes and 21 edges
    """
    names = ["z" * (i // 7) + "zyxwvut"[i % 7] for i in range(whole_number("c", c, 1, 200))]
    places = pointing("a", 0.6, 1) | pointing("b", -0.6, -1) | standing("h", -2.9)
    row = c // 2
    for i, name in enumerate(names):
        if i < row:
            places |= lying(name, 2.6 + 2.8 * i, 1.2)
        elif c - 1 - i < row:
            places |= lying(name, 4.4 + 2.8 * (c - 1 - i), -1.2, -1)
        else:
            places |= standing(name, 2.9 + 2.8 * row)
    ends = ["a2", *(f"{name}{tip}" for name in names for tip in (1, 3)), "a3"]
    chain = " ".join(f"{u}-{v}" for u, v in zip(ends[::2], ends[1::2], strict=True))
    title = f"Ω with a chain of {c}"
    return built(title, "a b", " ".join(["h", *names]), f"a1-b1 b2-h1 b3-h3 {chain}", **places)


def tau() -> nx.Graph:
    """Seven consecutive outer vertices of GP(n,2), with the nine inner vertices nearest them.

    It is a piece of a cubic graph: play on it with ``piece_game``.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", the proof of
    Theorem 1.5.

    Examples
    --------
    >>> print(lg.domination.graphs.tau())
    Graph named 'τ' with 16 nodes and 20 edges
    """
    graph = nx.path_graph(TAU_OUTER)
    graph.add_edges_from(zip(TAU_OUTER, TAU_INNER[1:], strict=False))
    graph.add_edges_from(zip(TAU_INNER, TAU_INNER[2:], strict=False))
    places: dict[Vertex, Point] = {v: (i + 1, 0) for i, v in enumerate(TAU_OUTER)}
    places |= {v: (i, -1.2 if i % 2 else 1.2) for i, v in enumerate(TAU_INNER)}
    return drawn(graph, "τ", places)


def three_claws() -> nx.Graph:
    """Three consecutive claws of a ring of claws.

    It is a piece of a cubic graph: play on it with ``piece_game``.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", the proof of
    Theorem 1.7.

    Examples
    --------
    >>> print(lg.domination.graphs.three_claws())
    Graph named 'Three claws' with 12 nodes and 15 edges
    """
    graph = nx.Graph((f"t{i}", f"{leaf}{i}") for i in (1, 2, 3) for leaf in "xyz")
    places: dict[Vertex, Point] = {f"t{i}": (2.6 * i - 1.1, 0.5) for i in (1, 2, 3)}
    for height, leaf in zip((1, 0, -1), "xyz", strict=True):
        nx.add_path(graph, [f"{leaf}{i}" for i in (1, 2, 3)])
        places |= {f"{leaf}{i}": (2.6 * i, height) for i in (1, 2, 3)}
    return drawn(graph, "Three claws", places)


def q(a: int, b: int, c: int) -> nx.Graph:
    """Cycles of lengths 2a and 2b, joined through a path of 2c-1 vertices. A reconstruction.

    It is a piece of a cubic graph: play on it with ``piece_game``.

    Parameters
    ----------
    a, b
        Half the length of each cycle, at least 2.
    c
        The path has 2c - 1 vertices.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", section 3.

    Examples
    --------
    >>> print(lg.domination.graphs.q(3, 4, 3))
    Graph named 'Q with cycles of 6 and 8' with 29 nodes and 30 edges
    """
    path = [f"u{i}" for i in range(1, 2 * whole_number("c", c, 1, MOST))]
    graph = nx.path_graph(["x1", *path, "y1"])
    graph.add_edges_from((u, f"v{u[1:]}") for u in path[::2])
    places: dict[Vertex, Point] = {u: (i + 1 - c, 0) for i, u in enumerate(path)}
    places |= {f"v{u[1:]}": (places[u][0], 1) for u in path[::2]}
    sizes = whole_number("a", a, 2, MOST), whole_number("b", b, 2, MOST)
    for letter, half, way in zip("xy", sizes, (-1, 1), strict=True):
        nx.add_cycle(graph, cycle := [f"{letter}{i + 1}" for i in range(2 * half)])
        graph.add_edges_from((v, f"{v}'") for v in cycle[1::2])
        radius = 0.55 / math.sin(math.pi / len(cycle))
        for i, v in enumerate(cycle):
            cos, sin = math.cos(math.pi * i / half), math.sin(math.pi * i / half)
            for name, far in ((v, radius), (f"{v}'", radius + 1))[: 1 + i % 2]:
                places[name] = way * (c + radius - far * cos), far * sin
    graph.graph["q"] = a, b, c
    return drawn(graph, f"Q with cycles of {2 * a} and {2 * b}", places)
