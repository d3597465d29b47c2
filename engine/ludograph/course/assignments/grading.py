"""Mark a class's work, by the computer, by nbgrader and by the lecturer."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from . import nbgrader_course
from .answers import Work, file_stem
from .gradebook import Marked, Result, write_gradebooks
from .kinds.task import Mark
from .manifest import Manifest, Student
from .mark_history import MarkHistory, Standing
from .nbgrader_course import Autograded
from .roster import OwnMarks
from .submissions import Collection, Problem, collect

_DOUBTS = {
    Standing.OUTDATED: (
        "the answer has changed since you gave it {:g}, so that mark is left out. "
        "Read the new answer, then change the mark or its comment"
    ),
    Standing.UNSURE: "your new mark of {:g} counts, but the answer is new too: check it",
}
_FOR_NOTHING = "your mark of {:g} counts, but no answer was handed in: check its row"


def grade_class(
    manifest: Manifest,
    students: Iterable[Student],
    submissions: Path | None,
    folder: Path,
    manual: dict[str, OwnMarks],
    history: MarkHistory,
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
        result = _grade(student, work, by_nbgrader, found.refused.get(who, []))
        all_seen = bool(submissions and (work or not by_nbgrader))
        result, doubts = _with_own_marks(result, work, manual.get(who, {}), history, all_seen)
        results.append(result)
        problems += _problems(result, ", ".join(found.files.get(who, ())), doubts)
    problems += [(who, "nbgrader marked this student, who is not in the manifest") for who in auto]
    if code_waits:  # everyone goes in, so that the new course alone is enough to merge
        nbgrader_course.write_submitted(folder / "nbgrader", manifest, found.work.values())
    write_gradebooks(folder, manifest, results)
    return results, problems


def _grade(
    student: Student, work: Work | None, auto: dict[str, Autograded], refused: list[Problem]
) -> Result:
    """Our own marks, and nbgrader's where we have none."""
    absence = ""
    if work is None:
        absence = "the submission could not be graded" if refused else "no submission"
    elif not work.answers and not all(task.in_code for task in student.tasks):
        absence = "no answers were saved in the submission"
    marked = []
    for task in student.tasks:
        mark, written = Mark(None, f"Not marked: {absence}."), ""
        if work and (task.in_code or not absence):
            mark, written = task.mark(work), task.written(work)
        points = None if mark.share is None else task.points_for(mark.share)
        if points is None and task.id in auto:
            points, mark = auto[task.id]
        marked.append(Marked(task, mark, points, written))
    return Result(student, marked, absence, tuple(refused))


def _with_own_marks(
    result: Result, work: Work | None, manual: OwnMarks, history: MarkHistory, all_seen: bool
) -> tuple[Result, list[str]]:
    """The lecturer's marks come first. The list says which of them may be slips.

    Unless ``all_seen``, the student's work may be elsewhere: on paper, or in nbgrader.
    """
    marked, doubts = [], []
    for each in result.marked:
        task, mark = each.task, each.mark
        own, comment = manual.get(task.id, (None, ""))
        answer = task.answer_digest(work) if work else ""
        standing = history.note(result.student.id, task.id, answer, own, comment)
        if standing is Standing.OUTDATED:
            mark = Mark(None, "This answer is new, and the lecturer has yet to mark it.")
            marked.append(replace(each, mark=mark, points=None))
        elif own is None:
            marked.append(replace(each, comment=comment))
        else:
            before = "" if each.points is None else f"{mark.words} "
            mark = replace(mark, words=f"{before}Marked by the lecturer.")
            marked.append(replace(each, mark=mark, points=own, comment=comment))
        if standing in _DOUBTS:
            doubts.append(f"{task.id}: {_DOUBTS[standing].format(own)}")
        elif own is not None and all_seen and not answer and (own or result.absence):
            doubts.append(f"{task.id}: {_FOR_NOTHING.format(own)}")
    return replace(result, marked=marked), doubts


def _problems(result: Result, files: str, doubts: list[str]) -> list[Problem]:
    name = f"{result.student.id} {result.student.name}".strip()
    problems = [(name, doubt) for doubt in doubts]
    if result.absence:
        return problems + ([(files or name, result.absence)] if result.so_far is None else [])
    return problems + [
        (files or name, f"{each.task.id}: {each.mark.words}")
        for each in result.marked
        if each.mark.refused or (each.points is None and not each.written)
    ]
