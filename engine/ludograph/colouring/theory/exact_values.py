"""Game chromatic numbers and indices, and perfection by its definition. All are by exact play."""

from collections.abc import Callable, Iterator
from itertools import count
from operator import itemgetter

import networkx as nx

from ...core.arguments import simple_graph
from ...core.recursion import check_time, in_time, time_limit
from ...solver import solve
from ..rules import ColouringGame, EdgeColouring, VertexColouring
from .isomorphism_types import Key, Types
from .variants import VARIANTS

MAX_CELLS = 16
"""The most edges (or vertices) for which every subgraph is played."""


def clique_number(graph: nx.Graph) -> int:
    """ω(G): the most vertices that are pairwise adjacent.

    Parameters
    ----------
    graph
        A networkx graph.

    Examples
    --------
    >>> lg.colouring.clique_number(nx.wheel_graph(6))
    3
    """
    return max(_clique_sizes(simple_graph(graph)))


def _clique_sizes(graph: nx.Graph) -> Iterator[int]:
    """The sizes of ever larger maximal cliques, by Bron and Kerbosch's search with a pivot.

    networkx's own search cannot be stopped by a time limit.
    """
    near = {v: set(graph.neighbors(v)) for v in graph}
    largest, stack = -1, [(0, set(graph))]
    while stack:
        size, candidates = stack.pop()
        if size + len(candidates) <= largest:
            continue
        if not candidates:
            yield (largest := size)
            continue
        check_time()
        _, pivot = max(((len(near[v] & candidates), v) for v in candidates), key=itemgetter(0))
        for v in candidates - near[pivot]:
            stack.append((size + 1, candidates & near[v]))
            candidates.remove(v)


def line_clique_number(graph: nx.Graph) -> int:
    """ω(L(G)): the most edges that pairwise meet. It is Δ, or 3 for a triangle (Corollary 24).

    Δ is the largest degree. No edge colouring can use fewer colours than this.

    Parameters
    ----------
    graph
        A networkx graph.

    Examples
    --------
    >>> lg.colouring.line_clique_number(nx.star_graph(4))
    4
    >>> lg.colouring.line_clique_number(nx.cycle_graph(3))
    3
    """
    graph = simple_graph(graph)
    largest = max((degree for _, degree in graph.degree), default=0)
    return 3 if largest == 2 and any(nx.triangles(graph).values()) else largest


def _least_colours(game: Callable[[int], ColouringGame], least: int) -> int:
    # Upwards, one at a time: it is not known that a win with k colours gives one with k + 1.
    return next(k for k in in_time(count(least)) if solve(game(k)).winner == "Alice")


def game_chromatic_index(
    graph: nx.Graph,
    first: str = "Alice",
    skipper: str | None = None,
    max_skips: int | None = None,
    *,
    seconds: float | None = None,
) -> int:
    """The fewest colours with which Alice wins the edge game. A timeout raises ``Undecided``.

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
    seconds
        A time limit, after which ``lg.Undecided`` is raised; None for no limit.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", section 1.3.

    Examples
    --------
    >>> lg.colouring.game_chromatic_index(nx.path_graph(5))
    3
    >>> lg.colouring.game_chromatic_index(nx.path_graph(5), first="Bob")
    2
    """
    with time_limit(seconds):
        least = line_clique_number(graph)
        return _least_colours(lambda k: EdgeColouring(graph, k, first, skipper, max_skips), least)


def game_chromatic_number(
    graph: nx.Graph,
    first: str = "Alice",
    skipper: str | None = None,
    max_skips: int | None = None,
    *,
    seconds: float | None = None,
) -> int:
    """The fewest colours with which Alice wins the vertex game. A timeout raises ``Undecided``.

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
    seconds
        A time limit, after which ``lg.Undecided`` is raised; None for no limit.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", section 1.1.

    Examples
    --------
    >>> lg.colouring.game_chromatic_number(nx.path_graph(4))
    3
    """
    with time_limit(seconds):
        # Any clique is a lower bound, and the largest could take longer to find than the answer.
        least = next(_clique_sizes(simple_graph(graph)))
        return _least_colours(lambda k: VertexColouring(graph, k, first, skipper, max_skips), least)


def index_table(graph: nx.Graph, *, seconds: float | None = None) -> dict[str, int]:
    """The game chromatic index in each of the six games. `seconds` is the limit for each.

    In game [X,Y], X starts and only Y may skip. A is Alice, B is Bob, and − is nobody.

    Parameters
    ----------
    graph
        A networkx graph.
    seconds
        A time limit, after which ``lg.Undecided`` is raised; None for no limit.

    Examples
    --------
    >>> lg.colouring.index_table(nx.path_graph(5))
    {'[A,A]': 2, '[A,−]': 3, '[A,B]': 3, '[B,A]': 2, '[B,−]': 2, '[B,B]': 3}
    """
    return {str(game): game_chromatic_index(graph, *game, seconds=seconds) for game in VARIANTS}


def is_line_nice(
    graph: nx.Graph,
    first: str = "Bob",
    skipper: str | None = "Alice",
    max_skips: int | None = None,
    *,
    seconds: float | None = None,
) -> bool:
    """Whether Alice wins the edge game with ω(L(G)) colours (Definition 21).

    That is the most edges that pairwise meet, so she could never win with fewer.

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
    seconds
        A time limit, after which ``lg.Undecided`` is raised; None for no limit.

    Examples
    --------
    >>> lg.colouring.is_line_nice(lg.colouring.graphs.bull())
    True
    >>> lg.colouring.is_line_nice(lg.colouring.graphs.bull(), skipper=None)
    False
    """
    with time_limit(seconds):
        game = EdgeColouring(graph, line_clique_number(graph), first, skipper, max_skips)
        return solve(game).winner == "Alice"


def is_nice(
    graph: nx.Graph,
    first: str = "Bob",
    skipper: str | None = "Alice",
    max_skips: int | None = None,
    *,
    seconds: float | None = None,
) -> bool:
    """Whether Alice wins the vertex game with ω(G) colours.

    That is the size of the largest clique, so she could never win with fewer.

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
    seconds
        A time limit, after which ``lg.Undecided`` is raised; None for no limit.

    Examples
    --------
    >>> lg.colouring.is_nice(nx.cycle_graph(4)), lg.colouring.is_nice(nx.cycle_graph(5))
    (True, False)
    """
    with time_limit(seconds):
        game = VertexColouring(graph, clique_number(graph), first, skipper, max_skips)
        return solve(game).winner == "Alice"


def fewer_edges(graph: nx.Graph) -> Iterator[nx.Graph]:
    """Each edge-induced subgraph on all the edges but one."""
    return (nx.Graph([other for other in graph.edges if other != edge]) for edge in graph.edges)


def fewer_vertices(graph: nx.Graph) -> Iterator[nx.Graph]:
    for v in graph:
        rest = nx.empty_graph([u for u in graph if u != v])
        rest.add_edges_from(edge for edge in graph.edges if v not in edge)
        yield rest


class Subgraphs:
    """The order on isomorphism types that one kind of deletion gives, worked out on demand."""

    def __init__(self, smaller: Callable[[nx.Graph], Iterator[nx.Graph]]) -> None:
        self._smaller, self._types = smaller, Types()
        self.graphs: dict[Key, nx.Graph] = {}
        self._below: dict[Key, set[Key]] = {}

    def key(self, graph: nx.Graph) -> Key:
        key = self._types.key(graph)
        self.graphs.setdefault(key, graph)
        return key

    def below(self, key: Key) -> set[Key]:
        if key not in self._below:
            self._below[key] = set(map(self.key, in_time(self._smaller(self.graphs[key]))))
        return self._below[key]


class Hereditary:
    """Tests a property on a graph and all its subgraphs, once for each isomorphism type."""

    def __init__(self, order: Subgraphs, good: Callable[[nx.Graph], bool]) -> None:
        self.order, self._good = order, good
        self._known: dict[Key, bool] = {}

    def __call__(self, graph: nx.Graph) -> bool:
        return self.holds(self.order.key(graph))

    def holds(self, key: Key) -> bool:
        if key not in self._known:
            self._known[key] = self._below(key) and self._good(self.order.graphs[key])
        return self._known[key]

    def just_fails(self, graph: nx.Graph) -> bool:
        """Whether the graph is a minimal one without the property."""
        key = self.order.key(graph)
        return not self.holds(key) and self._below(key)

    def _below(self, key: Key) -> bool:
        return all(map(self.holds, self.order.below(key)))


def _small_enough(cells: int, noun: str) -> None:
    if cells > MAX_CELLS:
        raise ValueError(f"playing every subgraph is limited to {MAX_CELLS} {noun}, not {cells}")


def is_line_perfect_by_play(
    graph: nx.Graph, first: str = "Bob", skipper: str | None = "Alice", max_skips: int | None = None
) -> bool:
    """The definition itself: solve the edge game on every subgraph. It uses no theorem.

    A graph is line perfect for a game if Alice wins on each subgraph H with ω(L(H)) colours.
    ``is_line_perfect`` is far quicker.

    Parameters
    ----------
    graph
        A networkx graph with at most 16 edges.
    first
        Who starts: ``"Alice"`` or ``"Bob"``. This is X in the paper's game [X,Y].
    skipper
        Who may skip a turn: ``"Alice"``, ``"Bob"``, or None for nobody. This is Y.
    max_skips
        How often that player may skip; None for no limit.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", section 1.4.

    Examples
    --------
    >>> lg.colouring.is_line_perfect_by_play(nx.path_graph(6))
    False
    """
    edges = simple_graph(graph).edges
    _small_enough(len(edges), "edges")
    test = Hereditary(Subgraphs(fewer_edges), lambda h: is_line_nice(h, first, skipper, max_skips))
    return test(nx.Graph(list(edges)))


def is_game_perfect(
    graph: nx.Graph, first: str = "Bob", skipper: str | None = "Alice", max_skips: int | None = None
) -> bool:
    """Whether Alice wins the vertex game with ω(H) colours on every induced subgraph H.

    ω(H) is the most vertices of H that are pairwise adjacent. Every one of these games is solved.

    Parameters
    ----------
    graph
        A networkx graph with at most 16 vertices.
    first
        Who starts: ``"Alice"`` or ``"Bob"``. This is X in the paper's game [X,Y].
    skipper
        Who may skip a turn: ``"Alice"``, ``"Bob"``, or None for nobody. This is Y.
    max_skips
        How often that player may skip; None for no limit.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", section 1.2.

    Examples
    --------
    >>> [lg.colouring.is_game_perfect(nx.path_graph(n)) for n in (4, 5)]
    [True, False]
    """
    graph = simple_graph(graph)
    _small_enough(len(graph), "vertices")
    test = Hereditary(Subgraphs(fewer_vertices), lambda h: is_nice(h, first, skipper, max_skips))
    return test(graph)
