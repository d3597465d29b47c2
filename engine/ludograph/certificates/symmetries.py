"""Symmetries of a game, found a little at a time. Any that are missed only cost lemmas."""

from collections.abc import Generator, Iterable
from typing import TypeAlias

from ..core import Game
from ..core.recursion import Call, unrolled

Permutation: TypeAlias = tuple[int, ...]
MOST_SYMMETRIES = 1500
_MOST_WORK = 1_500_000
"""Nodes and links looked at, in all."""


class _Finder:
    """Individualises and refines, on the graph with a node added for each winning set."""

    def __init__(self, game: Game) -> None:
        self.size, index = len(game.vertices), game.index
        lists = [getattr(game, name) or () for name in game.vertex_options()]
        self.kinds: list[object] = [tuple(v in each for each in lists) for v in game.vertices]
        self.around: list[list[int]] = [[] for _ in game.vertices]
        edges = {edge: self._add("edge", (index[v] for v in edge)) for edge in game.edges}
        nodes = edges if game.plays_on == "edges" else index
        for cells in set(map(frozenset, getattr(game, "winning_sets", ()))):
            self._add("set", (nodes[cell] for cell in cells))
        self.work = 0

    def _add(self, kind: str, members: Iterable[int]) -> int:
        node = len(self.around)
        self.kinds.append(kind)
        self.around.append(list(members))
        for member in self.around[node]:
            self.around[member].append(node)
        return node

    def refined(self, classes: list[int], single: int | None = None) -> Call[list[int]]:
        """Split the classes until their members' surroundings agree. Names do not matter."""
        classes = [2 * each + (node == single) for node, each in enumerate(classes)]
        while True:
            views = [
                (classes[node], *sorted([classes[other] for other in near]))
                for node, near in enumerate(self.around)
            ]
            self.work += sum(map(len, views))
            rank = {view: i for i, view in enumerate(sorted(set(views)))}
            if len(rank) == len(set(classes)):
                return [rank[view] for view in views]
            classes = [rank[view] for view in views]
            yield None

    def undecided(self, classes: list[int]) -> int | None:
        own = classes[: self.size]
        return next((v for v, each in enumerate(own) if own.count(each) > 1), None)

    def alike(self, classes: list[int], wanted: int) -> list[int]:
        return [v for v in range(self.size) if classes[v] == wanted]

    def mapping(self, ours: list[int], theirs: list[int]) -> Call[Permutation | None]:
        """A symmetry that takes each of our classes to the same class of theirs."""
        if sorted(ours) != sorted(theirs) or self.work > _MOST_WORK:
            return None
        if (vertex := self.undecided(ours)) is None:
            node_of = {each: node for node, each in enumerate(theirs)}
            to = [node_of[each] for each in ours]
            kept = all(
                self.kinds[node] == self.kinds[to[node]]
                and {to[other] for other in near} == set(self.around[to[node]])
                for node, near in enumerate(self.around)
            )
            return tuple(to[: self.size]) if kept else None
        narrowed = yield self.refined(ours, vertex)
        # Leaving a vertex where it is gives the simplest symmetry.
        for image in sorted(self.alike(theirs, ours[vertex]), key=lambda v: v != vertex):
            if found := (yield self.mapping(narrowed, (yield self.refined(theirs, image)))):
                return found
            if self.work > _MOST_WORK:
                break
        return None

    def generators(self) -> Call[list[Permutation]]:
        """For each vertex in turn, a way to each place that it can go with those before fixed."""
        found: list[Permutation] = []
        classes = yield self.refined([self.kinds.index(kind) for kind in self.kinds])
        while self.work <= _MOST_WORK and (vertex := self.undecided(classes)) is not None:
            narrowed = yield self.refined(classes, vertex)
            for image in self.alike(classes, classes[vertex]):
                if image != vertex and self.work <= _MOST_WORK:
                    to = yield self.mapping(narrowed, (yield self.refined(classes, image)))
                    found += [to] if to else []
            classes = narrowed
        return found


def symmetries(game: Game) -> Generator[None, None, list[Permutation]]:
    """Permutations of the vertices' numbers, the identity first: all of them, if they are few."""
    generators = yield from unrolled(_Finder(game).generators())
    found = [tuple(range(len(game.vertices)))]
    seen = set(found)
    for known in found:
        for generator in generators:
            if (product := tuple(generator[v] for v in known)) not in seen:
                seen.add(product)
                found.append(product)
        if len(found) >= MOST_SYMMETRIES:
            break
        yield
    return found[:MOST_SYMMETRIES]


def cell_images(game: Game, found: list[Permutation]) -> Generator[None, None, list[Permutation]]:
    """The same symmetries, as permutations of the cells' numbers."""
    if game.plays_on != "edges":
        return found
    ends = [(game.index[u], game.index[v]) for u, v in game.edges]
    number = {pair: i for i, (u, v) in enumerate(ends) for pair in ((u, v), (v, u))}
    images = []
    for to in found:
        images.append(tuple(number[to[u], to[v]] for u, v in ends))
        yield
    return images
