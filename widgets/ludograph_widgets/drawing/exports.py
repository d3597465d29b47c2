"""A position as a picture file, a game as an animation, and a worksheet to print."""

import io
import textwrap
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ludograph import Position, Record, Scene
from ludograph.core.platform import IN_BROWSER, needs_jupyter
from ludograph.records.record import record_of

from .captions import setting
from .composition import compose, scene_of
from .figure import render
from .labels import title_of, without_names
from .tikz_writer import tikz

FORMATS = {
    "svg": ("SVG", "board.svg"),
    "png": ("PNG", "board.png"),
    "pdf": ("PDF", "board.pdf"),
    "tex": ("TikZ", "board.tex"),
    "gif": ("Animated GIF", "game.gif"),
    "worksheet": ("Worksheet", "worksheet.pdf"),
}
"""Each format's label, and the name of its download."""
MAX_ANIMATED_CELLS = 12_000
"""Frames times the graph's vertices and edges: about a quarter of a minute of drawing."""
_A4_INCHES = 8.27, 11.69
_Trim = Callable[[Scene], Scene]


def export(
    subject: Any,
    path: str | Path,
    format: str | None = None,
    *,
    caption: bool = True,
    names: bool = True,
) -> None:
    """Write a picture of a graph or a position, or an animation of a game, to a file.

    Parameters
    ----------
    subject
        A game, a position or a record; for a still picture, also a networkx graph, a ``Scene`` or
        a certificate. A still picture of a record shows its last position.
    path
        The file to write.
    format
        "svg", "png", "pdf", "tex" (TikZ), "gif" (every move in turn) or "worksheet" (a PDF with
        the rules, and copies of the position to play on). By default, the path's ending.
    caption
        Whether to write the sentence under the picture. TikZ never has one: LaTeX sets its own.
    names
        Whether to write the names of the vertices and edges.

    Examples
    --------
    >>> game = lg.EdgeColouring(nx.cycle_graph(4), colours=3)
    >>> lw.export(game, "square.tex")
    >>> lw.export(game, "handout.pdf", format="worksheet")
    >>> lw.export(nx.petersen_graph(), "petersen.pdf", caption=False, names=False)
    """
    path = Path(path)
    format = format or path.suffix[1:].lower()
    path.write_bytes(exported(subject, format, caption=caption, names=names))


def exported(
    subject: Any,
    format: str,
    scene: Scene | None = None,
    *,
    caption: bool = True,
    names: bool = True,
) -> bytes:
    def trim(whole: Scene) -> Scene:
        graph = whole.graph if names else without_names(whole.graph)
        return replace(whole, graph=graph, caption=whole.caption * (caption and format != "tex"))

    if format not in FORMATS:
        raise ValueError(f"there is no format {format!r}; the formats are {', '.join(FORMATS)}")
    if IN_BROWSER and format not in ("svg", "tex"):
        raise needs_jupyter("this format is drawn by matplotlib, unlike SVG and TikZ")
    if format == "gif":
        return _animation(record_of(subject), trim)
    if format == "worksheet":
        record = record_of(subject)
        # A finished game would leave nothing to play.
        position = record.game.start if record.position.over else record.position
        return _worksheet(position, trim)
    scene = trim(scene or scene_of(subject))
    if format == "tex":
        return tikz(compose(scene)).encode()
    return render(scene).to_bytes(format, dpi=200)


def _bitmap(scene: Scene, dpi: int) -> Any:
    from PIL import Image

    return Image.open(io.BytesIO(render(scene).to_bytes("png", dpi=dpi))).convert("RGB")


def _animation(record: Record, trim: _Trim) -> bytes:
    from PIL import ImageOps

    game, positions = record.game, record.positions
    if len(positions) * (len(game.vertices) + len(game.edges)) > MAX_ANIMATED_CELLS:
        raise ValueError("this game is too long, on a graph this large, to animate")
    frames, caption = [], f"{game.first} starts."
    for k, position in enumerate(positions):
        if k:
            caption = f"{k}. {positions[k - 1].turn}: {game.describe(record.moves[k - 1])}."
        scene = game.scene(position)
        frames.append(_bitmap(trim(replace(scene, caption=f"{caption} {scene.caption}")), 80))
    wide, tall = max(frame.width for frame in frames), max(frame.height for frame in frames)
    pages = [ImageOps.expand(f, (0, 0, wide - f.width, tall - f.height), "white") for f in frames]
    buffer = io.BytesIO()
    pauses = [1000] * (len(pages) - 1) + [3000]
    pages[0].save(buffer, "GIF", save_all=True, append_images=pages[1:], duration=pauses, loop=0)
    return buffer.getvalue()


def _worksheet(position: Position, trim: _Trim) -> bytes:
    """The rules, and copies of the position to play on with a pencil."""
    from .matplotlib_writer import InlineFigure

    game = position.game
    page = InlineFigure(figsize=_A4_INCHES)
    rules = textwrap.fill(setting(position), 96)
    page.text(0.07, 0.95, title_of(game.graph)[:40], size=16, parse_math=False)
    page.text(0.93, 0.95, "Name: " + "_" * 22, ha="right")
    page.text(0.07, 0.93, rules, va="top", linespacing=1.4, parse_math=False)
    picture = _bitmap(trim(game.scene(position)), 170)
    columns = 1 if picture.width > 2 * picture.height or len(game.vertices) > 20 else 2
    rows = 2 if len(game.vertices) > 20 else 3
    top = max(0.4, min(0.85, 0.9 - 0.017 * rules.count("\n")))  # long rules push the pictures down
    grid = page.add_gridspec(rows, columns, left=0.07, right=0.93, top=top, bottom=0.15)
    for copy in range(rows * columns):
        axes = page.add_subplot(grid[copy])
        axes.imshow(picture, interpolation="none")
        axes.set_axis_off()
    page.text(0.07, 0.11, "Play it a few times. Who wins with best play, and how?")
    for height in (0.08, 0.055):
        page.text(0.07, height, "_" * 100, color="gray")
    return page.to_bytes("pdf")
