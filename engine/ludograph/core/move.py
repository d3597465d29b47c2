"""Moves, and the words that name vertices and edges."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, TypeAlias

Vertex: TypeAlias = Any
Edge: TypeAlias = tuple[Vertex, Vertex]
Cell: TypeAlias = Any
"""What takes a mark: a vertex, or a pair of vertices."""
Mark: TypeAlias = Any
"""A colour, counted from 1, or the name of the player who owns the cell."""


class IllegalMove(ValueError):
    """A move that the rules forbid. The message says why.

    Examples
    --------
    >>> game = lg.TotalDomination(nx.cycle_graph(4))
    >>> try:
    ...     game.start.after(lg.Move(vertex=0), lg.Move(vertex=0))
    ... except lg.IllegalMove as error:
    ...     print(error)
    vertex 0 is already Dominator's
    """


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Move:
    """A mark on a vertex or an edge, with a colour where the player chooses one.

    A move with neither is a skip, which has the name ``SKIP``.

    Parameters
    ----------
    vertex
        The vertex to mark.
    edge
        The two ends of the edge to mark, in either order.
    colour
        A number from 1. In a game of claiming, leave it out: the mark is then the mover's name.

    Examples
    --------
    >>> lg.Move(edge=("a", "b"), colour=2) == lg.Move(edge=("b", "a"), colour=2)
    True
    """

    vertex: Vertex = None
    edge: Edge | None = None
    colour: int | None = None

    def __post_init__(self) -> None:
        if self.edge is None:
            if self.vertex is None and self.colour is not None:
                raise ValueError("a colour needs a vertex or an edge to go on")
            return
        if self.vertex is not None:
            raise ValueError("a move marks a vertex or an edge, not both")
        ends = tuple(self.edge)
        if len(ends) != 2:
            raise ValueError(f"an edge has two ends, and {self.edge!r} has {len(ends)}")
        object.__setattr__(self, "edge", ends)

    @property
    def cell(self) -> Cell:
        """The vertex or the edge; None for a skip."""
        return self.vertex if self.edge is None else self.edge

    def _identity(self) -> Hashable:
        return self.vertex, self.edge and frozenset(self.edge), self.colour

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        if self.cell is None:
            return "SKIP"
        where = f"vertex={self.vertex!r}" if self.edge is None else f"edge={self.edge!r}"
        return f"Move({where})" if self.colour is None else f"Move({where}, colour={self.colour})"

    def __str__(self) -> str:
        if self.cell is None:
            return "skip"
        where = f"vertex {self.vertex}" if self.edge is None else f"edge {edge_name(self.edge)}"
        return where if self.colour is None else f"{where} in colour {self.colour}"


SKIP = Move()


def edge_name(edge: Edge) -> str:
    """``ab`` for one-letter ends, otherwise the ends joined by a dash."""
    u, v = map(str, edge)
    return u + v if len(u) == len(v) == 1 and (u + v).isalpha() else f"{u}–{v}"
