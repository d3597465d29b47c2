"""Pictures as plain data, so that the engine needs no drawing library."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

import networkx as nx

from .move import Cell, Edge, Vertex


@dataclass(frozen=True)
class Look:
    """How one vertex or edge is drawn."""

    ink: int = 0
    """A colour of the palette, from 1 (blue, red, green, ...); 0 is plain."""
    symbol: str = ""
    """A character or two on the cell, so that colour is never the only sign."""
    faint: bool = False
    """Dashed and pale, for what is deleted or does not count."""
    note: str = ""
    """A few characters beside a vertex, such as its balance."""
    words: str = ""
    """What a screen reader and the tooltip say."""


@dataclass(frozen=True)
class Scene:
    """A graph with looks on its cells.

    The graph's ``pos`` vertex attribute places it, and ``label`` names an edge. ``edges`` may hold
    pairs that the graph lacks: they are drawn too. ``focus`` lists the cells to light up.
    """

    graph: nx.Graph
    vertices: Mapping[Vertex, Look] = field(default_factory=dict)
    edges: Mapping[Edge, Look] = field(default_factory=dict)
    focus: tuple[Cell, ...] = ()
    caption: str = ""


class Certificate(Protocol):
    """A classifier's answer with its evidence. The scene's caption gives it in words."""

    def scene(self) -> Scene: ...
