"""Shapes as a TikZ picture."""

from ludograph.core.latex_text import latex_text

from .palette import THEMES
from .shapes import Drawing, Line, Point, Polygon, Shape, Text

_LARGEST_SCALE = 0.7
_MOST_HEIGHT = 480
"""In points: a picture no taller leaves room for a caption on the page of a LaTeX article."""


def tikz(drawing: Drawing, theme: str = "light") -> str:
    """Needs only ``\\usepackage{tikz}``, and shrinks to fit the line and the page."""
    used = {name for shape in drawing.shapes for name in (shape.paint.fill, shape.paint.stroke)}
    colours = {name: code[1:].upper() for name, code in THEMES[theme].items() if name in used}
    scale = min(_LARGEST_SCALE, _MOST_HEIGHT / drawing.height)
    width, corner = f"{scale * drawing.width:.1f}pt", (drawing.left + drawing.width, drawing.height)
    lines = [
        rf"\noindent\resizebox{{\ifdim{width}>\linewidth\linewidth\else{width}\fi}}{{!}}{{%",
        r"\begin{tikzpicture}[x=1pt, y=-1pt, anchor=base, inner sep=0.3pt]",
        rf"\useasboundingbox {_at((drawing.left, 0))} rectangle {_at(corner)};",
        r"\fontsize{10}{12}\selectfont",
        *(rf"\definecolor{{{name}}}{{HTML}}{{{code}}}" for name, code in colours.items()),
        *map(_command, drawing.shapes),
    ]
    return "\n".join(lines) + "\n\\end{tikzpicture}}\n"


def _command(shape: Shape) -> str:
    fill, stroke, width, dashes, opacity, size, bold = shape.paint
    if isinstance(shape, Text):
        style = f"text={fill}, scale={size / 10:g}" + r", font=\bfseries" * bold
        style += f", fill={stroke}, fill opacity=0.8, text opacity=1" if stroke else ""
        return rf"\node[{style}] at {_at(shape.at)} {{{latex_text(shape.words)}}};"
    style = f"draw={stroke or 'none'}, fill={fill or 'none'}, line width={width:g}pt"
    style += ", dash pattern=on {:g}pt off {:g}pt".format(*dashes) if dashes else ""
    style += f", opacity={opacity:g}" if opacity < 1 else ""
    if isinstance(shape, Line):
        start, (x, y), end, _ = shape
        # TikZ's curves are cubic: these two controls give the same curve as the one.
        near, far = (_at(((u + 2 * x) / 3, (v + 2 * y) / 3)) for u, v in (start, end))
        return rf"\path[{style}] {_at(start)} .. controls {near} and {far} .. {_at(end)};"
    if isinstance(shape, Polygon):
        return rf"\path[{style}] {' -- '.join(map(_at, shape.points))} -- cycle;"
    (x, y), half, radius, _ = shape
    box = f"{_at((x - half, y - radius))} rectangle {_at((x + half, y + radius))}"
    return rf"\path[{style}, rounded corners={radius:g}pt] {box};"


def _at(point: Point) -> str:
    return "({:.1f},{:.1f})".format(*point)
