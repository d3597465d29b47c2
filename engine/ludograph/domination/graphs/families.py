"""The cubic graphs of the paper, each with its labels and a drawing."""

import math
from string import ascii_lowercase

import networkx as nx

from ...core import Vertex
from ...core.arguments import whole_number
from ...core.common_graphs import Point, drawn, ring

MOST = 5_000


def unit_name(number: int) -> str:
    """a, b, ..., z, aa, ab, ..."""
    return (unit_name(number // 26 - 1) if number >= 26 else "") + ascii_lowercase[number % 26]


def add_triangle(graph: nx.Graph, name: str) -> None:
    nx.add_cycle(graph, [f"{name}{i}" for i in (1, 2, 3)])


def add_diamond(graph: nx.Graph, name: str) -> None:
    nx.add_cycle(graph, [f"{name}{i}" for i in (1, 2, 3, 4)])
    graph.add_edge(f"{name}2", f"{name}4")


def _ring_of_units(kinds: str, title: str) -> nx.Graph:
    """Triangles (T) and diamonds (D) in a ring; opposite triangles are joined too."""
    graph, places = nx.Graph(), {}
    names = [unit_name(i) for i in range(len(kinds))]
    radius = max(1.3, 0.4 * len(kinds))
    for i, (name, kind) in enumerate(zip(names, kinds, strict=True)):
        (add_triangle if kind == "T" else add_diamond)(graph, name)
        spots = {1: (-0.6, 0.0), 3: (0.6, 0.0)}
        spots |= {2: (0, -0.75)} if kind == "T" else {2: (0, -0.45), 4: (0, 0.45)}
        angle = math.tau * (i + 0.5) / len(kinds)
        sin, cos = math.sin(angle), math.cos(angle)
        for number, (along, out) in spots.items():
            far = radius + out
            places[f"{name}{number}"] = far * sin + along * cos, far * cos - along * sin
    graph.add_edges_from((f"{names[i - 1]}3", f"{name}1") for i, name in enumerate(names))
    spare = [f"{name}2" for name, kind in zip(names, kinds, strict=True) if kind == "T"]
    graph.add_edges_from(zip(spare, spare[len(spare) // 2 :], strict=False))
    return drawn(graph, title, places)


def necklace(k: int) -> nx.Graph:
    """A ring of k diamonds.

    A diamond is K4 without one edge.

    Parameters
    ----------
    k
        The number of diamonds, at least 2.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", Theorem 1.1.

    Examples
    --------
    >>> print(lg.domination.graphs.necklace(3))
    Graph named 'Necklace of 3 diamonds' with 12 nodes and 18 edges
    """
    return _ring_of_units("D" * whole_number("k", k, 2, MOST), f"Necklace of {k} diamonds")


def triangle_ring(k: int) -> nx.Graph:
    """A ring of 2k triangles, each also joined to the opposite one.

    Parameters
    ----------
    k
        Half the number of triangles.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", Theorem 1.2.

    Examples
    --------
    >>> print(lg.domination.graphs.triangle_ring(2))
    Graph named 'Ring of 4 triangles' with 12 nodes and 18 edges
    """
    return _ring_of_units("TT" * whole_number("k", k, 1, MOST), f"Ring of {2 * k} triangles")


def mixed_ring(k: int, d: int) -> nx.Graph:
    """A ring of 2k triangles with d diamonds spread between them.

    Opposite triangles are joined, so that the graph is cubic.

    Parameters
    ----------
    k
        Half the number of triangles.
    d
        The number of diamonds, at least 1.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", Theorem 1.3.

    Examples
    --------
    >>> print(lg.domination.graphs.mixed_ring(1, 2))
    Graph named 'Ring of 2 triangles and 2 diamonds' with 14 nodes and 21 edges
    """
    gaps, d = 2 * whole_number("k", k, 1, MOST), whole_number("d", d, 1, MOST)
    kinds = "".join("T" + "D" * len(range(i, d, gaps)) for i in range(gaps))
    return _ring_of_units(kinds, f"Ring of {gaps} triangles and {d} diamond{'s' * (d > 1)}")


def generalised_petersen(n: int, k: int) -> nx.Graph:
    """An outer cycle of vertices u(i), spokes u(i) v(i), and inner edges v(i) v(i+k).

    Indices count modulo n. GP(5,2) is the Petersen graph, and GP(n,1) is a prism.

    Parameters
    ----------
    n
        The length of the outer cycle, at least 3.
    k
        The step of the inner edges: from 1 to n - 1, but not half of n.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", Definition 1.4.

    Examples
    --------
    >>> print(lg.domination.graphs.generalised_petersen(5, 2))
    Graph named 'GP(5,2)' with 10 nodes and 15 edges
    """
    whole_number("k", k, 1, whole_number("n", n, 3, MOST) - 1)
    if 2 * k == n:
        raise ValueError(f"GP({n},{k}) is not cubic: k must not be half of n")
    outer, inner = ([f"{letter}{i}" for i in range(n)] for letter in "uv")
    graph = nx.cycle_graph(outer)
    graph.add_edges_from(zip(outer, inner, strict=True))
    graph.add_edges_from((inner[i], inner[(i + k) % n]) for i in range(n))
    within = 0.45 if n < 5 else max(0.6, 1 - 4 / n)
    places = {**ring(outer), **ring(inner, within)}
    if k == 2 and n >= 10:
        # On one circle, each inner edge would graze the vertex that it skips.
        step = min(0.28, 3.6 / n)
        circles = ring(inner, 1 - step), ring(inner, (1 - step) * math.cos(math.tau / n) - step / 2)
        places |= {v: circles[i % 2][v] for i, v in enumerate(inner)}
    return drawn(graph, f"GP({n},{k})", places)


def mobius_ladder(n: int) -> nx.Graph:
    """A prism with n rungs and a twist, so that its two cycles become one.

    Parameters
    ----------
    n
        The number of rungs, at least 3.

    Examples
    --------
    >>> print(lg.domination.graphs.mobius_ladder(6))
    Graph named 'Möbius ladder with 6 rungs' with 12 nodes and 18 edges
    """
    graph = generalised_petersen(n, 1)
    graph.remove_edges_from([("u0", f"u{n - 1}"), ("v0", f"v{n - 1}")])
    graph.add_edges_from([("u0", f"v{n - 1}"), ("v0", f"u{n - 1}")])
    graph.name = f"Möbius ladder with {n} rungs"
    return graph


def band(m: int) -> nx.Graph:
    """The bipartite graph that joins u(i) to v(i), v(i+1) and v(i+2), counting modulo m.

    Parameters
    ----------
    m
        The number of vertices on each side, at least 3.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", the proof of
    Theorem 1.6.

    Examples
    --------
    >>> print(lg.domination.graphs.band(7))
    Graph named 'Band on 14 vertices' with 14 nodes and 21 edges
    """
    outer, inner = (
        [f"{letter}{i + 1}" for i in range(whole_number("m", m, 3, MOST))] for letter in "uv"
    )
    graph = nx.empty_graph(outer + inner)
    graph.add_edges_from((outer[i], inner[(i + j) % m]) for i in range(m) for j in range(3))
    places = {**ring(outer), **ring(inner, max(0.5, 1 - 4 / m), -1)}
    return drawn(graph, f"Band on {2 * m} vertices", places)


def heawood() -> nx.Graph:
    """The bipartite graph that joins u(i) to v(i), v(i+1) and v(i+3), counting modulo 7.

    Staller wins on it whoever starts, which refutes the printed Theorem 1.6.

    Examples
    --------
    >>> print(lg.domination.graphs.heawood())
    Graph named 'Heawood graph' with 14 nodes and 21 edges
    """
    around = [f"{letter}{i + 1}" for i in range(7) for letter in "vu"]
    graph = nx.empty_graph(sorted(around))
    graph.add_edges_from((f"u{i + 1}", f"v{(i + j) % 7 + 1}") for i in range(7) for j in (0, 1, 3))
    return drawn(graph, "Heawood graph", ring(around))


def claw_ring(k: int) -> nx.Graph:
    """k claws with centres t(i). Their leaves form three cycles: the x, the y and the z.

    A claw is a vertex joined to three others, its leaves.

    Parameters
    ----------
    k
        The number of claws, at least 3.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", the proof of
    Theorem 1.7.

    Examples
    --------
    >>> print(lg.domination.graphs.claw_ring(3))
    Graph named 'Ring of 3 claws' with 12 nodes and 18 edges
    """
    numbers = range(1, whole_number("k", k, 3, MOST) + 1)
    graph = nx.Graph((f"t{i}", f"{leaf}{i}") for i in numbers for leaf in "xyz")
    inmost = max(0.75, 0.25 * k)
    places: dict[Vertex, Point] = ring((f"t{i}" for i in numbers), inmost + 1.9, 0.27)
    for step, leaf in enumerate("xyz"):
        nx.add_cycle(graph, cycle := [f"{leaf}{i}" for i in numbers])
        places |= ring(cycle, inmost + 0.95 * step)
    return drawn(graph, f"Ring of {k} claws", places)
