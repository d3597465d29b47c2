"""Hand work to nbgrader, and take its marks back."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import nbformat

from .answers import Work, file_stem
from .manifest import Manifest
from .notebooks import strategies_in, strategies_notebook, write_notebook


def write_course(folder: Path, manifest: Manifest, source: Any) -> None:
    write_notebook(folder / "source" / manifest.id / f"{manifest.id}.ipynb", source)
    limits = (task.seconds * len(task.games) for task in strategies_in(manifest))
    settings = (
        'c = get_config()\nc.CourseDirectory.course_id = "ludograph"\n'
        f"c.ExecutePreprocessor.timeout = {round(max(limits, default=0)) + 30}\n"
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


def marks_in(folder: Path, manifest: Manifest) -> dict[str, dict[str, float]]:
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
        return {
            submission.student_id: {
                grade.name: grade.score
                for notebook in submission.notebooks
                for grade in notebook.grades
                if grade.manual_score is not None or grade.auto_score is not None
            }
            for submission in submissions
        }
