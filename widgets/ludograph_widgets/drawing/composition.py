"""From a scene to its shapes. Every choice of how a picture looks is made here, once."""

import math
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

import networkx as nx

from ludograph.core import Cell, Look, Scene, position_of

from .geometry import Geometry, cell_id
from .hints import Hint
from .labels import FONT_SIZE, printable
from .palette import ink
from .shapes import Drawing, Line, Outline, Paint, Pill, Point, Polygon, Shape, Text
from .spacing import RADIUS


@dataclass
class CellState:
    """All that is to be shown of one vertex or edge."""

    look: Look = Look()
    hint: Hint = Hint("")
    flags: set[str] = field(default_factory=set)
    """``focus``; ``absent`` for a pair that is no edge; on a board, ``last`` and ``chosen``."""
    built: tuple[Cell, ...] = ()
    """A vertex's neighbours by edges that the graph lacks. Its note keeps clear of those too."""


class Style(NamedTuple):
    """How a cell looks, wherever it is. A board's patches are these."""

    halo: Paint
    body: Paint
    name: Paint
    marks: tuple[Pill | Polygon | Text, ...] = ()
    """Its symbol, note and hint chips, placed from the cell's own spot."""


VERTEX = Style(Paint(), Paint("paper", "text", 1.4), Paint("text", size=FONT_SIZE))
EDGE = Style(Paint(), Paint("", "line", 2.2), Paint("soft", "paper", 3, size=11))
CHOSEN_WIDTH = 5
_NOTE = Paint("text", "paper", 3.5, size=12, bold=True)
_HALOS = {
    "best": Paint("", "hint", 14, opacity=0.85),
    "resist": Paint("", "hint", 14, (5, 4), 0.85),
    "focus": Paint("", "focus", 14, opacity=0.75),
    "last": Paint("", "rule", 14),
}
"""A cell gets the first that applies."""


def scene_of(subject: Any) -> Scene:
    if isinstance(subject, Scene):
        return subject
    if isinstance(subject, nx.Graph):
        return Scene(subject)
    if callable(getattr(subject, "scene", None)) and not hasattr(subject, "start"):
        return subject.scene()
    position = position_of(subject)
    return position.game.scene(position)


def compose(scene: Scene, hints: Mapping[Cell, Hint] | None = None) -> Drawing:
    geometry = Geometry(scene.graph, scene.tiling)
    states = cell_states(geometry, scene, hints or {})
    shapes: list[Shape] = [*borders(geometry)]
    marks: list[Shape] = []
    for key, ((x, y), outline, name) in bare_cells(geometry).items():
        style = style_of(geometry, key, states.get(key, CellState()))
        shapes += [outline._replace(paint=p) for p in (style.halo, style.body) if p.stroke]
        shapes += [name._replace(paint=style.name)] if name.words else []
        marks += [mark._replace(at=(x + mark.at[0], y + mark.at[1])) for mark in style.marks]
    noted = any(look.note for look in scene.vertices.values())
    width = max(geometry.width + 24 * noted, 340 if scene.caption else 0)
    height = geometry.height + 6 * noted
    for line in textwrap.wrap(printable(scene.caption), int(width / 6.8)):
        marks.append(_text((geometry.width / 2, height + 4), line, Paint("text", size=12)))
        height += 16
    return Drawing(shapes + marks, width, height, (geometry.width - width) / 2)


def cell_states(
    geometry: Geometry, scene: Scene, hints: Mapping[Cell, Hint], **flagged: Iterable[Cell]
) -> dict[str, CellState]:
    """The cells that are not plain, by id. The geometry gains any pairs that they need."""
    lit = (*scene.focus, *(cell for cell, hint in hints.items() if hint.kind and cell is not None))
    pairs = [*scene.edges, *(cell for cell in lit if cell not in geometry.index)]
    geometry.add_edges(pairs)
    states: dict[str, CellState] = defaultdict(CellState)
    for is_pair, looks in ((False, scene.vertices), (True, scene.edges)):
        for cell, look in looks.items():
            states[cell_id(geometry, cell, is_pair)].look = look
    for pair in scene.edges:
        for end, other in () if pair in scene.graph.edges else (pair, pair[::-1]):
            if end in scene.vertices:
                states[cell_id(geometry, end)].built += (other,)
    for pair in pairs:
        if (key := cell_id(geometry, pair, True)) not in states and pair not in scene.graph.edges:
            states[key].flags.add("absent")
    for flag, cells in {"focus": scene.focus, **flagged}.items():
        for cell in cells:
            states[cell_id(geometry, cell)].flags.add(flag)
    for cell, hint in hints.items():
        key = "" if cell is None else cell_id(geometry, cell, hint.on_edge)
        if key in states or key.startswith("v") or (key and cell in scene.graph.edges):
            states[key].hint = hint
    return states


def borders(geometry: Geometry) -> list[Polygon]:
    """The parts of a tiled board that are no cell."""
    return [
        Polygon((0, 0), geometry.corners(polygon), VERTEX.body._replace(fill=ink(number)[0]))
        for polygon, number in (geometry.tiling.borders if geometry.tiling else ())
    ]


def bare_cells(geometry: Geometry) -> dict[str, tuple[Point, Outline, Text]]:
    """Each cell's spot, outline and name, by id. Edges lie under vertices, but over tiles."""
    at = geometry.on_page
    cells: dict[str, tuple[Point, Outline, Text]] = {}
    for edge, curve in geometry.curves.items():
        words = geometry.graph.get_edge_data(*edge, {}).get("label") or ""
        name = _text(at(geometry.name_spot(edge)) if words else (0, 0), words, EDGE.name)
        line = Line(at(curve.start), at(curve.control), at(curve.end), EDGE.body)
        cells[cell_id(geometry, edge, True)] = at(geometry.anchors[edge]), line, name
    vertices: dict[str, tuple[Point, Outline, Text]] = {}
    for vertex, i in geometry.index.items():
        spot = at(geometry.points[i])
        outline: Outline = Pill(spot, geometry.half_widths[i], RADIUS, VERTEX.body)
        if geometry.tiling:
            corners = geometry.corners(geometry.tiling.outlines[vertex], spot)
            outline = Polygon(spot, corners, VERTEX.body)
        vertices[f"v{i}"] = spot, outline, _text(spot, geometry.labels[i], VERTEX.name)
    return vertices | cells if geometry.tiling else cells | vertices


def style_of(geometry: Geometry, key: str, state: CellState) -> Style:
    look, hint, flags, cell = state.look, state.hint, state.flags, geometry.cells[key]
    halo = next((_HALOS[k] for k in _HALOS if k == hint.kind or k in flags), Paint())
    if look.halo and not hint.kind:
        halo = Paint("", "fault" if look.halo < 0 else ink(look.halo)[0], 15, opacity=0.42)
    fill, on_fill = ink(look.ink)
    if key[0] == "v":
        width = CHOSEN_WIDTH if "chosen" in flags else VERTEX.body.width
        body = Paint(fill, VERTEX.body.stroke, width, (3, 3) if look.faint else ())
        name = Paint(on_fill, size=FONT_SIZE)
        if geometry.tiling:
            return Style(Paint(), body, name, _tile_marks(geometry, cell, state, halo))
        marks = _badge((geometry.half_widths[geometry.index[cell]] - 1, -14), 8, look.symbol)
        if look.note:
            marks += (_text(geometry.note_offset(cell, state.built), look.note, _NOTE),)
        return Style(halo, body, name, marks + _chips(hint, -23))
    body = Paint("", fill, 5) if look.ink else EDGE.body
    if "absent" in flags:
        halo, body = halo._replace(width=7), Paint("", body.stroke, 1.2, (4, 6))
    elif look.faint:
        halo = halo._replace(width=7) if look.halo else halo  # a wide one would hide the dashes
        body = Paint("", body.stroke, EDGE.body.width, (4, 6))
    symbol = _badge((0, 0), 9.5, look.symbol, fill, on_fill, "paper" if look.ink else "text")
    return Style(halo, body, EDGE.name, symbol + _chips(hint, 0))


def _tile_marks(
    geometry: Geometry, vertex: Cell, state: CellState, halo: Paint
) -> tuple[Pill | Polygon | Text, ...]:
    """A tile's neighbours leave no room round it, so its halo and its symbol go inside."""
    assert geometry.tiling is not None
    look, pitch, on_fill = state.look, geometry.pitch, ink(state.look.ink)[1]
    marks: list[Pill | Polygon | Text] = []
    if halo.stroke:
        spot = geometry.on_page(geometry.points[geometry.index[vertex]])
        corners = geometry.corners(geometry.tiling.outlines[vertex], spot)
        inset = 0.86 if max(math.hypot(*corner) for corner in corners) < pitch else 1
        # The usual lilac and grey would be lost against a player's ink.
        colour = "white" if halo == _HALOS["focus"] and look.ink else halo.stroke
        colour = "black" if colour == ink(look.ink)[0] else colour  # and so would that ink itself
        ring = Paint("", colour, 2 if halo == _HALOS["last"] else 4.5, halo.dashes)
        marks.append(Polygon((0, 0), tuple((inset * x, inset * y) for x, y in corners), ring))
    small = Paint(on_fill, size=round(0.22 * pitch), bold=True)
    for words, y in (look.symbol, -0.27 * pitch), (look.note, 0.28 * pitch):
        marks += [_text((0, y), words, small)] if words else []
    return *marks, *_chips(state.hint, -0.3 * pitch)


@lru_cache(maxsize=1024)
def _chips(hint: Hint, y: float) -> tuple[Pill | Text, ...]:
    """The small discs on a lit cell: the colours to play there, or else a star."""
    chips = [(str(colour), *ink(colour)) for colour in hint.colours] or [("★", "hint", "black")]
    chips = chips if len(chips) <= 4 else [*chips[:3], ("…", "hint", "black")]
    badges = (_badge((15 * k - 7.5 * (len(chips) - 1), y), 7, *c) for k, c in enumerate(chips))
    return sum(badges, ()) if hint.kind else ()


@lru_cache(maxsize=1024)
def _badge(
    at: Point, radius: float, symbol: str, fill: str = "paper", on: str = "text", rim: str = "text"
) -> tuple[Pill | Text, ...]:
    font = Paint(on, size=round(radius * (1.35 if len(symbol) == 1 else 1.05), 1), bold=True)
    return (Pill(at, radius, radius, Paint(fill, rim)), _text(at, symbol, font)) if symbol else ()


def _text(centre: Point, words: object, paint: Paint) -> Text:
    return Text((centre[0], centre[1] + 0.35 * paint.size), printable(words), paint)
