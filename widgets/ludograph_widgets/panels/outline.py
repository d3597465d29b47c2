"""The course's lessons, as their notebooks describe them."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ludograph import catalogue
from ludograph.course.progress import Pages, count_done
from ludograph.paper import lesson_number

from ..course_files import lesson_files

METADATA_KEY = "ludograph_lesson"
"""Not ``ludograph``, by which an assignment's notebook is known."""
# A lecturer may rename a lesson, so its number alone says which part it belongs to.
_PARTS = {
    0: "Start here",
    **dict.fromkeys(range(18, 22), "The research lab"),
    **{
        lesson_number(lesson)[0]: paper.lessons_heading
        for paper in catalogue.papers.values()
        for lesson in paper.lessons
    },
}
_TASK = re.compile(r"\blw\.(?:ask|walk|proof)\(")


@dataclass(frozen=True)
class Lesson:
    file: str
    title: str
    """Without its number."""
    tasks: int = 0
    """How many of its widgets can be finished."""
    minutes: str = ""
    picture: str = ""
    glossary: tuple[str, ...] = ()
    """The glossary's sections that it uses, beside its own part's."""
    shows_code: bool = False
    """On the static site, where code is otherwise folded away."""

    @property
    def number(self) -> str:
        return "".join(map(str, lesson_number(self.file)))

    @property
    def part(self) -> str:
        return _PARTS.get(lesson_number(self.file)[0], "More lessons")

    def finished(self, done: dict[str, int]) -> bool:
        return done.get(self.file, 0) >= max(self.tasks, 1)


def lessons_in(folder: Path) -> list[Lesson]:
    return [_read(path) for path in lesson_files(folder)]


def _read(path: Path) -> Lesson:
    # One damaged notebook must not stop the others. It is listed by its name.
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        notebook = json.loads(path.read_bytes())
        cells, own = notebook["cells"], notebook["metadata"].get(METADATA_KEY, {})
        opening = "".join(cells[0]["source"])
        code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        title = re.match(r"#+ *(?:\d+[a-z]?\. +)?(.+)", opening)
        length = re.search(r"\*\*Length:\*\* (\d+) minutes", opening)
        return Lesson(
            path.name,
            title[1] if title else path.stem,
            len(_TASK.findall(code)),
            length[1] if length else "",
            str(own.get("picture", "")),
            tuple(map(str, own.get("glossary", ()))),
            bool(own.get("shows_code")),
        )
    return Lesson(path.name, path.stem)


def in_parts(lessons: list[Lesson]) -> dict[str, list[Lesson]]:
    parts: dict[str, list[Lesson]] = {}
    for lesson in lessons:
        parts.setdefault(lesson.part, []).append(lesson)
    return parts


def done_in(pages: Pages) -> dict[str, int]:
    """How many tasks are finished, on each page that has been begun."""
    return {page: count_done(work) for page, work in pages.items() if work}
