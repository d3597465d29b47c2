"""Exact values on small boards."""

from fractions import Fraction
from itertools import count

from ...core.common_graphs import empty
from ...proofs.verification import verify
from ...solver import solve
from ..rules import PainterBuilder
from ..strategies.painters import GreedyRandomPainter


def board(n: int, colours: int, bias: int = 1, bipartite: bool = False) -> PainterBuilder:
    """The game on n vertices and no edges, in which Builder adds ``bias`` edges a turn.

    Parameters
    ----------
    n
        The number of vertices.
    colours
        How many colours Painter has.
    bias
        How many edges Builder adds in a turn.
    bipartite
        Whether Builder is forbidden to close a cycle of odd length.

    Examples
    --------
    >>> lg.solve(lg.painter_builder.board(4, colours=2)).winner
    'Builder'
    """
    return PainterBuilder(empty(n), colours, {"Builder": bias}, bipartite)


def k_min(n: int, bias: int = 1, bipartite: bool = False, *, seconds: float | None = None) -> int:
    """The fewest colours with which Painter wins on n vertices.

    Parameters
    ----------
    n
        The number of vertices.
    bias
        How many edges Builder adds in a turn.
    bipartite
        Whether Builder is forbidden to close a cycle of odd length.
    seconds
        A time limit for each search, after which ``lg.Undecided`` is raised; None for no limit.

    References
    ----------
    Bednarska-Bzdęga, Krivelevich, Mészáros and Requilé, "Proper colouring Painter–Builder game",
    section 1.

    Examples
    --------
    >>> [lg.painter_builder.k_min(n) for n in (1, 2, 3, 4)]
    [1, 2, 2, 3]
    """
    winners = ((k, solve(board(n, k, bias, bipartite), seconds).winner) for k in count(1))
    return next(k for k, winner in winners if winner == "Painter")


def worst_case_chance(n: int, colours: int, *, seconds: float | None = None) -> Fraction:
    """The greedy-random Painter's chance against the Builder, and free choices, worst for her.

    The answer is an exact fraction. Every reply and every toss is tried, which is practical up to
    about 12 vertices.

    Parameters
    ----------
    n
        The number of vertices.
    colours
        How many colours Painter has.
    seconds
        A time limit, after which ``lg.Undecided`` is raised; None for no limit.

    References
    ----------
    Bednarska-Bzdęga, Krivelevich, Mészáros and Requilé, "Proper colouring Painter–Builder game",
    section 2.

    Examples
    --------
    >>> lg.painter_builder.worst_case_chance(7, colours=3)
    Fraction(0, 1)
    """
    return verify(board(n, colours), "Painter", GreedyRandomPainter(), seconds=seconds).chance
