"""The CPU seconds that each lesson takes to open: a new Jupyter kernel, its imports and every cell.

    uv run python benchmarks/lesson_opening.py [19 20 ...]

Exits with status 1 if a lesson is over the budget.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from ludograph_widgets.course_files import lessons_folder

BUDGET = 4.0
SPENT = "import os; print(sum(os.times()[:4]))"


def seconds_to_open(lesson: Path) -> float:
    notebook = nbformat.read(lesson, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(SPENT))
    with tempfile.TemporaryDirectory() as folder:
        client = NotebookClient(notebook, resources={"metadata": {"path": folder}})
        client.execute(stderr=subprocess.DEVNULL)
    return float(notebook.cells[-1].outputs[0].text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", default=[""], help="by default, every lesson")
    wanted, slowest = tuple(parser.parse_args().numbers), 0.0
    for lesson in sorted(lessons_folder().glob("[0-9][0-9]*-*.ipynb")):
        if lesson.name.startswith(wanted):
            slowest = max(slowest, seconds := seconds_to_open(lesson))
            print(f"{seconds:5.1f}  {lesson.stem}{'  OVER' * (seconds > BUDGET)}", flush=True)
    return int(slowest > BUDGET)


if __name__ == "__main__":
    raise SystemExit(main())
