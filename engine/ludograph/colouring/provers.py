"""Writes colouring positions for `kernel`, which describes the layout."""

from ..core import Position
from ..solver.kernel.layout import MAX_POINTS
from ..solver.kernel.loader import Kernel
from ..solver.kernel.prover import KernelProver, Query

UNLIMITED = 255
DANGER = [
    round(2**30 * base**free * (1 + surplus))
    for base in (0.22, 0.9)
    for free in range(16)
    for surplus in range(8)
]
"""How Bob and then Alice rate an unsafe cell, by its free colours and its surplus of rivals.

It only orders moves. Measured: Bob does best to chase the cells with few colours left, and Alice to
make as many cells safe as she can, almost regardless of their colours.
"""


class ColouringProver(KernelProver):
    kernel = Kernel("ludograph.colouring.kernel")

    def query(self, position: Position, target: int) -> Query | None:
        game, cells = self.game, position.free
        if len(cells) > MAX_POINTS:
            return None
        bit = {cell: 1 << i for i, cell in enumerate(cells)}
        everything = (1 << len(cells)) - 1
        neighbours = [0] * (MAX_POINTS + 1)
        takers: dict[int, int] = {}
        for i, cell in enumerate(cells):
            for other in game.neighbours(cell):
                if other in bit:
                    neighbours[i] |= bit[other]
                else:
                    colour = position.marks[other]
                    takers[colour] = takers.get(colour, everything) & ~(1 << i)
        # With as many untouched colours as cells, every cell is safe: more would change nothing.
        untouched = min(game.colours - len(takers), len(cells))
        colours = [*takers.values(), *[everything] * untouched]
        if len(colours) > MAX_POINTS:
            return None
        skips = 0 if game.skipper is None else UNLIMITED
        if skips and game.max_skips is not None:
            skips = min(game.max_skips - position.skips, UNLIMITED)
        board = [len(colours), game.skipper == "Alice", *neighbours, *DANGER]
        state = [position.turn == "Alice", skips, 0, everything, everything, *colours]
        state += [0] * len(cells)
        return Query(board, state, len(cells) * len(colours) + 2, max_depth=2 * len(cells) + 2)
