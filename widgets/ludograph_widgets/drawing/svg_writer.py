"""Shapes as SVG, without matplotlib: a browser has none, and a class's feedback needs speed."""

from collections.abc import Iterable
from functools import cache

from markupsafe import Markup

from ..markup import html
from .palette import THEMES
from .shapes import Drawing, Line, Outline, Paint, Polygon, Shape


def svg(drawing: Drawing, description: str, theme: str = "light") -> Markup:
    inside = elements(drawing.shapes, theme)
    return html("drawing.svg", drawing, description, THEMES[theme]["paper"], inside)


def elements(shapes: Iterable[Shape], theme: str) -> Markup:
    return html("drawing.elements", [(type(s).__name__, s, css(s.paint, theme)) for s in shapes])


def outline(shape: Outline) -> str:
    """As the ``d`` of a path."""
    if isinstance(shape, Line):
        numbers = *shape.start, *shape.control, *shape.end
        return "M {:.2f} {:.2f} Q {:.2f} {:.2f} {:.2f} {:.2f}".format(*numbers)
    if isinstance(shape, Polygon):
        return "M " + " L ".join(f"{x:.2f} {y:.2f}" for x, y in shape.points) + " z"
    (x, y), half_width, radius, _ = shape
    straight, turn = half_width - radius, f"a {radius} {radius} 0 0 1 0"
    right = f"M {x + straight:.2f} {y - radius:.2f} {turn} {2 * radius}"
    return f"{right} h {-2 * straight:.2f} {turn} {-2 * radius} z"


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
