"""A line of play in linear time and memory: its positions share one store of marks."""

from itertools import islice
from typing import Any

from .move import Cell, Mark, Move
from .position import Marks, Position


class _Growing(Marks):
    __slots__ = ()

    def adding(self, cell: Cell, mark: Mark) -> Marks:
        self._marks[cell] = mark
        return self


class _Earlier(Marks):
    """The first few of some marks, which are copied only if they are read."""

    __slots__ = ("_later", "_count")

    def __init__(self, later: Marks) -> None:
        self._game, self._bits = later._game, None
        self._later, self._count = later._marks, len(later)

    def __getattr__(self, name: str) -> Any:
        if name != "_marks":
            raise AttributeError(name)
        self._marks = self.copied()
        return self._marks

    def copied(self) -> dict[Cell, Mark]:
        return dict(islice(self._later.items(), self._count))


def _with_marks(position: Position, marks: Marks) -> Position:
    return Position(position.game, marks, position.turn, position.left, position.skips)


class Line:
    """Moves made one after another, and taken on trust."""

    def __init__(self, start: Position) -> None:
        self.game = start.game
        self.positions = [start]
        self.now = _with_marks(start, _Growing(self.game, dict(start.marks.items())))
        """The last position. Its marks change in place, so it is never handed out."""

    def play(self, move: Move) -> None:
        self.now = self.now._after_legal(move)
        self.positions.append(_with_marks(self.now, _Earlier(self.now.marks)))

    def position_after(self, moves: int) -> Position:
        """One of the ``positions``, with marks of its own, so that neither keeps the other."""
        position = self.positions[moves]
        if isinstance(position.marks, _Earlier):
            return _with_marks(position, Marks(self.game, position.marks.copied()))
        return position
