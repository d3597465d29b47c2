"""Which notebooks of a course are the site's pages."""

import re
from pathlib import Path

HOME = "dashboards/home.ipynb"
PLAYGROUND = "dashboards/playground.ipynb"
HOMEWORK = "homework"
"""The folder for the pages that ``assign --online`` writes."""


def pages_in(folder: Path) -> set[str]:
    found = (
        path for part in ("", "dashboards", HOMEWORK) for path in (folder / part).glob("*.ipynb")
    )
    return {path.relative_to(folder).as_posix() for path in found}


def front_page(folder: Path) -> str:
    """The home page. A folder that holds only homework opens on that."""
    pages = pages_in(folder)
    homework = sorted(page for page in pages if page.startswith(f"{HOMEWORK}/"))
    if HOME in pages or homework:
        return HOME if HOME in pages else homework[0]
    raise ValueError(f"{folder} is not a copy of the course: it has no {HOME}")


def page_named(folder: Path, name: str | None) -> str:
    """The page that a lesson's number, a notebook's name or its path stands for."""
    pages, front = sorted(pages_in(folder)), front_page(folder)
    if name is None:
        return PLAYGROUND if PLAYGROUND in pages else front
    number = re.fullmatch(r"([0-9]+)([a-z]?)", name)
    for page in pages:
        path = Path(page)
        numbered = number and path.name.startswith(f"{int(number[1]):02}{number[2]}-")
        if numbered or name in (page, path.name, path.stem):
            return page
    raise ValueError(
        f"the course has no page {name!r}: give a lesson's number or a notebook's name"
    )
