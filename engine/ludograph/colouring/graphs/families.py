"""The permitted families: Definitions 40-64 of Andres and Fong, *Line game-perfect graphs*.

Vertices and parameters carry the paper's letters.
"""

import networkx as nx

from .sketch import fan, numbered, require, sketch, towards


def of_flowers(what: str, n: int) -> str:
    return f"{what} of {n} flower{'' if n == 1 else 's'}"


def vase(n: int = 3) -> nx.Graph:
    """A triangle with `n` leaves at one corner (Definition 40).

    Parameters
    ----------
    n
        The number of leaves at the corner w1.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.vase(3))
    Graph named 'vase of 3 flowers' with 6 nodes and 6 edges
    """
    require(n=n)
    graph = sketch(
        of_flowers("vase", n), "w1-w2 w1-w3 w2-w3", w1=(0, 0), w2=(-0.6, -1.2), w3=(0.6, -1.2)
    )
    fan(graph, "w1", numbered("v", n), 90)
    return graph


def double_star(m: int = 3, n: int = 2) -> nx.Graph:
    """An edge with `m` leaves at one end and `n` at the other (Definition 41).

    Parameters
    ----------
    m
        The number of leaves at w1.
    n
        The number of leaves at w2.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.double_star(3, 2))
    Graph named '(3,2)-double star' with 7 nodes and 6 edges
    """
    require(m=m, n=n)
    graph = sketch(f"({m},{n})-double star", "w1-w2", w1=(0, 0), w2=(1.4, 0))
    fan(graph, "w1", numbered("u", m), 180)
    fan(graph, "w2", numbered("v", n), 0)
    return graph


def _two_hubs(name: str, heights: list[float], n1: int, n2: int) -> nx.Graph:
    graph = sketch(name, v1=(-1.2, 0), v2=(1.2, 0))
    for w, height in zip(numbered("w", len(heights)), heights, strict=True):
        graph.add_node(w, pos=(0, height))
        graph.add_edges_from([("v1", w), (w, "v2")])
    fan(graph, "v1", numbered("x", n1), 180, 110)
    fan(graph, "v2", numbered("y", n2), 0, 110)
    return graph


def candy(m: int = 3, n1: int = 2, n2: int = 2) -> nx.Graph:
    """Two hubs with `m` common neighbours, and `n1` and `n2` leaves (Definition 43).

    Parameters
    ----------
    m
        The number of common neighbours of the hubs v1 and v2, at least 1.
    n1
        The number of leaves at v1.
    n2
        The number of leaves at v2.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.candy(3, 2, 2))
    Graph named '(3,2,2)-candy' with 9 nodes and 10 edges
    """
    require(1, m=m)
    require(n1=n1, n2=n2)
    gap = 1.3 if m == 2 else 0.75
    heights = [gap * ((m - 1) / 2 - i) for i in range(m)]
    return _two_hubs(f"({m},{n1},{n2})-candy", heights, n1, n2)


def star_book(m: int = 2, n1: int = 2, n2: int = 1) -> nx.Graph:
    """A candy whose hubs are joined by an edge, the spine (Definition 51).

    Parameters
    ----------
    m
        The number of common neighbours of the hubs v1 and v2, at least 1.
    n1
        The number of leaves at v1.
    n2
        The number of leaves at v2.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.star_book(2, 2, 1))
    Graph named '(2,2,1)-star book' with 7 nodes and 8 edges
    """
    require(1, m=m)
    require(n1=n1, n2=n2)
    graph = _two_hubs(f"({m},{n1},{n2})-star book", [0.75 * (i + 1) for i in range(m)], n1, n2)
    graph.add_edge("v1", "v2")
    return graph


def shooting_star(m: int = 3, n: int = 2) -> nx.Graph:
    """A path w-v-a-b with `m` leaves at w and `n` at v (Definition 44).

    Parameters
    ----------
    m
        The number of leaves at w.
    n
        The number of leaves at v.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.shooting_star(3, 2))
    Graph named '(3,2)-shooting star' with 9 nodes and 8 edges
    """
    require(m=m, n=n)
    graph = sketch(
        f"({m},{n})-shooting star", "w-v v-a a-b", w=(-1.5, 0), v=(0, 0), a=(1.3, 0), b=(2.5, 0)
    )
    fan(graph, "w", numbered("x", m), 180, 170)
    fan(graph, "v", numbered("y", n), 80, 100)
    return graph


def double_vase(n: int = 2) -> nx.Graph:
    """Two triangles and `n` leaves at one vertex (Definition 45).

    Parameters
    ----------
    n
        The number of leaves at v, where the triangles meet.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.double_vase(2))
    Graph named 'double vase of 2 flowers' with 7 nodes and 8 edges
    """
    require(n=n)
    graph = sketch(
        of_flowers("double vase", n),
        "v-x1 x1-x2 x2-v v-y1 y1-y2 y2-v",
        v=(0, 0),
        x1=(-1.4, -0.4),
        x2=(-0.5, -1.3),
        y1=(0.5, -1.3),
        y2=(1.4, -0.4),
    )
    fan(graph, "v", numbered("w", n), 90)
    return graph


def amaryllis(m: int = 3, n: int = 2) -> nx.Graph:
    """A vase of `n` flowers with a stalk vw that bears `m` leaves (Definition 46).

    The vase is a triangle with leaves at its corner v.

    Parameters
    ----------
    m
        The number of leaves at w.
    n
        The number of leaves at v.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.amaryllis(3, 2))
    Graph named '(3,2)-amaryllis' with 9 nodes and 9 edges
    """
    require(m=m, n=n)
    graph = sketch(
        f"({m},{n})-amaryllis",
        "w-v v-c1 c1-c2 c2-v",
        v=(0, 0),
        w=(0, 1.4),
        c1=(-0.6, -1.2),
        c2=(0.6, -1.2),
    )
    fan(graph, "w", numbered("x", m), 90, 150)
    leaves = numbered("y", n)
    fan(graph, "v", leaves[: (n + 1) // 2], 170, 70)
    fan(graph, "v", leaves[(n + 1) // 2 :], 10, 70)
    return graph


def diamond_of_flowers(n: int = 2) -> nx.Graph:
    """A diamond with `n` leaves at a vertex of degree 2 (Definition 52).

    A diamond is K4 without one edge.

    Parameters
    ----------
    n
        The number of leaves at v.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.diamond_of_flowers(2))
    Graph named 'diamond of 2 flowers' with 6 nodes and 7 edges
    """
    require(n=n)
    graph = sketch(
        of_flowers("diamond", n),
        "v-u1 v-u2 u1-u2 w-u1 w-u2",
        v=(0, 0),
        u1=(-0.8, -1),
        u2=(0.8, -1),
        w=(0, -2),
    )
    fan(graph, "v", numbered("x", n), 90)
    return graph


def tetrahedron_of_flowers(n: int = 2) -> nx.Graph:
    """K4 with `n` leaves at one vertex (Definition 53).

    Parameters
    ----------
    n
        The number of leaves at v.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.tetrahedron_of_flowers(2))
    Graph named 'tetrahedron of 2 flowers' with 6 nodes and 8 edges
    """
    require(n=n)
    graph = sketch(
        of_flowers("tetrahedron", n),
        "v-u1 v-u2 v-u3 u1-u2 u1-u3 u2-u3",
        v=(0, 0),
        u1=(-1.3, -2),
        u2=(1.3, -2),
        u3=(0, -1.3),
    )
    fan(graph, "v", numbered("x", n), 90)
    return graph


def _galaxy(name: str, k: int, ell: int, m: int | None, n: int) -> nx.Graph:
    """Spokes spaced evenly round v, with the arms swept back into a spiral."""
    graph = sketch(name, v=(0, 0))
    spokes = [f"{end}{s}" for s in range(1, k + 1) for end in "cd"]
    spokes += numbered("x", ell) + numbered("w", n)
    if m is not None:
        spokes.insert(0, "z")
    step = 360 / max(len(spokes), 4)
    radius = max(1.2, 0.13 * len(spokes))
    for i, end in enumerate(spokes):
        graph.add_node(
            end, pos=towards((0, 0), -step * i, radius + (0.9 if end == "z" and m else 0))
        )
        graph.add_edge("v", end)
        if end[0] == "d":
            graph.add_edge(f"c{end[1:]}", end)
        elif end[0] == "x":
            tip = f"y{end[1:]}"
            graph.add_node(tip, pos=towards(graph.nodes[end]["pos"], -step * i - 30, 1))
            graph.add_edge(end, tip)
    if m:
        fan(graph, "z", numbered("u", m), 0, 120)
    return graph


def single_galaxy(k: int = 1, ell: int = 3) -> nx.Graph:
    """`k` triangles and `ell` paths of two edges, hanging from one vertex (Definition 54).

    Parameters
    ----------
    k
        The number of triangles at v.
    ell
        The number of paths of two edges that start at v.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.single_galaxy(1, 3))
    Graph named '(1,3)-single galaxy' with 9 nodes and 9 edges
    """
    require(k=k, ell=ell)
    return _galaxy(f"({k},{ell})-single galaxy", k, ell, None, 0)


def double_galaxy(k: int = 1, ell: int = 2, m: int = 3, n: int = 1) -> nx.Graph:
    """At v: `k` triangles, `ell` paths, `n` leaves, and vz with `m` leaves at z (Definition 55).

    Parameters
    ----------
    k
        The number of triangles at v.
    ell
        The number of paths of two edges that start at v.
    m
        The number of leaves at z.
    n
        The number of leaves at v.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.double_galaxy(1, 2, 3, 1))
    Graph named '(1,2,3,1)-double galaxy' with 12 nodes and 12 edges
    """
    require(k=k, ell=ell, m=m, n=n)
    return _galaxy(f"({k},{ell},{m},{n})-double galaxy", k, ell, m, n)


def full_tree(n: int = 1, m1: int = 3, m2: int = 2) -> nx.Graph:
    """A path w1-v-w2 with `m1`, `n` and `m2` leaves at its vertices (Definition 61).

    Parameters
    ----------
    n
        The number of leaves at v.
    m1
        The number of leaves at w1.
    m2
        The number of leaves at w2.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.full_tree(1, 3, 2))
    Graph named '(1,3,2)-full tree' with 9 nodes and 8 edges
    """
    require(n=n, m1=m1, m2=m2)
    graph = sketch(f"({n},{m1},{m2})-full tree", "w1-v v-w2", w1=(-1.5, 0), v=(0, 0), w2=(1.5, 0))
    fan(graph, "w1", numbered("x", m1), 165, 120)
    fan(graph, "v", numbered("y", n), 90, 90)
    fan(graph, "w2", numbered("z", m2), 15, 120)
    return graph


def satellite(m1: int = 2, m2: int = 2) -> nx.Graph:
    """A triangle with 1, `m1` and `m2` leaves at its corners (Definition 63).

    Parameters
    ----------
    m1
        The number of leaves at w1.
    m2
        The number of leaves at w2.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.satellite(2, 2))
    Graph named '(2,2)-satellite' with 8 nodes and 8 edges
    """
    require(m1=m1, m2=m2)
    graph = sketch(
        f"({m1},{m2})-satellite",
        "w0-w1 w0-w2 w1-w2 w0-y",
        w0=(0, 1.2),
        w1=(-0.7, 0),
        w2=(0.7, 0),
        y=(0, 2.2),
    )
    fan(graph, "w1", numbered("z1,", m1), 200)
    fan(graph, "w2", numbered("z2,", m2), -20)
    return graph
