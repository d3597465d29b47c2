"""A student's marks, and the class's as tables."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .kinds.task import Mark, Task
from .manifest import Manifest, Student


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


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return f"'{value}" if value.startswith(("=", "+", "-", "@", "\t", "\r")) else value
    return "" if value is None else f"{value:.12g}"


def write_csv(path: Path, rows: Iterable[Sequence[Any]]) -> None:
    with path.open("x", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows(map(_cell, row) for row in rows)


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


def write_gradebooks(folder: Path, manifest: Manifest, results: Sequence[Result]) -> None:
    title, questions = manifest.title, manifest.questions
    rows: list[list[Any]] = [
        ["ID number", "Name", title, "Status", "Marked so far", *(q.id for q in questions)]
    ]
    canvas: list[list[Any]] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title],
        ["Points Possible", "", "", "", "", manifest.points],
    ]
    for result in results:
        student, name = result.student.id, result.student.name
        points = (each.points for each in result.marked)
        rows.append([student, name, result.total, result.status, result.so_far, *points])
        canvas.append([name, "", student, "", "", result.total])
    write_csv(folder / "gradebook.csv", rows)
    write_csv(folder / "canvas.csv", canvas)
    _write_workbook(folder / "gradebook.xlsx", rows)
