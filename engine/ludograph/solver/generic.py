"""The solver that knows no game: null-window search with a table of bounds."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from ..core import Game, Position
from ..core.move_index import DistinctMoves
from ..core.recursion import Call, unrolled

MAX_ENTRIES = 150_000


def key_function(game: Game) -> Callable[[Position], Hashable]:
    """The game's symmetry key, unless it is inherited: a changed rule may break the symmetry."""
    owner = type(game) if "symmetry_key" in vars(type(game)) else Game
    return partial(owner.symmetry_key, game)


class GenericProver:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._key = key_function(game)
        self._range = game.score_range
        self._table: dict[Hashable, tuple[int, int]] = {}

    def bounds(self, position: Position) -> Iterator[tuple[int, int]]:
        key = self._key(position)
        low, high = self._known(position, key)
        while low < high:
            # Settle the winner first, then the margin.
            target = min(max(1, low + 1), high)
            for _ in unrolled(self._reaches(position, key, target)):
                yield low, high
            least, most = self._known(position, key)  # the search has left its result in the table
            low, high = max(low, least), min(high, most)
        yield low, high

    def _known(self, position: Position, key: Hashable) -> tuple[int, int]:
        if (bounds := self._table.get(key)) is not None:
            return bounds
        if (score := position.score) is None:
            return self._range
        if not self._range[0] <= score <= self._range[1]:
            raise ValueError(f"the score {score} is outside the game's score_range {self._range}")
        return score, score

    def _reaches(self, position: Position, key: Hashable, target: int) -> Call[bool]:
        """Whether best play scores at least ``target``."""
        low, high = self._known(position, key)
        if low >= target or high < target:
            return low >= target
        wanted = position.turn == self._game.players[0]
        found = yield from self._some_move_gives(position, target, wanted)
        reached = wanted == found
        if len(self._table) >= MAX_ENTRIES:
            self._table.clear()
        self._table[key] = (target, high) if reached else (low, target - 1)
        return reached

    def _some_move_gives(self, position: Position, target: int, wanted: bool) -> Call[bool]:
        # Only moves are kept while we search below: on a large graph, positions would fill memory.
        promise = {}
        stuck = True
        for move in DistinctMoves(position):
            stuck = False
            child = position._after_legal(move)
            key = self._key(child)
            if key not in promise:
                low, high = self._known(child, key)
                if low < target <= high:
                    promise[key] = self._game.estimate(child), move
                elif (low >= target) == wanted:
                    return True
            yield None
        if stuck:
            raise ValueError(f"{position.turn} has no move, yet score() says the game is not over")
        for key, (_, move) in sorted(promise.items(), key=lambda each: each[1][0], reverse=wanted):
            if (yield self._reaches(position._after_legal(move), key, target)) == wanted:
                return True
        return False
