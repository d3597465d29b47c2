"""Puts Painter-Builder positions to `kernel.c`."""

from ..core import Position
from ..solver.kernel.prover import Fields, KernelProver


class PainterBuilderProver(KernelProver):
    kernel = "painter_builder"

    def question(self, position: Position, target: int, room: int) -> Fields | None:
        game, n = self.game, len(self.game.vertices)
        if n > room:
            return None
        neighbours = [0] * n
        for u, v in game.built(position):
            neighbours[game.index[u]] |= 1 << game.index[v]
            neighbours[game.index[v]] |= 1 << game.index[u]
        longest_turn = n * (n - 1) // 2 + 1
        return {
            "vertices": n,
            "colours": min(game.colours, n),  # no vertex can see n colours
            "builder_bias": min(game.bias["Builder"], longest_turn),
            "painter_bias": min(game.bias["Painter"], longest_turn),
            "bipartite": game.bipartite,
            "painter_moves": position.turn == "Painter",
            "left": min(position.left, longest_turn),
            "classes": tuple(b for mark, b in position.marks.bits.items() if mark != "Builder"),
            "neighbours": tuple(neighbours),
        }
