"""Drawing a graph by hand."""

import math
from collections.abc import Callable
from itertools import chain, count, product
from string import ascii_lowercase
from typing import Any

import networkx as nx

from ..board.page import PageWidget, script
from ..board.protocol import Edit, EditorState, EditorView
from ..drawing.composition import CHOSEN_WIDTH, EDGE, VERTEX
from ..drawing.geometry import Geometry, half_width
from ..drawing.labels import labels_of
from ..drawing.svg_writer import css

WIDTH, HEIGHT = 640, 380
_CLOSEST = 35
_PAINTS = EDGE.body, VERTEX.body, VERTEX.body._replace(width=CHOSEN_WIDTH), VERTEX.name


class Editor(PageWidget, EditorState):
    """Edits a copy of a graph, and passes each new version to ``on_graph``."""

    _esm = script("editor.js")
    accepts = Edit

    def __init__(self, graph: nx.Graph, on_graph: Callable[[nx.Graph], None]) -> None:
        super().__init__()
        self._on_graph = on_graph
        geometry, first = Geometry(graph), nx.Graph(graph)
        first.name = "Your drawing"
        width, height = max(WIDTH, round(geometry.width)), max(HEIGHT, round(geometry.height))
        self._size = width, height
        for vertex, (x, y) in zip(graph, geometry.points, strict=True):
            # Places count upwards, and the page counts downwards from its top.
            across, up = x - geometry.width / 2, y - geometry.height / 2
            first.nodes[vertex]["pos"] = float(width / 2 + across), float(up - height / 2)
        self._versions = [first]
        self._show()

    @property
    def graph(self) -> nx.Graph:
        return self._versions[-1]

    def _obey(self, message: Edit) -> None:
        graph, vertices = self.graph.copy(), list(self.graph)
        named = [message["vertex"]] if "vertex" in message else message.get("ends", [])
        if not all(0 <= i < len(vertices) for i in named):
            return  # a quick second click, on a vertex that the first one deleted
        versions = [*self._versions, graph]
        match message["do"], [vertices[i] for i in named], message.get("to"):
            case "add", [], (None | [_, _]) as to:
                graph.add_node(self._new_name(), pos=self._free_place(to))
            case "move", [moved], [_, _] as to:
                graph.nodes[moved]["pos"] = self._free_place(to, moved)
            case "join", [u, v], None if u != v:
                (graph.remove_edge if graph.has_edge(u, v) else graph.add_edge)(u, v)
            case "delete", [deleted], None:
                graph.remove_node(deleted)
            case "clear", [], None:
                graph.remove_nodes_from(vertices)
            case "undo", [], None:
                versions = self._versions[:-1] or self._versions
            case _:
                raise ValueError(f"the page's message {message} is malformed")
        self._versions = versions
        self._show()
        self._on_graph(self.graph)

    def _new_name(self) -> Any:
        taken = set(map(str, self.graph))
        numbered = self.graph and all(isinstance(vertex, int) for vertex in self.graph)
        names = count(1) if numbered else chain(ascii_lowercase, (f"v{i}" for i in count(1)))
        return next(name for name in names if str(name) not in taken)

    def _free_place(self, wanted: list[float] | None, moved: Any = None) -> tuple[float, float]:
        """The nearest place to the wanted one that is clear of the other vertices."""
        width, height = self._size
        x, y = wanted or (width / 2, height / 2)
        others = [place for vertex, place in self.graph.nodes(data="pos") if vertex != moved]
        gap = _CLOSEST if wanted else 2 * _CLOSEST
        grid = product(range(20, width, 20), range(-20, -height, -20))
        nearby = sorted([(x, -y), *grid], key=lambda place: math.dist(place, (x, -y)))
        clear = (p for p in nearby if all(math.dist(p, other) >= gap for other in others))
        return next(clear, nearby[0])

    def _show(self) -> None:
        index = {vertex: i for i, vertex in enumerate(self.graph)}
        labelled = zip(labels_of(self.graph), self.graph.nodes(data="pos"), strict=True)
        self.sketch = EditorView(
            size=self._size,
            vertices=[(label, half_width(label), x, -y) for label, (_, (x, y)) in labelled],
            edges=[(index[u], index[v]) for u, v in self.graph.edges],
            paints=list(map(css, _PAINTS)),
            canUndo=len(self._versions) > 1,
        )
