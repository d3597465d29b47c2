"""Well-known Maker–Breaker games, ready to play."""

from collections.abc import Mapping
from itertools import product
from string import ascii_lowercase

import networkx as nx

from ..core import Cell
from ..core.arguments import whole_number
from ..core.common_graphs import complete, drawn, grid, wheel
from .maker_breaker import MakerBreaker


def tic_tac_toe(
    n: int = 3,
    first: str = "Maker",
    bias: Mapping[str, int] | None = None,
    *,
    preset: Mapping[Cell, str] | None = None,
) -> MakerBreaker:
    """Maker–Breaker tic-tac-toe: Maker wants a whole row, column or diagonal of an n × n grid.

    This is not the children's game, which is a draw. Here a line of Breaker's counts for nothing,
    so Maker never has to defend, and on 3 × 3 she wins by starting. Cell b3 is in column b, row 3.

    Parameters
    ----------
    n
        The number of rows, from 2 to 20.
    first, bias, preset
        As for ``lg.MakerBreaker``.

    Examples
    --------
    >>> [lg.solve(lg.domination.tic_tac_toe(3, first)).winner for first in ("Maker", "Breaker")]
    ['Maker', 'Breaker']
    """
    span = range(whole_number("n", n, 2, 20))
    name = {(x, y): f"{ascii_lowercase[x]}{y + 1}" for y, x in product(span, span)}
    lines = [[name[x, y] for x in span] for y in span] + [[name[x, y] for y in span] for x in span]
    lines += [[name[x, x] for x in span], [name[x, n - 1 - x] for x in span]]
    graph = nx.empty_graph(name.values())
    for line in lines:
        nx.add_path(graph, line)
    drawn(graph, f"Tic-tac-toe, {n} by {n}", {v: (x, -y) for (x, y), v in name.items()})
    return MakerBreaker(graph, lines, first, bias, preset=preset)


def clique_game(
    n: int,
    k: int = 3,
    first: str = "Maker",
    bias: Mapping[str, int] | None = None,
    *,
    preset: Mapping[Cell, str] | None = None,
) -> MakerBreaker:
    """The players claim edges of Kn, and Maker wants those of a Kk: by default, of a triangle.

    Parameters
    ----------
    n
        The number of vertices.
    k
        The number of vertices in a clique, at least 2.
    first, bias, preset
        As for ``lg.MakerBreaker``.

    Examples
    --------
    >>> [lg.solve(lg.domination.clique_game(n)).winner for n in (4, 5)]
    ['Breaker', 'Maker']
    """
    kind = "triangles" if whole_number("k", k, 2) == 3 else f"{k}-cliques"
    return MakerBreaker(complete(whole_number("n", n, 1, 1_000)), kind, first, bias, preset=preset)


PUZZLE_BOARDS = (
    lambda: MakerBreaker(wheel(7), "triangles"),
    lambda: MakerBreaker(grid(3, 4), "3-stars"),
)
