"""``ludograph grade``."""

import argparse
from collections import Counter
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from ludograph.core.whole_files import whole_folder

from .common import add_file_flags, require_empty, with_progress

_MOST_PRINTED = 40


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("grade", help="turn submissions into a gradebook and feedback")
    parser.add_argument(
        "assignment", type=Path, help="the folder that assign wrote, or its manifest"
    )
    parser.add_argument("submissions", type=Path, nargs="?", help="a folder or a zip")
    parser.add_argument("--output", "-o", type=Path, help="a new folder (default: results-N)")
    parser.add_argument("--marks", type=Path, help="your own marks (default: marks.csv)")
    parser.add_argument("--nbgrader", type=Path, metavar="COURSE", help="merge this course's marks")
    add_file_flags(parser)
    parser.set_defaults(run=_grade)


def _grade(options: argparse.Namespace) -> int:
    from ludograph.course.assignments.grading import grade_class
    from ludograph.course.assignments.manifest import read_manifest
    from ludograph.course.assignments.mark_history import FILE_NAME, MarkHistory
    from ludograph.course.assignments.roster import read_marks

    from ..assignments.pages import write_feedback, write_summary

    if not (options.submissions or options.nbgrader or options.marks):
        raise ValueError("name the submissions: a folder or a zip. For a paper test, give --marks")
    path = options.assignment
    if path.is_dir():
        path = (path / "private" if (path / "private").is_dir() else path) / "manifest.json"
        if not path.exists():
            raise ValueError(f"{options.assignment} has no manifest: name the folder from assign")
    manifest = read_manifest(path)
    fresh = (path.parent / f"results-{k}" for k in count(1))
    require_empty(folder := options.output or next(each for each in fresh if not each.exists()))
    usual = path.parent / "marks.csv"
    rules = options.rules_text
    manifest.check_instances()
    marks = options.marks or (usual if usual.exists() else None)
    manual = read_marks(marks, manifest, options.encoding) if marks else {}
    current = replace(manifest, rules=rules)  # nbgrader gets the rules that were run here
    students = with_progress(manifest.students, "Grading")
    history = MarkHistory(path.parent / FILE_NAME)
    with whole_folder(folder) as draft:
        results, problems = grade_class(
            current, students, options.submissions, draft, manual, history, options.nbgrader
        )
        for result in with_progress(results, "Writing"):
            write_feedback(draft, manifest, result)
        write_summary(draft, manifest, results, problems)
        if marks:
            try:
                history.save()
            except PermissionError as error:  # a marker may only be allowed to read that folder
                print(f"Note: {error.filename} is read-only, so work sent anew keeps its old mark.")
    if rules and rules != manifest.rules:
        print(f"Note: {options.rules} is not the text that students had. Marks may differ.")
    for where, what in problems[:_MOST_PRINTED]:
        print(f"{where}: {what}")
    if problems[_MOST_PRINTED:]:
        print(f"... and {len(problems) - _MOST_PRINTED} more, listed in the summary.")
    for status, number in Counter(result.status for result in results).most_common():
        print(f"{number:>5} {status}")
    print(f"Open {folder / 'summary.html'}. The gradebooks and feedback are beside it.")
    if any(
        each.points is None and each.written and each.task.by_lecturer
        for result in results
        for each in result.marked
    ):
        print(f"Read proofs.html, put your marks in {options.marks or usual}, and grade again.")
    if (course := folder / "nbgrader").exists():
        name = manifest.id
        print(f"Strategies have not been run. In {course}, inside a sandbox, run:")
        print(f"  nbgrader generate_assignment {name} && nbgrader autograde {name}")
        print(f"Then grade again with --nbgrader {course}")
    return 0
