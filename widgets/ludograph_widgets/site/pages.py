"""Which notebooks of a course are the site's pages."""

import re
from pathlib import Path

HOME = "dashboards/home.ipynb"
PLAYGROUND = "dashboards/playground.ipynb"


def pages_in(folder: Path) -> set[str]:
    found = (*folder.glob("*.ipynb"), *folder.glob("dashboards/*.ipynb"))
    return {path.relative_to(folder).as_posix() for path in found}


def page_named(folder: Path, name: str) -> str:
    """The page that a lesson's number, a notebook's name or its path stands for."""
    pages = sorted(pages_in(folder))
    if HOME not in pages:
        raise ValueError(f"{folder} is not a copy of the course: it has no {HOME}")
    number = re.fullmatch(r"([0-9]+)([a-z]?)", name)
    for page in pages:
        path = Path(page)
        numbered = number and path.name.startswith(f"{int(number[1]):02}{number[2]}-")
        if numbered or name in (page, path.name, path.stem):
            return page
    raise ValueError(
        f"the course has no page {name!r}: give a lesson's number or a notebook's name"
    )
