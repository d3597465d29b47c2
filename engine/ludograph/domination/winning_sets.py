"""The winning sets of a Maker–Breaker game: read from a list, or found in the graph by kind."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, islice, pairwise
from typing import Any, Literal

import networkx as nx

from ..core import Cell, Edge, Vertex

MAX_SETS = 100_000
_MOST_STEPS = 1_000_000
"""A graph can have few sets of a kind, and still take for ever to search for them."""

PlaysOn = Literal["vertices", "edges"]
Sets = list[tuple[Cell, ...]]


def listed_sets(graph: nx.Graph, given: Any) -> tuple[PlaysOn, Sets]:
    """What the sets are made of, and the sets. A cell that is a vertex and an edge is the vertex,
    unless another cell can only be an edge."""
    family = list(islice(_members(given, "sets", "a list of sets"), MAX_SETS + 1))
    if len(family) > MAX_SETS:
        raise ValueError(f"there are more winning sets than the limit of {MAX_SETS:,}")
    sets = [
        tuple(_members(each, "a winning set", "a list of vertices or edges")) for each in family
    ]
    strangers = [cell for cells in sets for cell in cells if cell not in graph]
    if not strangers:
        return "vertices", sets
    for cell in strangers:
        if not _is_edge(graph, cell):
            raise ValueError(f"sets names {cell!r}, which is no vertex or edge of the graph")
    for cell in (cell for cells in sets for cell in cells):
        if not _is_edge(graph, cell):
            raise ValueError(
                f"sets mixes vertices, such as {cell!r}, with edges, such as {strangers[0]!r}"
            )
    return "edges", [tuple(map(tuple, cells)) for cells in sets]


def _members(given: Any, name: str, wanted: str) -> Iterable[Any]:
    # Looping over a word, a dictionary or a graph would work, and give the wrong thing.
    if not isinstance(given, Iterable) or isinstance(given, str | bytes | dict | nx.Graph):
        shown = repr(given) if len(repr(given)) < 60 else f"a {type(given).__name__}"
        raise ValueError(f"{name} must be {wanted}, not {shown}")
    return given


def _is_edge(graph: nx.Graph, cell: Any) -> bool:
    pair = isinstance(cell, tuple | list | set | frozenset) and len(cell) == 2
    return pair and all(end in graph for end in cell) and graph.has_edge(*cell)


class _Search:
    """Finds the sets of each kind in one graph, and gives up when that takes too long."""

    def __init__(self, graph: nx.Graph) -> None:
        self.rank = {vertex: i for i, vertex in enumerate(graph)}
        self.around = {vertex: list(graph[vertex]) for vertex in graph}
        self.graph, self._steps = graph, 0

    def _grown(
        self, size: int, options: Callable[[tuple[Any, ...]], Iterable[Any]]
    ) -> Iterator[tuple[Any, ...]]:
        """Every tuple of this size in which each item is among the options after those before."""
        stack: list[tuple[Any, ...]] = [()]
        while stack:
            if len(items := stack.pop()) == size:
                yield items
                continue
            longer = [(*items, item) for item in options(items)]
            self._steps += 1 + len(longer) + len(items) // 4
            if self._steps > _MOST_STEPS:
                raise ValueError("the graph is too large to find all the winning sets of this kind")
            stack += reversed(longer)

    def vertex_cliques(self, size: int) -> Iterator[tuple[Vertex, ...]]:
        def options(clique: tuple[Vertex, ...]) -> Iterable[Vertex]:
            if not clique:
                return [v for v, near in self.around.items() if len(near) >= size - 1]
            later = (v for v in self.around[clique[-1]] if self.rank[v] > self.rank[clique[-1]])
            return [v for v in later if all(self.graph.has_edge(u, v) for u in clique[:-1])]

        return self._grown(size, options)

    def cliques(self, size: int) -> Iterator[tuple[Edge, ...]]:
        return (tuple(combinations(clique, 2)) for clique in self.vertex_cliques(size))

    def cycles(self, size: int) -> Iterator[tuple[Edge, ...]]:
        def options(path: tuple[Vertex, ...]) -> Iterable[Vertex]:
            if not path:
                return list(self.rank)[: max(0, len(self.rank) - size + 1)]
            later = (v for v in self.around[path[-1]] if self.rank[v] > self.rank[path[0]])
            return [v for v in later if v not in path]

        for path in self._grown(size, options) if size >= 3 else ():
            if self.rank[path[1]] < self.rank[path[-1]] and self.graph.has_edge(path[0], path[-1]):
                yield tuple(pairwise((*path, path[0])))

    def hamilton_cycles(self, _: int) -> Iterator[tuple[Edge, ...]]:
        return self.cycles(len(self.rank))

    def stars(self, size: int) -> Iterator[tuple[Edge, ...]]:
        for centre in self.graph:
            yield from combinations(self.graph.edges(centre), size)

    def perfect_matchings(self, _: int) -> Iterator[tuple[Edge, ...]]:
        def options(matching: tuple[Edge, ...]) -> Iterable[Edge]:
            used = {end for edge in matching for end in edge}
            first = next(v for v in self.rank if v not in used)
            return [(first, v) for v in self.around[first] if v not in used]

        pairs, odd = divmod(len(self.rank), 2)
        return iter(()) if odd else self._grown(pairs, options)


@dataclass(frozen=True)
class Kind:
    """A kind of winning set. ``{}`` in its words stands for the number in its name."""

    find: Callable[[_Search, int], Iterable[tuple[Cell, ...]]]
    words: str
    least: int = 0
    plays_on: PlaysOn = "edges"


_KINDS = {
    "triangles": Kind(lambda search, _: search.cliques(3), "the three edges of a triangle"),
    "k-cliques": Kind(_Search.cliques, "all the edges among {} mutually adjacent vertices", 2),
    "k-cycles": Kind(_Search.cycles, "the edges of a cycle of length {}", 3),
    "k-stars": Kind(_Search.stars, "{} edges at one vertex", 2),
    "perfect-matchings": Kind(_Search.perfect_matchings, "the edges of a perfect matching"),
    "hamilton-cycles": Kind(_Search.hamilton_cycles, "the edges of a Hamilton cycle"),
    "k-vertex-cliques": Kind(
        _Search.vertex_cliques, "{} mutually adjacent vertices", 2, "vertices"
    ),
}

MENU = {
    "triangles": "Triangles",
    "4-cliques": "Cliques on 4 vertices",
    "4-cycles": "Cycles of length 4",
    "3-stars": "Three edges at a vertex",
    "perfect-matchings": "Perfect matchings",
    "hamilton-cycles": "Hamilton cycles",
    "3-vertex-cliques": "Vertices of triangles",
}


def _kind_named(name: str) -> tuple[Kind, int]:
    sized = re.fullmatch(r"([0-9]{1,6})(-.*)", name)
    kind = _KINDS.get(f"k{sized[2]}" if sized else name)
    if kind is None or (kind.least and not sized):
        raise ValueError(
            f"no kind of winning set is named {name!r}: list the sets, or choose from "
            f"{', '.join(_KINDS)}, with a number for k"
        )
    size = int(sized[1]) if sized else 0
    if size < kind.least:
        raise ValueError(f"the number in {name!r} must be at least {kind.least}")
    return kind, size


def sets_of_kind(graph: nx.Graph, name: str) -> tuple[PlaysOn, Sets]:
    """What the sets of a kind are made of, and all those that the graph has."""
    kind, size = _kind_named(name)
    sets = list(islice(kind.find(_Search(graph), size), MAX_SETS + 1))
    if len(sets) > MAX_SETS:
        raise ValueError(f"the graph has more {name} than the limit of {MAX_SETS:,} winning sets")
    return kind.plays_on, sets


def kind_in_words(name: str) -> str:
    kind, size = _kind_named(name)
    return kind.words.format(size)
