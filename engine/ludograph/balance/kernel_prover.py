"""Writes edge-balance positions for `kernel` and `kernel_terminal`, which describe the layouts."""

from collections import Counter
from math import comb

from ..core.position import Position
from ..solver.kernel.layout import MAX_POINTS
from ..solver.kernel.loader import Kernel
from ..solver.kernel.prover import KernelProver, Query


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
