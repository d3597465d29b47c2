"""The terms of ``glossary.ipynb``. docs/writing-lessons.md gives its format."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ludograph.paper import lesson_number

_ENTRY = re.compile(
    r"^- \*\*(?P<name>.+?)\.?\*\* (?P<meaning>.+?)"
    r"(?: \((?P<lessons>\d+[a-z]?(?:, \d+[a-z]?)*)\))?(?: *<!-- *as:(?P<words>.*?)-->)? *$",
    re.MULTILINE,
)


class Term(NamedTuple):
    name: str
    meaning: str
    words: list[str]
    """What is marked in a lesson."""
    lesson: str
    """The number of the lesson that introduces it, or nothing."""

    @property
    def introduced(self) -> tuple[int, str]:
        return lesson_number(self.lesson or "0")


def sections_in(folder: Path) -> dict[str, list[Term]]:
    """Each section's terms, by its heading. A course may have no glossary."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        cells = json.loads((folder / "glossary.ipynb").read_bytes())["cells"]
        texts = ("".join(cell["source"]) for cell in cells)
        return {
            heading[1].strip(): [_term(entry) for entry in _ENTRY.finditer(text)]
            for text in texts
            if (heading := re.match(r"## (.+)", text))
        }
    return {}


def _term(entry: re.Match[str]) -> Term:
    listed = re.sub(r"\$.*?\$", "", entry["name"]) if entry["words"] is None else entry["words"]
    words = [each.strip() for each in listed.split(", ") if each.strip()]
    return Term(entry["name"], entry["meaning"], words, (entry["lessons"] or "").partition(",")[0])
