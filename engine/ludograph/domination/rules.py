"""The game of Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs"."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import networkx as nx

from ..core import Cell, Look, Position, Scene, Vertex
from ..core.arguments import vertices_of
from ..core.move_index import MoveIndex
from ..core.options import VerticesOption
from .set_game import SetGame


class DominationGame(SetGame):
    """Each target has a winning set for Staller: the vertices that would dominate it."""

    option_types = {"targets": VerticesOption(help="the vertices to dominate")}
    players = ("Dominator", "Staller")
    breaker, maker = players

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
        wanted = (v for v in self.vertices if self.targets is None or v in self.targets)
        self._play_for({vertex: self._dominators(vertex) for vertex in wanted})

    def _dominators(self, vertex: Vertex) -> tuple[Vertex, ...]:
        raise NotImplementedError

    def scene(self, position: Position) -> Scene:
        scene = super().scene(position)
        undominated = self.needed_cells(position)
        looks = dict(scene.vertices)
        for vertex in self.vertices:
            look = looks.get(vertex, Look(words="free"))
            if vertex not in self.named_sets:
                looks[vertex] = replace(look, faint=True, words=f"{look.words}, not a target")
            elif vertex not in undominated:
                looks[vertex] = replace(look, note="✓", words=f"{look.words}, dominated")
        return replace(scene, vertices=looks)

    @property
    def _small_print(self) -> str:
        dashed = "" if self.targets is None else " Dashed vertices are not targets."
        return dashed + self._bias_words

    @property
    def _noun(self) -> str:
        return "vertex" if self.targets is None else "target"


class TotalDomination(DominationGame):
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
    respects_symmetry = True

    # The paper's words for what every Maker–Breaker game has.
    needed_vertices = SetGame.needed_cells
    staller_needs = SetGame.maker_needs

    @property
    def target_neighbours(self) -> Mapping[Vertex, tuple[Vertex, ...]]:
        """Each target's neighbours."""
        return self.named_sets

    @property
    def neighbourhoods(self) -> dict[Vertex, int]:
        """Each target's neighbours, as a bit set. Not for a game ``too_large_for_bits``."""
        return self.bit_sets

    def _dominators(self, vertex: Vertex) -> tuple[Vertex, ...]:
        return tuple(self.graph.neighbors(vertex))

    def ending(self, position: Position) -> tuple[str, Iterable[Cell]]:
        for vertex, needed in self.needed_vertices(position).items():
            if not self.target_neighbours[vertex]:
                return f"Vertex {vertex} has no neighbours, so it cannot be dominated.", [vertex]
            if not needed:
                words = f"Vertex {vertex} is isolated: Staller holds all its neighbours."
                return words, [vertex, *((vertex, other) for other in self.graph[vertex])]
        return f"Every {self._noun} has a neighbour of Dominator's.", ()

    @property
    def summary(self) -> str:
        return (
            f"Take turns to claim a vertex. Dominator wins when every {self._noun} has a neighbour "
            f"of his (✓); Staller wins by claiming all the neighbours of one {self._noun}."
        ) + self._small_print
