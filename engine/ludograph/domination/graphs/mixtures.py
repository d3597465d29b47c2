"""Small unions of triangles and diamonds, drawn for the proofs of Theorems 1.2 and 1.3."""

import networkx as nx

from ...core.arguments import one_of
from ...core.common_graphs import Point
from .pieces import built, lying, pointing, standing


def vee(corners: str, x: float, side: int) -> dict[str, Point]:
    """A triangle in the top row (side 1) or the bottom row (-1). Its middle corner points in."""
    spots = (x, 1.4 * side), (x + 0.9, 0.55 * side), (x + 1.8, 1.4 * side)
    return dict(zip(corners.split(), spots, strict=True))


def twins_with_chain(c: int) -> nx.Graph:
    """Twin triangles, whose other two edges are the ends of a chain of one or two diamonds.

    Parameters
    ----------
    c
        The number of diamonds: 1 or 2.

    Examples
    --------
    >>> len(lg.domination.graphs.twins_with_chain(1))
    10
    """
    one_of("c", c, (1, 2))
    places = vee("a2 a3 a1", 0, 1) | vee("b2 b3 b1", 0, -1)
    if c == 1:
        return built("", "a b", "h", "a2-b2 a3-b3 a1-h1 b1-h3", **places, **standing("h", 3.4))
    places |= lying("h", 3, 1.1) | lying("k", 3, -1.1)
    return built("", "a b", "h k", "a2-b2 a3-b3 a1-h1 b1-k1 h3-k3", **places)


def triangles_between_diamonds() -> nx.Graph:
    """Two joined triangles, each joined to both of two diamonds.

    Examples
    --------
    >>> len(lg.domination.graphs.triangles_between_diamonds())
    14
    """
    places = standing("h", -1.5) | vee("y1 y3 y2", 0, 1) | vee("w1 w3 w2", 0, -1)
    return built("", "y w", "h k", "h1-y1 h3-w1 y3-w3 y2-k1 w2-k3", **places, **standing("k", 3.3))


def four_triangles() -> dict[str, Point]:
    """Places for A on the left, and X, Y and Z one above another."""
    places: dict[str, Point] = {"a1": (0, 0.9), "a2": (1, 0), "a3": (0, -0.9)}
    places |= {"y2": (2.2, 0), "y1": (3.2, 0.5), "y3": (3.2, -0.5)}
    places |= {"x1": (2.2, 1.9), "x3": (3.5, 1.4), "x2": (4.8, 1.9)}
    return places | {"z2": (2.2, -1.9), "z1": (3.5, -1.4), "z3": (4.8, -1.9)}


def sixteen(ends: str) -> nx.Graph:
    """A path of triangles X, Y, Z, with three edges to a triangle A. One of them is a1x1.

    A diamond K takes the path's other two edges, from the ``ends``: xy, xz, yz or zz.
    """
    twins, cap = vee("a1 a2 a3", 0, 1) | vee("x1 x2 x3", 0, -1), standing("k", 6.3)
    edges, places = {
        "xy": (
            "a2-z2 a3-z3 x2-k1 y2-k3",
            vee("a2 a3 a1", 0, 1) | vee("z2 z3 z1", 0, -1) | cap
            | vee("x1 x3 x2", 3, 1) | vee("y3 y1 y2", 3, -1),
        ),
        "xz": ("a2-y2 a3-z2 x2-k1 z3-k3", four_triangles() | cap),
        "yz": (
            "a2-x2 a3-z2 z3-k1 y2-k3",
            twins | vee("z2 z1 z3", 3, 1) | vee("y1 y3 y2", 3, -1) | cap,
        ),
        "zz": (
            "a2-x2 a3-y2 z2-k1 z3-k3",
            twins | {"y2": (2.8, 0.7), "y1": (2.8, -0.7), "y3": (3.7, 0)}
            | pointing("z", 4.8, 1) | standing("k", 7.1),
        ),
    }[ends]  # fmt: skip
    return built("", "a x y z", "k", f"a1-x1 x3-y1 y3-z1 {edges}", **places)
