"""A scene on the page: drawn once by matplotlib, then patched."""

from collections.abc import Callable, Iterable, Mapping
from importlib.resources import files
from typing import Any

import anywidget
import traitlets

from ludograph import Look, Scene
from ludograph.core.move import Cell

from ..drawing import palette
from ..drawing.figure import scene_of
from ..drawing.geometry import Geometry
from ..drawing.hints import Hint
from ..drawing.labels import title_of
from ..drawing.svg import board_svg, cell_id
from .scheduler import lock


def static(*names: str) -> str:
    folder = files("ludograph_widgets") / "static"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


_INK_RULES = "".join(
    f".lg .lg-ink{k}{{--ink:{fill};--on-ink:{text}}}" for k, (fill, text) in enumerate(palette.INKS)
)
STYLE = f".lg{{--hint:{palette.HINT};--focus:{palette.FOCUS}}}{_INK_RULES}" + static("style.css")


def ink_class(ink: int) -> str:
    return f"lg-ink{(ink - 1) % len(palette.INKS)}" if ink else ""


class Picture(anywidget.AnyWidget):
    """Shows a scene, and reports clicks on its ``clickable`` cells: vertices, edges or both."""

    _esm = static("dom.js", "drawing.js", "picture.js")
    _css = STYLE
    svg = traitlets.Unicode().tag(sync=True)
    view = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        subject: Any = None,
        on_click: Callable[[Cell], None] | None = None,
        clickable: str = "both",
    ) -> None:
        super().__init__()
        self.geometry: Geometry | None = None
        self._on_click = on_click
        self._clickable = clickable if on_click else ""
        self.on_msg(self._receive)
        if subject is not None:
            self.show(subject)

    def show(self, subject: Any) -> None:
        """Show a scene, graph, position or certificate. The same graph is not drawn again."""
        self.scene = scene_of(subject)
        with self.hold_sync():
            self.view = {**self._picture(self.scene), "clickable": self._clickable}

    def handle(self, message: dict[str, Any]) -> None:
        """Act on a message from the page."""
        if message.get("do") == "cell" and self._on_click:
            self._on_click(self.cell_named(message["id"]))

    def cell_named(self, name: str) -> Cell:
        assert self.geometry is not None
        vertices = list(self.geometry.index)
        ends = tuple(vertices[int(i)] for i in name[1:].split("_"))
        return ends[0] if name[0] == "v" else ends

    def _receive(self, _widget: Any, message: dict[str, Any], _buffers: Any) -> None:
        with lock:
            self.handle(message)

    def _picture(
        self,
        scene: Scene,
        hints: Mapping[Cell, Hint] | None = None,
        flags: Mapping[str, Iterable[Cell]] | None = None,
        spare_pairs: Iterable[Cell] = (),
        hints_on_edges: bool = False,
    ) -> dict[str, Any]:
        """Draw the graph if it is new, and describe every cell that is not plain."""
        hints = {cell: hint for cell, hint in (hints or {}).items() if cell is not None}
        fresh = self.geometry is None or self.geometry.graph is not scene.graph
        geometry = self.geometry = Geometry(scene.graph) if fresh else self.geometry
        assert geometry is not None
        wanted = (*scene.focus, *(cell for cell, hint in hints.items() if hint.kind))
        pairs = [*scene.edges, *spare_pairs, *(c for c in wanted if c not in geometry.index)]
        if geometry.add_edges(pairs) or fresh:
            self.svg = board_svg(geometry)
        cells = {cell_id(geometry, v): _described(look) for v, look in scene.vertices.items()}
        for edge, look in scene.edges.items():
            cells[cell_id(geometry, edge, True)] = {**_described(look), "present": True}
        for flag, flagged in {"focus": scene.focus, **(flags or {})}.items():
            for cell in flagged:
                cells.setdefault(cell_id(geometry, cell), {})[flag] = True
        for cell, hint in hints.items():
            if cell not in geometry.index and geometry.edge(cell) not in geometry.curves:
                continue
            entry = cells.setdefault(cell_id(geometry, cell, hints_on_edges), {})
            entry["values"] = hint.values
            if hint.kind:
                chips = [[symbol, ink_class(ink)] for symbol, ink in hint.chips]
                entry.update(hint=hint.kind, colours=list(hint.colours), chips=chips)
                entry["why"] = hint.why
        return {"cells": cells, "caption": scene.caption, "title": title_of(scene.graph)}


def _described(look: Look) -> dict[str, Any]:
    fields = {**vars(look), "ink": ink_class(look.ink)}
    return {key: value for key, value in fields.items() if value}
