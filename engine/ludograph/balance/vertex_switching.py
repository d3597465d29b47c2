"""Shannon's switching game on vertices, of which Hex is the best-known case."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

import networkx as nx

from ..core import Cell, Edge, Look, Mark, Move, Position, Scene, Vertex
from ..core.arguments import terminal_pair, vertices_of
from ..core.move_index import MoveIndex
from ..core.scene import Tiling
from ..core.traversal import Adjacency, adjacency
from .graphs import hex_board
from .hexagons import Rows, edges_of, rows_of, tiling_of
from .rules import TerminalGame
from .two_distance import remoteness


class _IndexWithoutTerminals(MoveIndex):
    def count_on(self, cell: Cell) -> int:
        return cell not in self.game.terminals  # type: ignore[attr-defined]


class VertexSwitching(TerminalGame):
    """Short secures a vertex and Cut deletes one, in turn. Short wins by joining the terminals
    (◆) through secured vertices, and Cut by separating them.

    The terminals cannot be claimed. On ``lg.graphs["hex"](n)`` this is Hex, and Short is Black.
    A graph of that shape is drawn as a board of hexagons, whatever its names.

    Parameters
    ----------
    graph
        A networkx graph.
    terminals
        The two vertices to be joined, as a pair.
    first
        Who starts: ``"Short"`` or ``"Cut"``.
    bias
        How many vertices a player claims in a turn, such as ``{"Cut": 2}``. The default is 1.
    preset
        Vertices that are secured (``"Short"``) or deleted (``"Cut"``) before play starts.

    Examples
    --------
    >>> lg.solve(lg.VertexSwitching(nx.cycle_graph(4), (0, 2), first="Cut")).winner
    'Short'
    >>> lg.solve(lg.VertexSwitching(lg.graphs["hex"](2), ("s", "t"), preset={"b1": "Cut"})).winner
    'Cut'
    """

    title = "Vertex switching"
    move_index = _IndexWithoutTerminals
    respects_symmetry = True
    players = ("Short", "Cut")
    can_tie = False

    def __init__(
        self,
        graph: nx.Graph,
        terminals: Edge,
        first: str = "Short",
        bias: Mapping[str, int] | None = None,
        *,
        preset: Mapping[Vertex, str] | None = None,
    ) -> None:
        super().__init__(graph, first=first, bias=bias)
        self.terminals = terminal_pair(self.graph, terminals)
        self._cells = tuple(v for v in self.vertices if v not in self.terminals)
        self._around = adjacency(self.edges, self.vertices)
        if preset is not None:
            self._take_preset(preset)

    def cells(self) -> Iterable[Cell]:
        return self._cells

    def _why_no_cell(self, move: Move) -> str | None:
        if move.edge is None and move.vertex in self.terminals:
            return f"nobody can claim the terminal {move.vertex}"
        return super()._why_no_cell(move)

    def score(self, position: Position) -> int | None:
        source, sink = self.terminals
        if sink in self._walk(source, position.marks.of("Short")):
            return 1
        return None if sink in self._walk(source, self._standing(position)) else -1

    def estimate(self, position: Position) -> float:
        short, cut = position.marks.of("Short"), position.marks.of("Cut")
        shorts = remoteness(self._around, self.terminals, short, cut)
        cuts = remoteness(self._across, self.terminals, cut, short) if self._across else 0
        return cuts - shorts

    @cached_property
    def _across(self) -> Adjacency | None:
        """In Hex, Cut too joins two sides. This is the board with those as its terminals."""
        if not self._rows:
            return None
        columns = [list(column) for column in zip(*self._rows, strict=True)]
        return adjacency(edges_of(columns, *self.terminals))

    @cached_property
    def _rows(self) -> Rows | None:
        """The cells, if this is Hex. A tiny graph can have that shape by chance."""
        rows = rows_of(self.graph, *self._top_and_bottom)
        return rows if rows and (len(rows) > 2 or rows[0][0] == "a1") else None

    @property
    def _top_and_bottom(self) -> Edge:
        return self.edge(*self.terminals)

    @cached_property
    def _tiling(self) -> Tiling | None:
        return tiling_of(self._rows, *self._top_and_bottom) if self._rows else None

    @property
    def summary(self) -> str:
        if not self._rows:
            words = (
                "Short secures a vertex and Cut deletes one, in turn. Short wins by joining the "
                "terminals (◆) through secured vertices, and Cut by separating them."
            )
            return words + self._bias_words
        return (
            "Hex: take turns to claim a cell. Short (S, blue; Black in books) wins by joining the "
            "top to the bottom, and Cut (×, orange; White) by joining the left to the right, which "
            "blocks every path of Short's. The terminals are the two blue sides."
        ) + self._bias_words.replace("vertices", "cells")

    def name_of(self, cell: Cell) -> str:
        return f"cell {cell}" if self._rows else super().name_of(cell)

    def scene(self, position: Position) -> Scene:
        scene = super().scene(position)
        if self._tiling:
            sides = dict.fromkeys(self.terminals, Look(ink=1, words="Short's side, a terminal"))
            return replace(scene, vertices={**scene.vertices, **sides}, tiling=self._tiling)
        cut, joined = position.marks.of("Cut"), {*position.marks.of("Short"), *self.terminals}
        edges = {edge: Look(faint=True) for edge in self.edges if not cut.isdisjoint(edge)}
        edges |= {edge: Look(ink=1) for edge in self.edges if joined.issuperset(edge)}
        return replace(scene, edges=edges)

    def look(self, mark: Mark) -> Look:
        if mark == "Short":
            return Look(ink=1, symbol="S", words="Short's" if self._rows else "secured")
        return Look(ink=2, symbol="×", words="Cut's" if self._rows else "deleted")

    def ending(self, position: Position) -> tuple[str, Iterable[Cell]]:
        source, sink = self.terminals
        if position.winner == "Short":
            path = self._path(position.marks.of("Short"))
            if self._rows:
                return "Short's cells join the top to the bottom.", path[1:-1]
            how = "Secured vertices join" if len(path) > 2 else "An edge joins"
            return f"{how} {source} to {sink}.", [*path[1:-1], *pairwise(path)]
        # Of the deleted vertices that stop the source, keep those that the sink can get to.
        wall = position.marks.of("Cut").intersection(self._walk(source, self._standing(position)))
        needed = [v for v in self._walk(sink, set(self._cells) - wall) if v in wall]
        if self._rows:
            return "Cut's cells join the left to the right, so no path is left for Short.", needed
        if needed:
            return (
                f"Every path from {source} to {sink} meets a lit vertex, which is deleted.",
                needed,
            )
        return f"The graph has no path from {source} to {sink}.", ()

    def _path(self, through: Container[Vertex]) -> list[Vertex]:
        """A shortest path between the terminals through these vertices, if there is one."""
        source, sink = self.terminals
        came_from, path = self._walk(sink, through), [source]
        while source in came_from and path[-1] != sink:
            path.append(came_from[path[-1]])
        return path

    def _standing(self, position: Position) -> set[Vertex]:
        return set(self._cells) - position.marks.of("Cut")

    def _walk(self, root: Vertex, through: Container[Vertex]) -> dict[Vertex, Vertex]:
        """The ends of the shortest paths whose inner vertices are among those given, each with
        the vertex before it."""
        came_from, queue = {root: root}, [root]
        for u in queue:
            for v in self._around[u]:
                if v not in came_from:
                    came_from[v] = u
                    if v in through:
                        queue.append(v)
        return came_from


def hex_game(
    n: int,
    black: Iterable[str] | str = (),
    white: Iterable[str] | str = (),
    *,
    first: str = "Short",
    bias: Mapping[str, int] | None = None,
) -> VertexSwitching:
    """Hex, as Shannon's game on vertices. Short is Black, and joins the first row to the last.

    Parameters
    ----------
    n
        The number of rows, from 1 to 26.
    black, white
        The cells that Short and Cut hold before play starts: a list, or names between spaces.
    first, bias
        As for ``VertexSwitching``.

    Examples
    --------
    >>> lg.solve(lg.balance.hex_game(3, black="a1", white="b1 c2")).winner
    'Short'
    """
    board = hex_board(n)
    preset: dict[Vertex, str] = {}
    for name, given, owner in ("black", black, "Short"), ("white", white, "Cut"):
        cells = given.replace(",", " ").split() if isinstance(given, str) else given
        for cell in vertices_of(board, name, cells):
            if preset.setdefault(cell, owner) != owner:
                raise ValueError(f"cell {cell} is both black and white")
    return VertexSwitching(board, ("s", "t"), first, bias, preset=preset)
