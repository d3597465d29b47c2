"""Hand work to nbgrader, and take its marks back."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import nbformat

from .answers import Work, file_stem
from .kinds.task import Mark, Task
from .manifest import Manifest
from .notebooks import strategies_in, strategies_notebook, write_notebook
from .verdicts import VERDICT_KEY, read_verdict


class Autograded(NamedTuple):
    points: float
    mark: Mark
    """The reason for them."""


def write_course(folder: Path, manifest: Manifest, source: Any) -> None:
    write_notebook(folder / "source" / manifest.id / f"{manifest.id}.ipynb", source)
    limits = (task.seconds * len(task.games) for task in strategies_in(manifest))
    settings = (
        'c = get_config()\nc.CourseDirectory.course_id = "ludograph"\n'
        f"c.ExecutePreprocessor.timeout = {round(max(limits, default=0)) + 30}\n"
        # What a library writes past Python could reach the cell after the test has cleared it.
        'c.ExecutePreprocessor.extra_arguments = ["--IPKernelApp.capture_fd_output=False"]\n'
    )
    (folder / "nbgrader_config.py").write_text(settings, encoding="utf-8")


def _submitted(folder: Path, work: Work) -> Path:
    name = work.owner.assignment
    return folder / "submitted" / file_stem(work.owner.student) / name / f"{name}.ipynb"


def write_submitted(folder: Path, manifest: Manifest, handed_in: Iterable[Work]) -> None:
    """A course that holds only the students' strategy cells, ready for ``nbgrader autograde``."""
    write_course(folder, manifest, strategies_notebook(manifest))
    for work in handed_in:
        if work.code:
            write_notebook(_submitted(folder, work), strategies_notebook(manifest, work.code))


def code_changed(folder: Path, manifest: Manifest, work: Work) -> bool:
    """Whether the student has handed in other code since ``write_submitted`` wrote the course."""
    if not (work.code and (path := _submitted(folder, work)).is_file()):
        return False
    marked = {cell.source for cell in nbformat.read(path, 4).cells}
    return not marked.issuperset(
        cell.source
        for cell in strategies_notebook(manifest, work.code).cells
        if cell.metadata.get("nbgrader", {}).get("solution")
    )


def marks_in(folder: Path, manifest: Manifest) -> dict[str, dict[str, Autograded]]:
    """Each student's points for each question that nbgrader has finished marking."""
    try:
        from nbgrader.api import Gradebook, MissingEntry
    except ImportError:
        raise ValueError(
            "--nbgrader needs nbgrader: install Ludograph's extra of that name"
        ) from None
    if not (database := folder / "gradebook.db").is_file():
        raise ValueError(f"{database} does not exist: run nbgrader autograde in {folder} first")
    with Gradebook(f"sqlite:///{database}") as book:
        try:
            submissions = book.find_assignment(manifest.id).submissions
        except MissingEntry:
            raise ValueError(f"{database} has no assignment {manifest.id}") from None
        tasks = {task.id: task for task in manifest.questions}
        marks: dict[str, dict[str, Autograded]] = {}
        for submission in submissions:
            outputs = _outputs(folder / "autograded" / submission.student_id, manifest.id)
            marks[submission.student_id] = {
                grade.name: Autograded(grade.score, _reason(tasks[grade.name], grade, outputs))
                for notebook in submission.notebooks
                for grade in notebook.grades
                if grade.name in tasks and (grade.manual_score, grade.auto_score) != (None, None)
            }
        return marks


def _outputs(students_folder: Path, name: str) -> dict[str, list[Any]]:
    """What each cell showed when nbgrader ran it, by nbgrader's name for the cell."""
    if not (path := students_folder / name / f"{name}.ipynb").is_file():
        return {}
    cells = nbformat.read(path, 4).cells
    return {c.metadata.get("nbgrader", {}).get("grade_id"): c.get("outputs", []) for c in cells}


def _reason(task: Task, grade: Any, outputs: dict[str, list[Any]]) -> Mark:
    if grade.manual_score is not None:
        return Mark(None, "Marked by the lecturer, in nbgrader.")
    if grade.score >= task.points:
        return Mark(None, "It passed every test.")
    # An error in the student's own cell explains whatever the test then found.
    for output in (*outputs.get(f"{task.id}--code", ()), *outputs.get(task.id, ())):
        if output.output_type == "error":
            return Mark(None, f"The code stopped with {output.ename}: {output.evalue[:300]}")
        if verdict := read_verdict(task, output.get("metadata", {}).get(VERDICT_KEY)):
            return verdict
    return Mark(None, "Marked by nbgrader, whose own feedback gives the reason.")
