"""The edge-balanced index games, and Shannon's switching game."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from itertools import pairwise

import networkx as nx

from ..core import Cell, Edge, Game, Look, Mark, Position, Scene, Vertex
from ..core.arguments import terminal_pair
from ..core.move_index import MoveIndex
from ..core.options import TERMINALS
from ..core.traversal import adjacency, distances

MAX_TERMINAL_EDGES = 48
"""Judging the terminal game searches simple paths, which takes exponential time."""


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


class TerminalGame(Game):
    """A game about joining two vertices, which its pictures mark."""

    option_types = {"terminals": TERMINALS}
    terminals: Edge

    def scene(self, position: Position) -> Scene:
        scene = super().scene(position)
        looks = dict(scene.vertices)
        for vertex in self.terminals:
            look = looks.get(vertex, Look())
            words = f"{look.words}, a terminal".lstrip(", ")
            looks[vertex] = replace(look, note=f"◆{look.note}", words=words)
        return replace(scene, vertices=looks)


class BalanceGame(Game):
    """Blue and Red take edges, and a vertex goes to whoever has more of its edges."""

    players = ("Blue", "Red")
    plays_on = "edges"

    def leads(self, position: Position) -> dict[Vertex, int]:
        """Each vertex's blue edges minus its red ones."""
        leads = dict.fromkeys(self.vertices, 0)
        for (u, v), owner in position.marks.items():
            step = 1 if owner == "Blue" else -1
            leads[u] += step
            leads[v] += step
        return leads

    def estimate(self, position: Position) -> float:
        return sum(lead / (abs(lead) + 1) for lead in self.leads(position).values())

    def scene(self, position: Position) -> Scene:
        looks = {}
        for vertex, lead in self.leads(position).items():
            if lead:
                leader = self.players[lead < 0]
                note = f"{lead:+}".replace("-", "−")
                words = f"{leader} leads by {abs(lead)}"
                looks[vertex] = Look(ink=1 + (lead < 0), note=note, words=words)
        return replace(super().scene(position), vertices=looks)


class EdgeBalance(BalanceGame):
    """Take turns to claim an edge. A vertex goes to whoever has more of its edges, and the
    player with more vertices wins.

    The score is Blue's vertices minus Red's, once no edge is left.

    A vertex with as many blue edges as red ones goes to nobody.

    Parameters
    ----------
    graph
        A networkx graph.
    first
        Who starts: ``"Blue"`` or ``"Red"``.
    preset
        Edges that are claimed before play starts, each with its owner.

    Examples
    --------
    >>> lg.solve(lg.EdgeBalance(nx.path_graph(2))).score
    2
    >>> lg.solve(lg.EdgeBalance(nx.complete_graph(4))).score
    0
    """

    title = "Edge-balance"
    move_index = MoveIndex
    respects_symmetry = True
    scored = True

    def __init__(
        self, graph: nx.Graph, *, first: str = "Blue", preset: Mapping[Edge, str] | None = None
    ) -> None:
        super().__init__(graph, first=first, preset=preset)

    @property
    def score_range(self) -> tuple[int, int]:
        return -len(self.vertices), len(self.vertices)

    def score(self, position: Position) -> int | None:
        if len(position.marks) < len(self.edges):
            return None
        return sum(map(_sign, self.leads(position).values()))

    def ending(self, position: Position) -> tuple[str, Iterable[Cell]]:
        signs = [_sign(lead) for lead in self.leads(position).values()]
        return f"Vertices: {signs.count(1)} to Blue and {signs.count(-1)} to Red.", ()


class TerminalBalance(TerminalGame, BalanceGame):
    """Take turns to claim an edge; a vertex goes to whoever has more of its edges. You want a
    path of your edges between the terminals (◆) with more of your vertices than your rival's.

    The game is judged when no edge is left. If both players have such a path, or neither has, it
    is a tie.

    The paper does not say what happens when both have one, so that tie is our convention.

    Parameters
    ----------
    graph
        A networkx graph with at most 48 edges.
    terminals
        The two vertices to be joined, as a pair.
    first
        Who starts: ``"Blue"`` or ``"Red"``.
    preset
        Edges that are claimed before play starts, each with its owner.

    Examples
    --------
    >>> lg.solve(lg.TerminalBalance(nx.complete_graph(4), terminals=(0, 1))).winner
    'Blue'
    """

    title = "Terminal balance"
    move_index = MoveIndex
    respects_symmetry = True

    def __init__(
        self,
        graph: nx.Graph,
        terminals: Edge,
        *,
        first: str = "Blue",
        preset: Mapping[Edge, str] | None = None,
    ) -> None:
        super().__init__(graph, first=first, preset=preset)
        self.terminals = terminal_pair(self.graph, terminals)
        if len(self.edges) > MAX_TERMINAL_EDGES:
            raise ValueError(
                f"the graph has {len(self.edges)} edges, above the terminal game's limit of "
                f"{MAX_TERMINAL_EDGES}: judging it means searching all paths"
            )

    def winning_path(self, position: Position, player: str) -> list[Vertex] | None:
        """A path of the player's between the terminals with a majority of their vertices."""
        worth = {v: self.sign(player) * _sign(lead) for v, lead in self.leads(position).items()}
        own = (edge for edge, owner in position.marks.items() if owner == player)
        around = adjacency(own, self.terminals)
        source, sink = self.terminals

        def extend(path: list[Vertex], total: int) -> list[Vertex] | None:
            if path[-1] == sink:
                return path if total > 0 else None
            for vertex in around[path[-1]]:
                if vertex not in path and (found := extend([*path, vertex], total + worth[vertex])):
                    return found
            return None

        return extend([source], worth[source])

    def score(self, position: Position) -> int | None:
        if len(position.marks) < len(self.edges):
            return None
        return sum(self.sign(p) for p in self.players if self.winning_path(position, p))

    def ending(self, position: Position) -> tuple[str, Iterable[Cell]]:
        paths = {p: path for p in self.players if (path := self.winning_path(position, p))}
        who = {0: "Neither player has", 2: "Both players have"}.get(len(paths))
        words = f"{who or f'Only {position.winner} has'} a path with a majority of own vertices."
        return words, [edge for path in paths.values() for edge in pairwise(path)]


class ShannonSwitching(TerminalGame):
    """Short secures an edge and Cut deletes one, in turn. Short wins by joining the terminals
    (◆) with secured edges, and Cut by separating them.

    A secured edge cannot be deleted, and a deleted one cannot be secured. Lehman's theorem settles
    every position without search, so large graphs are solved too.

    Parameters
    ----------
    graph
        A networkx graph.
    terminals
        The two vertices to be joined, as a pair.
    first
        Who starts: ``"Short"`` or ``"Cut"``.
    preset
        Edges that are secured (``"Short"``) or deleted (``"Cut"``) before play starts.

    References
    ----------
    A. Lehman, "A solution of the Shannon switching game".

    Examples
    --------
    >>> lg.solve(lg.ShannonSwitching(nx.complete_graph(4), (0, 1), first="Cut")).winner
    'Short'
    """

    title = "Shannon switching"
    move_index = MoveIndex
    respects_symmetry = True
    players = ("Short", "Cut")
    plays_on = "edges"
    can_tie = False

    def __init__(
        self,
        graph: nx.Graph,
        terminals: Edge,
        first: str = "Short",
        *,
        preset: Mapping[Edge, str] | None = None,
    ) -> None:
        super().__init__(graph, first=first, preset=preset)
        self.terminals = terminal_pair(self.graph, terminals)

    def score(self, position: Position) -> int | None:
        if self.terminals[1] in self._reached(position.marks.of("Short")):
            return 1
        return None if self.terminals[1] in self._reached(self._standing(position)) else -1

    def look(self, mark: Mark) -> Look:
        if mark == "Short":
            return Look(ink=1, symbol="S", words="secured")
        return Look(ink=2, symbol="×", faint=True, words="deleted")

    def ending(self, position: Position) -> tuple[str, Iterable[Cell]]:
        source, sink = self.terminals
        if position.winner == "Short":
            path = nx.shortest_path(nx.Graph(list(position.marks.of("Short"))), source, sink)
            return f"Secured edges join {source} to {sink}.", pairwise(path)
        side = self._reached(self._standing(position))
        cut = [(u, v) for u, v in self.edges if (u in side) != (v in side)]
        return f"No path is left from {source} to {sink}.", cut

    def _standing(self, position: Position) -> set[Edge]:
        return set(self.edges) - position.marks.of("Cut")

    def _reached(self, edges: Iterable[Edge]) -> Container[Vertex]:
        return distances(adjacency(edges), self.terminals[0])
