"""Pictures as plain data, so that the engine needs no drawing library."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

import networkx as nx

from .move import Cell, Edge, Vertex

Point = tuple[float, float]
Polygon = tuple[Point, ...]


@dataclass(frozen=True)
class Look:
    """How one vertex or edge of a ``Scene`` is drawn.

    Parameters
    ----------
    ink
        A colour of the palette, from 1 (blue, red, green, ...); 0 is plain.
    symbol
        A character or two on the cell, so that colour is never the only sign.
    faint
        Dashed and pale, for what is deleted or does not count.
    note
        A few characters beside a vertex, such as its balance.
    words
        What a screen reader and the tooltip say.
    halo
        An ink that glows round the cell, as a highlighter would mark it. 0 is none, and -1 is the
        red of a fault.

    Examples
    --------
    >>> centre = lg.Look(ink=2, symbol="C", words="the centre")
    >>> scene = lg.Scene(nx.star_graph(3), vertices={0: centre})
    """

    ink: int = 0
    symbol: str = ""
    faint: bool = False
    note: str = ""
    words: str = ""
    halo: int = 0


@dataclass(frozen=True)
class Tiling:
    """A graph as a board of tiles: neighbours touch, and are 1 apart, so no edge is drawn."""

    places: Mapping[Vertex, Point]
    outlines: Mapping[Vertex, Polygon]
    borders: tuple[tuple[Polygon, int], ...] = ()
    """Parts of the board that are no vertex, each with its ink."""


@dataclass(frozen=True)
class Scene:
    """A picture as plain data: a graph with looks on its cells.

    It draws itself as a notebook cell's result, and ``lw.draw`` and ``lw.Picture`` take it.

    Parameters
    ----------
    graph
        Its ``pos`` vertex attribute places the vertices, and ``label`` names an edge.
    vertices
        A ``Look`` for each vertex that is not plain.
    edges
        The same for edges. Pairs that the graph lacks are drawn too.
    focus
        The cells to light up.
    caption
        A sentence under the picture.
    tiling
        What makes Hex a board of hexagons. Replace it by None to see the graph.

    Examples
    --------
    >>> scene = lg.Scene(nx.path_graph(4), edges={(0, 3): lg.Look(faint=True)}, focus=(0, 3))
    >>> figure = lw.draw(scene)
    """

    graph: nx.Graph
    vertices: Mapping[Vertex, Look] = field(default_factory=dict)
    edges: Mapping[Edge, Look] = field(default_factory=dict)
    focus: tuple[Cell, ...] = ()
    caption: str = ""
    tiling: Tiling | None = None


class Certificate(Protocol):
    """A classifier's answer with its evidence. The scene's caption gives it in words."""

    def scene(self) -> Scene: ...
