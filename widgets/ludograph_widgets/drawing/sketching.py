"""A scene as a small SVG. A class's feedback needs thousands, too many for matplotlib."""

from html import escape
from typing import Any

from ludograph import Look, Scene

from . import palette
from .geometry import Geometry
from .labels import FONT_SIZE, printable
from .spacing import RADIUS

_THEME = palette.THEMES["light"]


def figure_html(scene: Scene) -> str:
    geometry = Geometry(scene.graph)
    geometry.add_edges([*scene.edges, *(c for c in scene.focus if c not in geometry.index)])
    focus = set(map(geometry.cell, scene.focus))
    looks = {geometry.edge(edge): look for edge, look in scene.edges.items()}
    halos, lines, tops = [], [], []

    def at(point: Any) -> str:
        return f"{point[0]:.1f} {geometry.height - point[1]:.1f}"

    def text(point: Any, words: str, colour: str = _THEME.text, size: float = FONT_SIZE) -> str:
        style = f'fill="{colour}" font-size="{size}" dy=".35em"'
        return f'<text transform="translate({at(point)})" {style}>{escape(printable(words))}</text>'

    def pill(point: Any, half: float, radius: float, fill: str, rim: str = "none") -> str:
        box = f'x="{-half}" y="{-radius}" width="{2 * half}" height="{2 * radius}" rx="{radius}"'
        return f'<rect transform="translate({at(point)})" {box} fill="{fill}" stroke="{rim}"/>'

    def badge(point: Any, words: str, ink: int, half: float, radius: float, size: float) -> str:
        fill, on_fill = palette.ink(ink) if ink else (_THEME.paper, _THEME.text)
        return pill(point, half, radius, fill, _THEME.text) + text(point, words, on_fill, size)

    for edge, curve in geometry.curves.items():
        path = f'<path fill="none" d="M{at(curve.start)}Q{at(curve.control)} {at(curve.end)}"'
        look = looks.get(edge, Look(faint=not scene.graph.has_edge(*edge)))
        if edge in focus:
            halos.append(f'{path} stroke="{palette.FOCUS}" stroke-width="14"/>')
        colour = palette.ink(look.ink)[0] if look.ink else _THEME.line
        width = 5 if look.ink and not look.faint else 2.2
        dashes = ' stroke-dasharray="4 6"' * look.faint
        lines.append(f'{path} stroke="{colour}" stroke-width="{width}"{dashes}/>')
        if look.symbol:
            tops.append(badge(geometry.anchors[edge], look.symbol, look.ink, 9, 9, 11))
        if name := scene.graph.get_edge_data(*edge, {}).get("label"):
            tops.append(text(geometry.name_spot(edge), name, size=11))
    for vertex, i in geometry.index.items():
        point, half = geometry.points[i], geometry.half_widths[i]
        look = scene.vertices.get(vertex, Look())
        if vertex in focus:
            halos.append(pill(point, half + 7, RADIUS + 7, palette.FOCUS))
        tops.append(badge(point, geometry.labels[i], look.ink, half, RADIUS, FONT_SIZE))
        if look.symbol:
            tops.append(badge(point + (half - 1, 14), look.symbol, 0, 8, 8, 10))
        if look.note:
            tops.append(text(geometry.note_spot(vertex), look.note))
    caption = escape(scene.caption)
    return (
        f'<figure><svg role="img" aria-label="{caption or "The graph"}" text-anchor="middle" '
        f'viewBox="0 0 {geometry.width:.0f} {geometry.height:.0f}" width="{geometry.width:.0f}" '
        f'style="max-width:100%;background:{_THEME.paper};font-family:sans-serif">'
        f"{''.join(halos + lines + tops)}</svg><figcaption>{caption}</figcaption></figure>"
    )
