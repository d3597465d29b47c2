"""The game of Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs"."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property

import networkx as nx

from ..core import Cell, Game, Look, Position, Scene, Vertex
from ..core.arguments import vertices_of
from ..core.move_index import MoveIndex
from ..core.options import VerticesOption

_MOST_VERTICES_IN_BIT_SETS = 2_000
"""Bit sets are quicker than lists, but one for each vertex takes quadratic memory."""


class TotalDomination(Game):
    """Dominator wants a neighbour of every vertex; Staller wants all the neighbours of one.

    The players take turns to claim a free vertex. A vertex is *dominated* once Dominator holds one
    of its neighbours, and *isolated* once Staller holds them all.

    Parameters
    ----------
    graph
        A networkx graph.
    first
        Who starts: ``"Dominator"`` or ``"Staller"``.
    bias
        How many vertices a player claims in a turn, such as ``{"Staller": 2}``. The default is 1.
    targets
        The vertices that need to be dominated. By default, all do.
    preset
        Vertices that are claimed before play starts, each with its owner.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs".

    Examples
    --------
    >>> lg.solve(lg.TotalDomination(nx.cycle_graph(4), first="Staller")).winner
    'Dominator'
    >>> lg.solve(lg.TotalDomination(nx.cycle_graph(6))).winner
    'Staller'
    """

    title = "Total domination"
    move_index = MoveIndex
    option_types = {"targets": VerticesOption(help="the vertices to dominate")}
    respects_symmetry = True
    players = ("Dominator", "Staller")
    can_tie = False

    def __init__(
        self,
        graph: nx.Graph,
        first: str = "Dominator",
        bias: Mapping[str, int] | None = None,
        *,
        targets: Iterable[Vertex] | None = None,
        preset: Mapping[Vertex, str] | None = None,
    ) -> None:
        super().__init__(graph, first=first, bias=bias, preset=preset)
        self.targets = (
            None if targets is None else frozenset(vertices_of(graph, "targets", targets))
        )
        self.target_neighbours = {
            vertex: tuple(self.graph.neighbors(vertex))
            for vertex in self.vertices
            if self.targets is None or vertex in self.targets
        }
        """Each target's neighbours."""
        self.too_large_for_bits = len(self.vertices) > _MOST_VERTICES_IN_BIT_SETS

    @cached_property
    def neighbourhoods(self) -> dict[Vertex, int]:
        """Each target's neighbours, as a bit set. Not for a game ``too_large_for_bits``."""
        return {
            t: sum(1 << self.index[v] for v in near) for t, near in self.target_neighbours.items()
        }

    def needed_vertices(self, position: Position) -> dict[Vertex, list[Vertex]]:
        """Each undominated target, with its neighbours that Staller still needs."""
        his, hers = position.marks.of("Dominator"), position.marks.of("Staller")
        return {
            target: [v for v in near if v not in hers]
            for target, near in self.target_neighbours.items()
            if his.isdisjoint(near)
        }

    def staller_needs(self, position: Position) -> list[int]:
        """The same as bit sets. In a large game, only the needed vertices have a bit."""
        if self.too_large_for_bits:
            place: dict[Vertex, int] = {}
            needs = self.needed_vertices(position).values()
            return [sum(1 << place.setdefault(v, len(place)) for v in need) for need in needs]
        bits = position.marks.bits
        his, not_hers = bits.get("Dominator", 0), ~bits.get("Staller", 0)
        return [around & not_hers for around in self.neighbourhoods.values() if not around & his]

    def shortfalls(self, position: Position) -> Iterable[int]:
        """For each undominated target, how many more vertices Staller needs."""
        if self.too_large_for_bits:
            return map(len, self.needed_vertices(position).values())
        return map(int.bit_count, self.staller_needs(position))

    def score(self, position: Position) -> int | None:
        large = self.too_large_for_bits
        needs = list(self.shortfalls(position)) if large else self.staller_needs(position)
        if not needs:
            return 1
        return -1 if 0 in needs else None

    def estimate(self, position: Position) -> float:
        # The potential of Erdős and Selfridge, with a base that makes threats urgent.
        return -sum([0.3**count for count in self.shortfalls(position)])

    def ending(self, position: Position) -> tuple[str, Iterable[Cell]]:
        for vertex, needed in self.needed_vertices(position).items():
            if not self.target_neighbours[vertex]:
                return f"Vertex {vertex} has no neighbours, so it cannot be dominated.", [vertex]
            if not needed:
                words = f"Vertex {vertex} is isolated: Staller holds all its neighbours."
                return words, [vertex, *((vertex, other) for other in self.graph[vertex])]
        return f"Every {self._noun} has a neighbour of Dominator's.", ()

    def scene(self, position: Position) -> Scene:
        scene = super().scene(position)
        undominated = self.needed_vertices(position)
        looks = dict(scene.vertices)
        for vertex in self.vertices:
            look = looks.get(vertex, Look(words="free"))
            if vertex not in self.target_neighbours:
                looks[vertex] = replace(look, faint=True, words=f"{look.words}, not a target")
            elif vertex not in undominated:
                looks[vertex] = replace(look, note="✓", words=f"{look.words}, dominated")
        return replace(scene, vertices=looks)

    @property
    def summary(self) -> str:
        words = (
            f"Take turns to claim a vertex. Dominator wins when every {self._noun} has a neighbour "
            f"of his (✓); Staller wins by claiming all the neighbours of one {self._noun}."
        )
        if self.targets is not None:
            words += " Dashed vertices are not targets."
        biased = [f" {p} claims {n} vertices a turn." for p, n in self.bias.items() if n > 1]
        return words + "".join(biased)

    @property
    def _noun(self) -> str:
        return "vertex" if self.targets is None else "target"
