"""A scene on the page: drawn once by matplotlib, then patched."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from ludograph.core import Cell, Scene

from ..drawing.board_svg import board_svg
from ..drawing.composition import EDGE, VERTEX, Style, cell_states, scene_of, style_of
from ..drawing.geometry import Geometry
from ..drawing.hints import Hint
from ..drawing.svg_writer import css, elements
from .page import PageWidget, script
from .protocol import CellView, Click, PictureState, PictureView, StyleView


class Picture(PageWidget, PictureState):
    """A drawing on the page, which can report clicks and be changed in place with ``show``.

    It follows Jupyter's theme, and works with the keyboard and with screen readers. For a figure
    to save, use ``draw``; for a game to play, ``play``.

    Parameters
    ----------
    subject
        A ``Scene``, a networkx graph, a game, a position, a record or a certificate. With None,
        the picture is empty until ``show`` is called.
    on_click
        Called with the vertex that was clicked, or with the edge as a pair of vertices.
    clickable
        Which cells report clicks: "vertices", "edges" or "both".

    Examples
    --------
    A path on which a click lights a cell:

    >>> path = nx.path_graph(4)
    >>> picture = lw.Picture(path, lambda cell: picture.show(lg.Scene(path, focus=(cell,))))
    >>> picture.handle({"do": "cell", "id": "e1_2"})  # what the page sends
    >>> picture.scene.focus
    ((1, 2),)
    """

    _esm = script("picture.js")
    accepts: Any = Click

    def __init__(
        self,
        subject: Any = None,
        on_click: Callable[[Cell], None] | None = None,
        clickable: str = "both",
    ) -> None:
        super().__init__()
        self.geometry: Geometry | None = None
        self._drawn: tuple[Geometry, int] | None = None
        self._on_click = on_click
        self._clickable = clickable if on_click else ""
        if subject is not None:
            self.show(subject)

    def show(self, subject: Any) -> None:
        """Show a scene, graph, position or certificate. The same graph is not drawn again."""
        with self.hold_sync():
            self.view = self._patch(scene_of(subject), {})

    def cell_named(self, name: str) -> Cell:
        """The vertex or edge that the page calls ``name``."""
        if self.geometry is None or name not in self.geometry.cells:
            raise ValueError(f"the drawing has no cell {name!r}")
        return self.geometry.cells[name]

    def _obey(self, message: Any) -> None:
        if self._on_click:
            self._on_click(self.cell_named(message["id"]))

    def _patch(
        self, scene: Scene, hints: Mapping[Cell, Hint], spare: Iterable[Cell] = (), **flagged: Any
    ) -> PictureView:
        """Draw the graph, with any ``spare`` pairs, if it is new. Describe what is not plain."""
        geometry = self.geometry
        if not geometry or geometry.graph is not scene.graph or geometry.tiling != scene.tiling:
            geometry = Geometry(scene.graph, scene.tiling)
        self.scene, self.geometry = scene, geometry
        geometry.add_edges(spare)
        styles = {VERTEX: 0, EDGE: 1}
        cells: dict[str, CellView] = {}
        for key, state in cell_states(geometry, scene, hints, **flagged).items():
            look, hint = state.look, state.hint
            about = look.words, "chosen" * ("chosen" in state.flags), hint.why, hint.values
            cells[key] = {
                "style": styles.setdefault(style_of(geometry, key, state), len(styles)),
                "flags": sorted({*state.flags, hint.kind, "inked" * bool(look.ink)} - {""}),
                "colours": list(hint.colours),
                "about": "; ".join(filter(None, about)),
            }
        if self._drawn != (geometry, len(geometry.cells)):
            self.svg, self._drawn = board_svg(geometry), (geometry, len(geometry.cells))
        written, caption = list(map(_written, styles)), scene.caption
        return {"cells": cells, "styles": written, "clickable": self._clickable, "caption": caption}


@lru_cache(maxsize=1024)
def _written(style: Style) -> StyleView:
    return {"paints": list(map(css, style[:3])), "marks": str(elements(style.marks, "page"))}
