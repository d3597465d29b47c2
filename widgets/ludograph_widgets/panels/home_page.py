"""The site's front page."""

from itertools import groupby
from pathlib import Path

import ludograph as lg
from ludograph import catalogue
from ludograph.course.progress import count_done

from ..board.stores import store
from ..course_files import lesson_titles, lessons_folder
from ..drawing.figure import render, scene_of
from ..markup import html
from .parts import Panel, prose
from .progress import ProgressControls

# A lecturer may rename a lesson, so its number alone says which part it belongs to.
_PARTS = {
    "00": "Start here",
    **dict.fromkeys(("18", "19", "20", "21"), "The research lab"),
    **{
        lesson[:2]: paper.lessons_heading
        for paper in catalogue.papers.values()
        for lesson in paper.lessons
    },
}
_DASHBOARDS = {
    "playground": ("Playground", "Any game on any graph, yours too."),
    "puzzles": ("Puzzles", "Find a narrow way to win."),
    "review": ("Review", "See where a game was lost."),
    "atlas": ("Theorem atlas", "Every statement, checked or refuted."),
}


def _picture(game: lg.Game, moves: int) -> bytes:
    record = lg.simulate(game, seed=3).records[0]
    return render(scene_of(lg.Record(game, record.moves[:moves]))).to_bytes("png", dpi=70)


def home() -> Panel:
    """The site's front page, with links to the dashboards and the lessons, and one's progress.

    The links are those of a notebook in ``dashboards/``.

    Examples
    --------
    >>> panel = lw.home()
    """
    pictures = {
        "playground": _picture(lg.EdgeColouring(lg.graphs["cube"](), 4), 6),
        "puzzles": _picture(lg.TotalDomination(lg.graphs["petersen"]()), 4),
        "review": _picture(lg.EdgeBalance(lg.graphs["wheel"](5)), 6),
        "atlas": _picture(lg.VertexColouring(lg.graphs["grid"](3, 3), 4), 5),
    }
    tiles = [(page, *words, pictures[page]) for page, words in _DASHBOARDS.items()]
    # A lecturer's own copy of the course may have more lessons than ours.
    titles = lesson_titles(Path.cwd().parent) or lesson_titles(lessons_folder())
    onward, lessons = prose(), prose()

    def show() -> None:
        begun = {page: work for page, work in store().pages.items() if page in titles and work}
        done = {page: count_done(work) for page, work in begun.items()}
        times = {page: max(e["changed"] for e in work.values()) for page, work in begun.items()}
        latest = max(times, key=times.__getitem__, default=None)
        parts = groupby(titles.items(), lambda lesson: _PARTS.get(lesson[0][:2], "More lessons"))
        onward.value = html("panels.onward", latest, titles[latest]) if latest else ""
        lessons.value = html("panels.lessons", parts, done)

    return Panel([onward, prose(html("panels.tiles", tiles)), lessons, ProgressControls(show)])
