"""Shannon's switching game on vertices, of which Hex is the best-known case."""

from collections.abc import Container, Iterable, Mapping
from itertools import pairwise

import networkx as nx

from ..core import Cell, Edge, Look, Mark, Move, Position, Vertex
from ..core.arguments import terminal_pair, vertices_of
from ..core.move_index import MoveIndex
from .graphs import hex_board
from .rules import TerminalGame


class _IndexWithoutTerminals(MoveIndex):
    def count_on(self, cell: Cell) -> int:
        return cell not in self.game.terminals  # type: ignore[attr-defined]


class VertexSwitching(TerminalGame):
    """Short secures a vertex and Cut deletes one, in turn. Short wins by joining the terminals
    (◆) through secured vertices, and Cut by separating them.

    The terminals cannot be claimed. On ``lg.graphs["hex"](n)`` this is Hex, and Short is Black.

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
    'Short'
    """

    title = "Vertex switching"
    move_index = _IndexWithoutTerminals
    respects_symmetry = True
    players = ("Short", "Cut")
    plays_on = "vertices"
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
        self._around = {vertex: tuple(self.graph[vertex]) for vertex in self.vertices}
        if preset is not None:
            self._take_preset(preset)

    def cells(self) -> Iterable[Cell]:
        return self._cells

    def _why_no_cell(self, move: Move) -> str | None:
        if move.edge is None and move.vertex in self.terminals:
            return f"vertex {move.vertex} is a terminal, which nobody can claim"
        return super()._why_no_cell(move)

    def score(self, position: Position) -> int | None:
        source, sink = self.terminals
        if sink in self._walk(source, position.marks.of("Short")):
            return 1
        return None if sink in self._walk(source, self._standing(position)) else -1

    def look(self, mark: Mark) -> Look:
        if mark == "Short":
            return Look(ink=1, symbol="S", words="secured")
        return Look(ink=2, symbol="×", words="deleted")

    def ending(self, position: Position) -> tuple[str, Iterable[Cell]]:
        source, sink = self.terminals
        if position.winner == "Short":
            came_from, path = self._walk(source, position.marks.of("Short")), [sink]
            while path[-1] != source:
                path.append(came_from[path[-1]])
            return f"Secured vertices join {source} to {sink}.", [*path[1:-1], *pairwise(path)]
        # Of the deleted vertices that stop the source, keep those that the sink can get to.
        wall = position.marks.of("Cut").intersection(self._walk(source, self._standing(position)))
        beyond = self._walk(sink, set(self._cells) - wall)
        return f"No path is left from {source} to {sink}.", [v for v in beyond if v in wall]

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
