"""Shapes as a matplotlib figure."""

import io
import warnings
from functools import cache
from itertools import groupby
from typing import Any

import numpy as np
from matplotlib import font_manager, rc_context, rcParams
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.transforms import Bbox, BboxTransform

from .palette import THEMES
from .shapes import Drawing, Line, Pill, Polygon, Text

_MOST_PIXELS = 4_000
_FREE_CJK_FONTS = "Noto Sans CJK JP", "WenQuanYi Micro Hei"
_SYSTEM_CJK_FONTS = "Arial Unicode MS", "Hiragino Sans", "Microsoft YaHei", "Malgun Gothic"
_HALF_CIRCLE = Path.arc(-90, 90)


class InlineFigure(Figure):
    """A figure that shows itself in a notebook without pyplot."""

    alt = "A figure"

    def to_bytes(self, format: str, **options: Any) -> bytes:
        buffer = io.BytesIO()
        if "dpi" in options:
            options["dpi"] = min(options["dpi"], _MOST_PIXELS / max(self.get_size_inches()))
        # In SVG, labels stay text, in any script.
        with warnings.catch_warnings(), rc_context({"svg.fonttype": "none"}):
            warnings.filterwarnings("ignore", "Glyph .* missing from")
            self.savefig(buffer, format=format, **options)
        return buffer.getvalue()

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        about = {"width": round(self.get_figwidth() * 76), "alt": self.alt}
        return {"image/png": self.to_bytes("png", dpi=152)}, {"image/png": about}


def figure(drawing: Drawing, theme: str = "light", with_axes: bool = True) -> InlineFigure:
    """Axes let a user add to the figure, but making them takes as long as drawing a board."""
    shapes, width, height, left = drawing
    colours = {"": "none", **THEMES[theme]}
    made = InlineFigure(figsize=(width / 72, height / 72), facecolor=colours["paper"])
    holder: Any = made
    place = BboxTransform(Bbox([[left, height], [left + width, 0]]), made.bbox)
    if with_axes:
        holder = made.add_axes((0, 0, 1, 1), xlim=(left, left + width), ylim=(height, 0))
        holder.set_axis_off()
        place = holder.transData
    # A run of lines in one paint is one artist: thousands of artists would take seconds.
    for _, run in groupby(shapes, lambda shape: shape.paint if type(shape) is Line else object()):
        shape, *alike = run
        paint = shape.paint
        fill, stroke = colours[paint.fill], colours[paint.stroke]
        style: dict[str, Any] = {"alpha": paint.opacity, "zorder": 1, "clip_on": False}
        style["transform"] = place
        if isinstance(shape, Text):
            style.update(color=fill, size=paint.size, weight="bold" if paint.bold else "normal")
            if paint.stroke:
                style["bbox"] = {"fc": stroke, "ec": "none", "pad": 0.3, "alpha": 0.8}
            if not shape.words.isascii():
                style["family"] = [*rcParams["font.family"], *_fallback_fonts()]
            holder.text(*shape.at, shape.words, ha="center", parse_math=False, **style)
            continue
        # matplotlib measures dashes in line widths.
        style["ls"] = (0, [each / paint.width for each in paint.dashes]) if paint.dashes else "-"
        if isinstance(shape, Polygon):
            path = Path([*shape.points, shape.points[0]], closed=True)
        else:
            path = _pill(shape) if isinstance(shape, Pill) else _lines([shape, *alike])
        holder.add_artist(PathPatch(path, fc=fill, ec=stroke, lw=paint.width, **style))
    return made


def _lines(lines: list[Any]) -> Path:
    points = [point for line in lines for point in (line.start, line.control, line.end)]
    return Path(points, [Path.MOVETO, Path.CURVE3, Path.CURVE3] * len(lines))


def _pill(pill: Pill) -> Path:
    right = np.asarray(_HALF_CIRCLE.vertices) * pill.radius + (pill.half_width - pill.radius, 0)
    arc = [Path.CURVE4] * (len(right) - 1)
    codes = [Path.MOVETO, *arc, Path.LINETO, *arc, Path.CLOSEPOLY]
    return Path(np.vstack([right, -right, right[:1]]) + pill.at, codes)


@cache
def _fallback_fonts() -> list[str]:
    """matplotlib's own font has no Chinese, Japanese or Korean."""
    installed = {font.name for font in font_manager.fontManager.ttflist}
    return [name for name in _FREE_CJK_FONTS + _SYSTEM_CJK_FONTS if name in installed]
