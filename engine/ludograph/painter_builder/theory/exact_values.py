"""Exact values on small boards."""

from fractions import Fraction
from itertools import count

from ...core.common_graphs import empty
from ...proofs.verification import verify
from ...solver import solve
from ..rules import PainterBuilder
from ..strategies.painters import GreedyRandomPainter


def board(n: int, colours: int, bias: int = 1, bipartite: bool = False) -> PainterBuilder:
    """The game on n vertices and no edges, in which Builder adds ``bias`` edges a turn."""
    return PainterBuilder(empty(n), colours, {"Builder": bias}, bipartite)


def k_min(n: int, bias: int = 1, bipartite: bool = False, *, seconds: float | None = None) -> int:
    """The fewest colours with which Painter wins on n vertices.

    Raises ``Undecided`` if one of the searches uses up ``seconds``.

    >>> [k_min(n) for n in (1, 2, 3, 4)]
    [1, 2, 2, 3]
    """
    winners = ((k, solve(board(n, k, bias, bipartite), seconds).winner) for k in count(1))
    return next(k for k, winner in winners if winner == "Painter")


def worst_case_chance(n: int, colours: int, *, seconds: float | None = None) -> Fraction:
    """The greedy-random Painter's chance against the Builder, and free choices, worst for her."""
    return verify(board(n, colours), "Painter", GreedyRandomPainter(), seconds=seconds).chance
