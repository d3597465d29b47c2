"""Faster ways to solve these games: three search kernels, and Lehman's theorem."""

from collections.abc import Hashable, Iterator
from functools import cached_property

import networkx as nx

from ..core import Edge, Move, Position, Vertex
from ..solver.kernel.prover import Fields, KernelProver
from .networks import Paths, paths_of_cut
from .rules import ShannonSwitching
from .theory.lehman import Steps, finish
from .theory.switching import winning_edges

REMEMBERED = 8
MOST_EDGES_EMBEDDED = 3_000
"""A test of planarity cannot be paused."""


class BalanceProver(KernelProver):
    kernel = "balance"
    ties = True

    def question(self, position: Position, target: int, room: int) -> Fields | None:
        edges = position.free
        ends = dict.fromkeys(vertex for edge in edges for vertex in edge)
        if len(ends) > room:
            return None
        index, leads = {vertex: i for i, vertex in enumerate(ends)}, self.game.leads(position)
        neighbours = [0] * len(index)
        for u, v in edges:
            neighbours[index[u]] |= 1 << index[v]
            neighbours[index[v]] |= 1 << index[u]
        settled = sum((lead > 0) - (lead < 0) for v, lead in leads.items() if v not in index)
        return {
            "vertices": len(index),
            "need": target - settled,
            "blue_moves": position.turn == "Blue",
            "leads": tuple(leads[vertex] for vertex in index),
            "neighbours": tuple(neighbours),
        }


class TerminalProver(KernelProver):
    kernel = "terminal"
    ties = True

    def question(self, position: Position, target: int, room: int) -> Fields | None:
        game, bits = self.game, position.marks.bits
        if len(game.edges) > room:
            return None
        vertices = dict.fromkeys([*game.terminals, *(v for edge in game.edges for v in edge)])
        if len(vertices) > room:
            return None
        index = {vertex: i for i, vertex in enumerate(vertices)}
        stars = [0] * len(index)
        for e, edge in enumerate(game.edges):
            for vertex in edge:
                stars[index[vertex]] |= 1 << e
        return {
            "vertices": len(index),
            "edges": len(game.edges),
            "need": target,
            "blue_moves": position.turn == "Blue",
            "blues": bits.get("Blue", 0),
            "reds": bits.get("Red", 0),
            "ends": tuple(1 << index[u] | 1 << index[v] for u, v in game.edges),
            "stars": tuple(stars),
        }


class SwitchingProver(KernelProver):
    kernel = "switching"

    def question(self, position: Position, target: int, room: int) -> Fields | None:
        game, free = self.game, position.free
        if len(free) > room:
            return None
        # Where it can, a cell keeps its number all game, so that the table serves every move.
        numbered = self._free_at_start if len(self._free_at_start) <= room else free
        place = {v: i for i, v in enumerate(numbered) if v not in position.marks}
        fields: Fields = {
            "short_bias": min(game.bias["Short"], room),
            "cut_bias": min(game.bias["Cut"], room),
            "short_moves": position.turn == "Short",
            "left": min(position.left, room),
        }
        for player, paths in self._paths.items():
            name, owned = player.lower(), position.marks.of(player)
            groups, fields[f"{name}_near"] = paths.network(owned, place)
            fields[f"{name}_groups"], fields[f"{name}_group_count"] = groups, len(groups)
        return fields

    @cached_property
    def _free_at_start(self) -> list[Vertex]:
        return self.game.start.free

    @cached_property
    def _paths(self) -> dict[str, Paths]:
        game = self.game
        paths = {"Short": Paths({v: tuple(game.graph[v]) for v in game.vertices}, game.terminals)}
        if len(game.edges) <= MOST_EDGES_EMBEDDED and (
            dual := paths_of_cut(game.graph, game.terminals, game.start.marks.of("Cut"))
        ):
            paths["Cut"] = dual
        return paths


class ShannonProver:
    """Answers by Lehman's theorem, with no search."""

    def __init__(self, game: ShannonSwitching) -> None:
        self._game = game
        self._winning: dict[Hashable, set[Edge]] = {}

    def bounds(self, position: Position) -> Iterator[tuple[int, int]]:
        if (score := position.score) is None:
            yield from ((-1, 1) for _ in self._work_out(position))
            score = self._game.sign(position.turn) * (1 if self._winning[position.key] else -1)
        yield score, score

    def _work_out(self, position: Position) -> Steps[None]:
        if position.key not in self._winning:
            winning = yield from winning_edges(position)
            if len(self._winning) >= REMEMBERED:
                del self._winning[next(iter(self._winning))]
            self._winning[position.key] = winning

    def scores(self, position: Position) -> dict[Move, int]:
        finish(self._work_out(position))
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
