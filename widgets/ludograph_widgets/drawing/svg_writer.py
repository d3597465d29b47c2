"""Shapes as SVG, without matplotlib: a class's feedback needs thousands of pictures."""

from collections.abc import Iterable
from functools import cache

from markupsafe import Markup

from ..markup import html
from .palette import THEMES
from .shapes import Drawing, Paint, Shape


def svg(drawing: Drawing, description: str, theme: str = "light") -> Markup:
    inside = elements(drawing.shapes, theme)
    return html("drawing.svg", drawing, description, THEMES[theme]["paper"], inside)


def elements(shapes: Iterable[Shape], theme: str) -> Markup:
    return html("drawing.elements", [(type(s).__name__, s, css(s.paint, theme)) for s in shapes])


@cache
def css(paint: Paint, theme: str = "page") -> str:
    fill, stroke = (THEMES[theme][name] if name else "" for name in (paint.fill, paint.stroke))
    properties = {
        "fill": fill or "none",
        "stroke": stroke,
        "stroke-width": stroke and paint.width,
        "stroke-dasharray": " ".join(map(str, paint.dashes)),
        "opacity": paint.opacity < 1 and paint.opacity,
        "font-size": paint.size and f"{paint.size:g}px",
        "font-weight": paint.bold and 600,
        "paint-order": paint.size and stroke and "stroke",
    }
    return ";".join(f"{name}:{value}" for name, value in properties.items() if value)
