"""The site's front page: a map of the course."""

from pathlib import Path

from markupsafe import Markup

from ludograph.course.progress import Pages

from ..board.stores import store
from ..course_files import lessons_folder
from ..markup import html
from .outline import Lesson, done_in, in_parts, lessons_in
from .parts import Panel, prose
from .progress import ProgressControls
from .thumbnails import thumbnail

_DASHBOARDS = {
    "playground": ("Playground", "Any game on any graph, yours too.", "cube edge-colouring"),
    "puzzles": ("Puzzles", "Find a narrow way to win.", "petersen total-domination"),
    "review": ("Review", "See where a game was lost.", "wheel 5 edge-balance"),
    "atlas": ("Theorem atlas", "Every statement, checked or refuted.", "grid 3 3"),
}


def lesson_pictures(lessons: list[Lesson]) -> dict[str, Markup]:
    """By file. A lesson that names no picture gets a wheel, whose size tells neighbours apart."""
    pictures = {}
    for k, lesson in enumerate(lessons):
        try:
            pictures[lesson.file] = thumbnail(lesson.picture or f"wheel {4 + k % 5}")
        except (ValueError, LookupError, TypeError) as error:
            words = f"The picture {lesson.picture!r} cannot be drawn: {error}"
            pictures[lesson.file] = html("parts.callout", words, False)
    return pictures


def where_to_continue(lessons: list[Lesson], pages: Pages) -> Lesson:
    """The lesson last worked on or, if that is finished, the next that is not."""
    done = done_in(pages)

    def changed(lesson: Lesson) -> float:
        return max((entry["changed"] for entry in pages.get(lesson.file, {}).values()), default=0)

    latest = max(lessons, key=changed)
    k = lessons.index(latest)
    ahead = lessons[k:] + lessons[:k]
    return next((each for each in ahead if not each.finished(done)), latest)


def home() -> Panel:
    """The site's front page, with a map of the lessons, the dashboards, and one's progress.

    The links are those of a notebook in ``dashboards/``.

    Examples
    --------
    >>> panel = lw.home()
    """
    tiles = [(page, *words, thumbnail(picture)) for page, (*words, picture) in _DASHBOARDS.items()]
    # A lecturer's own copy of the course may have more lessons than ours.
    lessons = lessons_in(Path.cwd().parent) or lessons_in(lessons_folder())
    pictures = lesson_pictures(lessons)
    onward, course_map = prose(), prose()

    def show() -> None:
        done, here = done_in(store().pages), where_to_continue(lessons, store().pages)
        begun = any(lesson.file in done for lesson in lessons)
        onward.value = html("course.onward", here, pictures[here.file], begun)
        course_map.value = html("course.map", in_parts(lessons), pictures, "../", done, here)

    rest = prose(html("course.beside_the_lessons", tiles))
    return Panel([onward, course_map, rest, ProgressControls(show)]).add_class("lg-home")
