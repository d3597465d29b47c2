"""Searches through all small graphs for the minimal ones outside a class."""

import threading
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import networkx as nx

from ...censuses.sources import atlas_graphs
from ...core.arguments import whole_number
from ...core.recursion import in_time
from ..graphs import cliques
from .exact_values import Hereditary, Subgraphs, fewer_edges, fewer_vertices, is_line_nice, is_nice
from .isomorphism_types import graphs_by_edges
from .structure import FORBIDDEN_GRAPHS

MAX_EDGES = 10
_census_lock = threading.Lock()

# The lists below keep only graphs and their subgraph relation, and recompute every verdict.
EDGE_ORDER, VERTEX_ORDER = Subgraphs(fewer_edges), Subgraphs(fewer_vertices)


@cache
def by_edges(most: int) -> tuple[nx.Graph, ...]:
    return tuple(graphs_by_edges(whole_number("edges", most, 0, MAX_EDGES)))


def small_graphs(edges: int) -> list[nx.Graph]:
    """Every graph with 1 to `edges` edges and no isolated vertex, once up to isomorphism.

    Parameters
    ----------
    edges
        The most edges. The limit is 10.

    Examples
    --------
    >>> len(lg.colouring.small_graphs(3))
    8
    """
    return [graph.copy() for graph in by_edges(edges)]


def line_perfect(first: str, skipper: str | None, max_skips: int | None = None) -> Hereditary:
    return Hereditary(EDGE_ORDER, lambda graph: is_line_nice(graph, first, skipper, max_skips))


def game_perfect(first: str, skipper: str | None, max_skips: int | None = None) -> Hereditary:
    return Hereditary(VERTEX_ORDER, lambda graph: is_nice(graph, first, skipper, max_skips))


def line_graphs() -> Hereditary:
    """Tells which graphs with up to 7 vertices are line graphs, by forming them all."""
    lines = {VERTEX_ORDER.key(nx.line_graph(graph)) for graph in by_edges(7)} | {()}
    return Hereditary(VERTEX_ORDER, lambda graph: VERTEX_ORDER.key(graph) in lines)


def _minimal(test: Hereditary, graphs: list[nx.Graph] | tuple[nx.Graph, ...]) -> list[nx.Graph]:
    return [_presented(graph) for graph in graphs if test.just_fails(graph)]


def _presented(graph: nx.Graph) -> nx.Graph:
    """A graph that a search found, with its name and drawing if it has them."""
    forbidden = (build() for build in FORBIDDEN_GRAPHS.values())
    for known in (*forbidden, *cliques.figure_2(), cliques.claw(), cliques.triangle_star()):
        if nx.is_isomorphic(known, graph):
            return known
    return nx.Graph(graph, name=f"{len(graph)} vertices, {len(graph.edges)} edges")


def minimal_line_imperfect(
    first: str = "Bob",
    skipper: str | None = "Alice",
    max_skips: int | None = None,
    *,
    edges: int = 7,
) -> list[nx.Graph]:
    """The forbidden subgraphs of an edge game that have up to `edges` edges, found by play.

    These are the graphs that ``is_minimal_line_imperfect`` accepts.

    Parameters
    ----------
    first
        Who starts: ``"Alice"`` or ``"Bob"``. This is X in the paper's game [X,Y].
    skipper
        Who may skip a turn: ``"Alice"``, ``"Bob"``, or None for nobody. This is Y.
    max_skips
        How often that player may skip; None for no limit.
    edges
        Every graph with up to this many edges is tried. The limit is 10.

    Examples
    --------
    >>> [graph.name for graph in lg.colouring.minimal_line_imperfect("Bob", "Bob", edges=4)]
    ['Cycle C4', 'Path P5']
    """
    return _minimal(line_perfect(first, skipper, max_skips), by_edges(edges))


def minimal_imperfect(
    first: str = "Bob",
    skipper: str | None = "Alice",
    max_skips: int | None = None,
    *,
    vertices: int = 6,
) -> list[nx.Graph]:
    """The forbidden induced subgraphs of a vertex game, up to `vertices` (at most 7), by play.

    These are the graphs that ``is_minimal_imperfect`` accepts.

    Parameters
    ----------
    first
        Who starts: ``"Alice"`` or ``"Bob"``. This is X in the paper's game [X,Y].
    skipper
        Who may skip a turn: ``"Alice"``, ``"Bob"``, or None for nobody. This is Y.
    max_skips
        How often that player may skip; None for no limit.
    vertices
        Every graph with up to this many vertices is tried.

    Examples
    --------
    >>> [graph.name for graph in lg.colouring.minimal_imperfect("Bob", "Bob", vertices=4)]
    ['4 vertices, 3 edges', 'Cycle C4']
    """
    graphs = atlas_graphs(whole_number("vertices", vertices, 1, 7))
    return _minimal(game_perfect(first, skipper, max_skips), graphs)


def is_minimal_imperfect(
    graph: nx.Graph, first: str = "Bob", skipper: str | None = "Alice", max_skips: int | None = None
) -> bool:
    """Whether a graph is a forbidden induced subgraph of a vertex game: a census's question.

    That is, Alice loses on it with ω colours, but wins on each smaller induced subgraph H with
    ω(H).

    Parameters
    ----------
    graph
        A networkx graph.
    first
        Who starts: ``"Alice"`` or ``"Bob"``. This is X in the paper's game [X,Y].
    skipper
        Who may skip a turn: ``"Alice"``, ``"Bob"``, or None for nobody. This is Y.
    max_skips
        How often that player may skip; None for no limit.

    Examples
    --------
    >>> [n for n in (4, 5, 6) if lg.colouring.is_minimal_imperfect(nx.path_graph(n))]
    [5]
    """
    variant = first, skipper, max_skips
    return not is_nice(graph, *variant) and _all_pass(fewer_vertices(graph), game_perfect, variant)


def is_minimal_line_imperfect(
    graph: nx.Graph, first: str = "Bob", skipper: str | None = "Alice", max_skips: int | None = None
) -> bool:
    """Whether a graph is a forbidden subgraph of an edge game: a census's question.

    That is, it has no isolated vertex, and Alice loses on it with ω(L(G)) colours, but wins on each
    smaller subgraph H with ω(L(H)).

    Parameters
    ----------
    graph
        A networkx graph.
    first
        Who starts: ``"Alice"`` or ``"Bob"``. This is X in the paper's game [X,Y].
    skipper
        Who may skip a turn: ``"Alice"``, ``"Bob"``, or None for nobody. This is Y.
    max_skips
        How often that player may skip; None for no limit.

    Examples
    --------
    >>> [n for n in (5, 6, 7) if lg.colouring.is_minimal_line_imperfect(nx.path_graph(n))]
    [6]
    """
    variant = first, skipper, max_skips
    if nx.number_of_isolates(graph) or is_line_nice(graph, *variant):
        return False
    return _all_pass(fewer_edges(graph), line_perfect, variant)


def _all_pass(graphs: Iterable[nx.Graph], test: Callable[..., Hereditary], variant: tuple) -> bool:
    # A census meets the same subgraphs again and again, perhaps from several threads.
    with _census_lock:
        return all(map(_kept(test, *variant), in_time(graphs)))


@cache
def _kept(test: Callable[..., Hereditary], *variant: Any) -> Hereditary:
    return test(*variant)


def beineke_graphs() -> list[nx.Graph]:
    """The minimal graphs that are not line graphs, found among those with up to 7 vertices.

    The line graph L(G) has a vertex for each edge of G, and joins two when those edges meet. A
    graph is a line graph exactly when none of these nine is an induced subgraph of it.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", Theorem 27.

    Examples
    --------
    >>> found = lg.colouring.beineke_graphs()
    >>> len(found), found[0].name
    (9, 'claw')
    """
    return _minimal(line_graphs(), atlas_graphs(7))
