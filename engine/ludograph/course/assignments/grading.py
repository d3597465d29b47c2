"""Mark a class's work, by the computer, by nbgrader and by the lecturer."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from . import nbgrader_course
from .answers import Work, file_stem
from .gradebook import Marked, Result, write_gradebooks
from .kinds.task import Mark
from .manifest import Manifest, Student
from .roster import OwnMarks
from .submissions import Collection, Problem, collect


def grade_class(
    manifest: Manifest,
    students: Iterable[Student],
    submissions: Path | None,
    folder: Path,
    manual: dict[str, OwnMarks],
    course: Path | None,
) -> tuple[list[Result], list[Problem]]:
    """Each student's result, and the problems that the lecturer should look at.

    The gradebooks go into ``folder``, with a course for nbgrader if any code has yet to be run.
    """
    auto = nbgrader_course.marks_in(course, manifest) if course else {}
    found = collect(submissions, manifest) if submissions else Collection()
    results, problems, code_waits = [], found.problems, False
    for student in students:
        who = student.id
        work, by_nbgrader = found.work.get(who), auto.pop(file_stem(who), None) or auto.pop(who, {})
        if course and work and nbgrader_course.code_changed(course, manifest, work):
            problems.append((who, "nbgrader's marks are for older code, and were left out"))
            by_nbgrader = {}
        code_waits |= bool(work and work.code and not by_nbgrader)
        results.append(result := _grade(student, work, manual.get(who, {}), by_nbgrader))
        problems += _problems(result, ", ".join(found.files.get(who, ())))
    problems += [(who, "nbgrader marked this student, who is not in the manifest") for who in auto]
    folder.mkdir(parents=True, exist_ok=True)
    if code_waits:  # everyone goes in, so that the new course alone is enough to merge
        nbgrader_course.write_submitted(folder / "nbgrader", manifest, found.work.values())
    write_gradebooks(folder, manifest, results)
    return results, problems


def _grade(student: Student, work: Work | None, manual: OwnMarks, auto: dict[str, float]) -> Result:
    """The lecturer's marks come before nbgrader's, and those before our own."""
    absence = "no submission" if work is None else ""
    if work and not work.answers and not all(task.in_code for task in student.tasks):
        absence = "no answers were saved in the submission"
    marked = []
    for task in student.tasks:
        mark, written = Mark(None, f"Not marked: {absence}."), ""
        if work and (task.in_code or not absence):
            mark, written = task.mark(work), task.written(work)
        points = None if mark.share is None else task.points_for(mark.share)
        if points is None and task.id in auto:
            points, mark = auto[task.id], Mark(None, "Marked by nbgrader: see its feedback.")
        own, comment = manual.get(task.id, (None, ""))
        if own is not None:
            before = "" if mark.share is None else f"{mark.words} "
            points, mark = own, replace(mark, words=f"{before}Marked by the lecturer.")
        marked.append(Marked(task, mark, points, written, comment))
    return Result(student, marked, absence)


def _problems(result: Result, files: str) -> list[Problem]:
    who = files or f"{result.student.id} {result.student.name}".strip()
    if result.absence:
        return [(who, result.absence)] if result.so_far is None else []
    return [
        (who, f"{each.task.id}: {each.mark.words}")
        for each in result.marked
        if each.mark.refused or (each.points is None and not each.written)
    ]
