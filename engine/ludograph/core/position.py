"""Positions: the marks made so far, and whose turn it is."""

from __future__ import annotations

from collections.abc import Hashable, ItemsView, Iterator, Mapping, ValuesView
from typing import TYPE_CHECKING, Any

from .move import SKIP, Cell, IllegalMove, Mark, Move
from .recursion import in_time

if TYPE_CHECKING:
    from .game import Game

_UNKNOWN: Any = object()


class Marks(Mapping[Cell, Mark]):
    """A read-only map from cells to marks. An edge can be looked up either way round."""

    __slots__ = ("_game", "_marks", "_bits")

    def __init__(
        self, game: Game, marks: dict[Cell, Mark], bits: dict[Mark, int] | None = None
    ) -> None:
        self._game = game
        self._marks = marks
        self._bits = bits

    @property
    def bits(self) -> dict[Mark, int]:
        """For each mark, the cells that carry it, as a bit set over ``game.number``."""
        if self._bits is None:
            bits: dict[Mark, int] = {}
            for cell, mark in self._marks.items():
                bits[mark] = bits.get(mark, 0) | 1 << self._game.number(cell)
            self._bits = bits
        return self._bits

    def adding(self, cell: Cell, mark: Mark) -> Marks:
        if (bits := self._bits) is not None:
            bits = {**bits, mark: bits.get(mark, 0) | 1 << self._game.number(cell)}
        return Marks(self._game, {**self._marks, cell: mark}, bits)

    def of(self, mark: Mark) -> set[Cell]:
        """The cells that carry one colour, or that one player owns."""
        return {cell for cell, found in self._marks.items() if found == mark}

    def get(self, cell: Cell, default: Any = None) -> Any:
        mark = self._marks.get(cell)
        if mark is None and self._game.is_pair(cell):
            mark = self._marks.get(cell[::-1])
        return default if mark is None else mark

    def __getitem__(self, cell: Cell) -> Mark:
        if (mark := self.get(cell)) is None:
            raise KeyError(cell)
        return mark

    def __contains__(self, cell: object) -> bool:
        return self.get(cell) is not None

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._marks)

    def __len__(self) -> int:
        return len(self._marks)

    def items(self) -> ItemsView[Cell, Mark]:
        return self._marks.items()

    def values(self) -> ValuesView[Mark]:
        return self._marks.values()

    def __repr__(self) -> str:
        return repr(self._marks)


class Position:
    """A state of a game: the marks made so far, and whose turn it is.

    Get one from ``game.start``. It is immutable and hashable, so ``after`` gives a new one.
    ``moves`` lists the legal moves, ``free`` the unmarked cells, and ``marks`` maps the others to
    their colour or owner. Once it is ``over``, it has a ``score`` and a ``winner``.

    Examples
    --------
    >>> position = lg.TotalDomination(nx.cycle_graph(4)).start.after(lg.Move(vertex=0))
    >>> position.turn, position.marks[0], position.free, position.over
    ('Staller', 'Dominator', [1, 2, 3], False)
    """

    __slots__ = ("_game", "_marks", "_mover", "_left", "_skips", "_score", "_moves")

    def __init__(self, game: Game, marks: Marks, mover: str, left: int, skips: int) -> None:
        self._game = game
        self._marks = marks
        self._mover = mover
        self._left = left
        self._skips = skips
        self._score: int | None = _UNKNOWN
        self._moves: tuple[Move, ...] | None = None

    @property
    def game(self) -> Game:
        return self._game

    @property
    def marks(self) -> Marks:
        return self._marks

    @property
    def turn(self) -> str:
        """The player to move; in a finished game, the one who would have moved next."""
        return self._mover

    @property
    def left(self) -> int:
        """The marks still to be made in this turn: more than one only with a bias."""
        return self._left

    @property
    def skips(self) -> int:
        """The skips used, where the game limits them; otherwise 0."""
        return self._skips

    @property
    def score(self) -> int | None:
        """The final score, which ``game.players[0]`` maximises; None while the game runs."""
        if self._score is _UNKNOWN:
            self._score = self._game.score(self)
        return self._score

    @property
    def over(self) -> bool:
        return self.score is not None

    @property
    def winner(self) -> str | None:
        """Who has won; None for a tie, and while the game runs."""
        return self._game.players[self.score < 0] if self.score else None

    @property
    def free(self) -> list[Cell]:
        """The cells that have no mark."""
        marked = self._marks._marks
        return [cell for cell in self._game.cells() if cell not in marked]

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves."""
        if self._moves is None:
            self._moves = () if self.over else tuple(in_time(self._game.legal_moves(self)))
        return self._moves

    @property
    def key(self) -> Hashable:
        """A compact stand-in for this position among those of the same game object."""
        bits = self._marks._bits or self._marks.bits  # the solver's busiest line: spare it a call
        return frozenset(bits.items()), self._mover, self._left, self._skips

    def allows(self, move: Move) -> bool:
        return self._game.objection(self, move) is None

    def after(self, *moves: Move) -> Position:
        """The position after the moves. Raises ``IllegalMove`` with the reason."""
        position = self
        for move in moves:
            if (reason := self._game.objection(position, move)) is not None:
                raise IllegalMove(reason)
            position = position._after_legal(move)
        return position

    def _after_legal(self, move: Move) -> Position:
        game, marks, mover, skips = self._game, self._marks, self._mover, self._skips
        if move.cell is None:
            left = 0
            skips += game.max_skips is not None
        else:
            left = self._left - 1
            cell = move.vertex if move.edge is None else game.edge(*move.edge)
            marks = marks.adding(cell, mover if move.colour is None else move.colour)
        if not left:
            mover = game.opponent(mover)
            left = game.bias[mover]
        return Position(game, marks, mover, left, skips)

    def move_to(self, cell: Cell, colour: int | None = None) -> Move:
        """The move that marks a cell, whichever kind of cell it is; ``SKIP`` for None."""
        if cell is None:
            return SKIP
        return Move(None, cell, colour) if self._game.is_pair(cell) else Move(cell, None, colour)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position) or self._game != other._game:
            return False
        if self._game is other._game:
            return self.key == other.key
        return (
            (self._mover, self._left, self._skips) == (other._mover, other._left, other._skips)
            and len(self._marks) == len(other._marks)
            and all(other._marks.get(cell) == mark for cell, mark in self._marks.items())
        )

    def __hash__(self) -> int:
        # Equal games may list their cells in different orders, so the bit sets will not do.
        game = self._game
        total = sum(
            hash((frozenset(cell) if game.is_pair(cell) else cell, mark))
            for cell, mark in self._marks.items()
        )
        return hash((total, self._mover, self._left, self._skips))

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (self._game, self._marks, self._mover, self._left, self._skips)

    def __repr__(self) -> str:
        state = "over" if self.over else f"{self._mover} to move"
        return f"<{type(self._game).__name__} position, {state}, marks {self._marks!r}>"
