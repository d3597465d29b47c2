"""Telling that a graph is a Hex board, and drawing it as one."""

import math
from collections.abc import Iterable, Mapping
from string import ascii_lowercase

import networkx as nx

from ..core import Edge, Vertex
from ..core.scene import Point, Polygon, Tiling

Place = tuple[int, int]
"""A column and a row, from 0. Places just off the board stand for its sides."""
Rows = list[list[Vertex]]

_RISE = math.sqrt(3) / 2
_TIP = 1 / math.sqrt(3)
_TOP, _UPPER_RIGHT, _LOWER_RIGHT = (0.0, _TIP), (0.5, _TIP / 2), (0.5, -_TIP / 2)
_BOTTOM, _LOWER_LEFT, _UPPER_LEFT = (0.0, -_TIP), (-0.5, -_TIP / 2), (-0.5, _TIP / 2)
_CORNERS = _TOP, _UPPER_RIGHT, _LOWER_RIGHT, _BOTTOM, _LOWER_LEFT, _UPPER_LEFT
_FRAME = 1.15
"""From the outermost cells' centres to the outside of the frame, in rows."""


def cell_name(place: Place) -> str:
    return f"{ascii_lowercase[place[0]]}{place[1] + 1}"


def centre(column: float, row: float) -> Point:
    """Neighbouring cells are 1 apart, and each row starts half a cell further right."""
    return column + row / 2, -_RISE * row


def edges_of(rows: Rows, top: Vertex, bottom: Vertex) -> Iterable[Edge]:
    yield from ((top, cell) for cell in rows[0])
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            for across, down in (x + 1, y), (x, y + 1), (x - 1, y + 1):
                if 0 <= across < len(rows) and down < len(rows):
                    yield cell, rows[down][across]
    yield from ((cell, bottom) for cell in rows[-1])


def rows_of(graph: nx.Graph, top: Vertex, bottom: Vertex) -> Rows | None:
    """The cells row by row, if the graph is a Hex board between these terminals.

    Only the edges count, so a board is still known after it is saved, renamed or read from a file.
    """
    n = graph.degree(top)
    if not n or len(graph) != n * n + 2:
        return None
    rows, placed = [[min(graph[top], key=graph.degree)]], {top}
    placed.add(rows[0][0])
    for k in range(1, n * n):
        y, x = divmod(k, n)
        # A cell is the only unplaced neighbour of the one above it, or of the top and its left.
        beside = graph[rows[y - 1][x]] if y else graph[rows[0][-1]].keys() & graph[top].keys()
        if len(found := [v for v in beside if v not in placed]) != 1:
            return None
        if not x:
            rows.append([])
        rows[y].append(found[0])
        placed.add(found[0])
    wanted = set(map(frozenset, edges_of(rows, top, bottom)))
    return rows if wanted == set(map(frozenset, graph.edges)) else None


def tiling_of(rows: Rows, top: Vertex, bottom: Vertex) -> Tiling:
    """The terminals are two sides of the frame. The other two are Cut's, in her ink."""
    last = len(rows) - 1
    places = {cell: centre(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row)}
    outlines = {cell: _around([cell], places, *_CORNERS) for cell in places}
    far = last + _FRAME
    # The frame's sharp corner is cut off, to leave more of a small screen for the cells.
    sharp, blunt = centre(-0.8, -0.8), centre(far, -_FRAME)
    upper = _around(rows[0], places, _UPPER_LEFT, _TOP) + _around(
        rows[0][-1:], places, _UPPER_RIGHT
    )
    upper += blunt, centre(-0.45, -_FRAME), sharp
    left = _around([row[0] for row in rows], places, _UPPER_LEFT, _LOWER_LEFT)
    left += centre(-_FRAME, far), centre(-_FRAME, -0.45), sharp
    width, height = centre(last, last)

    def opposite(points: Iterable[Point]) -> Polygon:
        return tuple((width - x, height - y) for x, y in points)

    places[top] = centre(last / 2 + 0.45, -0.9)
    places[bottom] = opposite([places[top]])[0]
    outlines |= {top: upper, bottom: opposite(upper)}
    return Tiling(places, outlines, ((left, 2), (opposite(left), 2)))


def _around(cells: Iterable[Vertex], places: Mapping[Vertex, Point], *corners: Point) -> Polygon:
    return tuple((places[c][0] + x, places[c][1] + y) for c in cells for x, y in corners)
