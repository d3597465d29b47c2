"""A student's marks, and the class's as tables."""

import io
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...core.csv_text import csv_text
from .kinds.task import Mark, Task
from .manifest import Manifest, Student

Rows = list[list[Any]]


@dataclass(frozen=True)
class Marked:
    task: Task
    mark: Mark
    points: float | None
    written: str = ""
    """The student's proof or code."""
    comment: str = ""


@dataclass(frozen=True)
class Result:
    student: Student
    marked: list[Marked]
    absence: str
    """Why there is no work to mark, if there is none."""
    refused: tuple[tuple[str, str], ...] = ()
    """The name of each file of the student's that was not graded, and why."""

    @property
    def so_far(self) -> float | None:
        given = [each.points for each in self.marked if each.points is not None]
        return round(sum(given), 9) if given else None

    @property
    def waiting(self) -> list[str]:
        return [each.task.id for each in self.marked if each.points is None]

    @property
    def total(self) -> float | None:
        """Blank until every question has a mark, so that no course site imports a false total."""
        return None if self.waiting else self.so_far

    @property
    def status(self) -> str:
        if not self.waiting:
            return "graded"
        return self.absence or f"waiting for {', '.join(self.waiting)}"


def write_csv(path: Path, rows: Iterable[Sequence[Any]], encoding: str = "utf-8-sig") -> None:
    """Excel needs the byte-order mark that this writes by default, but older Canvas rejects it."""
    with path.open("x", encoding=encoding, newline="") as file:
        file.write(csv_text(rows))


def _write_workbook(path: Path, rows: Iterable[Sequence[Any]]) -> None:
    import openpyxl

    book = openpyxl.Workbook()
    for y, row in enumerate(rows, 1):
        for x, value in enumerate(row, 1):
            cell = book.active.cell(y, x, value)
            if isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"
    book.save(data := io.BytesIO())  # on a full disk, its own zip file would print a traceback
    path.write_bytes(data.getvalue())


def _site_ids(student: Student) -> dict[str, str]:
    """The ids, with the institution's own under "number". Early manifests hold only the one id."""
    ids = student.site_ids or {"email" if "@" in student.id else "id": student.id}
    number = next((ids[kind] for kind in ("sis", "brightspace", "number") if kind in ids), None)
    return ids | ({"number": number} if number else {})


def _canvas(manifest: Manifest, results: Sequence[Result]) -> Rows:
    rows: Rows = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", manifest.title],
        ["Points Possible", "", "", "", "", manifest.points],
    ]
    namesakes = Counter(result.student.name.casefold() for result in results)
    for result in results:
        student, ids = result.student, _site_ids(result.student)
        # If no id fits, Canvas takes the first student of that name. It asks about an unknown name.
        unsure = "canvas" not in ids and namesakes[student.name.casefold()] > 1
        name = student.full_name if unsure or not student.name else student.name
        number, login = ids.get("number", ids.get("id")), ids.get("username", ids.get("email"))
        rows.append([name, ids.get("canvas"), number, login, ids.get("section"), result.total])
    return rows


def _complete(results: Sequence[Result], headings: dict[str, str]) -> Rows:
    """The columns of those ids that every student has, with their headings."""
    ids = [_site_ids(result.student) for result in results]
    kinds = [kind for kind in headings if all(kind in each for each in ids)]
    return [[each[kind] for kind in kinds] for each in (headings, *ids)]


def _moodle(manifest: Manifest, results: Sequence[Result]) -> Rows:
    """No id may be blank, since Moodle then gives the mark to the student in the row above."""
    ids = _complete(
        results, {"number": "ID number", "username": "Username", "email": "Email address"}
    )
    ids = ids if ids[0] else [["ID number"], *([result.student.id] for result in results)]
    marks: Rows = [["Name", manifest.title]]
    marks += [[r.student.name, "-" if r.total is None else r.total] for r in results]
    return [own + rest for own, rest in zip(ids, marks, strict=True)]


def _brightspace(manifest: Manifest, results: Sequence[Result]) -> Rows:
    ids = _complete(results, {"brightspace": "OrgDefinedId", "username": "Username"})
    headings = [f"{manifest.title} Points Grade", "End-of-Line Indicator"]
    marks: Rows = [headings, *([result.total, "#"] for result in results)]
    return [own + rest for own, rest in zip(ids, marks, strict=True)]


def write_gradebooks(folder: Path, manifest: Manifest, results: Sequence[Result]) -> None:
    title, questions = manifest.title, manifest.questions
    rows: Rows = [
        ["ID number", "Name", title, "Status", "Marked so far", *(q.id for q in questions)]
    ]
    for result in results:
        student, name = result.student.id, result.student.name
        points = (each.points for each in result.marked)
        rows.append([student, name, result.total, result.status, result.so_far, *points])
    write_csv(folder / "gradebook.csv", rows)
    _write_workbook(folder / "gradebook.xlsx", rows)
    write_csv(folder / "canvas.csv", _canvas(manifest, results), "utf-8")
    write_csv(folder / "moodle.csv", _moodle(manifest, results), "utf-8")
    if any("brightspace" in student.site_ids for student in manifest.students):
        write_csv(folder / "brightspace.csv", _brightspace(manifest, results), "utf-8")
