"""``ludograph progress``."""

import argparse
from pathlib import Path
from typing import Any

from ludograph.course.progress import class_table


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("progress", help="turn learners' progress files into one table")
    parser.add_argument("folder", type=Path, help="the files handed in; it may have subfolders")
    parser.add_argument(
        "--output", "-o", type=Path, default=Path("progress.csv"), help="default: %(default)s"
    )
    parser.set_defaults(run=_tabulate)


def _tabulate(options: argparse.Namespace) -> int:
    from ludograph.course.assignments.gradebook import write_csv

    if not options.folder.is_dir():
        raise ValueError(f"{options.folder} is not a folder")
    found = (path for path in sorted(options.folder.rglob("*")) if path.is_file())
    rows, problems = class_table(path for path in found if not path.name.startswith("."))
    for problem in problems:
        print(f"Left out {problem}")
    if len(rows) == 1:
        raise ValueError(f"{options.folder} holds no progress file")
    write_csv(options.output, rows)
    print(f"Wrote {options.output}: how much each of {len(rows) - 1} has finished, page by page.")
    return 0
