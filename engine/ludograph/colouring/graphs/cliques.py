"""Graphs for the vertex games, built from cliques and complete joins (section 1.2)."""

import math
from collections.abc import Iterable, Sequence
from itertools import combinations, combinations_with_replacement, product, starmap

import networkx as nx

from ...core.common_graphs import Point, cycle, path
from .sketch import numbered, require, side_by_side, sketch, towards

MAX_VERTICES = 1000
Cliques = dict[str, tuple[int, Point]]
"""The size and the place of each named clique."""


def _blow_up(name: str, cliques: Cliques, joins: Iterable[Sequence[str]]) -> nx.Graph:
    """Put a clique of the given size at each place, and join the given pairs completely."""
    if sum(size for size, _ in cliques.values()) > MAX_VERTICES:
        raise ValueError(f"a graph made of cliques may have at most {MAX_VERTICES} vertices")
    graph = nx.Graph(name=name)
    members = {}
    for part, (size, centre) in cliques.items():
        stem = f"{part}," if part[-1].isdigit() else part
        members[part] = [part] if size == 1 else numbered(stem, size)
        # Broadside to the middle, so that the edges of a join do not run along one another.
        turn = math.degrees(math.atan2(centre[1], centre[0])) + (75 if size == 2 else 15)
        for i, v in enumerate(members[part]):
            graph.add_node(v, pos=towards(centre, turn + 360 * i / size, 0.45 * (size > 1)))
        graph.add_edges_from(combinations(members[part], 2))
    for one, other in joins:
        graph.add_edges_from(product(members[one], members[other]))
    return graph


def ear_animal(a: int = 1, b: int = 2, c: int = 1, ears: Sequence[int] = (2, 1)) -> nx.Graph:
    """K1 ∨ ((Ka ∨ (Kb ∪ Kc)) ∪ Kd1 ∪ ... ∪ Kdk), where `ears` lists d1, ..., dk.

    Kn is the complete graph on n vertices, G ∪ H puts two graphs side by side, and G ∨ H joins
    every vertex of G to every vertex of H.

    Parameters
    ----------
    a, b, c
        The sizes of the cliques Ka, Kb and Kc, any of which may be 0.
    ears
        The size of each further clique.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", Theorem 6.

    Examples
    --------
    >>> print(lg.colouring.graphs.ear_animal(1, 2, 1, ears=[2, 1]))
    Graph named 'ear animal' with 8 nodes and 12 edges
    """
    require(a=a, b=b, c=c, **{f"d{i}": size for i, size in enumerate(ears, 1)})
    parts: Cliques = {"h": (1, (0, 0)), "a": (a, (0, -2.2))}
    parts |= {"b": (b, (-1.6, -1.3)), "c": (c, (1.6, -1.3))}
    for i, size in enumerate(ears, 1):
        parts[f"d{i}"] = size, towards((0, 0), 180 - 180 * (i - 0.5) / len(ears), 1.7)
    joins = [("a", "b"), ("a", "c"), *(("h", part) for part in parts if part != "h")]
    return _blow_up("ear animal", parts, joins)


def expanded_cocobi(
    a: int = 1, b: Sequence[int] = (1, 2), c: Sequence[int] = (1, 1), d: int = 1
) -> nx.Graph:
    """Two cliques A ∪ B1 ∪ ... ∪ Bk and D ∪ C1 ∪ ... ∪ Ck, with each Bi joined to Ci.

    Parameters
    ----------
    a, d
        The sizes of A and D, which may be 0.
    b, c
        The sizes of B1, ..., Bk and of C1, ..., Ck: two lists of one length.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", Proposition 7.

    Examples
    --------
    >>> print(lg.colouring.graphs.expanded_cocobi(1, [1, 2], [1, 1], 1))
    Graph named 'expanded cocobi' with 7 nodes and 12 edges
    """
    if len(b) != len(c) or not b:
        raise ValueError("b and c must list the same number of cliques, at least one")
    require(a=a, d=d)
    require(1, **{f"{x}{i}": n for x, ns in (("b", b), ("c", c)) for i, n in enumerate(ns, 1)})
    parts: Cliques = {"a": (a, (-2.9, 0)), "d": (d, (2.9, 0))}
    for i in range(len(b)):
        y = 1.5 * ((len(b) - 1) / 2 - i)
        x = 0.8 + 0.25 * y * y / len(b) ** 0.5
        parts[f"b{i + 1}"], parts[f"c{i + 1}"] = (b[i], (-x, y)), (c[i], (x, y))
    left, right = numbered("b", len(b)), numbered("c", len(c))
    joins = [*combinations(["a", *left], 2), *combinations(["d", *right], 2)]
    return _blow_up("expanded cocobi", parts, [*joins, *zip(left, right, strict=True)])


def expanded_bull(a: int = 2, b: int = 1, c: int = 1, d: int = 2) -> nx.Graph:
    """Cliques Kb, Kc, Kd joined to each other, Ka joined to Kb, and one vertex joined to Kd.

    Parameters
    ----------
    a, b, c, d
        The sizes of the cliques. Only c may be 0.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", Proposition 8.

    Examples
    --------
    >>> print(lg.colouring.graphs.expanded_bull(2, 1, 1, 2))
    Graph named 'expanded bull' with 7 nodes and 11 edges
    """
    require(1, a=a, b=b, d=d)
    require(c=c)
    parts: Cliques = {
        "a": (a, (-2.4, 2.1)),
        "b": (b, (-1, 0.8)),
        "c": (c, (0, -1)),
        "d": (d, (1, 0.8)),
        "e": (1, (2.4, 2.1)),
    }
    return _blow_up("expanded bull", parts, ["ab", "bc", "bd", "cd", "de"])


def _under_clique(name: str, size: int, edges: str, rim: str) -> nx.Graph:
    """The join of a clique of hubs with a graph drawn on an arc below them."""
    step = 150 / (len(rim) - 1)
    graph = sketch(
        name, edges, **{v: towards((0, 0), 195 + step * i, 2) for i, v in enumerate(rim)}
    )
    for i, hub in enumerate(numbered("h", size)):
        others = list(graph)
        graph.add_node(hub, pos=(1.3 * (i - (size - 1) / 2), 1.0 if (size, i) == (3, 1) else 0.3))
        graph.add_edges_from((hub, v) for v in others)
    return graph


def split_star() -> nx.Graph:
    """The split 3-star, K2 ∨ 3K1.

    Two adjacent hubs are joined to three other vertices.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.split_star())
    Graph named 'split 3-star' with 5 nodes and 7 edges
    """
    edges = "h1-h2 h1-a h1-b h1-c h2-a h2-b h2-c"
    return sketch("split 3-star", edges, h1=(-1, 0), h2=(1, 0), a=(0, 1.5), b=(0, 0.7), c=(0, -1))


def triangle_star() -> nx.Graph:
    """K3 ∨ 3K1.

    Each corner of a triangle is joined to three other vertices.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.triangle_star())
    Graph named 'triangle star' with 6 nodes and 12 edges
    """
    return _under_clique("triangle star", 3, "", "abc")


def double_fan() -> nx.Graph:
    """K1 ∨ 2P3.

    One hub is joined to every vertex of two separate paths on three vertices.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.double_fan())
    Graph named 'double fan' with 7 nodes and 10 edges
    """
    return _under_clique("double fan", 1, "a-b b-c d-e e-f", "abcdef")


def xi_graph() -> nx.Graph:
    """The Ξ-graph, K2 ∨ 2P3.

    Two adjacent hubs are joined to every vertex of two separate paths on three vertices.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.xi_graph())
    Graph named 'Ξ-graph' with 8 nodes and 17 edges
    """
    return _under_clique("Ξ-graph", 2, "a-b b-c d-e e-f", "abcdef")


def four_fan() -> nx.Graph:
    """K1 ∨ P4."""
    return _under_clique("4-fan", 1, "a-b b-c c-d", "abcd")


def four_wheel() -> nx.Graph:
    """K1 ∨ C4."""
    edges = "a-b b-c c-d d-a h-a h-b h-c h-d"
    return sketch("4-wheel", edges, a=(-1, 1), b=(1, 1), c=(1, -1), d=(-1, -1), h=(0, 0))


def chair() -> nx.Graph:
    """A claw with one edge subdivided."""
    return sketch("chair", "a-b b-c b-d d-e", a=(0, 1.2), b=(0, 0), c=(0, -1), d=(1, 0), e=(1, -1))


def claw() -> nx.Graph:
    """K1,3."""
    return sketch("claw", "h-a h-b h-c", h=(0, 0), a=(0, 1.1), b=(-1, -0.6), c=(1, -0.6))


def path_and_vertex() -> nx.Graph:
    return sketch("P4 ∪ K1", "a-b b-c c-d", a=(0, 1), b=(0, 0), c=(1, 0), d=(1, 1), x=(2, 0.5))


def square_and_vertex() -> nx.Graph:
    return sketch("C4 ∪ K1", "a-b b-c c-d d-a", a=(0, 1), b=(0, 0), c=(1, 0), d=(1, 1), x=(2, 0.5))


def f11() -> nx.Graph:
    """The line graph of the 3-caterpillar: three triangles in a chain."""
    return sketch(
        "F11",
        "a-b a-c b-c a-p a-q p-q b-r b-s r-s",
        a=(-0.5, 0),
        b=(0.5, 0),
        c=(0, -0.9),
        p=(-1.4, 0),
        q=(-0.9, 0.9),
        r=(1.4, 0),
        s=(0.9, 0.9),
    )


def figure_1() -> list[nx.Graph]:
    """Theorem 4's list, built from the names of its members."""
    unions = starmap(side_by_side, combinations_with_replacement((split_star(), double_fan()), 2))
    return [path(4), cycle(4), triangle_star(), xi_graph(), *unions]


def figure_2() -> list[nx.Graph]:
    """The ten members of Theorem 5's list that the text identifies."""
    cones = split_star(), double_fan(), four_fan(), four_wheel()
    return [chair(), path_and_vertex(), square_and_vertex(), path(5), cycle(5), *cones, f11()]
