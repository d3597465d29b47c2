"""Dominator's strategies: pairs, which may depend on Staller's first move in a region."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace

import networkx as nx

from ...core import Advice, Look, Move, Pairing, Position, Scene, Strategy, Vertex
from ...core.arguments import simple_graph, vertices_of
from ...core.recursion import in_time
from ...solver import Perfect
from ..graphs.families import band, generalised_petersen
from ..graphs.pieces import eta
from ..rules import TotalDomination
from ..theory.cubic_structure import (
    Unit,
    diamonds,
    is_cubic,
    is_subcubic,
    isomorphism,
    square_partition,
)
from ..theory.pairings import Pair, find_pairing
from ..theory.threats import listed
from .attacks import omega_copy

Region = Mapping[Vertex, tuple[Vertex, tuple[Pair, ...]]]
"""For each first move of Staller's in the region: the reply, and the pairs from then on."""


@dataclass(frozen=True)
class Defence:
    source: str
    pairs: tuple[Pair, ...] = ()
    regions: tuple[Region, ...] = field(default=(), repr=False)
    opening: Vertex = None
    """A vertex that Dominator must have first."""


def square_pairs(squares: Iterable[Unit]) -> tuple[Pair, ...]:
    return tuple(pair for square in squares for pair in (square[::2], square[1::2]))


def prism_defence(graph: nx.Graph) -> Defence | None:
    n = len(graph) // 2
    if n < 3 or not (to := isomorphism(generalised_petersen(n, 1), graph)):
        return None
    return Defence("Claim 2.8", tuple((to[f"u{i}"], to[f"v{(i - 1) % n}"]) for i in range(n)))


def band_defence(graph: nx.Graph) -> Defence | None:
    m = len(graph) // 2
    if m < 3 or not (to := isomorphism(band(m), graph)):
        return None
    regions = []
    for letter in "uv":
        side = [to[f"{letter}{i + 1}"] for i in range(m)] * 2
        rests = (side[i + 1 : i + m - 1] for i in in_time(range(m)))
        pairs = [tuple(zip(rest[::2], rest[1::2], strict=False)) for rest in rests]
        regions.append({side[i]: (side[i - 1], pairs[i]) for i in range(m)})
    return Defence("Band strategy", regions=tuple(regions))


def _region(to: Mapping[Vertex, Vertex], cases: str) -> Region:
    """Each case is written as Staller's move, the reply, and then the pairs."""
    rows = [[to[name] for name in case.split()] for case in cases.split(",")]
    return {row[0]: (row[1], tuple(zip(row[2::2], row[3::2], strict=True))) for row in rows}


def exception_defence(graph: nx.Graph) -> Defence | None:
    """Dominator's win as first player on η and Ω."""
    if to := isomorphism(eta(), graph):
        near = "y1 k1 y2 k3, y2 y1 k1 k3, y3 y1 k1 k3, k1 k3 y1 y3, k3 k1 y1 y2"
        far = (
            "h3 w1 w2 w3 m1 m3, w1 m1 w2 m3 w3 h3, w2 m3 w1 m1 w3 h3, w3 m1 w2 h3 w1 m3,"
            "m1 m3 w1 w3 w2 h3, m3 m1 w1 w2 w3 h3"
        )
        chords = tuple(diamond[1::2] for diamond in diamonds(graph))
        return Defence("Lemma 2.6", chords, (_region(to, near), _region(to, far)), to["h1"])
    if to := omega_copy(graph):
        end = "b1 h1 b2 h3, b2 h1 b1 h3, b3 h3 b1 h1, h1 h3 b1 b3, h3 h1 b1 b2"
        chain = square_pairs(z for z in diamonds(graph) if to["h1"] not in z)
        pairs = ((to["a2"], to["a3"]), (to["h2"], to["h4"]), *chain)
        return Defence("Lemma 2.7", pairs, (_region(to, end),), to["a1"])
    return None


def _defence(graph: nx.Graph) -> Defence:
    if is_cubic(graph):
        if 4 * len(units := diamonds(graph)) == len(graph):
            return Defence("Theorem 1.1", square_pairs(units))
        if found := prism_defence(graph) or band_defence(graph) or exception_defence(graph):
            return found
    if is_subcubic(graph) and (squares := square_partition(graph)):
        return Defence("Proposition 1.9", square_pairs(squares))
    if (pairs := find_pairing(graph)) is None:
        raise ValueError("the graph has no pairing, and is not a band, η or Ω")
    return Defence("Pairing by search", pairs)


class DominatorStrategy(Strategy):
    """The paper's strategy for this graph, whatever its labels; or else the given ``pairs``.

    It covers unions of 4-cycles, prisms, bands and any graph with a pairing. On η and Ω it
    wins only when moving first.

    Parameters
    ----------
    graph
        The graph that he will play on.
    pairs
        Disjoint pairs of vertices. When Staller claims one of a pair, he claims the other.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", Theorem 1.1,
    Lemmas 2.6 and 2.7, and Claim 2.8.

    Examples
    --------
    >>> graph = lg.domination.graphs.necklace(2)
    >>> game = lg.TotalDomination(graph, first="Staller")
    >>> bool(lg.verify(game, "Dominator", lg.domination.DominatorStrategy(graph)))
    True
    """

    def __init__(self, graph: nx.Graph, pairs: Iterable[Iterable[Vertex]] | None = None) -> None:
        graph = simple_graph(graph)
        if pairs is None:
            self.defence = _defence(graph)
        else:
            checked = Pairing(vertices_of(graph, "a pair", pair) for pair in pairs)
            self.defence = Defence("Pairing", checked.pairs)
        self._edges = set(map(frozenset, graph.edges))

    @property
    def name(self) -> str:
        return self.defence.source

    def begin(self, position: Position) -> Hashable:
        if set(map(frozenset, position.game.edges)) != self._edges:
            raise ValueError("this strategy was made for another graph")
        return (None,) * len(self.defence.regions)

    def remember(self, memory: tuple[Vertex, ...], position: Position, move: Move) -> Hashable:
        if position.turn != "Staller":
            return memory
        return tuple(
            move.vertex if first is None and move.vertex in region else first
            for first, region in zip(memory, self.defence.regions, strict=True)
        )

    def _settled(self, memory: tuple[Vertex, ...]) -> list[tuple[Vertex, Vertex, tuple[Pair, ...]]]:
        entered = zip(memory, self.defence.regions, strict=True)
        return [(first, *region[first]) for first, region in entered if first is not None]

    def _pairs(self, memory: tuple[Vertex, ...]) -> list[Pair]:
        return [*self.defence.pairs, *(p for *_, pairs in self._settled(memory) for p in pairs)]

    def advise(self, position: Position, memory: tuple[Vertex, ...]) -> Advice:
        marks, graph, opening = position.marks, position.game.graph, self.defence.opening

        def claim(v: Vertex, why: str, focus: Iterable[Vertex] = ()) -> Advice:
            return Advice(Move(vertex=v), f"{self.name}: {why}", focus)

        if opening is not None and opening not in marks:
            return claim(opening, f"{opening} cuts the graph into parts to defend one by one.")
        for first, reply, pairs in self._settled(memory):
            if reply not in marks:
                then = listed(f"{u}–{v}" for u, v in pairs) if 0 < len(pairs) < 4 else "the rest"
                why = f"{first} is Staller's first move in this part. Dominator takes {reply}"
                return claim(reply, f"{why}, and pairs {then}.", (first, reply))
        every = self._pairs(memory)
        for pair in every:
            for taken, v in (pair, pair[::-1]):
                if marks.get(taken) == "Staller" and v not in marks:
                    both = [t for t in graph[v] if t in graph[taken]]
                    gain = f", which dominates {listed(both)}" if both else ""
                    return claim(v, f"Staller has {taken}, so he takes its partner{gain}.", pair)
        untouched = (u for u, v in every if u not in marks and v not in marks)
        spare = next(untouched, position.moves[0].vertex)
        return claim(spare, "no pair needs an answer, and an extra vertex never hurts him.")

    def symmetry_key(self, position: Position, memory: tuple[Vertex, ...]) -> Hashable:
        # Who holds a vertex matters only through what is dominated, and which answers are owed.
        game, bits = position.game, position.marks.bits
        if game.too_large_for_bits:  # type: ignore[attr-defined]
            return position.key, memory
        his, hers, index = bits.get("Dominator", 0), bits.get("Staller", 0), game.index
        taken, owed = his | hers, 0
        for u, v in self._pairs(memory):
            if (both := 1 << index[u] | 1 << index[v]) & ~taken:
                owed |= both & hers
        targets = game.neighbourhoods.values()  # type: ignore[attr-defined]
        undominated = tuple(around for around in targets if not around & his)
        return taken, owed, undominated, position.turn, position.left, memory

    def illustrate(self, scene: Scene, position: Position, memory: tuple[Vertex, ...]) -> Scene:
        looks = dict(scene.vertices)
        for number, pair in enumerate(self._pairs(memory), 1):
            for v in pair:
                if v not in position.marks:
                    look = looks.get(v, Look())
                    looks[v] = replace(look, symbol=str(number), words=f"free, pair {number}")
        return replace(scene, vertices=looks)


class PartitionStrategy(Strategy):
    """Proposition 1.9: answer Staller in the part where she played, as if it were the whole graph.

    The proposition assumes a win on each part. Here the solver supplies it, so keep parts small.

    Parameters
    ----------
    graph
        The graph that Dominator will play on.
    parts
        Sets of vertices that hold each vertex exactly once.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", Proposition 1.9.

    Examples
    --------
    >>> cube = lg.graphs["cube"]()
    >>> strategy = lg.domination.PartitionStrategy(cube, [list("abcd"), list("efgh")])
    >>> game = lg.TotalDomination(cube, first="Staller")
    >>> bool(lg.verify(game, "Dominator", strategy))
    True
    """

    name = "Proposition 1.9"

    def __init__(self, graph: nx.Graph, parts: Iterable[Iterable[Vertex]]) -> None:
        self.parts = [vertices_of(graph, "a part", part) for part in parts]
        self._home = {v: i for i, part in enumerate(self.parts) for v in part}
        if not len(graph) == len(self._home) == sum(map(len, self.parts)):
            raise ValueError("the parts must hold each vertex exactly once")
        self._graphs = [nx.Graph(graph.subgraph(part)) for part in self.parts]
        self._replies: dict[Hashable, Vertex] = {}

    def begin(self, position: Position) -> Hashable:
        return 0

    def remember(self, memory: int, position: Position, move: Move) -> Hashable:
        return self._home[move.vertex] if position.turn == "Staller" else 0

    def advise(self, position: Position, memory: int) -> Advice:
        for i in (memory, *range(len(self.parts))):
            if (reply := self._reply(i, position)) is not None:
                answering = i == memory and position.marks
                where = "the part where Staller has just played" if answering else "an open part"
                reason = f"Dominator plays in {where}. The solver looks at that part alone."
                return Advice(Move(vertex=reply), reason, self.parts[i])
        return Advice(position.moves[0], "Every part is decided, so any move will do.")

    def _reply(self, i: int, position: Position) -> Vertex:
        marks = {v: str(position.marks[v]) for v in self.parts[i] if v in position.marks}
        if (key := (i, frozenset(marks.items()))) not in self._replies:
            local = TotalDomination(self._graphs[i], preset=marks).start
            self._replies[key] = None if local.over else Perfect().advise(local, None).move.vertex
        return self._replies[key]
