"""Several graphs at a glance, and a sheet on which to draw one."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations
from statistics import fmean
from string import ascii_lowercase
from typing import Any

import networkx as nx

from ludograph.core import Edge, Look, Scene
from ludograph.core.arguments import whole_number
from ludograph.core.common_graphs import drawn, ring

from ..board.picture import Picture
from ..board.work import Work
from ..drawing.composition import scene_of
from .gallery import Classifier
from .parts import Panel, button, prose, reporting, row

_LEAST_SCALE = 0.6
"""Labels cannot be read in a smaller drawing, so a row holds fewer."""


def sheet(subjects: Iterable[Any], columns: int = 3) -> Panel:
    """Show several small drawings in rows, at one scale.

    Parameters
    ----------
    subjects
        Graphs, which get their names as captions, or positions or scenes.
    columns
        About how many stand in a row, from 1 to 8.

    Examples
    --------
    >>> panel = lw.sheet([lg.graphs["net"](), lg.graphs["bull"]()], columns=2)
    """
    whole_number("columns", columns, 1, 8)
    pictures = [
        Picture(replace(scene, caption=scene.caption or str(scene.graph.name)))
        for scene in map(scene_of, subjects)
    ]
    # One scale for all, or a wide drawing's labels would shrink past reading.
    widths = [picture.geometry.width for picture in pictures if picture.geometry]
    for picture, width in zip(pictures, widths, strict=True):
        share = min(100, int(100 * width / (fmean(widths) * columns)))
        picture.layout.width = f"calc({share}% - 16px)"
        picture.layout.min_width = f"min(100%, {max(120, _LEAST_SCALE * width):.0f}px)"
        picture.layout.border = "1px solid #8892a055"  # or two graphs could pass for one
    shelf = row(*pictures)
    shelf.layout.align_items, shelf.layout.justify_content = "flex-end", "center"
    return Panel([shelf if pictures else prose("There is nothing to show.")], card=True)


def sketch(classifier: Classifier, vertices: int = 6) -> Panel:
    """Draw a graph by switching edges on and off, and see a verdict at each click.

    Parameters
    ----------
    classifier
        A function from a graph to a ``Scene``, or to a result with a ``scene()``.
    vertices
        How many there are, from 2 to 8.

    Examples
    --------
    >>> panel = lw.sketch(lg.colouring.is_line_perfect, vertices=5)
    """
    names = ascii_lowercase[: whole_number("vertices", vertices, 2, 8)]
    frame = drawn(nx.complete_graph(names), "Your graph", ring(names))
    chosen: set[Edge] = set()
    problem = prose()

    def show() -> None:
        looks = {e: Look(ink=1) if e in chosen else Look(faint=True) for e in frame.edges}
        verdict = Scene(frame, caption="" if chosen else "Click a dashed line to add an edge.")
        with reporting(problem):
            if chosen:
                edges = [pair for pair in combinations(names, 2) if pair in chosen]
                verdict = scene_of(classifier(nx.Graph(edges)))
        picture.show(Scene(frame, {}, looks, verdict.focus, verdict.caption))

    def draw(edges: Iterable[Edge]) -> None:
        wanted = set(edges)
        chosen.clear()
        chosen.update(edge for edge in frame.edges if edge in wanted)
        show()

    def change(edges: Iterable[Edge]) -> None:
        draw(edges)
        work.save()

    def state() -> list[list[str]]:
        return sorted(map(list, chosen))

    picture = Picture(on_click=lambda edge: change(chosen ^ {edge}), clickable="edges")
    show()
    panel = Panel([picture, row(button("Clear", lambda: change(()))), problem], card=True)
    about = getattr(classifier, "__name__", ""), vertices
    work = Work(panel, "sketch", about, state, lambda edges: draw(map(tuple, edges)))
    return panel
