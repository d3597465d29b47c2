"""Writes Painter-Builder positions for `kernel`, which describes the layout."""

from ..core import Position
from ..solver.kernel.loader import Kernel
from ..solver.kernel.prover import KernelProver, Query

MAX_VERTICES = 62


class PainterBuilderProver(KernelProver):
    kernel = Kernel("ludograph.painter_builder.kernel")

    def query(self, position: Position, target: int) -> Query | None:
        game, n = self.game, len(self.game.vertices)
        if n > MAX_VERTICES:
            return None
        classes = [bits for mark, bits in position.marks.bits.items() if mark != "Builder"]
        # No vertex can see n colours, so more would change nothing.
        classes += [0] * (min(game.colours, n) - len(classes))
        uncoloured = (1 << n) - 1 - sum(classes)
        neighbours = [0] * n
        for u, v in game.built(position):
            neighbours[game.index[u]] |= 1 << game.index[v]
            neighbours[game.index[v]] |= 1 << game.index[u]
        pairs = n * (n - 1) // 2 + 1
        biases = [min(game.bias[player], pairs) for player in ("Builder", "Painter")]
        board = [*biases, n, len(classes)]
        state = [position.turn == "Painter", min(position.left, pairs), uncoloured, game.bipartite]
        state += [False] + classes + neighbours + (self._sides(position) if game.bipartite else [])
        depth = n + 2 + min(pairs + n + 1, (n + 1) * biases[0])
        return Query(board, state, max(pairs, n * len(classes) + 1), depth)

    def _sides(self, position: Position) -> list[int]:
        found = self.game.sides(position)
        places = [found[vertex] for vertex in self.game.vertices]
        side: dict[tuple[int, bool], int] = {}
        for i, place in enumerate(places):
            side[place] = side.get(place, 0) | 1 << i
        return [side.get((part, odd ^ flip), 0) for flip in (False, True) for part, odd in places]
