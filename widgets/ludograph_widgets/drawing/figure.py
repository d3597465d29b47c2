"""Figures for a notebook: a drawing of a scene, and an empty chart."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ludograph import Scene, analyse
from ludograph.core import Cell
from ludograph.core.arguments import one_of
from ludograph.core.platform import IN_BROWSER

from .composition import compose, scene_of
from .hints import Hint, hints_of
from .labels import title_of
from .svg_figure import SvgFigure

if TYPE_CHECKING:  # a browser has no matplotlib
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


def chart(description: str, **axes: Any) -> tuple[Figure, Axes]:
    """An empty matplotlib plot that shows itself as a cell's result, with no need of pyplot.

    Returns the figure and its axes. Plot on the axes, and end the cell with the figure.

    Parameters
    ----------
    description
        What a screen reader says in place of the picture.
    **axes
        Settings of the axes, such as ``xlabel`` or ``yscale``, for ``Figure.add_subplot``.

    Examples
    --------
    >>> figure, axes = lw.chart("Edges of complete graphs", xlabel="Vertices")
    >>> lines = axes.plot([2, 3, 4], [1, 3, 6])
    >>> figure.savefig("edges.png")
    """
    from .matplotlib_writer import InlineFigure

    made = InlineFigure(figsize=(8, 3.8), layout="constrained")
    made.alt = description
    return made, made.add_subplot(**axes)


def draw(subject: Any, *, hints: bool = False, seconds: float = 10, theme: str = "light") -> Figure:
    """A still picture, as a matplotlib figure that shows itself as a cell's result.

    Parameters
    ----------
    subject
        A position, a game (its start), a record (its last position), a networkx graph, a
        ``Scene`` or a certificate. Vertices stand at their ``pos`` attribute, if all have one.
    hints
        Whether to light the moves that are proven optimal. It needs a position, game or record.
    seconds
        How long the search for those moves may take.
    theme
        "light" or "dark".

    Examples
    --------
    >>> game = lg.VertexColouring(nx.path_graph(4), colours=2)
    >>> lw.draw(game, hints=True, theme="dark").savefig("hints.png")
    """
    scene = scene_of(subject)
    lit, words = hints_of(analyse(subject, seconds)) if hints else ({}, "")
    return render(replace(scene, caption=scene.caption or words), lit, theme)


def render(scene: Scene, hints: Mapping[Cell, Hint] | None = None, theme: str = "light") -> Any:
    """An ``InlineFigure``, or in a browser an ``SvgFigure``."""
    drawing, theme = compose(scene, hints), one_of("theme", theme, ("light", "dark"))
    alt = f"{title_of(scene.graph)}. {scene.caption}".strip()
    if IN_BROWSER:
        return SvgFigure(drawing, theme, alt)
    from .matplotlib_writer import figure

    made = figure(drawing, theme)
    made.alt = alt
    return made
