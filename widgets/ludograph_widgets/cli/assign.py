"""``ludograph assign``."""

import argparse
import json
from pathlib import Path
from typing import Any

from ..course_files import lessons_folder
from .progress import with_progress
from .rules_file import add_rules_flag, running_rules

_PUBLIC_SEED = "change this to words of your own"


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("assign", help="write a notebook for each student on a roster")
    parser.add_argument("assignment", type=Path, help="a TOML file, or a ready one such as balance")
    parser.add_argument("roster", type=Path, help="a CSV or .xlsx table with ids and names")
    parser.add_argument("--output", "-o", type=Path, help="a new folder (default: the id)")
    parser.add_argument(
        "--nbgrader",
        action="store_true",
        help="also write one nbgrader source notebook, with the same instances for everyone",
    )
    add_rules_flag(parser)
    parser.set_defaults(run=_assign)


def require_empty(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise ValueError(f"{folder} is not empty: choose a new folder with --output")


def _file_of(assignment: Path) -> Path:
    ready = {path.stem: path for path in sorted(lessons_folder().glob("assignments/*.toml"))}
    if assignment.is_file() or (assignment.exists() and str(assignment) not in ready):
        return assignment
    if str(assignment) not in ready:
        raise ValueError(f"{assignment} is neither a file nor one of {', '.join(ready)}")
    return ready[str(assignment)]


def _assign(options: argparse.Namespace) -> int:
    # These are slow to import, and no other command needs them.
    from ludograph.course.assignments.gradebook import write_csv
    from ludograph.course.assignments.manifest import EVERYONE, Dealer, paper_of
    from ludograph.course.assignments.roster import read_roster
    from ludograph.course.assignments.spec import read_assignment
    from ludograph.course.assignments.variety import notes_on

    from ..assignments import course_folder, notebooks
    from ..assignments.answer_store import stem_of

    assignment = read_assignment(_file_of(options.assignment))
    roster = read_roster(options.roster)
    require_empty(folder := options.output or Path(assignment["id"]))
    with running_rules(options.rules) as rules:
        dealer = Dealer(assignment, rules)
        students = [dealer.deal(*each) for each in with_progress(list(roster.items()), "Dealing")]
        manifest, private = dealer.manifest(students), folder / "private"
        if options.nbgrader:
            source = notebooks.source_notebook(manifest, dealer.deal(EVERYONE, ""))
            course_folder.write_course(private / "nbgrader", manifest, source)
    notebooks.write_notebook(private / "solutions.ipynb", notebooks.solutions_notebook(manifest))
    (private / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    proofs = [question["id"] for question in manifest["questions"] if question["kind"] == "proof"]
    rows = [[student, name, proof, "", ""] for proof in proofs for student, name in roster.items()]
    write_csv(
        private / "marks.csv", [["Student ID", "Name", "Question", "Points", "Comment"], *rows]
    )
    for student in with_progress(students, "Writing"):
        file = folder / "students" / f"{stem_of(paper_of(manifest, student))}.ipynb"
        notebooks.write_notebook(file, notebooks.student_notebook(manifest, student))
    for note in notes_on(manifest):
        print(f"Note: {note}")
    if assignment["seed"] == _PUBLIC_SEED:
        print("Note: anyone can find this seed, and so the answers. For credit, choose your own.")
    print(f"Give each student their own notebook from {folder / 'students'} ({len(students)}).")
    print(f"Keep {private} to yourself: it holds the answers, and grading needs it.")
    if options.nbgrader:
        print(f"Or release {private / 'nbgrader'}, where everyone has the same instances.")
    return 0
