"""What a step of a proof shows, and the ways in which the next step may change it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, pairwise
from typing import Any

import networkx as nx

from ..core import Cell, Game, Look, Move, Position, Scene, Strategy, edge_name
from ..core.common_graphs import Point
from ..records.record import Record, memory_after, record_of
from .notation import Cells, Names, written

Overlay = Callable[[Position], Scene]


@dataclass(frozen=True, eq=False)
class Stage:
    """A drawing or a game in progress, under the paint that the proof has put on it."""

    subject: Scene | Record
    changes: Mapping[Cell, Mapping[str, Any]] = field(default_factory=dict)
    """For each painted cell, the fields of its ``Look`` that are replaced."""
    overlay: Overlay | None = None
    side: str = ""
    """The player for whom the proof argues."""
    strategy: Strategy | None = None
    example: bool = True
    """Whether the picture is one instance of something more general."""

    @classmethod
    def of(cls, shown: Any) -> Stage:
        if isinstance(shown, str):
            return cls(Scene(nx.Graph())).grown(shown)
        if isinstance(shown, Game | Position | Record):
            return cls(record_of(shown))
        if isinstance(shown, nx.Graph | Scene):
            return cls(Scene(shown) if isinstance(shown, nx.Graph) else shown)
        if callable(getattr(shown, "scene", None)):
            return cls(shown.scene())
        raise TypeError(f"a step shows a graph, a game or a scene, not {type(shown).__name__}")

    @property
    def record(self) -> Record:
        if not isinstance(self.subject, Record):
            raise ValueError("this step needs a game: give one as show=")
        return self.subject

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def playable(self) -> bool:
        return isinstance(self.subject, Record) and not self.position.over

    @cached_property
    def _unpainted(self) -> Scene:
        if isinstance(self.subject, Scene):
            return self.subject
        scene = (self.overlay or self.record.game.scene)(self.position)
        if self.strategy and type(self.strategy).illustrate is not Strategy.illustrate:
            memory = memory_after(self.record, self.strategy)
            scene = self.strategy.illustrate(scene, self.position, memory)
        return scene

    @cached_property
    def graph(self) -> nx.Graph:
        """The graph as drawn, with any edges that a player has built."""
        scene = self._unpainted
        built = [edge for edge in scene.edges if not scene.graph.has_edge(*edge)]
        return nx.compose(scene.graph, nx.Graph(built)) if built else scene.graph

    @cached_property
    def names(self) -> Names:
        return Names(self.graph)

    def cells(self, given: Cells) -> tuple[Cell, ...]:
        return self.names.cells(given)

    @cached_property
    def looks(self) -> dict[Cell, Look]:
        scene = self._unpainted
        looks = {**scene.vertices, **{self.names.pair(*e): x for e, x in scene.edges.items()}}
        for cell, fields in self.changes.items():
            looks[cell] = replace(looks.get(cell, Look()), **fields)
        return looks

    @property
    def scene(self) -> Scene:
        vertices = {cell: look for cell, look in self.looks.items() if cell in self.graph}
        edges = {cell: look for cell, look in self.looks.items() if cell not in self.graph}
        return replace(self._unpainted, vertices=vertices, edges=edges)

    def painted(self, cells: Cells, **fields: Any) -> Stage:
        changes = {cell: {**self.changes.get(cell, {}), **fields} for cell in self.cells(cells)}
        return replace(self, changes={**self.changes, **changes})

    def after(self, *moves: Move) -> Stage:
        return replace(self, subject=self.record.after(*moves))

    # A changed graph is no longer the game's, so what follows keeps only the game's picture.

    def grown(self, added: str) -> Stage:
        """A new vertex whose name starts with an underscore is drawn without it."""
        graph, known = self.graph.copy(), self.names.vertices
        for word in added.split():
            path, _, label = word.partition(":")
            along = [known.get(written(name), name) for name in path.split("-")]
            graph.add_nodes_from(along)
            graph.add_nodes_from((v for v in along if written(v)[0] == "_"), shown_as="")
            graph.add_edges_from(pairwise(along), **({"label": label} if label else {}))
        return self._redrawn(graph, self.looks)

    def placed(self, places: Mapping[str, Point]) -> Stage:
        graph = self.graph.copy()
        nx.set_node_attributes(graph, {self.names.vertex(v): p for v, p in places.items()}, "pos")
        return self._redrawn(graph, self.looks)

    def without(self, cells: Cells) -> Stage:
        graph, gone = self.graph.copy(), self.cells(cells)
        graph.remove_edges_from(cell for cell in gone if cell not in self.graph)
        graph.remove_nodes_from(gone)
        return self._redrawn(graph, self.looks)

    def contracted(self, kept: Cell, gone: Cell) -> Stage:
        """Edges that become parallel are drawn as one."""
        graph, looks = self.graph.copy(), dict(self.looks)
        for other in self.graph[gone]:
            if other != kept and not graph.has_edge(kept, other):
                graph.add_edge(kept, other, **self.graph.edges[gone, other])
                if look := looks.get(self.names.pair(gone, other)):
                    looks[kept, other] = look
        graph.remove_node(gone)
        return self._redrawn(graph, looks)

    @property
    def line_graph_names(self) -> dict[Cell, str]:
        edges = self.cells(self.graph.edges)
        return {e: self.graph.edges[e].get("label") or edge_name(e).replace("–", "") for e in edges}

    def line_graph(self) -> Stage:
        """Each edge becomes a vertex at its middle, and keeps its name and its colour."""
        old, graph, named = self.graph, nx.Graph(), self.line_graph_names
        for edge, name in named.items():
            graph.add_node(name, shown_as=self.names.name(edge).replace("–", ""))
            if all(ends := [old.nodes[end].get("pos") for end in edge]):
                graph.nodes[name]["pos"] = tuple((a + b) / 2 for a, b in zip(*ends, strict=True))
        meeting = (pair for pair in combinations(named, 2) if set(pair[0]) & set(pair[1]))
        graph.add_edges_from((named[e], named[f]) for e, f in meeting)
        return self._redrawn(graph, {named[e]: x for e, x in self.looks.items() if e in named})

    def _redrawn(self, graph: nx.Graph, looks: Mapping[Cell, Look]) -> Stage:
        def still_drawn(cells: Iterable[Cell]) -> list[Cell]:
            return [c for c in cells if isinstance(c, tuple) and len(c) == 2 and graph.has_edge(*c)]

        graph.name = ""  # it would describe the old graph
        vertices = {cell: look for cell, look in looks.items() if cell in graph}
        edges = {cell: looks[cell] for cell in still_drawn(looks)}
        return Stage(Scene(graph, vertices, edges), example=self.example)
