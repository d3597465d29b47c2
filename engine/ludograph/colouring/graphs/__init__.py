"""The named graphs and families of Andres and Fong, each with its labels and a drawing."""

import networkx as nx

from ...core import Family
from ...core.common_graphs import cycle, path
from .cliques import (
    chair,
    double_fan,
    ear_animal,
    expanded_bull,
    expanded_cocobi,
    split_star,
    triangle_star,
    xi_graph,
)
from .families import (
    amaryllis,
    candy,
    diamond_of_flowers,
    double_galaxy,
    double_star,
    double_vase,
    full_tree,
    satellite,
    shooting_star,
    single_galaxy,
    star_book,
    tetrahedron_of_flowers,
    vase,
)
from .obstructions import (
    bull,
    caterpillar,
    diamond,
    labelled_edge,
    mini_lobster,
    net,
    opened_trigraph,
    path_and_edge,
    square_and_edge,
    trigraph,
    two_caterpillars,
)
from .sketch import side_by_side


def _ear_animal(a: int, b: int, c: int, k: int, d: int) -> nx.Graph:
    """A head, `k` ears of size `d`, and a body: a clique of size `a`, joined to two (`b`, `c`)."""
    return ear_animal(a, b, c, [d] * k)


def _cocobi(a: int, k: int, b: int, c: int, d: int) -> nx.Graph:
    """Two cliques, with `k` parts of one (here of size `b`) joined to parts of the other (`c`)."""
    return expanded_cocobi(a, [b] * k, [c] * k, d)


_FEW, _SOME, _ONE = (0, 2, 6), (0, 3, 7), (0, 1, 3)

GRAPHS = {
    "vase": Family("Vase of flowers", vase, {"n": _SOME}),
    "double-star": Family("Double star", double_star, {"m": _SOME, "n": _FEW}),
    "candy": Family("Candy", candy, {"m": (1, 3, 6), "n1": _FEW, "n2": _FEW}),
    "shooting-star": Family("Shooting star", shooting_star, {"m": _SOME, "n": _FEW}),
    "double-vase": Family("Double vase", double_vase, {"n": _FEW}),
    "amaryllis": Family("Amaryllis", amaryllis, {"m": _SOME, "n": _FEW}),
    "star-book": Family("Star book", star_book, {"m": (1, 2, 5), "n1": _FEW, "n2": (0, 1, 6)}),
    "diamond-of-flowers": Family("Diamond of flowers", diamond_of_flowers, {"n": _FEW}),
    "tetrahedron-of-flowers": Family("Tetrahedron of flowers", tetrahedron_of_flowers, {"n": _FEW}),
    "single-galaxy": Family("Single galaxy", single_galaxy, {"k": _ONE, "ell": (0, 3, 6)}),
    "double-galaxy": Family(
        "Double galaxy", double_galaxy, {"k": _ONE, "ell": (0, 2, 4), "m": (0, 3, 5), "n": _ONE}
    ),
    "full-tree": Family("Full tree", full_tree, {"n": (0, 1, 4), "m1": (0, 3, 6), "m2": _FEW}),
    "satellite": Family("Satellite", satellite, {"m1": _FEW, "m2": _FEW}),
    "bull": Family("Bull", bull),
    "diamond": Family("Diamond", diamond),
    "net": Family("Net", net),
    "caterpillar": Family("3-caterpillar F1", caterpillar),
    "mini-lobster": Family("Mini lobster F2", mini_lobster),
    "trigraph": Family("Trigraph F3", trigraph),
    "two-caterpillars": Family("F1 ∪ F1", two_caterpillars),
    "path-and-edge": Family("P5 ∪ P2", path_and_edge),
    "square-and-edge": Family("C4 ∪ P2", square_and_edge),
    "ear-animal": Family(
        "Ear animal",
        _ear_animal,
        {"a": _ONE, "b": (0, 2, 3), "c": _ONE, "k": (0, 2, 4), "d": (1, 2, 3)},
    ),
    "expanded-cocobi": Family(
        "Expanded cocobi",
        _cocobi,
        {"a": _ONE, "k": (1, 2, 3), "b": (1, 1, 3), "c": (1, 1, 3), "d": _ONE},
    ),
    "expanded-bull": Family(
        "Expanded bull", expanded_bull, {"a": (1, 2, 3), "b": (1, 1, 3), "c": _ONE, "d": (1, 2, 3)}
    ),
    "split-star": Family("Split 3-star", split_star),
    "double-fan": Family("Double fan", double_fan),
    "triangle-star": Family("Triangle star", triangle_star),
    "xi-graph": Family("Ξ-graph", xi_graph),
    "chair": Family("Chair", chair),
}

__all__ = [
    "amaryllis", "bull", "candy", "caterpillar", "cycle", "diamond", "diamond_of_flowers",
    "double_fan", "double_galaxy", "double_star", "double_vase", "ear_animal", "expanded_bull",
    "expanded_cocobi", "full_tree", "labelled_edge", "mini_lobster", "net", "opened_trigraph",
    "path", "path_and_edge", "satellite", "shooting_star", "side_by_side", "single_galaxy",
    "split_star", "square_and_edge", "star_book", "tetrahedron_of_flowers", "triangle_star",
    "trigraph", "two_caterpillars", "vase", "xi_graph",
]  # fmt: skip
