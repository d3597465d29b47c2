"""Puts total domination positions to `kernel.c`."""

from functools import reduce
from operator import or_

from ..core import Position
from ..solver.kernel.prover import Fields, KernelProver


class DominationProver(KernelProver):
    kernel = "domination"

    def question(self, position: Position, target: int, room: int) -> Fields | None:
        game = self.game
        if game.too_large_for_bits:
            # Counted first, as the bit sets of so many vertices would fill memory.
            needs = game.needed_vertices(position).values()
            if len(set().union(*needs)) > room:
                return None
        threats = set(game.staller_needs(position))
        vertices = reduce(or_, threats, 0)
        if max(vertices.bit_count(), len(threats)) > room:
            return None
        if vertices >> room:
            places = [v for v in range(vertices.bit_length()) if vertices >> v & 1]
            threats = {sum((t >> v & 1) << i for i, v in enumerate(places)) for t in threats}
        # A turn longer than the game is as good as one that just ends it.
        return {
            "staller_bias": min(game.bias["Staller"], room),
            "dominator_bias": min(game.bias["Dominator"], room),
            "dominator_moves": position.turn == "Dominator",
            "left": min(position.left, room),
            "count": len(threats),
            "threats": tuple(threats),
        }
