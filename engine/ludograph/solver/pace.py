"""Among optimal moves, the quickest wins or the longest resistance."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import count

from ..core import Move, Position
from ..core.move_index import DistinctMoves
from ..core.recursion import Call, unrolled
from .generic import MAX_ENTRIES, key_function


class Pace:
    """Deepens move by move. Until ``finished``, ``moves`` is only a guess."""

    def __init__(self, position: Position, score: int, optimal: Sequence[Move]) -> None:
        self._position = position
        self._score = score
        self._winner = position.game.players[score < 0]
        self._key = key_function(position.game)
        self._forced: dict[Hashable, bool] = {}
        self.moves = tuple(optimal)
        self.length: int | None = None
        """The moves left in the game, this one included, once that is proven."""

    @property
    def finished(self) -> bool:
        return self.length is not None

    def steps(self, longest: int | None = None) -> Iterator[None]:
        """With ``longest``, give up on games of more moves than that."""
        winning = self._position.turn == self._winner
        for depth in count() if longest is None else range(longest):
            ending = set()
            for move in self.moves:
                child = self._position._after_legal(move)
                if (yield from unrolled(self._ends_within(child, depth))):
                    ending.add(move)
                yield
            if ending and (winning or len(ending) == len(self.moves)):
                self.moves = tuple(move for move in self.moves if move in ending)
                self.length = depth + 1
                return
            self.moves = tuple(move for move in self.moves if move not in ending)

    def _ends_within(self, position: Position, depth: int) -> Call[bool]:
        """Whether the winner can force an end this soon, without giving up any of the score."""
        if position.score is not None:
            return (position.score - self._score) * self._score >= 0
        if not depth:
            return False
        key = self._key(position), depth
        if key in self._forced:
            return self._forced[key]
        wanted = position.turn == self._winner
        forced = not wanted
        for move in DistinctMoves(position):
            if (yield self._ends_within(position._after_legal(move), depth - 1)) == wanted:
                forced = wanted
                break
        if len(self._forced) >= MAX_ENTRIES:
            self._forced.clear()
        self._forced[key] = forced
        return forced
