"""The forbidden subgraphs of Theorems 9-12, with the edge labels that the proofs use."""

import networkx as nx

from ...core.common_graphs import cycle, drawn, path
from .families import diamond_of_flowers, satellite, star_book
from .sketch import side_by_side, sketch


def bull() -> nx.Graph:
    """A triangle with a leaf at each of two corners.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.bull())
    Graph named 'bull' with 5 nodes and 5 edges
    """
    horns = {"v1": (-0.6, 0), "v2": (0.6, 0), "w1": (0, -1.1), "x1": (-1.2, 0.9), "y1": (1.2, 0.9)}
    return drawn(star_book(1, 1, 1), "bull", horns)


def diamond() -> nx.Graph:
    """K4 without one edge.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.diamond())
    Graph named 'diamond' with 4 nodes and 5 edges
    """
    return drawn(diamond_of_flowers(0), "diamond", {})


def net() -> nx.Graph:
    """A triangle with a leaf at each corner: the smallest graph that Theorem 10 (3) misses.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.net())
    Graph named 'net' with 6 nodes and 6 edges
    """
    return drawn(satellite(1, 1), "net", {})


def caterpillar() -> nx.Graph:
    """The 3-caterpillar F1.

    It is a path a-b-c with two leaves at a, one at b and two at c. Its edges carry the labels that
    the proofs use.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.caterpillar())
    Graph named '3-caterpillar F1' with 8 nodes and 7 edges
    """
    return sketch(
        "3-caterpillar F1",
        "a-b:e1 b-c:e2 b-d:e0 a-p:f1,1 a-q:f1,2 c-r:f2,1 c-s:f2,2",
        a=(-1.3, 0),
        b=(0, 0),
        c=(1.3, 0),
        d=(0, -1.1),
        p=(-2.4, 0.5),
        q=(-1.9, -1.1),
        r=(2.4, 0.5),
        s=(1.9, -1.1),
    )


def mini_lobster() -> nx.Graph:
    """F2: the 3-caterpillar with its middle leg one edge longer.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.mini_lobster())
    Graph named 'mini lobster F2' with 9 nodes and 8 edges
    """
    graph = caterpillar()
    graph.add_node("t", pos=(0, -2.2))
    graph.add_edge("d", "t", label="f0")
    return drawn(graph, "mini lobster F2", {})


def trigraph() -> nx.Graph:
    """F3: a triangle with two leaves at each corner.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.trigraph())
    Graph named 'trigraph F3' with 9 nodes and 9 edges
    """
    return sketch(
        "trigraph F3",
        "a-b:e1 b-c:e2 a-c:e0 a-p:f1,1 a-q:f1,2 c-r:f2,1 c-s:f2,2 b-t:f0,1 b-u:f0,2",
        a=(-0.8, 0),
        b=(0, 1.35),
        c=(0.8, 0),
        p=(-2, 0.1),
        q=(-1.3, -1.1),
        r=(2, 0.1),
        s=(1.3, -1.1),
        t=(-0.7, 2.35),
        u=(0.7, 2.35),
    )


def opened_trigraph() -> nx.Graph:
    """The graph of Lemma 37. Its edges g1, g0 and g2 are the ones precoloured 2, 1 and 2.

    It is the 3-caterpillar with one more leaf at each of a, b and c.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.opened_trigraph())
    Graph named 'opened trigraph' with 11 nodes and 10 edges
    """
    graph = caterpillar()
    graph.edges["b", "d"]["label"] = "f0"
    for hub, leaf, label in (("a", "t", "g1"), ("b", "u", "g0"), ("c", "w", "g2")):
        graph.add_node(leaf, pos=(graph.nodes[hub]["pos"][0], 1.1))
        graph.add_edge(hub, leaf, label=label)
    return drawn(graph, "opened trigraph", {})


def two_caterpillars() -> nx.Graph:
    """F1 ∪ F1, drawn one above the other.

    These are two separate copies of the 3-caterpillar.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.two_caterpillars())
    Graph named 'F1 ∪ F1' with 16 nodes and 14 edges
    """
    graph = side_by_side(caterpillar(), caterpillar(), name="F1 ∪ F1")
    for v, (x, y) in caterpillar().nodes(data="pos"):
        graph.nodes[v]["pos"], graph.nodes[f"{v}′"]["pos"] = (x, y), (x, y - 2.3)
    return graph


def path_and_edge() -> nx.Graph:
    """P5 ∪ P2.

    A path on five vertices, beside a separate edge xy.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.path_and_edge())
    Graph named 'P5 ∪ P2' with 7 nodes and 5 edges
    """
    return side_by_side(path(5), sketch("P2", "x-y", x=(0, 0), y=(0, 1)), name="P5 ∪ P2")


def square_and_edge() -> nx.Graph:
    """C4 ∪ P2.

    A cycle on four vertices, beside a separate edge xy.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs".

    Examples
    --------
    >>> print(lg.colouring.graphs.square_and_edge())
    Graph named 'C4 ∪ P2' with 6 nodes and 5 edges
    """
    return side_by_side(cycle(4), sketch("P2", "x-y", x=(0, 0), y=(0, 1.4)), name="C4 ∪ P2")


def labelled_edge(graph: nx.Graph, label: str) -> tuple:
    """The edge that carries `label`, such as "e0" in the 3-caterpillar.

    Parameters
    ----------
    graph
        A graph whose edges have a ``label`` attribute.
    label
        The label to look for.

    Examples
    --------
    >>> lg.colouring.graphs.labelled_edge(lg.colouring.graphs.caterpillar(), "e0")
    ('b', 'd')
    """
    for u, v, written in graph.edges(data="label"):
        if written == label:
            return u, v
    raise ValueError(f"no edge of {graph.name or 'the graph'} is labelled {label!r}")
