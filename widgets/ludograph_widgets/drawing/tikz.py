"""A scene as a TikZ picture."""

from typing import Any

from ludograph import Look, Scene

from . import palette
from .geometry import Geometry
from .labels import printable
from .spacing import RADIUS

_TEXT_WIDTH = 340
"""In points: a picture no wider fits the page of a LaTeX article."""
_ESCAPES = str.maketrans(
    {
        **{c: f"\\{c}" for c in "#$%&_{}"},
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "✓": r"$\surd$",
        "◆": r"$\diamond$",
        "×": r"$\times$",
        "−": "$-$",
        **{chr(0x2080 + digit): f"$_{digit}$" for digit in range(10)},
    }
)


def tikz(scene: Scene) -> str:
    """Needs only ``\\usepackage{tikz}``."""
    geometry = Geometry(scene.graph)
    focus = set(map(geometry.cell, scene.focus))
    geometry.add_edges([*scene.edges, *(c for c in focus if c not in geometry.index)])
    looks = {geometry.edge(edge): look for edge, look in scene.edges.items()}
    used = sorted({look.ink for look in (*looks.values(), *scene.vertices.values())} - {0})
    lines = [r"\begin{tikzpicture}[x=0.7pt, y=0.7pt, every node/.style={inner sep=1pt}]"]
    lines += [_colour(f"ink{ink}", palette.ink(ink)[0]) for ink in used]
    lines.append(_colour("focus", palette.FOCUS))
    labels = []
    for edge, curve in geometry.curves.items():
        look = looks.get(edge, Look())
        near, far = ((end + 2 * curve.control) / 3 for end in (curve.start, curve.end))
        path = f"{_at(curve.start)} .. controls {_at(near)} and {_at(far)} .. {_at(curve.end)};"
        if edge in focus:
            lines.append(rf"\draw[focus, line width=8pt] {path}")
        style = f"ink{look.ink}, line width=2.4pt" if look.ink else "gray, thick"
        lines.append(rf"\draw[{style}{', dashed' * look.faint}] {path}")
        if look.symbol:
            labels.append(_node(geometry.anchors[edge], look.symbol, f"circle, {_fill(look)}"))
        if name := scene.graph.get_edge_data(*edge, {}).get("label"):
            labels.append(_node(geometry.name_spot(edge), name, r"font=\scriptsize"))
    for vertex, i in geometry.index.items():
        look, place = scene.vertices.get(vertex, Look()), geometry.points[i]
        shape = (
            "circle" if geometry.half_widths[i] == RADIUS else "rounded corners=9pt, inner xsep=4pt"
        )
        rim = "draw=focus, line width=3pt" if vertex in focus else "draw" + ", dashed" * look.faint
        lines.append(
            _node(place, geometry.labels[i], f"{shape}, {rim}, minimum size=20pt, {_fill(look)}")
        )
        if look.symbol:
            corner = place + (geometry.half_widths[i], 14)
            labels.append(_node(corner, look.symbol, r"circle, draw, fill=white, font=\tiny"))
        if look.note:
            labels.append(_node(geometry.note_spot(vertex), look.note, r"font=\scriptsize"))
    picture = "\n  ".join(lines + labels) + "\n\\end{tikzpicture}"
    scale = _TEXT_WIDTH / (0.7 * geometry.width)
    return f"{picture}\n" if scale >= 1 else f"\\scalebox{{{scale:.2f}}}{{%\n{picture}}}\n"


def _colour(name: str, code: str) -> str:
    return rf"\definecolor{{{name}}}{{HTML}}{{{code[1:].upper()}}}"


def _fill(look: Look) -> str:
    if not look.ink:
        return "fill=white"
    return (
        f"fill=ink{look.ink}, text={'white' if palette.ink(look.ink)[1] == '#ffffff' else 'black'}"
    )


def _at(place: Any) -> str:
    return f"({place[0]:.1f},{place[1]:.1f})"


def _node(place: Any, text: object, style: str) -> str:
    return rf"\node[{style}] at {_at(place)} {{{printable(text).translate(_ESCAPES)}}};"
