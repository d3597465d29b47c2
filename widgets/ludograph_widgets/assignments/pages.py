"""Feedback for each student, and the class summary, as HTML that needs nothing else."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import mean, median

from ludograph.course.assignments.answers import file_stem
from ludograph.course.assignments.gradebook import Result
from ludograph.course.assignments.manifest import Manifest
from ludograph.course.assignments.submissions import Problem

from ..drawing.html_figure import figure_html
from ..markup import html


def write_pages(
    folder: Path,
    manifest: Manifest,
    results: list[Result],
    problems: list[Problem],
    progress: Callable[[list[Result]], Iterable[Result]],
) -> None:
    def write(name: str, page: str) -> None:
        # A submission's text may hold half of a surrogate pair.
        (folder / name).write_text(page, encoding="utf-8", errors="replace")

    (folder / "feedback").mkdir()
    students = []
    for result in progress(results):
        name = f"feedback/{file_stem(result.student.id)}.html"
        write(name, html("feedback.student", manifest, result, figure_html))
        link = html("feedback.link", name, result.student.id)
        so_far = "" if result.so_far is None else f"{result.so_far:g}"
        students.append((link, result.student.name, so_far, result.status))
    counts = Counter(result.status for result in results).most_common()
    totals = [result.total for result in results if result.total is not None]
    statuses, middle = [(n, status) for status, n in counts], median(totals) if totals else None
    questions = _hardest_first(manifest, results)
    summary = html("feedback.summary", manifest, statuses, middle, questions, problems, students)
    write("summary.html", summary)
    if any(question.by_lecturer for question in manifest.questions):
        write("proofs.html", html("feedback.proofs", manifest, results))


def _hardest_first(manifest: Manifest, results: list[Result]) -> list[Sequence[object]]:
    rows = []
    for k, task in enumerate(manifest.questions):
        given = [p for result in results if (p := result.marked[k].points) is not None]
        share = mean(given) / task.points if given and task.points else None
        bar = "–" if share is None else html("feedback.meter", share)
        counts = len(given), sum(p >= task.points for p in given), given.count(0)
        name = task.id if task.id == f"q{task.number}" else f"{task.number} ({task.id})"
        rows.append((2 if share is None else share, k, (name, task.kind, bar, *counts)))
    return [row for *_, row in sorted(rows)]
