"""A board that changes in place, so that a game on 10,000 vertices takes near-linear time."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations, count

from networkx.utils import UnionFind

from ...core import Edge, Move, Position, Vertex
from ..rules import PainterBuilder

Labels = Mapping[Vertex, frozenset[int]]


class Sheet:
    """The graph and its colouring so far. It trusts its caller to make only legal moves."""

    def __init__(self, vertices: Iterable[Vertex], colours: int) -> None:
        self.vertices = list(vertices)
        self.colours = colours
        self.colour: dict[Vertex, int] = {}
        self.painted: dict[int, list[Vertex]] = {}
        """The vertices of each colour in use."""
        self.around: dict[Vertex, list[Vertex]] = {v: [] for v in self.vertices}
        self.seen: dict[Vertex, frozenset[int]] = dict.fromkeys(self.vertices, frozenset())
        """Each uncoloured vertex, with the colours of its neighbours."""
        self.seers = Counter(self.seen.values())
        """How many uncoloured vertices see each set of colours."""
        self.components = UnionFind()
        self.last: Edge | None = None
        """The edge that Builder has just added."""
        self.stuck = False
        self.labels: Labels = {}
        """The forest Builder's pool, which he keeps here so that a board can draw it."""
        self._edges: set[Edge] = set()
        self._by_level = [self.vertices[::-1]]  # stacks, whose stale entries are dropped when met

    @classmethod
    def of(cls, position: Position) -> "Sheet":
        game = position.game
        if not isinstance(game, PainterBuilder):
            raise ValueError(f"this strategy plays PainterBuilder, not {type(game).__name__}")
        sheet = cls(game.vertices, game.colours)
        for edge in game.built(position):
            sheet.join(*edge)
        for vertex, colour in game.painted(position).items():
            sheet.paint(vertex, colour)
        return sheet

    @property
    def over(self) -> bool:
        return self.stuck or not self.seen

    def play(self, move: Move) -> None:
        if move.edge is not None:
            self.join(*move.edge)
        elif move.colour is not None:
            self.paint(move.vertex, move.colour)

    def paint(self, vertex: Vertex, colour: int) -> None:
        self.seers[self.seen.pop(vertex)] -= 1
        self.colour[vertex] = colour
        self.painted.setdefault(colour, []).append(vertex)
        self.last = None
        for neighbour in self.around[vertex]:
            self._show(neighbour, colour)

    def join(self, u: Vertex, v: Vertex) -> None:
        self.last = u, v
        self.components.union(u, v)
        for here, there in ((u, v), (v, u)):
            self._edges.add((here, there))
            self.around[here].append(there)
            if there in self.colour:
                self._show(here, self.colour[there])

    def can_join(self, u: Vertex, v: Vertex) -> bool:
        clash = u in self.colour and self.colour[u] == self.colour.get(v)
        return u != v and not clash and (u, v) not in self._edges

    def legal_edges(self) -> Iterator[Edge]:
        """Edges that are legal when they are reached, those at uncoloured vertices first."""
        for u in self.vertices:
            for v in self.vertices:
                if u not in self.seen:
                    break
                if self.can_join(u, v):
                    yield u, v
        yield from (pair for pair in combinations(self.vertices, 2) if self.can_join(*pair))

    def least_colour(self, vertex: Vertex) -> int:
        return next(colour for colour in count(1) if colour not in self.seen[vertex])

    def heaviest(self) -> Vertex:
        """An uncoloured vertex that sees the most colours."""
        for stack in reversed(self._by_level):
            while stack and stack[-1] not in self.seen:
                stack.pop()
            if stack:
                return stack[-1]
        raise ValueError("every vertex is coloured")

    def _show(self, vertex: Vertex, colour: int) -> None:
        if vertex in self.seen and colour not in (before := self.seen[vertex]):
            after = self.seen[vertex] = before | {colour}
            self.seers[before] -= 1
            self.seers[after] += 1
            if len(after) == len(self._by_level):
                self._by_level.append([])
            self._by_level[len(after)].append(vertex)
            self.stuck |= len(after) == self.colours
