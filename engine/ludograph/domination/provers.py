"""Puts the positions of any Maker–Breaker game to `kernel.c`."""

from collections.abc import Callable
from functools import reduce
from itertools import cycle
from operator import or_

from ..core import Position
from ..core.bit_sets import members
from ..solver.kernel.prover import WIDE_POINTS, Asking, Fields, KernelProver
from .set_game import SetGame

SMALL_BOARD = 32
"""Up to so many cells, the plain search is the quickest."""
PLAIN_SLICES = 3
PATIENCE = 300_000
"""Enough for a perfect matching on 128 vertices, and about one slice."""
MOST_BUDGET = 126


class MakerBreakerProver(KernelProver):
    kernel = "maker_breaker"
    wide_kernel = "wide_maker_breaker"

    def __init__(self, game: SetGame) -> None:
        super().__init__(game)
        self.sides_swapped = game.players[0] == game.maker
        self._plain_slices = PLAIN_SLICES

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

    def decide(self, ask: Callable[[Fields], Asking], fields: Fields) -> Asking:
        """On a large board that is not settled soon, two searches take turns.

        One is the whole search again, with more patience for pairings. The other can only find a
        win for Maker, but finds a short one early.
        """
        plain = ask(fields)
        if reduce(or_, fields["threats"], 0).bit_count() <= SMALL_BOARD:  # type: ignore[arg-type]
            return (yield from plain)
        searches = cycle([ask(fields | {"patience": PATIENCE}), _on_growing_budgets(ask, fields)])
        try:
            for _ in range(self._plain_slices):
                yield next(plain)
            self._plain_slices = 0  # the game's other positions will be no easier
            while True:
                yield next(next(searches))
        except StopIteration as end:
            return end.value


def _on_growing_budgets(ask: Callable[[Fields], Asking], fields: Fields) -> Asking:
    for budget in range(1, MOST_BUDGET + 1):
        if not (breaker_wins := (yield from ask(fields | {"budget": budget}))):
            return breaker_wins
        yield
    return (yield from ask(fields))


def _closed_up(threats: set[int], cells: int) -> set[int]:
    """The same sets, with the cells renumbered to leave no gaps."""
    bit_of = {v: 1 << i for i, v in enumerate(members(cells))}
    return {sum(bit_of[v] for v in members(threat)) for threat in threats}
