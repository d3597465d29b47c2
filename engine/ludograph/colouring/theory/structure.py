"""Decide line game-perfection from the structure of a graph (Theorems 9-12, corrected)."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import networkx as nx

from ...core import Edge, Look, Scene, Vertex, edge_name
from ...core.arguments import simple_graph
from ...core.common_graphs import cycle, path
from ..graphs import obstructions
from .shapes import Component, Shape, components, recognise
from .variants import A_, AA, AB, B_, BA, BB, Variant, variant

FORBIDDEN_GRAPHS: dict[str, Callable[[], nx.Graph]] = {
    "P5": partial(path, 5),
    "C4": partial(cycle, 4),
    "P6": partial(path, 6),
    "C5": partial(cycle, 5),
    "P5 ∪ P2": obstructions.path_and_edge,
    "C4 ∪ P2": obstructions.square_and_edge,
    "bull": obstructions.bull,
    "diamond": obstructions.diamond,
    "3-caterpillar F1": obstructions.caterpillar,
    "mini lobster F2": obstructions.mini_lobster,
    "trigraph F3": obstructions.trigraph,
    "F1 ∪ F1": obstructions.two_caterpillars,
}
FORBIDDEN = {
    AA: ("P6", "C5", "mini lobster F2", "trigraph F3", "F1 ∪ F1"),
    BA: ("P6", "C5", "3-caterpillar F1"),
    B_: ("P5 ∪ P2", "C4 ∪ P2", "P6", "C5", "bull", "diamond", "3-caterpillar F1"),
    **dict.fromkeys((BB, AB, A_), ("P5", "C4")),
}
THEOREM_12 = ("double star", "vase of flowers")
THEOREM_11 = ("candy", "shooting star", "double vase", "amaryllis")
THEOREM_10 = (
    "single galaxy",
    "double galaxy",
    "candy",
    "star book",
    "diamond of flowers",
    "tetrahedron of flowers",
)


@dataclass(frozen=True)
class Obstruction:
    """A forbidden subgraph, as the edges of the given graph that form it."""

    name: str
    edges: tuple[Edge, ...]


@dataclass(frozen=True, repr=False)
class Classification:
    """Whether a graph is in a class, with the evidence. It is truthy if the graph is."""

    graph: nx.Graph = field(compare=False)
    property: str
    """Such as "line [B,A]-perfect"."""
    parts: tuple[Shape, ...] = ()
    """If yes: what each component (for Maffray's test, each block) is."""
    obstruction: Obstruction | None = None
    """If no: a forbidden subgraph."""

    def __bool__(self) -> bool:
        return self.obstruction is None

    def __repr__(self) -> str:
        if self.obstruction:
            edges = [edge_name(edge) for edge in self.obstruction.edges]
            return f"Not {self.property}: it contains {self.obstruction.name} ({_few(edges, 14)})."
        counts = Counter(map(str, self.parts))
        parts = [name if count == 1 else f"{count} × {name}" for name, count in counts.items()]
        sentence = self.property[0].upper() + self.property[1:]
        return f"{sentence}: {_few(parts, 6) or 'there are no edges'}."

    def scene(self) -> Scene:
        """The obstruction lit up, or each part in a colour of its own."""
        if self.obstruction:
            inside = set(map(frozenset, self.obstruction.edges))
            lit = Look(ink=2, words=f"part of {self.obstruction.name}")
            looks = {
                e: lit if frozenset(e) in inside else Look(faint=True) for e in self.graph.edges
            }
            return Scene(self.graph, {}, looks, self.obstruction.edges, repr(self))
        homes: dict[Vertex, set[int]] = {v: set() for v in self.graph}
        for i, part in enumerate(self.parts):
            for v in part.roles.values():
                homes[v].add(i)
        looks = {}
        for u, v in self.graph.edges:
            (i,) = homes[u] & homes[v]
            looks[u, v] = Look(ink=(1, 3, 4, 5, 6)[i % 5], words=f"part of {self.parts[i]}")
        return Scene(self.graph, {}, looks, (), repr(self))


def _few(items: Sequence[str], most: int) -> str:
    return ", ".join(items[:most]) + (f" and {len(items) - most:,} more" if items[most:] else "")


def _read(component: Component, game: Variant) -> tuple[Shape | None, bool]:
    """A component's permitted shape, and whether it is of a kind that may occur only once."""
    if not component.size:
        return Shape("isolated vertex", (), {"v": next(iter(component.adjacency))}), False
    if game not in (AA, BA):
        if (shape := recognise(component, THEOREM_12)) or game != B_:
            return shape, False
        return recognise(component, THEOREM_11), True
    shape = recognise(component, (*THEOREM_10, "satellite", "full tree"))
    # The erratum: a satellite holds a 3-caterpillar only if both of its parameters exceed 1.
    special = shape is not None and shape.family not in THEOREM_10
    special = special and not (shape and shape.family == "satellite" and 1 in shape.parameters)
    return (None, False) if special and game == BA else (shape, special)


def _survey(parts: Iterable[Component], game: Variant) -> tuple[list[Shape], list[Component]]:
    """The components' shapes, and the one or two components at fault, if any are."""
    shapes: list[Shape] = []
    once: list[Component] = []
    ordinary: list[Component] = []
    for component in parts:
        shape, special = _read(component, game)
        if shape is None:
            return [], [component]
        shapes.append(shape)
        if component.size:
            (once if special else ordinary).append(component)
        if len(once) > 1 or (game == B_ and once and ordinary):
            return [], [*once, *ordinary[:1]][:2]
    return shapes, []


def _minimal(edges: list[Edge], bad: Callable[[list[Edge]], bool]) -> list[Edge]:
    """A minimal bad subset, by dropping ever smaller runs of edges.

    Each run that survives a pass holds an edge of the answer, which has at most 14. So the list
    shrinks geometrically, and all the tests together cost a constant times the first.
    """
    run = len(edges)
    while run > 1:
        run, start = (run + 1) // 2, 0
        while start < len(edges):
            rest = edges[:start] + edges[start + run :]
            if bad(rest):
                edges = rest
            else:
                start += run
    return edges


def _named(edges: list[Edge], names: Iterable[str]) -> Obstruction:
    found = nx.Graph(edges)
    for name in names:
        if nx.is_isomorphic(found, FORBIDDEN_GRAPHS[name]()):
            return Obstruction(name, tuple(edges))
    raise AssertionError(f"the edges {edges} fit no family, yet are no forbidden graph")


def is_line_perfect(
    graph: nx.Graph, first: str = "Bob", skipper: str | None = "Alice"
) -> Classification:
    """Whether Alice wins with ω(L(H)) colours on every subgraph H, in game [first, skipper].

    No game is played: the answer comes from Theorems 9-12, in time linear in the graph's size.

    ω(L(H)) is the most edges of H that pairwise meet. The answer is truthy for yes. Then its
    ``parts`` name each component; otherwise its ``obstruction`` is a subgraph that is to blame.
    ``lw.draw`` shows either.

    Parameters
    ----------
    graph
        A networkx graph.
    first
        Who starts: ``"Alice"`` or ``"Bob"``. This is X in the paper's game [X,Y].
    skipper
        Who may skip a turn: ``"Alice"``, ``"Bob"``, or None for nobody. This is Y.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", Theorems 9-12, as corrected in docs/errata.md.

    Examples
    --------
    >>> lg.colouring.is_line_perfect(nx.cycle_graph(4), first="Bob", skipper=None)
    Line [B,−]-perfect: (2,0,0)-candy.
    >>> lg.colouring.is_line_perfect(nx.path_graph(7)).obstruction.name
    'P6'
    """
    game, graph = variant(first, skipper), simple_graph(graph)
    title = f"line {game}-perfect"
    shapes, faulty = _survey(components(graph.edges, graph), game)
    if not faulty:
        return Classification(graph, title, tuple(shapes))
    edges = [edge for component in faulty for edge in component.edges()]
    edges = _minimal(edges, lambda rest: bool(_survey(components(rest), game)[1]))
    return Classification(graph, title, (), _named(edges, FORBIDDEN[game]))


def is_edge_perfect(
    graph: nx.Graph, first: str = "Bob", skipper: str | None = "Alice"
) -> Classification:
    """Whether Alice wins with Δ(H) colours on every subgraph H: `is_line_perfect`, no triangle.

    Δ(H) is the largest degree in H. The answer is truthy for yes. Then its ``parts`` name each
    component; otherwise its ``obstruction`` is a subgraph that is to blame. ``lw.draw`` shows
    either.

    Parameters
    ----------
    graph
        A networkx graph.
    first
        Who starts: ``"Alice"`` or ``"Bob"``. This is X in the paper's game [X,Y].
    skipper
        Who may skip a turn: ``"Alice"``, ``"Bob"``, or None for nobody. This is Y.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", section 7.2.

    Examples
    --------
    >>> lg.colouring.is_edge_perfect(nx.cycle_graph(3)).obstruction.name
    'K3'
    """
    line = is_line_perfect(graph, first, skipper)
    title = line.property.replace("line", "edge")
    if line:
        near: Mapping[Vertex, set] = {v: set(line.graph[v]) for v in line.graph}
        for u, v in line.graph.edges:
            for w in near[u] & near[v]:
                triangle = Obstruction("K3", ((u, v), (v, w), (w, u)))
                return Classification(line.graph, title, (), triangle)
    return replace(line, property=title)


def forbidden_subgraphs(first: str = "Bob", skipper: str | None = "Alice") -> list[nx.Graph]:
    """The minimal graphs that are not line [first, skipper]-perfect.

    A graph is line perfect for that game exactly when none of these is a subgraph of it.

    Parameters
    ----------
    first
        Who starts: ``"Alice"`` or ``"Bob"``. This is X in the paper's game [X,Y].
    skipper
        Who may skip a turn: ``"Alice"``, ``"Bob"``, or None for nobody. This is Y.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", Theorems 9-12.

    Examples
    --------
    >>> [graph.name for graph in lg.colouring.forbidden_subgraphs("Bob", "Bob")]
    ['Path P5', 'Cycle C4']
    """
    return [FORBIDDEN_GRAPHS[name]() for name in FORBIDDEN[variant(first, skipper)]]
