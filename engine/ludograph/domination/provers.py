"""Puts the positions of any Maker–Breaker game to `kernel.c`."""

from functools import reduce
from operator import or_

from ..core import Position
from ..solver.kernel.prover import WIDE_POINTS, Fields, KernelProver
from .set_game import SetGame


class MakerBreakerProver(KernelProver):
    kernel = "maker_breaker"
    wide_kernel = "wide_maker_breaker"

    def __init__(self, game: SetGame) -> None:
        super().__init__(game)
        self.sides_swapped = game.players[0] == game.maker

    def question(self, position: Position, target: int, room: int) -> Fields | None:
        game, most_cells = self.game, min(room, WIDE_POINTS)
        if game.too_large_for_bits:
            # Counted first, as the bit sets of so many cells would fill memory.
            needs = game.needed_cells(position).values()
            if len(set().union(*needs)) > most_cells:
                return None
        threats = set(game.maker_needs(position))
        cells = reduce(or_, threats, 0)
        if cells.bit_count() > most_cells or len(threats) > room:
            return None
        if cells >> most_cells:
            threats = _closed_up(threats, cells)
        # A turn longer than the game is as good as one that just ends it.
        return {
            "maker_bias": min(game.bias[game.maker], WIDE_POINTS),
            "breaker_bias": min(game.bias[game.breaker], WIDE_POINTS),
            "breaker_moves": position.turn == game.breaker,
            "left": min(position.left, WIDE_POINTS),
            "count": len(threats),
            "threats": tuple(threats),
        }


def _closed_up(threats: set[int], cells: int) -> set[int]:
    """The same sets, with the cells renumbered to leave no gaps."""
    places = [v for v in range(cells.bit_length()) if cells >> v & 1]
    renamed = {1 << v: 1 << i for i, v in enumerate(places)}

    def closed_up(threat: int) -> int:
        bits = 0
        while threat:
            bits |= renamed[lowest := threat & -threat]
            threat ^= lowest
        return bits

    return set(map(closed_up, threats))
