"""A full Hex board, with an arrow along the seams between its colours."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from ...core import Look, Scene
from ...core.scene import Point, Polygon
from ..hexagons import cell_name, centre
from ..theory.hex_walk import Seam, on_board
from ..vertex_switching import hex_game

WALK = "the walk"
_HALF_WIDTH = 0.055


def full_board(rows: Sequence[str]) -> Scene:
    """From a word for each row, with S for a blue cell and x for an orange one."""
    cells = {cell_name((x, y)): c for y, row in enumerate(rows) for x, c in enumerate(row)}
    game = hex_game(len(rows), *([v for v in cells if cells[v] == mark] for mark in "Sx"))
    return replace(game.scene(game.start), focus=(), caption="")


def with_walk(board: Scene, n: int, seams: Sequence[Seam]) -> Scene:
    """The arrow is one more tile, which lies over the others."""
    assert board.tiling is not None
    points = [centre(-0.8, -0.8), *(_end_of(seam, n) for seam in seams)]
    graph = board.graph.copy()
    graph.add_node(WALK, shown_as="")
    tiling = replace(
        board.tiling,
        places={**board.tiling.places, WALK: points[-1]},
        outlines={**board.tiling.outlines, WALK: _arrow(points)},
    )
    looks = {**board.vertices, WALK: Look(words=f"along {len(seams)} seams")}
    return replace(board, graph=graph, vertices=looks, tiling=tiling)


def _end_of(seam: Seam, n: int) -> Point:
    if any(on_board(n, place) for place in seam):
        return centre(*map(fmean, zip(*seam, strict=True)))
    return centre(-1.1, n + 0.1) if seam.blue[1] == n else centre(n + 0.1, -1.1)


def _arrow(points: Sequence[Point]) -> Polygon:
    """The outline of a thick line. As complex numbers, a quarter turn is a product with i."""
    path = [complex(*point) for point in points]
    headings = [(end - start) / abs(end - start) for start, end in pairwise(path)]
    tip, last = path[-1], headings[-1]
    path[-1] = neck = tip - 0.3 * last
    # At a bend, the outline keeps its distance from both legs.
    bends = pairwise([headings[0], *headings, last])
    sideways = [2j * _HALF_WIDTH * (a + b) / abs(a + b) ** 2 for a, b in bends]
    left = [point + step for point, step in zip(path, sideways, strict=True)]
    right = [point - step for point, step in zip(path, sideways, strict=True)]
    outline = *left, neck + 0.17j * last, tip, neck - 0.17j * last, *reversed(right)
    return tuple((corner.real, corner.imag) for corner in outline)
