"""Legal moves that are counted, found by number and checked without being listed.

A large graph, or a great many colours, can give a position millions of moves.
"""

import random
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from .line import Line
from .move import SKIP, Cell, Mark, Move, Vertex
from .position import Position

MANY_MOVES = 5_000
MOST_RECOUNTS = 1_000_000
"""Colouring an edge changes the count of moves on each edge that it meets."""
_FEW_COLOURS = 20


class _Counts:
    """Numbers whose running totals stay cheap while they change: a Fenwick tree."""

    def __init__(self, counts: list[int]) -> None:
        self._counts, self._tree = counts, [0, *counts]
        self.total = sum(counts)
        for node in range(1, len(counts)):
            if (above := node + (node & -node)) <= len(counts):
                self._tree[above] += self._tree[node]

    def __setitem__(self, place: int, count: int) -> None:
        change, node = count - self._counts[place], place + 1
        self._counts[place] = count
        self.total += change
        while change and node < len(self._tree):
            self._tree[node] += change
            node += node & -node

    def find(self, number: int) -> tuple[int, int]:
        """The place at which the running total passes a number, and what is left of the number."""
        place, step = 0, 1 << len(self._counts).bit_length()
        while step := step >> 1:
            if place + step < len(self._tree) and self._tree[place + step] <= number:
                place += step
                number -= self._tree[place]
        return place, number


class MoveIndex(Line):
    """The moves at the end of a line, in the order of ``position.moves``, in a game of claiming.

    It does not notice the end of the game, as a score reads the whole graph. A game that uses it
    promises that more moves never undo the end, so that ``length`` can look for it afterwards.
    """

    def __init__(self, start: Position, palette: Sequence[int] = ()) -> None:
        """With a ``palette``, in order and with every colour in use, no other is offered."""
        super().__init__(start)
        self._palette = palette or range(1, (self.game.colours or 0) + 1)
        self._cells = self.game.edges if self.game.plays_on == "edges" else self.game.vertices
        self._counts: _Counts | None = None
        self._uncounted: list[Cell] = []

    # What depends on the rules

    def count_on(self, cell: Cell) -> int:
        """The number of moves on a free cell."""
        return 1

    def move_on(self, cell: Cell, number: int) -> Move:
        return self.now.move_to(cell)

    def fits(self, move: Move) -> bool:
        """Whether a move on a free cell is legal."""
        return move.colour is None

    def affected(self, cell: Cell) -> Iterable[Cell]:
        """The cells whose moves may change when this one is marked."""
        return (cell,)

    def may_skip(self) -> bool:
        return self.game.why_illegal(self.now, SKIP) is None

    # What follows from that

    def allows(self, move: Any) -> bool:
        if not isinstance(move, Move):
            return False
        if move.cell is None:
            return self.may_skip()
        free = self.game._why_no_cell(move) is None and move.cell not in self.now.marks
        return free and self.fits(move)

    def play(self, move: Move) -> None:
        super().play(move)
        if self._counts is not None and move.cell is not None:
            self._uncounted.append(move.vertex if move.edge is None else self.game.edge(*move.edge))

    def length(self) -> int:
        """The number of moves that were made while the game still ran."""

        def over(moves: int) -> bool:
            return self.position_after(moves).over

        last = len(self.positions) - 1
        return bisect_left(range(last), True, key=over) if last and over(last - 1) else last

    def draw(self, roll: float) -> Move | None:
        """The move that a number from 0 up to 1 falls on, if there is any."""
        return self[int(roll * count)] if (count := len(self)) else None

    def __len__(self) -> int:
        return self._counted().total + self.may_skip()

    def __getitem__(self, number: int) -> Move:
        if number == (counts := self._counted()).total:
            return SKIP
        place, number = counts.find(number)
        return self.move_on(self._cells[place], number)

    def __iter__(self) -> Iterator[Move]:
        for cell in self._cells:
            yield from (self.move_on(cell, number) for number in range(self._count(cell)))
        if self.may_skip():
            yield SKIP

    def _count(self, cell: Cell) -> int:
        return 0 if cell in self.now.marks else self.count_on(cell)

    def _counted(self) -> _Counts:
        if self._counts is None:
            self._counts = _Counts(list(map(self._count, self._cells)))
        while self._uncounted:
            for cell in self.affected(self._uncounted.pop()):
                self._counts[self.game.number(cell)] = self._count(cell)
        return self._counts


class ColourIndex(MoveIndex):
    """The same for a game in which neighbouring vertices, or edges, must differ in colour."""

    def __init__(self, start: Position, palette: Sequence[int] = ()) -> None:
        super().__init__(start, palette)
        self._on_edges = self.game.plays_on == "edges"
        self.barred: dict[Vertex, set[int]] = defaultdict(set)
        """The colours that a vertex, or else an edge at it, can no longer take."""
        for cell, mark in start.marks.items():
            self.note(cell, mark)

    def neighbours(self, vertex: Vertex) -> Iterable[Vertex]:
        return self.game.graph.neighbors(vertex)

    def note(self, cell: Cell, mark: Mark) -> None:
        for vertex in cell if self._on_edges else self.neighbours(cell):
            self.barred[vertex].add(mark)

    def play(self, move: Move) -> None:
        super().play(move)
        if move.cell is not None:
            self.note(move.cell, move.colour)

    def count_on(self, cell: Cell) -> int:
        one, other = self._barred_on(cell)
        return len(self._palette) - len(one) - len(other) + len(one & other)

    def move_on(self, cell: Cell, number: int) -> Move:
        for colour in sorted(set.union(*self._barred_on(cell))):
            number += colour <= self._palette[number]
        return self.now.move_to(cell, self._palette[number])

    def fits(self, move: Move) -> bool:
        if self.game.why_not_colour(move.colour):
            return False
        return not any(move.colour in colours for colours in self._barred_on(move.cell))

    def affected(self, cell: Cell) -> Iterable[Cell]:
        if self._on_edges:
            return (self.game.edge(u, v) for u in cell for v in self.neighbours(u))
        return (cell, *self.neighbours(cell))

    def slow_to_count(self) -> bool:
        """Whether a random move is better found by trial."""
        return self._has_hubs

    def guess(self, dice: random.Random) -> Move | None:
        """A move that may be illegal. Each legal move is as likely as the next."""
        cells, colours = self._perhaps_free, len(self._palette)
        place, number = divmod(dice.randrange(len(cells) * colours + 1), colours)
        if place == len(cells):
            return SKIP
        if cells[place] not in self.now.marks:
            return self.now.move_to(cells[place], self._palette[number])
        cells[place] = cells[-1]
        cells.pop()
        return None

    def draw(self, roll: float) -> Move | None:
        if self.slow_to_count():
            dice = random.Random(roll)
            for _ in self._cells:
                if self.allows(move := self.guess(dice)):
                    return move
            roll, self._counts, self._uncounted = dice.random(), None, []
        return super().draw(roll)

    @cached_property
    def _perhaps_free(self) -> list[Cell]:
        return list(self._cells)

    @cached_property
    def _has_hubs(self) -> bool:
        if not self._on_edges or (colours := len(self._palette)) <= _FEW_COLOURS:
            return False
        return sum(d * min(d, colours) for _, d in self.game.graph.degree) > MOST_RECOUNTS

    def _barred_on(self, cell: Cell) -> tuple[set[int], set[int]]:
        if self._on_edges:
            return self.barred[cell[0]], self.barred[cell[1]]
        return self.barred[cell], set()


class DistinctMoves:
    """The moves that a search must try, listed as they are wanted.

    Where moves could be many, the least unused colour stands for all the unused ones.
    """

    spare_colour: int | None = None
    """The colour that stands for others, if one does."""

    def __init__(self, position: Position) -> None:
        self._position, game = position, position.game
        many = game._most_moves > MANY_MOVES
        self._index_type: type[MoveIndex] | None = game.move_index if many else None
        if self._index_type and game.colours:
            self._used = {mark for mark in position.marks.values() if not isinstance(mark, str)}
            self._unused = game.colours - len(self._used)
            if self._unused > 1:
                self.spare_colour = min(set(range(1, len(self._used) + 2)) - self._used)

    def index(self) -> MoveIndex | None:
        """The moves by number, if they could be many and the game can find them so."""
        if self._index_type is None or self._position.over:
            return None
        palette = sorted({*self._used, self.spare_colour}) if self.spare_colour else ()
        return self._index_type(self._position, palette)

    def __iter__(self) -> Iterator[Move]:
        if self._index_type and (index := self.index()) is not None:
            return iter(index)
        position = self._position
        return iter(() if position.over else position.game.legal_moves(position))

    def standing_for(self, move: Move) -> Move:
        if self.spare_colour is None or move.colour is None or move.colour in self._used:
            return move
        return Move(move.vertex, move.edge, self.spare_colour)

    def count(self, moves: Iterable[Move]) -> int:
        """How many legal moves these stand for."""
        spare = self.spare_colour
        return sum(self._unused if spare and move.colour == spare else 1 for move in moves)

    def count_all(self) -> int:
        if self._index_type is None or self._position.over:
            return len(self._position.moves)
        return len(self._index_type(self._position))
