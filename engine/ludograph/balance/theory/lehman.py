"""Lehman's theorem: Shannon's switching game decided by two edge-disjoint forests, with no search.

Short, moving second, wins exactly when some subgraph that holds both terminals has two
edge-disjoint spanning trees (A. Lehman, "A solution of the Shannon switching game"). Call a
maximal vertex set with two such trees a *block*. Two forests that together hold as many edges as
possible span every block, and matroid union finds them by exchanging edges along shortest paths.

Graphs here are multigraphs, since Short's edges are contracted: a mapping from each edge's name to
its two ends.
"""

from collections.abc import Generator, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from networkx.utils import UnionFind

from ...core import Edge, Vertex
from ...core.recursion import check_time
from ...core.traversal import adjacency, component_distances, distances

T = TypeVar("T")
Steps = Generator[None, None, T]
"""Work that yields often, so that a large graph cannot freeze a board, and returns a T."""
Ends = Mapping[Hashable, Edge]

_LINK, _SECOND_LINK = object(), object()  # imagined edges between the terminals


class _Forests:
    """Two edge-disjoint forests that hold as many as possible of the edges offered so far."""

    def __init__(self) -> None:
        self.ends: dict[Hashable, Edge] = {}
        self.home: dict[Hashable, int] = {}  # which forest holds each edge that is in one
        self.replaceable: set[Hashable] = set()  # edges that some largest pair does without
        self._redundant = UnionFind()  # vertex sets whose edges are all replaceable
        self._roots: list[dict[Vertex, tuple[int, Vertex, Hashable]]] | None = None

    def fill(self, ends: Ends) -> Steps[None]:
        joined = UnionFind(), UnionFind()
        for name, (u, v) in ends.items():
            yield
            self.ends[name] = u, v
            for forest, parts in enumerate(joined):
                if parts[u] != parts[v]:
                    parts.union(u, v)
                    self.home[name] = forest
                    break
        for name, (u, v) in ends.items():
            if name not in self.home and self._redundant[u] != self._redundant[v]:
                circuit = yield from self.offer(name, (u, v))
                self.replaceable |= circuit
                self._redundant.union(*(end for edge in circuit for end in self.ends[edge]))

    def offer(self, name: Hashable, ends: Edge) -> Steps[set[Hashable]]:
        """Fit an edge in, and return nothing; or return the circuit of edges that keeps it out."""
        self.ends[name] = ends
        pushed_by: dict[Hashable, Hashable] = {name: name}
        queue = [name]
        for edge in queue:
            yield
            for forest in (0, 1):
                if self.home.get(edge) == forest:
                    continue
                path = self._path(forest, *self.ends[edge])
                if path is None:
                    while edge != name:
                        self.home[edge], forest = forest, self.home[edge]
                        edge = pushed_by[edge]
                    self.home[name] = forest
                    self._roots = None
                    return set()
                for other in path:
                    if other not in pushed_by:
                        pushed_by[other] = edge
                        queue.append(other)
        return set(pushed_by)

    def _rooted(self, forest: int) -> dict[Vertex, tuple[int, Vertex, Hashable]]:
        """Each vertex but the roots, with its depth, its parent and the edge between them."""
        held = {name: self.ends[name] for name, home in self.home.items() if home == forest}
        trees = component_distances(adjacency(held.values()))
        depth = {v: d for tree in trees for v, d in tree.items()}
        downward = ((n, u, v) if depth[u] < depth[v] else (n, v, u) for n, (u, v) in held.items())
        return {v: (depth[v], u, name) for name, u, v in downward}

    def _path(self, forest: int, u: Vertex, v: Vertex) -> list[Hashable] | None:
        if self._roots is None:
            self._roots = [self._rooted(0), self._rooted(1)]
        above, path = self._roots[forest], []
        while u != v:
            if u not in above or (v in above and above[v][0] > above[u][0]):
                u, v = v, u
            if u not in above:
                return None
            _, u, name = above[u]
            path.append(name)
        return path

    def blocks(self) -> Steps[dict[Vertex, Vertex]]:
        """Name each vertex's block: drop edges until both forests have the same components."""
        kept = list(self.home)
        while True:
            yield
            parts = UnionFind(), UnionFind()
            for name in kept:
                parts[self.home[name]].union(*self.ends[name])
            inside = [
                n for n in kept if all(p[self.ends[n][0]] == p[self.ends[n][1]] for p in parts)
            ]
            if len(inside) == len(kept):
                return {v: parts[0][v] for ends in self.ends.values() for v in ends}
            kept = inside


def finish(steps: Steps[T]) -> T:
    while True:
        check_time()
        try:
            next(steps)
        except StopIteration as done:
            return done.value


def _contract(free: Iterable[Edge], secured: Iterable[Edge]) -> tuple[Ends, UnionFind]:
    merged = UnionFind()
    for u, v in secured:
        merged.union(u, v)
    return {(u, v): (merged[u], merged[v]) for u, v in free}, merged


@dataclass(frozen=True)
class Trees:
    """Two trees with no edge in common. With the secured edges, each spans `vertices`."""

    vertices: frozenset[Vertex]
    first: frozenset[Edge]
    second: frozenset[Edge]
    secured: frozenset[Edge] = frozenset()

    def repair(self, cut: Edge) -> Edge | None:
        """Short's answer to a cut: an edge of the other tree that joins the two pieces again.

        None if the cut edge is in neither tree, so that nothing needs repair.
        """
        gone = {cut, cut[::-1]}
        for broken, other in ((self.first, self.second), (self.second, self.first)):
            if broken & gone:
                piece = distances(adjacency([*(broken - gone), *self.secured]), cut[0])
                return min((e for e in other if (e[0] in piece) != (e[1] in piece)), key=repr)
        return None

    def after(self, cut: Edge | None, secured: Edge) -> "Trees":
        """The trees once `cut` is gone and Short has secured its repair (any edge, if none)."""
        gone = {cut, cut[::-1]} if cut else set()
        held = self.secured | {secured} if self.vertices >= set(secured) else self.secured
        first, second = (
            frozenset(_without_cycles(tree - gone, held)) for tree in (self.first, self.second)
        )
        return Trees(self.vertices, first, second, held)


def _without_cycles(edges: Iterable[Edge], secured: Iterable[Edge]) -> Iterator[Edge]:
    _, joined = _contract((), secured)
    for u, v in sorted(edges, key=repr):
        if joined[u] != joined[v]:
            joined.union(u, v)
            yield u, v


def two_trees(free: Iterable[Edge], terminals: Edge, secured: Iterable[Edge] = ()) -> Trees | None:
    """The trees with which Short wins moving second, or None if Cut wins moving first.

    They span the largest subgraph that has such trees and holds the terminals.

    >>> from ludograph.balance.theory.lehman import two_trees
    >>> trees = two_trees(nx.complete_graph(4).edges, (0, 1))
    >>> len(trees.first), len(trees.second)
    (3, 3)
    """
    secured = list(secured)
    ends, merged = _contract(free, secured)
    forests = _Forests()
    finish(forests.fill(ends))
    block = finish(forests.blocks())
    s, t = (block.get(merged[v], merged[v]) for v in terminals)
    if s != t:
        return None
    vertices = frozenset(v for v in list(merged) if block.get(merged[v], merged[v]) == s)
    held: list[Any] = list(forests.home)
    first, second = (
        frozenset(e for e in held if forests.home[e] == forest and vertices.issuperset(e))
        for forest in (0, 1)
    )
    return Trees(vertices, first, second, frozenset(e for e in secured if e[0] in vertices))


def find_winning_moves(
    free: Iterable[Edge], terminals: Edge, secured: Iterable[Edge], short_moves: bool
) -> Steps[set[Edge]]:
    """Every free edge with which the mover wins, from one pair of forests.

    Moving first is as good for Short as moving second with one more edge between the terminals,
    which Cut would have to delete. So offer the forests two such links. If the first is refused
    Short wins whatever is played, and if the second is accepted Cut does.

    Otherwise the mover wins. The block of the terminals, with one link, is one edge short of two
    trees without it, and contracting an edge makes that up unless it was inside a block already.
    Cut must make room for the second link: he needs an edge of the circuit that keeps it out, and
    one that no unused edge can replace.
    """
    ends, merged = _contract(free, secured)
    edges: set[Any] = set(ends)
    link = merged[terminals[0]], merged[terminals[1]]
    forests = _Forests()
    yield from forests.fill(ends)
    before = yield from forests.blocks()
    if (yield from forests.offer(_LINK, link)):
        return edges if short_moves else set()
    circuit = yield from forests.offer(_SECOND_LINK, link)
    if not circuit:
        return set() if short_moves else edges
    if not short_moves:
        return edges & circuit - forests.replaceable
    after = yield from forests.blocks()
    return {
        edge
        for edge in edges
        for u, v in [ends[edge]]
        if after[u] == after[v] == after[link[0]] and before[u] != before[v]
    }
