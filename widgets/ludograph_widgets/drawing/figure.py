"""A scene as a matplotlib figure."""

import io
import textwrap
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

import networkx as nx
import numpy as np
from matplotlib import font_manager, rcParams
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyBboxPatch, PathPatch
from matplotlib.path import Path

from ludograph import Look, Scene, analyse
from ludograph.core.game import position_of
from ludograph.core.move import Cell, Edge

from . import palette
from .geometry import Geometry
from .hints import Hint, hints_of
from .labels import FONT_SIZE, printable, title_of
from .spacing import RADIUS

_PLAIN = Look()
_MOST_PIXELS = 4_000
_EAST_ASIAN_FONTS = (
    "Noto Sans CJK JP",
    "WenQuanYi Micro Hei",
    "Arial Unicode MS",
    "Hiragino Sans",
    "Microsoft YaHei",
    "Malgun Gothic",
)


@cache
def _fallback_fonts() -> list[str]:
    """matplotlib's own font has no Chinese, Japanese or Korean."""
    installed = {font.name for font in font_manager.fontManager.ttflist}
    return [name for name in _EAST_ASIAN_FONTS if name in installed]


class InlineFigure(Figure):
    """A figure that shows itself in a notebook without pyplot."""

    alt = "A figure"

    def to_bytes(self, format: str, **options: Any) -> bytes:
        buffer = io.BytesIO()
        if "dpi" in options:
            options["dpi"] = min(options["dpi"], _MOST_PIXELS / max(self.get_size_inches()))
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing from")
            self.savefig(buffer, format=format, **options)
        return buffer.getvalue()

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        about = {"width": round(self.get_figwidth() * 76), "alt": self.alt}
        return {"image/png": self.to_bytes("png", dpi=152)}, {"image/png": about}


def chart(description: str, **axes: Any) -> tuple[Figure, Axes]:
    """An empty plot that shows itself as a cell's result. Screen readers say ``description``."""
    figure = InlineFigure(figsize=(8, 3.8), layout="constrained")
    figure.alt = description
    return figure, figure.add_subplot(**axes)


def draw(subject: Any, *, hints: bool = False, seconds: float = 10, theme: str = "light") -> Figure:
    """Draw a position, game, record, graph, scene or certificate.

    With ``hints``, the moves that are proven optimal within ``seconds`` are lit.
    """
    if not hints:
        return render(scene_of(subject), theme=theme)
    analysis = analyse(subject, seconds)
    lit, words = hints_of(analysis)
    scene = scene_of(subject)
    return render(replace(scene, caption=scene.caption or words), lit, theme)


def scene_of(subject: Any) -> Scene:
    if isinstance(subject, Scene):
        return subject
    if isinstance(subject, nx.Graph):
        return Scene(subject)
    if callable(getattr(subject, "scene", None)) and not hasattr(subject, "start"):
        return subject.scene()
    position = position_of(subject)
    return position.game.scene(position)


def render(
    scene: Scene, hints: Mapping[Cell, Hint] | None = None, theme: str = "light"
) -> InlineFigure:
    if theme not in palette.THEMES:
        raise ValueError(f"theme must be 'light' or 'dark', not {theme!r}")
    geometry = Geometry(scene.graph)
    lit = {geometry.cell(cell): hint for cell, hint in (hints or {}).items() if hint.kind}
    focus = set(map(geometry.cell, scene.focus))
    geometry.add_edges([*scene.edges, *(c for c in (*lit, *focus) if c not in geometry.index)])
    noted = any(look.note for look in scene.vertices.values())
    width = max(geometry.width + 24 * noted, 340 if scene.caption else 0)
    lines = textwrap.wrap(printable(scene.caption), int(width / 6.8))
    canvas = Canvas(geometry, palette.THEMES[theme], width, 16 * len(lines) + 6 * noted)
    looks = {geometry.edge(edge): look for edge, look in scene.edges.items()}
    for edge in geometry.curves:
        present = edge in looks or scene.graph.has_edge(*edge)
        canvas.edge(edge, looks.get(edge, _PLAIN if present else Look(faint=True)))
    for vertex in scene.graph:
        canvas.vertex(vertex, scene.vertices.get(vertex, _PLAIN))
    for cell in focus:
        canvas.halo(cell, palette.FOCUS)
    for cell, hint in lit.items():
        canvas.hint(cell, hint)
    if lines:
        canvas.text((geometry.width / 2, 4 - 8 * len(lines) - 6 * noted), "\n".join(lines), 12)
    canvas.figure.alt = f"{title_of(scene.graph)}. {scene.caption}".strip()
    return canvas.figure


class Canvas:
    """Draws in points, giving each vertex, edge and label a gid."""

    def __init__(
        self, geometry: Geometry, theme: palette.Theme, width: float, footer: float = 0
    ) -> None:
        self.geometry = geometry
        self.theme = theme
        size = (width / 72, (geometry.height + footer) / 72)
        self.figure = InlineFigure(figsize=size, facecolor=theme.paper)
        self.axes: Axes = self.figure.add_axes((0, 0, 1, 1))
        self.axes.set_axis_off()
        spare = (width - geometry.width) / 2
        self.axes.set(xlim=(-spare, width - spare), ylim=(-footer, geometry.height))

    def edge(self, edge: Edge, look: Look) -> None:
        colour = palette.ink(look.ink)[0] if look.ink else self.theme.line
        thick = look.ink and not look.faint
        style = (0, (2, 3)) if look.faint else "solid"
        self.stroke([edge], ec=colour, lw=5 if thick else 2.2, ls=style, gid=self.gid(edge))
        self.edge_name(edge)
        if look.symbol:
            self._badge(self.geometry.anchors[edge], look.symbol, look.ink, 9.5)

    def edge_name(self, edge: Edge) -> None:
        if name := self.geometry.graph.get_edge_data(*edge, {}).get("label"):
            self.text(self.geometry.name_spot(edge), name, 11, gid=f"name-{self.gid(edge)}")

    def vertex(self, vertex: Any, look: Look) -> None:
        i = self.geometry.index[vertex]
        place, half = self.geometry.points[i], self.geometry.half_widths[i]
        fill, text = palette.ink(look.ink) if look.ink else (self.theme.paper, self.theme.text)
        style = (0, (2, 2)) if look.faint else "solid"
        self._pill(i, 0, fc=fill, ec=self.theme.text, lw=1.4, ls=style, gid=f"v{i}", zorder=4)
        self.text(place, self.geometry.labels[i], FONT_SIZE, text, gid=f"name-v{i}")
        if look.symbol:
            self._badge(place + (half - 1, 14), look.symbol, 0, 8)
        if look.note:
            note = self.text(self.geometry.note_spot(vertex), look.note, 12)
            note.set_bbox({"fc": self.theme.paper, "ec": "none", "pad": 0.3, "alpha": 0.8})

    def halo(self, cell: Cell, colour: str) -> None:
        if cell in self.geometry.index:
            self._pill(self.geometry.index[cell], 7, fc=colour, ec="none", zorder=1)
        else:
            self.stroke([cell], ec=colour, lw=14, zorder=1)

    def hint(self, cell: Cell, hint: Hint) -> None:
        self.halo(cell, palette.HINT)
        if cell in self.geometry.index:
            centre = self.geometry.points[self.geometry.index[cell]] + (0, RADIUS + 8)
        else:
            centre = self.geometry.anchors[cell]
        chips = hint.chips
        for k, (symbol, ink) in enumerate(chips):
            self._badge(centre + (15 * (k - (len(chips) - 1) / 2), 0), symbol, ink, 7)

    def text(
        self, place: Any, words: str, size: float, colour: str | None = None, **style: Any
    ) -> Any:
        x, y = place
        style = {"ha": "center", "va": "center_baseline", "zorder": 7, **style}
        shown = "\n".join(map(printable, str(words).split("\n")))
        colour = colour or self.theme.text
        if not shown.isascii():
            style["family"] = [*rcParams["font.family"], *_fallback_fonts()]
        return self.axes.text(x, y, shown, size=size, color=colour, parse_math=False, **style)

    def gid(self, edge: Edge) -> str:
        return f"e{self.geometry.index[edge[0]]}_{self.geometry.index[edge[1]]}"

    def stroke(self, edges: Iterable[Edge], zorder: int = 2, **style: Any) -> None:
        curves = [self.geometry.curves[edge] for edge in edges]
        points = np.array([(c.start, c.control, c.end) for c in curves]).reshape(-1, 2)
        path = Path(points, [Path.MOVETO, Path.CURVE3, Path.CURVE3] * len(curves))
        self.axes.add_artist(PathPatch(path, fill=False, clip_on=False, zorder=zorder, **style))

    def _pill(self, i: int, grow: float, **style: Any) -> None:
        (x, y), half = self.geometry.points[i], self.geometry.half_widths[i] + grow
        radius = RADIUS + grow
        if half == radius:
            self.axes.add_artist(Circle((x, y), radius, clip_on=False, **style))
            return
        shape = f"round,pad=0,rounding_size={radius}"
        corner = x - half, y - radius
        self.axes.add_artist(FancyBboxPatch(corner, 2 * half, 2 * radius, shape, **style))

    def _badge(self, place: np.ndarray, symbol: str, ink: int, radius: float) -> None:
        fill, text = palette.ink(ink) if ink else (self.theme.paper, self.theme.text)
        rim = self.theme.paper if ink else self.theme.text
        self.axes.add_artist(Circle(tuple(place), radius, fc=fill, ec=rim, lw=1, zorder=8))
        self.text(place, symbol, radius * (1.3 if len(symbol) == 1 else 1), text, zorder=9)
