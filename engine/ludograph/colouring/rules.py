"""The colouring games of Andres and Fong, "Line game-perfect graphs"."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping

import networkx as nx

from ..core import SKIP, Cell, Game, Move, Position, Vertex
from ..core.arguments import MAX_COLOURS, one_of, whole_number
from ..core.move_index import ColourIndex
from ..core.options import COLOURS, MAX_SKIPS, SKIPPER


class ColouringGame(Game):
    """What the vertex game and the edge game share."""

    option_types = {"colours": COLOURS, "skipper": SKIPPER, "max_skips": MAX_SKIPS}
    players = ("Alice", "Bob")
    can_tie = False
    colours: int

    def __init__(
        self,
        graph: nx.Graph,
        colours: int,
        first: str = "Alice",
        skipper: str | None = None,
        max_skips: int | None = None,
        *,
        preset: Mapping[Cell, int] | None = None,
    ) -> None:
        self.colours = whole_number("colours", colours, 0, MAX_COLOURS)
        self.skipper: str | None = one_of("skipper", skipper, (*self.players, None))
        if max_skips is not None:
            self.max_skips = whole_number("max_skips", max_skips, 0)
            if skipper is None and max_skips:
                raise ValueError("max_skips needs a skipper: say who may skip")
        super().__init__(graph, first=first, preset=preset)
        for cell in self._may_clash():
            if reason := self._clash(self.start, cell, self.preset[cell]):
                raise ValueError(f"preset: {reason}")

    def neighbours(self, cell: Cell) -> Iterator[Cell]:
        """The cells that must differ in colour from this one."""
        raise NotImplementedError

    def seen(self, position: Position) -> Iterator[tuple[Cell, set[int]]]:
        """Each uncoloured cell, with the colours of its neighbours."""
        raise NotImplementedError

    def moves(self, position: Position) -> Iterator[Move]:
        for cell, seen in self.seen(position):
            for colour in range(1, self.colours + 1):
                if colour not in seen:
                    yield position.move_to(cell, colour)
        if self._why_no_skip(position) is None:
            yield SKIP

    def why_illegal(self, position: Position, move: Move) -> str | None:
        if move == SKIP:
            return self._why_no_skip(position)
        return self.why_not_colour(move.colour) or self._clash(position, move.cell, move.colour)

    def score(self, position: Position) -> int | None:
        score: int | None = 1
        for _, seen in self.seen(position):
            if len(seen) == self.colours:
                return -1
            score = None
        return score

    def estimate(self, position: Position) -> float:
        # The cells that are nearest to being stuck outweigh the rest.
        return -sum(0.25 ** (self.colours - len(seen)) for _, seen in self.seen(position) if seen)

    def ending(self, position: Position) -> tuple[str, Iterable[Cell]]:
        for cell, seen in self.seen(position):
            if len(seen) == self.colours:
                return f"No colour is left for {self.name_of(cell)}.", [cell]
        return f"Every {self._noun} is coloured.", ()

    @property
    def summary(self) -> str:
        noun = self._noun
        words = (
            f"Take turns to colour {'an' if noun == 'edge' else 'a'} {noun}; neighbours must "
            f"differ. Alice wins if every {noun} gets a colour, Bob if one has no colour left."
        )
        if self.skipper is None or self.max_skips == 0:
            return words
        limit = {None: "", 1: " once"}.get(self.max_skips, f" up to {self.max_skips} times")
        return f"{words} {self.skipper} may skip{limit}."

    @property
    def _noun(self) -> str:
        return "edge" if self.plays_on == "edges" else "vertex"

    def _why_no_skip(self, position: Position) -> str | None:
        if position.turn != self.skipper:
            return f"only {self.skipper} may skip" if self.skipper else "nobody may skip"
        if self.max_skips is not None and position.skips >= self.max_skips:
            return f"{self.skipper} has no skips left"
        return None

    def _may_clash(self) -> Iterable[Cell]:
        """The preset cells to check. Checking each edge at a hub would take quadratic time."""
        if type(self).neighbours is not EdgeColouring.neighbours:
            return self.preset
        uses = Counter((end, colour) for edge, colour in self.preset.items() for end in edge)
        return (e for e, colour in self.preset.items() if any(uses[v, colour] > 1 for v in e))

    def _clash(self, position: Position, cell: Cell, colour: int | None) -> str | None:
        for other in self.neighbours(cell):
            if position.marks.get(other) == colour:
                place = next(v for v in cell if v in other) if self.is_pair(cell) else other
                return f"{self.name_of(cell)} already touches colour {colour} at {place}"
        return None


def up_to_colours(position: Position) -> Hashable:
    """Equal for two positions that differ only in the names of their colours."""
    return tuple(sorted(position.marks.bits.values())), position.turn, position.skips


def colours_at(position: Position) -> dict[Vertex, set[int]]:
    """In the edge game, the colours of the edges at each vertex."""
    at = defaultdict(set)
    for (u, v), colour in position.marks.items():
        at[u].add(colour)
        at[v].add(colour)
    return at


class VertexColouring(ColouringGame):
    """Alice and Bob colour vertices properly. Alice wants them all coloured, and Bob does not.

    In game [X,Y], ``first`` is X and ``skipper`` is Y, who may skip up to ``max_skips`` times.

    Neighbours must get different colours. Bob wins as soon as an uncoloured vertex has neighbours
    in every colour.

    Parameters
    ----------
    graph
        A networkx graph.
    colours
        How many colours there are. They are numbered from 1.
    first
        Who starts: ``"Alice"`` or ``"Bob"``. This is X in the paper's game [X,Y].
    skipper
        Who may skip a turn: ``"Alice"``, ``"Bob"``, or None for nobody. This is Y.
    max_skips
        How often that player may skip; None for no limit.
    preset
        Vertices that are coloured before play starts, each with its colour.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", section 1.1.

    Examples
    --------
    >>> lg.solve(lg.VertexColouring(nx.path_graph(4), colours=2)).winner
    'Bob'
    >>> lg.solve(lg.VertexColouring(nx.path_graph(4), colours=3)).winner
    'Alice'
    """

    title = "Vertex colouring"
    move_index = ColourIndex
    respects_symmetry = True

    def symmetry_key(self, position: Position) -> Hashable:
        return up_to_colours(position)

    def neighbours(self, cell: Cell) -> Iterator[Cell]:
        return iter(self.graph[cell])

    def seen(self, position: Position) -> Iterator[tuple[Cell, set[int]]]:
        around = defaultdict(set)
        for vertex, colour in position.marks.items():
            for neighbour in self.graph.neighbors(vertex):
                around[neighbour].add(colour)
        return ((vertex, around[vertex]) for vertex in position.free)


class EdgeColouring(ColouringGame):
    """Alice and Bob colour edges properly. Alice wants them all coloured, and Bob does not.

    In game [X,Y], ``first`` is X and ``skipper`` is Y, who may skip up to ``max_skips`` times.

    Edges that share an end must get different colours. Bob wins as soon as an uncoloured edge meets
    every colour.

    Parameters
    ----------
    graph
        A networkx graph.
    colours
        How many colours there are. They are numbered from 1.
    first
        Who starts: ``"Alice"`` or ``"Bob"``. This is X in the paper's game [X,Y].
    skipper
        Who may skip a turn: ``"Alice"``, ``"Bob"``, or None for nobody. This is Y.
    max_skips
        How often that player may skip; None for no limit.
    preset
        Edges that are coloured before play starts, each with its colour.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", section 1.3.

    Examples
    --------
    >>> lg.solve(lg.EdgeColouring(nx.path_graph(5), colours=2)).winner
    'Bob'
    >>> lg.solve(lg.EdgeColouring(nx.path_graph(5), colours=2, first="Bob")).winner
    'Alice'
    """

    title = "Edge colouring"
    move_index = ColourIndex
    plays_on = "edges"
    respects_symmetry = True

    def symmetry_key(self, position: Position) -> Hashable:
        return up_to_colours(position)

    def neighbours(self, cell: Cell) -> Iterator[Cell]:
        return (self.edge(u, v) for u in cell for v in self.graph.neighbors(u) if v not in cell)

    def seen(self, position: Position) -> Iterator[tuple[Cell, set[int]]]:
        at = colours_at(position)
        for edge in position.free:
            one, other = at[edge[0]], at[edge[1]]
            yield edge, one | other if one and other else one or other  # a hub's is slow to copy
