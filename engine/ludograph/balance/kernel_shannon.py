"""Shannon's switching game, answered by Lehman's theorem."""

from collections.abc import Hashable, Iterator

import networkx as nx

from ..core.move import Edge, Move
from ..core.position import Position
from .lehman import find_winning_moves
from .rules import ShannonSwitching

REMEMBERED = 8


class ShannonProver:
    def __init__(self, game: ShannonSwitching) -> None:
        self._game = game
        self._winning: dict[Hashable, set[Edge]] = {}

    def bounds(self, position: Position) -> Iterator[tuple[int, int]]:
        if (score := position.score) is None:
            if (winning := self._winning.get(position.key)) is None:
                secured, short_moves = position.marks.of("Short"), position.turn == "Short"
                steps = find_winning_moves(
                    position.free, self._game.terminals, secured, short_moves
                )
                try:
                    while True:
                        next(steps)
                        yield -1, 1
                except StopIteration as done:
                    if len(self._winning) >= REMEMBERED:
                        del self._winning[next(iter(self._winning))]
                    winning = self._winning[position.key] = done.value
            score = self._game.sign(position.turn) * (1 if winning else -1)
        yield score, score

    def scores(self, position: Position) -> dict[Move, int]:
        for _ in self.bounds(position):
            pass
        winning, sign = self._winning[position.key], self._game.sign(position.turn)
        return {Move(edge=edge): sign if edge in winning else -sign for edge in position.free}

    def ranked(self, position: Position) -> list[Move]:
        """Both players look first at the paths that Short is nearest to having."""
        graph = nx.Graph()
        graph.add_edges_from(position.marks.of("Short"), weight=0)
        graph.add_edges_from(position.free, weight=1)
        source, sink = (
            nx.single_source_dijkstra_path_length(graph, v) for v in self._game.terminals
        )

        def remoteness(edge: Edge) -> tuple[bool, float]:
            u, v = edge
            if u not in source:
                return True, float("inf")
            idle = source[u] == source[v] and sink[u] == sink[v]
            return idle, min(source[u] + sink[v], source[v] + sink[u])

        return [Move(edge=edge) for edge in sorted(position.free, key=remoteness)]
