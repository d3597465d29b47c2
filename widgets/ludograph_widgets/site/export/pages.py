"""One notebook as a web page."""

import hashlib
import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from ludograph.course import progress

from ...board.page import STYLE, site_styles, static
from ...markup import html, markdown, unbroken
from ...panels.guide import navigation
from ...panels.home_page import lesson_pictures
from ...panels.outline import Lesson, in_parts
from .. import JUPYTER_FILES
from ..pages import HOME, HOMEWORK
from .addresses import page_of, relinked, root_from
from .cell_plan import plans
from .fetching import SCRIPTS
from .linked_files import with_attachments
from .rehearsal import Rehearsal, code_cells

_SECTION = re.compile(r'<h2 id="([^"]*)">(.*?)<a class="anchor-link"', re.DOTALL)
_ONWARD = r"(?:(?!<h[1-3]|<p><strong>\d+\.</strong>).)"
_PROOF = re.compile(rf"<p><(?:strong|em)>Proof\b(?:{_ONWARD}*?∎</p>|.*?</p>)", re.DOTALL)
_EXERCISE = re.compile(rf"<p><strong>(\d+)\.</strong>({_ONWARD}*</details>|.*?</p>)", re.DOTALL)
_DASHBOARD_LINK = re.compile(r'<a href="dashboards/[^"]*\.ipynb[^"]*"[^>]*>(.*?)</a>', re.DOTALL)
_IN_THE_TOP_BAR = "playground", "puzzles", "review", "atlas"
_FIRST_SCRIPTS = JUPYTER_FILES / "voila/templates/ludograph/theme.js", SCRIPTS / "early.js"


@dataclass
class Site:
    """What all pages share."""

    pages: set[str]
    lessons: list[Lesson]
    repository: str = ""
    files: dict[str, Any] | None = None
    """The addresses in ``live/``. Without them, pages have no script."""


@dataclass
class Page:
    name: str
    """The notebook's path in the course."""
    notebook: Any
    rehearsal: Rehearsal
    snapshots: dict[str, str]

    def texts(self) -> dict[str, str]:
        """The HTML of each Markdown cell, with the addresses that the notebook gave."""
        cells = {str(k): cell for k, cell in enumerate(self.notebook.cells)}
        return {
            name: with_attachments(_framed(unbroken(markdown(cell.source, notebook=True))), cell)
            for name, cell in cells.items()
            if cell.cell_type == "markdown"
        }


def page_html(page: Page, site: Site) -> str:
    lesson = next((each for each in site.lessons if each.file == page.name), None)
    pieces = {
        name: html("site.text", Markup(relinked(text, page.name, site.pages)))
        for name, text in page.texts().items()
    }
    sections = [
        (Markup(a), Markup(words)) for a, words in _SECTION.findall("".join(pieces.values()))
    ]
    for name, cell in code_cells(page.notebook).items():
        source = "" if "/" in page.name else cell.source
        folded = cell.metadata.get("jupyter", {}).get("source_hidden")
        unfolded = lesson and lesson.shows_code and not folded
        snapshot = page.snapshots.get(name) if name in page.rehearsal.live else None
        still = page.rehearsal.stills[name]
        pieces[name] = html("site.code_cell", name, source, unfolded, still, snapshot)
    title = page.notebook.metadata.get("title") or _stem(page.name).capitalize()
    around = ""
    if lesson:
        title = f"{lesson.number}. {lesson.title}"
        links = navigation(site.lessons, lesson, {} if site.files else None, sections)
        around = relinked(links, page.name, site.pages)
    ordered = [pieces[name] for name in sorted(pieces, key=int)]
    return _whole(page.name, title, ordered, around, site, _settings(page, site))


def index_html(site: Site) -> str:
    """For a course with no home page of its own, or with no Python to run it."""
    if not site.lessons:
        addresses = [quote(page_of(name)) for name in sorted(site.pages)]
        return str(html("site.only_homework", addresses))
    course_map = html("course.map", in_parts(site.lessons), lesson_pictures(site.lessons))
    body = html("site.index", Markup(relinked(course_map, "", site.pages)), site.files)
    return _whole(HOME, "Ludograph", [body], "", site, {"cells": {}})


def _stem(name: str) -> str:
    return name.rpartition("/")[2].removesuffix(".ipynb")


def _framed(text: str) -> str:
    """Proofs and exercises, as ``static/written.js`` frames them in Jupyter."""
    text = _PROOF.sub(r'<div class="lg-written-proof">\g<0></div>', str(text))
    label = r'<strong class="lg-kicker">Exercise \1</strong>'
    return _EXERCISE.sub(rf'<div class="lg-written-exercise"><p>{label}\2</div>', text)


def _settings(page: Page, site: Site) -> dict[str, Any]:
    """What ``scripts/page.js`` is told of the page's code."""
    cells, rehearsal = code_cells(page.notebook), page.rehearsal
    sources = {name: cell.source for name, cell in cells.items()}
    left_out = {"skip-execution", "raises-exception"}
    runnable = {
        n: c.source for n, c in cells.items() if not left_out & {*c.metadata.get("tags", ())}
    }
    planned = plans(runnable, rehearsal.live, [n for n, still in rehearsal.stills.items() if still])
    about = {}
    for k, (name, source) in enumerate(sources.items()):
        # Like any saved work, an edit is named by what it is about, and not by its place.
        digest = hashlib.sha256(source.encode(errors="replace")).hexdigest()[:16]
        twin = [*sources.values()][: k + 1].count(source)
        plan = planned.get(name, {"run": "", "defines": []})
        # Only code that is shown can be changed.
        about[name] = {
            "source": "" if "/" in page.name else source,
            "work": f"code-{digest}-{twin}",
            **plan,
        }
    return {"cells": about, "drawn": rehearsal.drawn}


def _whole(
    name: str, title: str, pieces: list[Markup], around: str, site: Site, settings: dict[str, Any]
) -> str:
    own_styles = site_styles("textbook.css", "navigation.css") + static("page.css", "hand_out.css")
    in_jupyter = f"HEAD?urlpath=lab/tree/notebooks/{quote(name)}"
    links = {
        "root": root_from(name),
        "dashboards": [d for d in _IN_THE_TOP_BAR if f"dashboards/{d}.ipynb" in site.pages],
        "printable": "/" not in name,
        "binder": site.repository
        and not name.startswith(f"{HOMEWORK}/")
        and f"https://mybinder.org/v2/gh/{site.repository}/{in_jupyter}",
    }
    live = site.files and {
        "files": site.files,
        "notebook": name,
        "name": _stem(name) if name.startswith("dashboards/") else "",
        "first_script": "".join(path.read_text(encoding="utf-8") for path in _FIRST_SCRIPTS),
        "settings": settings | {"files": site.files, "version": progress.VERSION},
    }
    whole = str(html("site.page", title, (own_styles, STYLE), pieces, Markup(around), links, live))
    return whole if live else _DASHBOARD_LINK.sub(r"\1", whole)
