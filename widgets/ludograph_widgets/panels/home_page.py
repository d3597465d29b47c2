"""The site's front page."""

import base64
from html import escape
from itertools import groupby
from pathlib import Path

import ludograph as lg

from ..course_files import lesson_titles, lessons_folder
from ..drawing.figure import render, scene_of
from .parts import Panel, prose

_PARTS = {
    0: "Start here",
    1: "Colouring games",
    8: "Total domination",
    13: "Painter–Builder",
    16: "Edge-balance and Shannon's game",
    18: "The research lab",
    22: "More lessons",
}
"""The number of each part's first lesson."""


def _contents(titles: dict[str, str]) -> str:
    def part_of(name: str) -> str:
        return _PARTS[max(first for first in _PARTS if first <= int(name[:2]))]

    sections = []
    for part, names in groupby(titles, part_of):
        links = "".join(f'<a href="../{escape(name)}">{escape(titles[name])}</a>' for name in names)
        sections.append(f"<section><h3>{escape(part)}</h3>{links}</section>")
    return f'<div class="lg-lessons">{"".join(sections)}</div>'


def _tile(page: str, title: str, about: str, game: lg.Game, moves: int) -> str:
    record = lg.simulate(game, seed=3).records[0]
    figure = render(scene_of(lg.Record(game, record.moves[:moves])))
    picture = base64.b64encode(figure.to_bytes("png", dpi=70)).decode()
    return (
        f'<a class="lg-tile" href="{page}.ipynb"><img alt="" src="data:image/png;base64,{picture}">'
        f"<b>{title}</b><span>{about}</span></a>"
    )


def home() -> Panel:
    """Links to the dashboards and the lessons, for a notebook in ``dashboards/``."""
    graphs = lg.graphs
    tiles = [
        _tile(
            "playground",
            "Playground",
            "Any game on any graph, yours too.",
            lg.EdgeColouring(graphs["cube"](), 4),
            6,
        ),
        _tile(
            "puzzles",
            "Puzzles",
            "Find a narrow way to win.",
            lg.TotalDomination(graphs["petersen"]()),
            4,
        ),
        _tile(
            "review", "Review", "See where a game was lost.", lg.EdgeBalance(graphs["wheel"](5)), 6
        ),
        _tile(
            "atlas",
            "Theorem atlas",
            "Every statement, checked or refuted.",
            lg.VertexColouring(graphs["grid"](3, 3), 4),
            5,
        ),
    ]
    # A lecturer's own copy of the course may have more lessons than ours.
    titles = lesson_titles(Path.cwd().parent) or lesson_titles(lessons_folder())
    markup = f'<div class="lg-tiles">{"".join(tiles)}</div><h2>Lessons</h2>'
    return Panel([prose(markup + _contents(titles))])
