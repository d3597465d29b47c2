"""What a strategy sees of a position of the edge game."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from ...core import Advice, Edge, Look, Move, Position, Scene
from ..rules import EdgeColouring, colours_at


def edge_game(position: Position, strategy: str) -> EdgeColouring:
    if not isinstance(position.game, EdgeColouring):
        raise TypeError(f"{strategy} plays EdgeColouring, not {type(position.game).__name__}")
    return position.game


def among(edge: Edge, edges: Iterable[Edge]) -> bool:
    """Whether an edge is one of these, either way round."""
    return any({*edge} == {*other} for other in edges)


def show_danger(position: Position) -> Scene:
    """The picture of a position, with "!" on each edge that could still get stuck.

    Such an edge has enough uncoloured neighbours to take every colour that it has left. To see the
    marks while playing, use ``lw.play(game, overlay=lg.colouring.show_danger)``.

    Parameters
    ----------
    position
        A position of an ``EdgeColouring`` game.

    Examples
    --------
    >>> game = lg.EdgeColouring(nx.path_graph(4), colours=2)
    >>> list(lg.colouring.show_danger(game.start).edges)
    [(1, 2)]
    """
    return mark_danger(position.game.scene(position), position)


def mark_danger(scene: Scene, position: Position) -> Scene:
    view, warning = View(position), Look(symbol="!", words="in danger")
    warnings = {edge: warning for edge in view.free if view.in_danger(edge)}
    return replace(scene, edges={**scene.edges, **warnings})


class View:
    """The colours and the uncoloured edges at each vertex."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.game = edge_game(position, "this strategy")
        self.at = colours_at(position)
        self.free = position.free
        self._waiting = Counter(v for edge in self.free for v in edge)

    def colour(self, edge: Edge) -> int | None:
        return self.position.marks.get(edge)

    def uncoloured(self, edges: Iterable[Edge]) -> list[Edge]:
        return [edge for edge in edges if self.colour(edge) is None]

    def in_danger(self, edge: Edge) -> bool:
        """Uncoloured, with enough uncoloured neighbours to take every colour it has left.

        An edge that is out of danger stays so, whatever is played.
        """
        u, v = edge
        seen = len(self.at[u]) + len(self.at[v]) - len(self.at[u] & self.at[v])
        rivals = self._waiting[u] + self._waiting[v] - 2
        return seen + rivals >= self.game.colours and self.colour(edge) is None

    def fits(self, edge: Edge, colour: int) -> bool:
        return self.colour(edge) is None and all(colour not in self.at[v] for v in edge)

    def options(self, edge: Edge) -> list[int]:
        return [c for c in range(1, self.game.colours + 1) if self.fits(edge, c)]

    def pick(self, colours: Iterable[int]) -> int:
        """A choice that does not depend on the colours' names, so that renaming is a symmetry."""
        bits = self.position.marks.bits
        return min(colours, key=lambda c: (c not in bits, bits.get(c, 0), c))

    def name(self, edge: Edge) -> str:
        return self.game.name_of(self.game.edge(*edge)).removeprefix("edge ")

    def play(self, edge: Edge, colour: int | None, reason: str, focus: Iterable[Edge]) -> Advice:
        """Advice to colour an edge; with no colour given, in any that fits."""
        colour = self.pick(self.options(edge)) if colour is None else colour
        lit = dict.fromkeys(self.game.edge(*each) for each in (*focus, edge))
        return Advice(Move(edge=self.game.edge(*edge), colour=colour), reason, lit)
