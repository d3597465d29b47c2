"""Feedback, the class summary and papers to print, as HTML that needs nothing else."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from statistics import mean, median

from ludograph.course.assignments.answers import file_stem
from ludograph.course.assignments.gradebook import Result
from ludograph.course.assignments.manifest import Manifest, Student
from ludograph.course.assignments.submissions import Problem

from ..markup import html
from .figures import figure


def write_papers(folder: Path, manifest: Manifest, students: Iterable[Student]) -> None:
    papers, solutions = [], []
    for student in students:
        papers.append(html("paper.questions", manifest, student, figure))
        solutions.append(html("paper.solutions", manifest, student, figure))
    _write(folder / "papers.html", html("paper.document", manifest.title, papers))
    title = f"{manifest.title}: solutions"
    _write(folder / "paper-solutions.html", html("paper.document", title, solutions))


def write_feedback(folder: Path, manifest: Manifest, result: Result) -> None:
    _write(folder / _address(result), html("feedback.student", manifest, result, figure))


def write_summary(
    folder: Path, manifest: Manifest, results: list[Result], problems: list[Problem]
) -> None:
    statuses = [(n, status) for status, n in Counter(r.status for r in results).most_common()]
    totals = [result.total for result in results if result.total is not None]
    figures = statuses, median(totals) if totals else None, _hardest_first(manifest, results)
    summary = html("feedback.summary", manifest, *figures, problems, map(_row, results))
    _write(folder / "summary.html", summary)
    if any(question.by_lecturer for question in manifest.questions):
        _write(folder / "proofs.html", html("feedback.proofs", manifest, results))


def _write(path: Path, page: str) -> None:
    path.parent.mkdir(exist_ok=True)
    # A submission's text may hold half of a surrogate pair.
    path.write_text(page, encoding="utf-8", errors="replace")


def _address(result: Result) -> str:
    return f"feedback/{file_stem(result.student.id)}.html"


def _row(result: Result) -> tuple[str, ...]:
    so_far = "" if result.so_far is None else f"{result.so_far:g}"
    link = html("feedback.link", _address(result), result.student.id)
    return link, result.student.name, so_far, result.status


def _hardest_first(manifest: Manifest, results: list[Result]) -> list[tuple[object, ...]]:
    rows = []
    for k, task in enumerate(manifest.questions):
        given = [p for result in results if (p := result.marked[k].points) is not None]
        share = mean(given) / task.points if given and task.points else None
        bar = "–" if share is None else html("feedback.meter", share)
        counts = len(given), sum(p >= task.points for p in given), given.count(0)
        name = task.id if task.id == f"q{task.number}" else f"{task.number} ({task.id})"
        rows.append((2 if share is None else share, k, (name, task.kind, bar, *counts)))
    return [row for *_, row in sorted(rows)]
