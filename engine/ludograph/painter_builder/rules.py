"""The game of Bednarska-Bzdęga, Krivelevich, Mészáros and Requilé,
"Proper colouring Painter–Builder game"."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import combinations

import networkx as nx

from ..core import SKIP, Cell, Edge, Game, Look, Mark, Move, Position, Vertex, edge_name
from ..core.arguments import MAX_COLOURS, one_of, whole_number
from ..core.options import COLOURS, FlagOption
from ..core.traversal import adjacency, component_distances
from .move_index import PainterBuilderIndex


class PainterBuilder(Game):
    """Painter colours vertices properly while Builder adds edges.

    Painter colours one vertex, unlike its neighbours; then Builder joins two vertices that do not
    share a colour. Builder wins as soon as an uncoloured vertex has neighbours in every colour, and
    Painter when all are coloured. Builder skips when he has no legal edge, and only then.

    Parameters
    ----------
    graph
        A networkx graph. Its edges, usually none, count as already built.
    colours
        How many colours Painter has. They are numbered from 1.
    bias
        How many moves a player makes in a turn, such as ``{"Builder": 2}``. The default is 1.
    bipartite
        Whether Builder is forbidden to close a cycle of odd length.
    first
        Who starts: ``"Painter"`` or ``"Builder"``.
    preset
        Moves made beforehand: a colour for a vertex, or ``"Builder"`` for a pair of vertices.

    References
    ----------
    Bednarska-Bzdęga, Krivelevich, Mészáros and Requilé, "Proper colouring Painter–Builder game".

    Examples
    --------
    >>> lg.solve(lg.PainterBuilder(nx.empty_graph(3), colours=2)).winner
    'Painter'
    >>> lg.solve(lg.PainterBuilder(nx.empty_graph(4), colours=2)).winner
    'Builder'
    """

    title = "Painter–Builder"
    move_index = PainterBuilderIndex
    option_types = {"colours": COLOURS, "bipartite": FlagOption(help="forbid odd cycles")}
    respects_symmetry = True
    players = ("Painter", "Builder")
    can_tie = False
    plays_on = "vertices and pairs"
    colours: int

    def __init__(
        self,
        graph: nx.Graph,
        colours: int,
        bias: Mapping[str, int] | None = None,
        bipartite: bool = False,
        *,
        first: str = "Painter",
        preset: Mapping[Cell, Mark] | None = None,
    ) -> None:
        self.colours = whole_number("colours", colours, 1, MAX_COLOURS)
        self.bipartite = bool(one_of("bipartite", bipartite, (True, False)))
        super().__init__(graph, first=first, bias=bias, preset=preset)
        for vertex in self.vertices:
            if isinstance(vertex, tuple) and len(vertex) == 2 and all(v in graph for v in vertex):
                raise ValueError(f"the vertex {vertex} could be taken for an edge: rename it")
        if "Painter" in self.preset.values():
            raise ValueError("preset: only Builder owns edges")
        for u, v in self.built(self.start):
            if u in self.preset and self.preset[u] == self.preset.get(v):
                raise ValueError(f"preset: both ends of edge {edge_name((u, v))} share a colour")
        if self.bipartite and not nx.is_bipartite(nx.Graph(self.built(self.start))):
            raise ValueError("bipartite=True, but the starting graph has an odd cycle")

    def built(self, position: Position) -> list[Edge]:
        """The edges of the graph so far."""
        return [*self.edges, *(cell for cell, mark in position.marks.items() if mark == "Builder")]

    def painted(self, position: Position) -> dict[Vertex, int]:
        return {cell: mark for cell, mark in position.marks.items() if mark != "Builder"}

    def seen(self, position: Position) -> dict[Vertex, set[int]]:
        """Each uncoloured vertex, with the colours of its neighbours."""
        painted = self.painted(position)
        seen: dict[Vertex, set[int]] = {v: set() for v in self.vertices if v not in painted}
        for edge in self.built(position):
            for u, v in (edge, edge[::-1]):
                if u in seen and v in painted:
                    seen[u].add(painted[v])
        return seen

    def sides(self, position: Position) -> dict[Vertex, tuple[int, bool]]:
        """Each vertex's component, and the parity of its distance from that component's root."""
        parts = component_distances(adjacency(self.built(position), self.vertices))
        return {v: (i, d % 2 == 1) for i, part in enumerate(parts) for v, d in part.items()}

    def moves(self, position: Position) -> Iterator[Move]:
        if position.turn == "Painter":
            for vertex, seen in self.seen(position).items():
                for colour in range(1, self.colours + 1):
                    if colour not in seen:
                        yield Move(vertex=vertex, colour=colour)
            return
        joins = (Move(edge=edge) for edge in self._legal_edges(position))
        yield next(joins, SKIP)  # Builder skips only if he has no edge to add
        yield from joins

    def why_illegal(self, position: Position, move: Move) -> str | None:
        if position.turn == "Painter":
            if move.vertex is None:
                return "Painter must colour a vertex"
            if reason := self.why_not_colour(move.colour):
                return reason
            if move.colour in self.seen(position)[move.vertex]:
                return f"vertex {move.vertex} already has a neighbour in colour {move.colour}"
            return None
        if move == SKIP:
            return "Builder must add an edge" if any(self._legal_edges(position)) else None
        if move.edge is None or move.colour is not None:
            return "Builder adds an edge, and colours nothing"
        u, v = move.edge
        if u in position.marks and position.marks[u] == position.marks.get(v):
            return f"{u} and {v} both have colour {position.marks[u]}"
        if self.bipartite and (sides := self.sides(position))[u] == sides[v]:
            return f"edge {edge_name(move.edge)} would close an odd cycle"
        return None

    def score(self, position: Position) -> int | None:
        seen = self.seen(position)
        if not seen:
            return 1
        return -1 if any(len(colours) == self.colours for colours in seen.values()) else None

    def estimate(self, position: Position) -> float:
        return -sum(3.0 ** min(len(colours), 100) for colours in self.seen(position).values())

    def symmetry_key(self, position: Position) -> Hashable:
        bits = position.marks.bits
        classes = sorted(cells for mark, cells in bits.items() if mark != "Builder")
        return tuple(classes), bits.get("Builder"), position.turn, position.left

    def look(self, mark: Mark) -> Look:
        return Look(words="built") if mark == "Builder" else super().look(mark)

    def ending(self, position: Position) -> tuple[str, Iterable[Cell]]:
        for vertex, seen in self.seen(position).items():
            if len(seen) == self.colours:
                edges = [edge for edge in self.built(position) if vertex in edge]
                return f"Vertex {vertex} has neighbours in every colour.", [vertex, *edges]
        return "Every vertex is coloured.", ()

    @property
    def summary(self) -> str:
        words = (
            "Painter colours a vertex, then Builder joins two; neighbours must differ. Painter "
            "wins if every vertex gets a colour, Builder if one has no colour left."
        )
        if self.bipartite:
            words += " Builder may not close an odd cycle."
        return words + "".join(
            f" {p} makes {n} moves a turn." for p, n in self.bias.items() if n > 1
        )

    def _legal_edges(self, position: Position) -> Iterator[Edge]:
        painted, built = self.painted(position), set(self.built(position))
        sides = self.sides(position) if self.bipartite else None
        for u, v in combinations(self.vertices, 2):
            clash = u in painted and painted[u] == painted.get(v)
            if not (clash or (u, v) in built or (sides and sides[u] == sides[v])):
                yield u, v
