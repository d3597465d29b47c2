"""The games that total domination sets out from: any winning sets, and ordinary domination."""

from collections.abc import Iterable, Mapping
from typing import Any

import networkx as nx

from ..core import Cell, Position, Scene, Vertex
from ..core.arguments import simple_graph
from ..core.move_index import MoveIndex
from ..core.options import MOST_SETS_IN_RULES, SetsOption
from ..core.set_notation import read_sets
from .rules import DominationGame
from .set_game import SetGame
from .set_scenes import listing, with_open_sets, with_threats, written_set
from .winning_sets import MENU, kind_in_words, listed_sets, sets_of_kind


class MakerBreaker(SetGame):
    """Maker wants all of some winning set; Breaker wants a part of every one.

    The players take turns to claim a free vertex, or a free edge if the sets are of edges. Breaker
    gains nothing by claiming a whole set, so there is no tie. With no sets Breaker has won from the
    start, and with an empty set Maker has.

    Parameters
    ----------
    graph
        A networkx graph.
    sets
        Up to 100,000 winning sets, all of vertices or all of edges: lists, or text such as
        ``"a b c; c d e"`` or ``"a-b b-c; b-c c-d"``. Or the name of a kind of set:
        ``"triangles"``, ``"4-cliques"``, ``"5-cycles"``, ``"3-stars"``, ``"perfect-matchings"`` and
        ``"hamilton-cycles"`` are sets of edges, and ``"3-vertex-cliques"`` sets of vertices. Any
        number will do in a name.
    first
        Who starts: ``"Maker"`` or ``"Breaker"``.
    bias
        How many cells a player claims in a turn, such as ``{"Breaker": 2}``. The default is 1.
    preset
        Vertices or edges that are claimed before play starts, each with its owner.

    Examples
    --------
    >>> lg.solve(lg.MakerBreaker(nx.path_graph(3), [{0, 1}, {1, 2}])).winner
    'Maker'
    >>> lg.solve(lg.MakerBreaker(nx.complete_graph(4), "triangles")).winner
    'Breaker'
    """

    title = "Maker–Breaker"
    move_index = MoveIndex
    option_types = {
        "sets": SetsOption("Winning sets", MENU, help="as triangles, 4-cliques or 'a b c; c d e'")
    }
    respects_symmetry = True
    players = ("Maker", "Breaker")
    maker, breaker = players

    def __init__(
        self,
        graph: nx.Graph,
        sets: Iterable[Iterable[Cell]] | str,
        first: str = "Maker",
        bias: Mapping[str, int] | None = None,
        *,
        preset: Mapping[Cell, str] | None = None,
    ) -> None:
        graph = simple_graph(graph)
        sets = read_sets(graph, sets, MENU) if isinstance(sets, str) else sets
        found = sets_of_kind(graph, sets) if isinstance(sets, str) else listed_sets(graph, sets)
        self.plays_on, family = found
        super().__init__(graph, first=first, bias=bias, preset=preset)
        self._play_for(dict(enumerate(dict.fromkeys(map(self._spelt, family)))))
        self.sets = sets if isinstance(sets, str) else self.winning_sets

    def _spelt(self, cells: Iterable[Cell]) -> tuple[Cell, ...]:
        """The one way to write a set: each cell once, in the graph's order."""
        if self.plays_on == "edges":
            return tuple(self.edges[i] for i in sorted({self.number(self.edge(*e)) for e in cells}))
        return tuple(self.vertices[i] for i in sorted({self.index[v] for v in cells}))

    def ending(self, position: Position) -> tuple[str, Iterable[Cell]]:
        for name, needed in self.needed_cells(position).items():
            if not (cells := self.named_sets[name]):
                return "One winning set is empty, so Maker holds it from the start.", ()
            if not needed:
                return f"Maker holds all of the winning set {written_set(self, cells)}.", cells
        if not self.winning_sets:
            return "There is no winning set on this graph, so Maker cannot win.", ()
        return f"Breaker holds {self._a_cell} of every winning set.", ()

    def scene(self, position: Position) -> Scene:
        return with_threats(with_open_sets(super().scene(position), self, position), self, position)

    @property
    def summary(self) -> str:
        if isinstance(self.sets, str):
            which = f"A winning set is {kind_in_words(self.sets)}."
        else:
            which = f"Winning sets: {listing(self, self.sets, MOST_SETS_IN_RULES) or 'none'}."
        return (
            f"Take turns to claim {self._a_cell}. Maker wins by claiming a whole winning set. "
            f"Breaker wins by claiming {self._a_cell} of each: unlike in the children's game of "
            "tic-tac-toe, a whole set of his own counts for nothing, and there is no draw. A set "
            f"is open until he has a part of it.{self._bias_words} {which}"
        )

    @property
    def _a_cell(self) -> str:
        return "an edge" if self.plays_on == "edges" else "a vertex"

    def _identity(self) -> tuple[Any, ...]:
        *graph, options = super()._identity()
        spell: Any = frozenset if self.plays_on == "edges" else lambda vertex: vertex
        sets = {frozenset(map(spell, cells)) for cells in self.winning_sets}
        return *graph, self.plays_on, options | {"sets": sets}


class MakerBreakerDomination(DominationGame):
    """Dominator wants a dominating set; Staller wants a vertex with all its neighbours.

    The players take turns to claim a free vertex. A vertex is *dominated* once Dominator holds it
    or one of its neighbours. So Staller is Maker, and her winning sets are the closed
    neighbourhoods.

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
    Duchêne, Gledel, Parreau and Renault, "Maker–Breaker domination game".

    Examples
    --------
    >>> lg.solve(lg.MakerBreakerDomination(nx.path_graph(4), first="Staller")).winner
    'Dominator'
    >>> lg.solve(lg.MakerBreakerDomination(nx.path_graph(3), first="Staller")).winner
    'Staller'
    """

    title = "Maker–Breaker domination"
    move_index = MoveIndex
    respects_symmetry = True

    def _dominators(self, vertex: Vertex) -> tuple[Vertex, ...]:
        return vertex, *self.graph.neighbors(vertex)

    def ending(self, position: Position) -> tuple[str, Iterable[Cell]]:
        for vertex, needed in self.needed_cells(position).items():
            if not needed:
                words = f"Vertex {vertex} cannot be dominated: Staller holds it and its neighbours."
                return words, [*self.named_sets[vertex], *self.graph.edges(vertex)]
        return f"Every {self._noun} is Dominator's, or has a neighbour of his.", ()

    def scene(self, position: Position) -> Scene:
        return with_threats(super().scene(position), self, position)

    @property
    def summary(self) -> str:
        return (
            f"Take turns to claim a vertex. Dominator wins when every {self._noun} is his or has a "
            f"neighbour of his (✓); Staller wins by claiming a {self._noun} and all its neighbours."
        ) + self._small_print
