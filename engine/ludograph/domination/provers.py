"""Writes total domination positions for `kernel`, which describes the layout."""

from ..core import Position
from ..solver.kernel.layout import MAX_POINTS
from ..solver.kernel.loader import Kernel
from ..solver.kernel.prover import KernelProver, Query, members


class DominationProver(KernelProver):
    kernel = Kernel("ludograph.domination.kernel")

    def query(self, position: Position, target: int) -> Query | None:
        game = self.game
        threats = set(game.staller_needs(position))
        vertices = 0
        for threat in threats:
            vertices |= threat
        count = vertices.bit_count()
        if max(count, len(threats)) > MAX_POINTS:
            return None
        if vertices >> MAX_POINTS:
            bit = {v: 1 << i for i, v in enumerate(members(vertices))}
            threats = {sum(bit[v] for v in members(threat)) for threat in threats}
        # A turn longer than the game is as good as one that just ends it.
        board = [min(game.bias[player], MAX_POINTS) for player in ("Staller", "Dominator")]
        state = [
            position.turn == "Dominator",
            min(position.left, MAX_POINTS),
            len(threats),
            *threats,
        ]
        return Query(board, state, max_moves=count, max_depth=2 * count)
