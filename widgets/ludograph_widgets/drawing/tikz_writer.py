"""Shapes as a TikZ picture."""

from .palette import THEMES
from .shapes import Drawing, Line, Point, Shape, Text

_TEXT_WIDTH = 340
"""In points: a picture no wider fits the page of a LaTeX article."""
_ESCAPES = str.maketrans(
    {c: f"\\{c}" for c in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
    | {"✓": r"$\surd$", "◆": r"$\diamond$", "★": r"$\star$", "×": r"$\times$", "−": "$-$"}
    | {chr(0x2080 + digit): f"$_{digit}$" for digit in range(10)}
)


def tikz(drawing: Drawing, theme: str = "light") -> str:
    """Needs only ``\\usepackage{tikz}``."""
    used = {name for shape in drawing.shapes for name in (shape.paint.fill, shape.paint.stroke)}
    colours = {name: code[1:].upper() for name, code in THEMES[theme].items() if name in used}
    lines = [
        rf"\scalebox{{{min(0.7, _TEXT_WIDTH / drawing.width):.3f}}}{{%",
        r"\begin{tikzpicture}[x=1pt, y=-1pt, anchor=base, inner sep=0.3pt]",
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
        return rf"\node[{style}] at {_at(shape.at)} {{{shape.words.translate(_ESCAPES)}}};"
    style = f"draw={stroke or 'none'}, fill={fill or 'none'}, line width={width:g}pt"
    style += ", dash pattern=on {:g}pt off {:g}pt".format(*dashes) if dashes else ""
    style += f", opacity={opacity:g}" if opacity < 1 else ""
    if isinstance(shape, Line):
        start, (x, y), end, _ = shape
        # TikZ's curves are cubic: these two controls give the same curve as the one.
        near, far = (_at(((u + 2 * x) / 3, (v + 2 * y) / 3)) for u, v in (start, end))
        return rf"\path[{style}] {_at(start)} .. controls {near} and {far} .. {_at(end)};"
    (x, y), half, radius, _ = shape
    box = f"{_at((x - half, y - radius))} rectangle {_at((x + half, y + radius))}"
    return rf"\path[{style}, rounded corners={radius:g}pt] {box};"


def _at(point: Point) -> str:
    return "({:.1f},{:.1f})".format(*point)
