"""What a picture is made of, and all that a writer knows. Lengths are in points; y runs down."""

from typing import NamedTuple

Point = tuple[float, float]


class Paint(NamedTuple):
    """Colours are the palette's names. An empty name paints nothing."""

    fill: str = ""
    stroke: str = ""
    """On text, a backing that keeps lines from running through it."""
    width: float = 1
    dashes: tuple[float, ...] = ()
    """The lengths of a dash and of a gap."""
    opacity: float = 1
    size: float = 0
    """Of text."""
    bold: bool = False


class Line(NamedTuple):
    """A quadratic Bézier curve."""

    start: Point
    control: Point
    end: Point
    paint: Paint


class Pill(NamedTuple):
    """A circle about ``at``, drawn out sideways if ``half_width`` is more than ``radius``."""

    at: Point
    half_width: float
    radius: float
    paint: Paint


class Polygon(NamedTuple):
    """A closed outline. Its ``corners`` are measured from ``at``."""

    at: Point
    corners: tuple[Point, ...]
    paint: Paint

    @property
    def points(self) -> list[Point]:
        return [(self.at[0] + x, self.at[1] + y) for x, y in self.corners]


class Text(NamedTuple):
    """One line of printable characters. ``at`` is the middle of its baseline."""

    at: Point
    words: str
    paint: Paint


Outline = Line | Pill | Polygon
Shape = Outline | Text


class Drawing(NamedTuple):
    shapes: list[Shape]
    """Later shapes lie over earlier ones."""
    width: float
    height: float
    left: float = 0
    """The x of the picture's left side. Its top is at y = 0."""
