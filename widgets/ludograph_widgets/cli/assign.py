"""``ludograph assign``."""

import argparse
import json
import re
import warnings
from pathlib import Path
from typing import Any

from ludograph.core.whole_files import whole_folder

from ..course_files import lessons_folder
from .common import add_file_flags, require_empty, with_progress
from .game_options import format_spelled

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
    parser.add_argument(
        "--paper", action="store_true", help="also write papers to print, and their solutions"
    )
    parser.add_argument(
        "--online",
        action="store_true",
        help="also write one web page for the class, and a personal code for each student",
    )
    parser.add_argument(
        "--url", help="with --online: where the page will be, so that each student gets a link"
    )
    parser.add_argument(
        "--codes", type=Path, help="with --online: an earlier codes.csv, whose codes stay the same"
    )
    add_file_flags(parser)
    parser.set_defaults(run=_assign)


def _file_of(assignment: Path) -> Path:
    ready = {path.stem: path for path in sorted(lessons_folder().glob("assignments/*.toml"))}
    if assignment.is_file() or (assignment.exists() and str(assignment) not in ready):
        return assignment
    if str(assignment) not in ready:
        raise ValueError(f"{assignment} is neither a file nor one of {', '.join(ready)}")
    return ready[str(assignment)]


def _check_online_flags(options: argparse.Namespace) -> None:
    for flag in ("url", "codes"):
        if getattr(options, flag) and not options.online:
            raise ValueError(f"--{flag} goes with --online")
    if options.url and not re.fullmatch(r"https?://[^\s#]+", options.url):
        raise ValueError(
            f"--url takes an address such as https://example.org/week3/, not {options.url!r}"
        )


def _write_site(folder: Path) -> None:
    from ..site.export.fetching import Unavailable
    from ..site.export.folder import write_site

    print("Building the web page. The first time, this fetches Python for browsers.", flush=True)
    try:
        write_site(folder / "online", folder / "site", True, "", lambda _: None)
    except Unavailable as lack:
        warnings.warn(f"the web page was not built, because {lack}", stacklevel=1)


def _say_how_to_publish(folder: Path) -> None:
    online, site = folder / "online", folder / "site"
    if site.exists():
        print(f"Or put {site} on any web host, for the whole class.")
    else:
        print(
            f"Or build a page for the whole class: ludograph export {site} --course {online} --live"
        )
    print(f"To host that page yourself: ludograph serve {online} --host 0.0.0.0")
    print(f"It asks each student for their own code, from {folder / 'private' / 'codes.csv'}.")


def _assign(options: argparse.Namespace) -> int:
    # These are slow to import, and no other command needs them.
    from ludograph.course.assignments import nbgrader_course, notebooks
    from ludograph.course.assignments.codes import codes_for, write_codes
    from ludograph.course.assignments.dealer import EVERYONE, Dealer
    from ludograph.course.assignments.gradebook import write_csv
    from ludograph.course.assignments.roster import read_roster
    from ludograph.course.assignments.spec import read_assignment
    from ludograph.course.assignments.variety import notes_on

    from ..assignments.pages import write_papers
    from ..site.pages import HOMEWORK

    _check_online_flags(options)
    with format_spelled("graph_format = "):
        assignment = read_assignment(_file_of(options.assignment), options.encoding)
    roster = read_roster(options.roster, options.encoding)
    for note in roster.notes:
        print(f"{options.roster.name}: {note}")
    require_empty(folder := options.output or Path(assignment.id))
    codes = codes_for(roster, options.codes, options.encoding)
    dealer = Dealer(assignment, options.rules_text)
    dealt = (dealer.deal(*each) for each in with_progress(list(roster.items()), "Dealing"))
    students = [roster.identified(student) for student in dealt]
    manifest = dealer.manifest(students)
    with whole_folder(folder) as draft:
        private = draft / "private"
        if options.nbgrader:
            source = notebooks.source_notebook(manifest, dealer.deal(EVERYONE, ""))
            nbgrader_course.write_course(private / "nbgrader", manifest, source)
        solutions = notebooks.solutions_notebook(manifest)
        notebooks.write_notebook(private / "solutions.ipynb", solutions)
        (private / "manifest.json").write_text(json.dumps(manifest.table()), encoding="utf-8")
        if options.paper:
            write_papers(private, manifest, with_progress(students, "Typesetting"))
            rows = [[s.id, s.name, q.id, "", ""] for s in students for q in manifest.questions]
        else:
            proofs = [question for question in manifest.questions if question.by_lecturer]
            rows = [[s.id, s.name, q.id, "", ""] for q in proofs for s in students]
        headings = ["Student ID", "Name", "Question", "Points", "Comment"]
        write_csv(private / "marks.csv", [headings, *rows])
        for student in with_progress(students, "Writing"):
            file = draft / "students" / f"{student.owner.stem}.ipynb"
            notebooks.write_notebook(file, notebooks.student_notebook(manifest, student))
        if options.online:
            write_codes(private / "codes.csv", students, codes, options.url or "")
            page = draft / "online" / HOMEWORK / f"{manifest.id}.ipynb"
            notebooks.write_notebook(page, notebooks.homework_notebook(manifest, codes))
            _write_site(draft)
    private = folder / "private"
    for note in notes_on(manifest):
        print(f"Note: {note}")
    if assignment.seed == _PUBLIC_SEED:
        print("Note: anyone can find this seed, and so the answers. For credit, choose your own.")
    print(f"Give each student their own notebook from {folder / 'students'} ({len(students)}).")
    if options.online:
        _say_how_to_publish(folder)
    print(f"Keep {private} to yourself: it holds the answers, and grading needs it.")
    if options.nbgrader:
        print(f"Or release {private / 'nbgrader'}, where everyone has the same instances.")
    if options.paper:
        print(f"Print {private / 'papers.html'} from a browser, on one side of each sheet.")
        print(f"Mark from paper-solutions.html, fill in {private / 'marks.csv'}, and run:")
        print(f"  ludograph grade {folder} --marks {private / 'marks.csv'}")
    return 0
