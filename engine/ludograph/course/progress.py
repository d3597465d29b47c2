"""A learner's saved work: its format, its files, and the table of a class."""

import json
import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeAlias, TypedDict

from ..core.json_types import fits
from ..core.text import decode
from ..records.versions import check_version, parse_json

VERSION = 1
MOST_BYTES = 8_000_000
SUFFIX = ".work.json"
"""Of the file that keeps a notebook's work, in place of ``.ipynb``."""


class Entry(TypedDict):
    """What one widget holds."""

    state: Any
    done: bool
    """Whether it is an exercise or a proof that was once finished. Starting again keeps this."""
    changed: float
    """Seconds since 1970."""


Pages: TypeAlias = dict[str, dict[str, Entry]]
"""By the notebook's path in the course, then by the widget's name."""


def to_json(pages: Pages, learner: str = "") -> str:
    return json.dumps({"ludograph_work": VERSION, "learner": learner, "pages": pages})


def from_bytes(data: bytes) -> tuple[Pages, str]:
    """The pages, and the learner's name if the file has one."""
    if len(data) > MOST_BYTES:
        raise ValueError(f"a progress file has at most {MOST_BYTES // 10**6} MB")
    parsed = check_version(parse_json(decode(data)), "ludograph_work", "a progress file", VERSION)
    pages, learner = parsed.get("pages"), parsed.get("learner", "")
    for fault in _faults(pages, learner):
        raise ValueError(f"this progress file is damaged: {fault}")
    return pages, learner  # type: ignore[return-value]


def is_entry(entry: Any) -> bool:
    """Python reads NaN as a number, but a browser cannot, and no work would be later than it."""
    return fits(entry, Entry) and abs(entry["changed"]) < math.inf


def _faults(pages: Any, learner: Any) -> Iterator[str]:
    if not isinstance(learner, str):
        yield f'"learner" must be a name in quotation marks, not {json.dumps(learner):.40}'
    if not fits(pages, dict[str, dict[str, Any]]):
        yield '"pages" must hold the work of each page'
        return
    for page, entries in pages.items():
        for name in (name for name, entry in entries.items() if not is_entry(entry)):
            wanted = 'just a "state", true or false for "done", and a number for "changed"'
            yield f"{name!r:.60} in {page!r:.60} must have {wanted}"


def merged(old: Entry | None, new: Entry) -> Entry:
    """The later state wins, and nothing that was done becomes undone."""
    later = new if old is None or new["changed"] >= old["changed"] else old
    return {**later, "done": new["done"] or bool(old and old["done"])}


def count_done(entries: dict[str, Entry]) -> int:
    return sum(entry["done"] for entry in entries.values())


def class_table(files: Iterable[Path]) -> tuple[list[list[Any]], list[str]]:
    """A row for each file and a column for each page; and why any file was left out."""
    learners, problems = [], []
    for path in files:
        try:
            with path.open("rb") as file:
                pages, name = from_bytes(file.read(MOST_BYTES + 1))
        except (ValueError, OSError) as error:
            problems.append(f"{path.name}: {error}")
        else:
            done = {page: count_done(entries) for page, entries in pages.items()}
            learners.append((name.strip() or path.stem, path.name, done))
    columns = sorted({page for _, _, done in learners for page in done})
    headings = [page.removesuffix(".ipynb") for page in columns]
    rows: list[list[Any]] = [["Learner", "File", *headings, "All"]]
    for name, file_name, done in sorted(learners, key=lambda each: (each[0].casefold(), each[1])):
        rows.append([name, file_name, *map(done.get, columns), sum(done.values())])
    return rows, problems
