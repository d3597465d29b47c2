"""Figures 5 and 6 of the paper, reconstructed.

Our copy has no figures. These labels are ones under which each printed forcing step holds.
"""

import networkx as nx

from ...core.arguments import whole_number
from ...core.common_graphs import Point
from .families import generalised_petersen
from .pieces import built, lying, pointing, standing

# The names of u0, u1, ..., and then of v0, v1, ...
_NAMES = {
    6: ("l t2 t u v z", "y r2 t1 r w r1"),
    7: ("l t2 t u v z y1", "y2 r2 t1 r w r1 y3"),
    8: ("l y3 t2 t u v z y1", "y2 y4 r2 t1 r w r1 y5"),
}


def figure_5(case: int) -> nx.Graph:
    """The surroundings of a triangle B in case 1.i.4.1, ..., 1.i.4.6 of Theorem 1.3.

    It is a reconstruction, since our copy of the paper has no figures.

    Parameters
    ----------
    case
        The last number of the case, from 1 to 6.

    Examples
    --------
    >>> print(lg.domination.graphs.figure_5(1))
    Graph named 'Case 1.i.4.1' with 11 nodes and 16 edges
    """
    title = f"Case 1.i.4.{whole_number('case', case, 1, 6)}"
    b = pointing("b", 0, 1)
    cap = standing("k", 2.3)
    cap["k1"], cap["k3"] = cap["k3"], cap["k1"]
    w: dict[str, Point] = {"w2": (2.1, 1.1), "w1": (3.1, 1.7), "w3": (3.1, 0.6)}
    y: dict[str, Point] = {"y3": (2.1, -1.1), "y1": (3.1, -1.7), "y2": (3.1, -0.6)}
    c, stub = pointing("c", -1.1, -1), {"b1'": (-1.1, 0.0)}
    triangles, diamonds, edges, places = [
        ("b", "k m", "b3-k1 b2-k3 b1-m1", cap | lying("m", -1.1, way=-1)),
        (
            "b c w y",
            "",
            "b1-c1 b2-w2 b3-y3 y1-y1' y2-y2'",
            c | w | y | {"y1'": (4.2, -1.7), "y2'": (4.2, -0.6)},
        ),
        ("b w y", "k", "b1-k1 b2-w2 b3-y3", lying("k", -1.1, way=-1) | w | y),
        ("b", "k l", "b1-b1' b2-k1 b3-l1", stub | lying("k", 2.1, 1.1) | lying("l", 2.1, -1.1)),
        ("b y", "", "b1-b1' b2-y2 b3-y3 y1-y1'", stub | pointing("y", 3.2, -1) | {"y1'": (4.3, 0)}),
        ("b c", "k", "b3-k1 b2-k3 b1-c1", cap | c),
    ][case - 1]
    return built(title, triangles, diamonds, edges, **b, **places)


def figure_6(n: int) -> nx.Graph:
    """GP(n,2) for n = 6, 7 or 8, with the names that the proof of Theorem 1.5 uses.

    It is a reconstruction, since our copy of the paper has no figures.

    Parameters
    ----------
    n
        The length of the outer cycle: 6, 7 or 8.

    Examples
    --------
    >>> print(lg.domination.graphs.figure_6(6))
    Graph named 'GP(6,2)' with 12 nodes and 18 edges
    """
    rings = _NAMES[whole_number("n", n, 6, 8)]
    names = {
        f"{letter}{i}": name
        for letter, ring in zip("uv", rings, strict=True)
        for i, name in enumerate(ring.split())
    }
    return nx.relabel_nodes(generalised_petersen(n, 2), names)
