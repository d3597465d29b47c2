"""Faster ways to solve these games: two search kernels, and Lehman's theorem.

`kernel` and `kernel_terminal` describe the layouts in which positions are written for them.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from math import comb

import networkx as nx

from ..core import Edge, Move, Position
from ..solver.kernel.layout import MAX_POINTS
from ..solver.kernel.loader import Kernel
from ..solver.kernel.prover import KernelProver, Query
from .rules import ShannonSwitching
from .theory.lehman import Steps, finish
from .theory.switching import winning_edges

REMEMBERED = 8


def _influence(free: int, lead: int) -> int:
    """How much one of a vertex's free edges sways its colour, if the rest fall at random."""
    others = max(free - 1, 0)
    sway = sum(comb(others, b) * max(0, 2 - abs(lead + 2 * b - others)) for b in range(others + 1))
    # Measured: it pays to favour the vertices that cannot end in a tie.
    return sway * (2 + (free + lead) % 2) << 16 >> others


INFLUENCE = [_influence(free, lead) for free in range(16) for lead in range(16)]


class BalanceProver(KernelProver):
    kernel = Kernel("ludograph.balance.kernel")
    ties = True

    def query(self, position: Position, target: int) -> Query | None:
        edges, leads = position.free, self.game.leads(position)
        free = Counter(vertex for edge in edges for vertex in edge)
        if len(free) > MAX_POINTS:
            return None
        index = {vertex: i for i, vertex in enumerate(free)}
        neighbours = [0] * len(index)
        for u, v in edges:
            neighbours[index[u]] |= 1 << index[v]
            neighbours[index[v]] |= 1 << index[u]
        need = target - sum((lead > 0) - (lead < 0) for v, lead in leads.items() if v not in index)
        state = [position.turn == "Blue", need, (1 << len(index)) - 1, 0]
        state += [leads[vertex] for vertex in index] + neighbours
        return Query([len(index), *INFLUENCE], state, len(edges), len(edges))


class TerminalProver(KernelProver):
    kernel = Kernel("ludograph.balance.kernel_terminal")
    ties = True

    def query(self, position: Position, target: int) -> Query | None:
        game, bits = self.game, position.marks.bits
        vertices = dict.fromkeys([*game.terminals, *(v for edge in game.edges for v in edge)])
        if max(len(vertices), len(game.edges)) > MAX_POINTS:
            return None
        index = {vertex: i for i, vertex in enumerate(vertices)}
        ends, stars = [0] * (MAX_POINTS + 1), [0] * len(index)
        for e, edge in enumerate(game.edges):
            for vertex in edge:
                ends[e] |= 1 << index[vertex]
                stars[index[vertex]] |= 1 << e
        board = [len(index), len(game.edges), *ends, *stars[:2], *stars]
        state = [position.turn == "Blue", target, bits.get("Blue", 0), bits.get("Red", 0)]
        return Query(board, state, len(game.edges), len(game.edges))


class ShannonProver:
    """Answers by Lehman's theorem, with no search."""

    def __init__(self, game: ShannonSwitching) -> None:
        self._game = game
        self._winning: dict[Hashable, set[Edge]] = {}

    def bounds(self, position: Position) -> Iterator[tuple[int, int]]:
        if (score := position.score) is None:
            yield from ((-1, 1) for _ in self._work_out(position))
            score = self._game.sign(position.turn) * (1 if self._winning[position.key] else -1)
        yield score, score

    def _work_out(self, position: Position) -> Steps[None]:
        if position.key not in self._winning:
            winning = yield from winning_edges(position)
            if len(self._winning) >= REMEMBERED:
                del self._winning[next(iter(self._winning))]
            self._winning[position.key] = winning

    def scores(self, position: Position) -> dict[Move, int]:
        finish(self._work_out(position))
        winning, sign = self._winning[position.key], self._game.sign(position.turn)
        return {Move(edge=edge): sign if edge in winning else -sign for edge in position.free}

    def ranked(self, position: Position) -> list[Move]:
        """Both players look first at the paths that Short is nearest to having."""
        graph = nx.Graph()
        graph.add_edges_from(position.marks.of("Short"), weight=0)
        graph.add_edges_from(position.free, weight=1)
        source, sink = (
            nx.single_source_dijkstra_path_length(graph, v) for v in self._game.terminals
        )

        def remoteness(edge: Edge) -> tuple[bool, float]:
            u, v = edge
            if u not in source:
                return True, float("inf")
            idle = source[u] == source[v] and sink[u] == sink[v]
            return idle, min(source[u] + sink[v], source[v] + sink[u])

        return [Move(edge=edge) for edge in sorted(position.free, key=remoteness)]
