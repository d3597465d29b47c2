"""Drawing a graph by hand."""

import math
from collections.abc import Callable
from itertools import chain, count, product
from string import ascii_lowercase
from typing import Any

import anywidget
import networkx as nx
import traitlets

from ..board.picture import STYLE, static
from ..board.scheduler import lock
from ..drawing.geometry import Geometry, half_width
from ..drawing.labels import labels_of

WIDTH, HEIGHT = 640, 380
_CLOSEST = 35


class Editor(anywidget.AnyWidget):
    """Edits a copy of a graph, and passes each new version to ``on_graph``."""

    _esm = static("dom.js", "editor.js")
    _css = STYLE
    sketch = traitlets.Dict().tag(sync=True)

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
        self.on_msg(lambda _widget, message, _buffers: self.handle(message))

    @property
    def graph(self) -> nx.Graph:
        return self._versions[-1]

    def handle(self, message: dict[str, Any]) -> None:
        with lock:
            if message["do"] == "undo":
                del self._versions[max(1, len(self._versions) - 1) :]
            elif max(message.get("ends") or [message.get("vertex", -1)]) >= len(self.graph):
                return  # a quick second click, on a vertex that the first one deleted
            else:
                self._versions.append(self._edited(message))
            self._show()
            self._on_graph(self.graph)

    def _edited(self, message: dict[str, Any]) -> nx.Graph:
        graph, vertices, action = self.graph.copy(), list(self.graph), message["do"]
        if action == "add":
            graph.add_node(self._new_name(), pos=self._free_place(message.get("to")))
        elif action == "move":
            moved = vertices[message["vertex"]]
            graph.nodes[moved]["pos"] = self._free_place(message["to"], moved)
        elif action == "join":
            u, v = (vertices[i] for i in message["ends"])
            (graph.remove_edge if graph.has_edge(u, v) else graph.add_edge)(u, v)
        elif action == "delete":
            graph.remove_node(vertices[message["vertex"]])
        elif action == "clear":
            graph.remove_nodes_from(vertices)
        return graph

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
        labels = labels_of(self.graph)
        self.sketch = {
            "size": self._size,
            "names": labels,
            "halves": list(map(half_width, labels)),
            "places": [[x, -y] for _, (x, y) in self.graph.nodes(data="pos")],
            "edges": [[index[u], index[v]] for u, v in self.graph.edges],
            "canUndo": len(self._versions) > 1,
        }
