"""Which answer each of the lecturer's marks was given for.

``marks.csv`` cannot say, so each run of ``grade`` notes the answers and the marks that it saw.
"""

import json
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from ...core.whole_files import write_whole
from ...records.versions import check_version, parse_json
from .formats import VERSION, Table, digest, entry, parsed, within

FILE_NAME = "marks-history.json"


class Standing(Enum):
    """How a mark stands to the answer that is now handed in."""

    CURRENT = auto()
    OUTDATED = auto()
    """It was given for an earlier answer."""
    UNSURE = auto()
    """The answer and its mark have both changed since the last run."""


@dataclass(frozen=True)
class _Seen:
    """Each field is a digest, or empty for nothing."""

    answer: str = ""
    mark: str = ""
    marked: str = ""
    """The answer that the mark was given for."""


class MarkHistory:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._seen: dict[str, dict[str, _Seen]] = {}
        if path.exists():
            with within(f"{path} (delete it to take every mark as it stands)"):
                data = parse_json(path.read_bytes())
                table = check_version(data, "ludograph_marks_history", "a history", VERSION)
                for student, seen in entry(table, "students", dict[str, Table]).items():
                    self._seen[student] = {q: parsed(_Seen, entry(seen, q, Table)) for q in seen}

    def note(
        self, student: str, question: str, answer: str, points: float | None, comment: str
    ) -> Standing:
        """Note what this run sees. ``answer`` is a digest, or empty if there is no answer."""
        last = self._seen.setdefault(student, {}).get(question, _Seen())
        mark = "" if points is None else digest(float(points), comment)
        standing, marked = Standing.CURRENT, last.marked
        if mark != last.mark:
            # A first mark is for the answer that the last run put before the lecturer.
            marked = (answer or last.answer) if last.mark else (last.answer or answer)
            if mark and last.mark and answer not in ("", last.answer):
                standing = Standing.UNSURE
        if mark and answer not in ("", marked):
            standing = Standing.OUTDATED
        self._seen[student][question] = _Seen(answer or last.answer, mark, marked)
        return standing

    def save(self) -> None:
        students = {
            student: {question: vars(each) for question, each in seen.items()}
            for student, seen in self._seen.items()
        }
        table = {"ludograph_marks_history": VERSION, "students": students}
        write_whole(self._path, json.dumps(table).encode())
