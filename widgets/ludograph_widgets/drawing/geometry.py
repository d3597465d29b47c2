"""A drawing's measurements, in points, before any choice of colour."""

import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import networkx as nx
import numpy as np

from ludograph.core import Cell, Edge
from ludograph.core.scene import Tiling

from .labels import labels_of, width_of
from .layout import given_places, layout
from .shapes import Point
from .spacing import RADIUS, spaced

MARGIN = 38.0
MAX_VERTICES = 400
MAX_EDGES = 2_000
_LEAST_PITCH, _MOST_PITCH = 46.0, 64.0
"""Between the centres of two tiles."""
_TILED_MARGIN = 12.0
_MOST_ROUTED = 800
"""Later edges stay straight: in a drawing so full, no bend finds room."""
_ROOM_FOR_TWO_NOTES = 95.0
_BENDS = (0, 30, -30, 56, -56)
_ALL = slice(None)
_ALONG = np.linspace(0, 1, 25)[:, None]


class Curve(NamedTuple):
    """A quadratic Bézier curve: straight, unless a vertex is in the way."""

    start: np.ndarray
    control: np.ndarray
    end: np.ndarray

    def at(self, t: float | np.ndarray) -> np.ndarray:
        return (1 - t) ** 2 * self.start + 2 * t * (1 - t) * self.control + t**2 * self.end


def _distances(spots: np.ndarray, points: np.ndarray) -> np.ndarray:
    """From each spot to the nearest of the points."""
    return np.linalg.norm(spots[:, None] - points.reshape(-1, 2), axis=2).min(1, initial=np.inf)


def half_width(label: str) -> float:
    return max(RADIUS, width_of(label) / 2 + (3 if len(label) <= 3 else 7))


def check_drawable(graph: nx.Graph) -> None:
    if len(graph) > MAX_VERTICES or graph.number_of_edges() > MAX_EDGES:
        raise ValueError(
            f"the graph has {len(graph):,} vertices and {graph.number_of_edges():,} edges; "
            f"a drawing is limited to {MAX_VERTICES} vertices and {MAX_EDGES:,} edges"
        )


class Geometry:
    def __init__(self, graph: nx.Graph, tiling: Tiling | None = None) -> None:
        check_drawable(graph)
        self.graph, self.tiling = graph, tiling
        self.cells: dict[str, Cell] = {f"v{i}": vertex for i, vertex in enumerate(graph)}
        """Every cell that has a place, by its id."""
        self.index = {vertex: i for i, vertex in enumerate(graph)}
        self.labels = labels_of(graph)
        self.half_widths = np.array([half_width(label) for label in self.labels])
        self.curves: dict[Edge, Curve] = {}
        self.anchors: dict[Edge, np.ndarray] = {}
        """Where an edge's symbol goes."""
        self.note_offset = cache(self._note_offset)  # a board asks again at every repaint
        if tiling:
            self._lay_tiles(tiling)
        else:
            self._place_vertices(graph)
            self.add_edges(graph.edges)

    def _place_vertices(self, graph: nx.Graph) -> None:
        pairs = tuple((self.index[u], self.index[v]) for u, v in graph.edges)
        given = given_places(graph)
        points = spaced(
            layout(len(graph), pairs) if given is None else given,
            self.half_widths,
            np.array(pairs, dtype=int).reshape(-1, 2),
            given is not None,
        )
        side = MARGIN + self.half_widths.max(initial=RADIUS) - RADIUS
        self.points = points + (side, MARGIN)
        self.width, self.height = points.max(0, initial=0) + (2 * side, 2 * MARGIN)

    def _lay_tiles(self, tiling: Tiling) -> None:
        polygons = [*tiling.outlines.values(), *(polygon for polygon, _ in tiling.borders)]
        corners = np.vstack(polygons)
        extent = np.ptp(corners, axis=0)
        self.pitch = float(np.clip(330 / extent[1], _LEAST_PITCH, _MOST_PITCH))
        self._origin = _TILED_MARGIN - self.pitch * corners.min(0)
        self.points = self._origin + self.pitch * np.array([tiling.places[v] for v in self.graph])
        self.width, self.height = self.pitch * extent + 2 * _TILED_MARGIN

    def corners(self, polygon: Iterable[Point], spot: Point = (0, 0)) -> tuple[Point, ...]:
        """A polygon of the tiling on the page, measured from a spot there."""
        points = (self.on_page(self._origin + self.pitch * np.array(each)) for each in polygon)
        return tuple((round(x - spot[0], 2), round(y - spot[1], 2)) for x, y in points)

    def on_page(self, point: np.ndarray) -> Point:
        """Places count upwards, as a graph's ``pos`` does, and a page counts downwards."""
        return float(point[0]), float(self.height - point[1])

    def edge(self, edge: Edge) -> Edge:
        u, v = edge
        return (u, v) if self.index[u] < self.index[v] else (v, u)

    def add_edges(self, edges: Iterable[Edge]) -> None:
        before = len(self.curves)
        for edge in map(self.edge, edges):
            if edge not in self.curves:
                self.curves[edge] = self._route(self.index[edge[0]], self.index[edge[1]])
                self.anchors[edge] = self.curves[edge].at(0.5)
                self.cells[cell_id(self, edge, True)] = edge
        if len(self.curves) > before:
            self._spread_anchors()

    def _note_offset(self, vertex: Cell, built: tuple[Cell, ...] = ()) -> Point:
        """From a vertex to its note, on the page: clear of its edges, its symbol and its hints.

        ``built`` are its neighbours by edges that the graph lacks.
        """
        i = self.index[vertex]
        ways = np.exp(1j * np.radians([-40, -90, -140, 180, 0, 145, -65, -115, 115]))
        neighbours = [self.index[v] for v in (*self.graph[vertex], *built)]
        offsets = self.points - self.points[i]
        # Two close vertices would put their notes on the same spot between them.
        close = np.flatnonzero(np.hypot(*offsets.T) < _ROOM_FOR_TWO_NOTES)
        around = offsets[[*neighbours, *close[close != i]]]
        apart = np.abs(np.angle(ways[:, None] / (around @ (1, 1j) + 1e-9))).min(1, initial=0.9)
        way = ways[apart.argmax()]
        return way.real * (self.half_widths[i] + 19), -way.imag * (RADIUS + 13)

    def _clearance(self, samples: np.ndarray, among: slice | np.ndarray = _ALL) -> np.ndarray:
        """Each sample's distance from the nearest vertex's outline."""
        offsets = np.abs(samples[:, None] - self.points[among])
        across = np.maximum(offsets[..., 0] - (self.half_widths[among] - RADIUS), 0)
        return np.hypot(across, offsets[..., 1]).min(1, initial=np.inf) - RADIUS

    def _route(self, i: int, j: int) -> Curve:
        start, end = self.points[i], self.points[j]
        middle, length = (start + end) / 2, max(math.dist(start, end), 1e-9)
        if self.tiling:  # the line lies over the tiles, so it stops short of their names
            short = (end - start) * min(RADIUS / length, 0.4)
            return Curve(start + short, middle, end - short)
        if len(self.curves) >= _MOST_ROUTED:
            return Curve(start, middle, end)
        normal = (end - start)[::-1] * (1, -1) / length
        near = np.abs((self.points - start) @ normal) < self.half_widths + max(_BENDS)
        near[[i, j]] = False
        along = np.linspace(0, 1, max(25, int(length / 12)))[:, None]
        tried = []
        for bend in _BENDS:
            curve = Curve(start, middle + bend * normal, end)
            clearance = self._clearance(curve.at(along), near).min()
            if clearance > 4:
                return curve
            tried.append((clearance, curve))
        return max(tried, key=lambda each: each[0])[1]

    def _spread_anchors(self) -> None:
        """Slide each symbol along its edge, away from crossings and from other symbols."""
        if self.tiling or not 1 < len(self.curves) <= 150:
            return
        dense = np.linspace(0, 1, 40)[:, None]
        traces = np.array([curve.at(dense) for curve in self.curves.values()])
        options = np.array([0.5, 0.42, 0.58, 0.34, 0.66, 0.27, 0.73, 0.2, 0.8])[:, None]
        placed = np.empty((0, 2))
        for k, (edge, curve) in enumerate(self.curves.items()):
            spots = curve.at(options)
            from_edges = _distances(spots, np.delete(traces, k, 0))
            room = np.min([from_edges, _distances(spots, placed) - 14, self._clearance(spots)], 0)
            self.anchors[edge] = spots[np.minimum(room, 14).argmax()]
            placed = np.vstack([placed, self.anchors[edge]])

    def name_spot(self, edge: Edge) -> np.ndarray:
        """Where an edge's name goes: beside its symbol, on the side with more room."""
        curve, anchor = self.curves[edge], self.anchors[edge]
        along = curve.end - curve.start
        normal = along[::-1] * (-1, 1) / max(np.hypot(*along), 1e-9)
        spots = anchor + np.array([[1], [-1]]) * normal * np.sign(normal[1] or 1) * (25, 22)
        others = np.array([other.at(_ALONG) for key, other in self.curves.items() if key != edge])
        room = _distances(spots, others)
        return spots[int(room[1] > room[0] + 2)]


def cell_id(geometry: Geometry, cell: Cell, pair: bool = False) -> str:
    """Such as ``v3`` or ``e0_3``, from the vertices' places in the graph's order."""
    if not pair and cell in geometry.index:
        return f"v{geometry.index[cell]}"
    u, v = geometry.edge(cell)
    return f"e{geometry.index[u]}_{geometry.index[v]}"
