"""What a page is told of the course around it: the contents, one's progress, and the terms."""

from functools import cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from ludograph.course.progress import Pages
from ludograph.paper import lesson_number

from ..board.page import Library
from ..board.stores import store
from ..markup import html
from .glossary import Term, sections_in
from .outline import Lesson, done_in, in_parts, lessons_in


def navigation(
    lessons: list[Lesson],
    here: Lesson,
    done: dict[str, int] | None = None,
    sections: list[tuple[Markup, Markup]] | None = None,
) -> Markup:
    """The contents, and the links at a lesson's end. ``sections`` are its headings, with ids."""
    k = lessons.index(here)
    previous, following = [None, *lessons][k], [*lessons, None][k + 1]
    return html("course.navigation", in_parts(lessons), here, previous, following, done, sections)


def glossary_for(sections: dict[str, list[Term]], here: Lesson | None) -> dict[str, Any]:
    """As ``guide.js`` reads it. Until its lesson, a term is only an ordinary word."""

    def known(terms: list[Term]) -> list[dict[str, Any]]:
        return [
            {"name": term.name, "words": term.words, "html": html("course.definition", term)}
            for term in sorted(terms, key=lambda term: term.introduced)
            if term.words and (not here or term.introduced <= lesson_number(here.file))
        ]

    return {
        "sections": {heading: known(terms) for heading, terms in sections.items()},
        "shared": list(sections)[:1],
        "here": here and [*here.glossary, here.part],
    }


@cache
def start_guide() -> None:
    """Once for a kernel, and only if its notebook belongs to a course."""
    folder = Path.cwd().parent if Path.cwd().name == "dashboards" else Path.cwd()
    if not (lessons := lessons_in(folder)):
        return
    shown: dict[str, Any] = {}

    def show(pages: Pages) -> None:
        # On a site, the page's name arrives with its saved work.
        page, done, library = store().page, done_in(pages), Library.current()
        here = next((lesson for lesson in lessons if lesson.file == page), None)
        if page and page != shown.get("page"):
            library.glossary = glossary_for(sections_in(folder), here)
        if here and shown != {"page": page, "done": done}:
            library.navigation = navigation(lessons, here, done)
        shown.update(page=page, done=done)

    store().watchers.append(show)
    show(store().pages)
