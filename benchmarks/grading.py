"""Time ``ludograph grade`` on generated classes: python benchmarks/grading.py [SIZE ...]

Each student hands in a notebook, in one zip. Two answers in five are played at random, so that
feedback has boards to draw and the opponent meets positions that it has not seen.
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from ludograph import Record
from ludograph.course.assignments import kinds
from ludograph.course.assignments.answers import MIME
from ludograph.course.assignments.manifest import read_manifest
from ludograph.course.assignments.opponent import Opponent
from ludograph.records.saved_format import encode_move


def ludograph(*arguments: object) -> tuple[float, float]:
    """The wall-clock and CPU seconds of a command in a new process."""
    began, before = time.monotonic(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [sys.executable, "-m", "ludograph_widgets.cli", *map(str, arguments)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.monotonic() - began, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def answer(task: kinds.Task, dice: random.Random) -> object:
    if task.by_lecturer:
        return "A proof."
    if isinstance(task, kinds.BuildGraph) or dice.random() < 0.6:
        return task.instance.answer
    if isinstance(task, kinds.FindPairing | kinds.ForbiddenSubgraph):
        return task.instance.answer[1:]
    game, whole = task.game, isinstance(task, kinds.WinGame)
    if task.guessable:
        return dice.choice(game.players if isinstance(task, kinds.WhoWins) else (2, 3, 4))
    record, opponent = Record(game), Opponent(game)
    while not (position := record.position).over and (whole or not record.moves):
        own = position.turn == game.first
        record = record.after(dice.choice(position.moves) if own else opponent.choose(position))
    return list(map(encode_move, record.moves))


def hand_in(folder: Path) -> None:
    manifest, dice = read_manifest(folder / "set/private/manifest.json"), random.Random(0)
    with zipfile.ZipFile(folder / "class.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for student in manifest.students:
            name = f"{manifest.id}-{student.id}.ipynb"
            notebook = json.loads((folder / "set/students" / name).read_bytes())
            answers = {
                task.id: {"value": answer(task, dice), "instance": task.fingerprint, "time": ""}
                for task in student.tasks
                if not task.in_code
            }
            data = {MIME: {**notebook["metadata"]["ludograph"], "answers": answers}}
            notebook["cells"][1]["outputs"] = [{"output_type": "display_data", "data": data}]
            archive.writestr(name, json.dumps(notebook))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[300, 3000])
    parser.add_argument("--assignment", default="colouring")
    options = parser.parse_args()
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            rows = "".join(f"{k:05},Student {k}\n" for k in range(size))
            (folder / "roster.csv").write_text(f"id,name\n{rows}")
            setting = ludograph(
                "assign", options.assignment, folder / "roster.csv", "-o", folder / "set"
            )
            hand_in(folder)
            grading = ludograph("grade", folder / "set", folder / "class.zip")
        for name, (wall, cpu) in (("assign", setting), ("grade", grading)):
            print(f"{size} students, {name}: {wall:.1f} s ({cpu:.1f} CPU s)", flush=True)


if __name__ == "__main__":
    main()
