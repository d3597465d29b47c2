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


def branch_game(k: int, trees: int = 1, first: str = "Maker") -> MakerBreaker:
    """Maker wants a branch of a binary tree: a path of k vertices, from the root to a leaf.

    She wins by starting on one tree, or by moving second on two. The potentials are 1/2 and 1, so
    neither bound of the Erdős–Selfridge theorem can be raised.

    Parameters
    ----------
    k
        The number of levels, from 1 to 7. A tree has 2^(k-1) branches.
    trees
        How many separate trees there are: 1 or 2. Their roots are a1 and b1.
    first
        As for ``lg.MakerBreaker``.

    Examples
    --------
    >>> lg.solve(lg.domination.branch_game(3, trees=2, first="Breaker")).winner
    'Maker'
    """
    leaves = 2 ** (whole_number("k", k, 1, 7) - 1)
    graph, places, branches = nx.Graph(), {}, []
    for tree, letter in enumerate("ab"[: whole_number("trees", trees, 1, 2)]):
        # Vertex i has the children 2i and 2i + 1.
        for i in range(1, 2 * leaves):
            level = i.bit_length() - 1
            across = tree + (i + 0.5) / 2**level - 1
            places[f"{letter}{i}"] = across * leaves, -1.3 * level
        graph.add_nodes_from(places)
        for leaf in range(leaves, 2 * leaves):
            branches.append([f"{letter}{leaf >> up}" for up in range(k)])
            nx.add_path(graph, branches[-1])
    name = f"{'A binary tree' if trees == 1 else 'Two binary trees'} of height {k - 1}"
    return MakerBreaker(drawn(graph, name, places), branches, first)


PUZZLE_BOARDS = (
    lambda: MakerBreaker(wheel(7), "triangles"),
    lambda: MakerBreaker(grid(3, 4), "3-stars"),
)
