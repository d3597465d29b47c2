"""The short way in which a proof names cells and moves, such as ``"a b-c-d"`` or ``"a-b=2"``."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TypeAlias

import networkx as nx

from ..core import SKIP, Cell, Edge, Move, Position, Vertex, edge_name

Cells: TypeAlias = str | Iterable[Cell]
Moves: TypeAlias = str | Iterable[Move]


def written(vertex: Vertex) -> str:
    name = ",".join(map(str, vertex)) if isinstance(vertex, tuple) else str(vertex)
    return name.replace("′", "'")


class Names:
    """Finds a graph's cells by name. An edge always comes back the same way round."""

    def __init__(self, graph: nx.Graph) -> None:
        self.graph = graph
        self._place = {vertex: k for k, vertex in enumerate(graph)}
        self.vertices = {written(vertex): vertex for vertex in graph}
        labelled = ((label, (u, v)) for u, v, label in graph.edges(data="label") if label)
        self._labels = {written(label): self.pair(*edge) for label, edge in labelled}

    def pair(self, u: Vertex, v: Vertex) -> Edge:
        return (u, v) if self._place[u] < self._place[v] else (v, u)

    def vertex(self, name: str) -> Vertex:
        if (name := written(name)) not in self.vertices:
            known = " ".join(list(self.vertices)[:40])
            raise ValueError(f"the drawing has no vertex {name!r}; it has {known}")
        return self.vertices[name]

    def cell(self, given: Cell) -> Cell:
        if given in self.graph:
            return given
        if isinstance(given, tuple) and len(given) == 2 and all(v in self.graph for v in given):
            return self.pair(*given)
        raise ValueError(f"the drawing has no vertex or edge {given!r}")

    def cells(self, given: Cells) -> tuple[Cell, ...]:
        """``a`` is a vertex, ``a-b-c`` a path's edges, ``a~c`` a pair that need not be an edge,
        and ``{a b c}`` some vertices with the edges between them."""
        if not isinstance(given, str):
            return tuple(dict.fromkeys(map(self.cell, given)))
        words = re.findall(r"\{.*?\}|\S+", given)
        return tuple(dict.fromkeys(cell for word in words for cell in self._word(word)))

    def _word(self, word: str) -> Iterator[Cell]:
        if written(word) in self._labels and written(word) not in self.vertices:
            yield self._labels[written(word)]
        elif written(word) in self.vertices or not re.search(r"^\{|[-~]", word):
            yield self.vertex(word)
        elif word[0] == "{":
            yield from (inside := list(map(self.vertex, word[1:-1].split())))
            yield from (self.pair(u, v) for u, v in self.graph.subgraph(inside).edges)
        else:
            for u, v in pairwise(map(self.vertex, re.split("[-~]", word))):
                if "~" not in word and not self.graph.has_edge(u, v):
                    raise ValueError(f"the drawing has no edge {edge_name((u, v))}")
                yield self.pair(u, v)

    def in_maths(self, latex: str) -> Cell:
        """The vertex or edge that a formula such as ``w_1`` or ``w_1w_2`` names, or None."""
        name = written(re.sub(r"[_{} ]", "", latex))
        if name in self.vertices or name in self._labels:
            return self.vertices.get(name, self._labels.get(name))
        for cut in range(1, len(name)):
            u, v = self.vertices.get(name[:cut]), self.vertices.get(name[cut:])
            if self.graph.has_edge(u, v):
                return self.pair(u, v)
        return None

    def name(self, cell: Cell) -> str:
        """What the drawing calls a cell. A cell that it leaves unnamed has no name."""
        if cell in self.graph:
            return str(self.graph.nodes[cell].get("shown_as", written(cell)))
        ends = self.name(cell[0]), self.name(cell[1])
        label = self.graph.get_edge_data(*cell, {}).get("label")
        return str(label or (edge_name(ends) if all(ends) else ""))


def move_in(position: Position, word: str) -> Move:
    """``skip``, or a cell with ``=colour`` if the move has one."""
    if word == "skip":
        return SKIP
    name, _, colour = word.partition("=")
    names = Names(position.game.graph)
    cells = names.cells(name if written(name) in names.vertices else name.replace("-", "~"))
    if len(cells) != 1 or not (colour.isdecimal() or colour == ""):
        raise ValueError(f"{word!r} is not one move: write a, a=2, a-b, a-b=2 or skip")
    return position.move_to(cells[0], int(colour) if colour else None)
