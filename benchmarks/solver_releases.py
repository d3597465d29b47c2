"""Time the solver beside another installation of Ludograph, such as the last release.

    uv run python benchmarks/solver_releases.py OTHER_PYTHON [FIRST_SEED]

The two take turns on each position, from an empty table. It stops if they disagree.
"""

import json
import runpy
import subprocess
import sys
import time
from importlib import import_module
from importlib.util import find_spec
from statistics import geometric_mean, median

from solver_cases import CASES, CLOSE_GAMES

import ludograph as lg

GRAPHS, LABELLINGS = 12, 5
BUILDERS = CLOSE_GAMES | {
    f"{family}: {case.name}": case.game for family, cases in CASES.items() for case in cases
}


def answer() -> None:
    """Solve each game that is asked for, in whichever installation runs this."""
    runpy.run_module("ludograph.solver.kernel")
    place = "ludograph.solver.kernel."
    # Version 1 kept its table in `memory`.
    table = import_module(place + ("machine" if find_spec(place + "machine") else "memory"))
    sys.stdout.flush()
    for line in sys.stdin:
        name, seed = json.loads(line)
        table.forget()
        lg.solve(lg.EdgeBalance(lg.graphs["path"]()))  # makes the new table
        game, began = BUILDERS[name](seed), time.process_time()
        score = lg.solve(game).score
        print(json.dumps([score, time.process_time() - began]), flush=True)


class Installation:
    def __init__(self, python: str) -> None:
        pipe, command = subprocess.PIPE, [python, __file__]
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        self.process.stdout.readline()

    def solve(self, name: str, seed: int) -> tuple[int, float]:
        print(json.dumps([name, seed]), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


def compare(other_python: str, first_seed: str = "0") -> None:
    other, ours = Installation(other_python), Installation(sys.executable)
    ratios = []
    for name in BUILDERS:
        close, theirs, mine = name in CLOSE_GAMES, [], []
        for seed in range(int(first_seed), int(first_seed) + (GRAPHS if close else LABELLINGS)):
            (expected, before), (score, now) = other.solve(name, seed), ours.solve(name, seed)
            assert score == expected, (name, seed)
            theirs.append(before)
            mine.append(now)
        before, now = map(geometric_mean if close else median, (theirs, mine))
        print(f"{before:9.5f} s {now:9.5f} s {before / now:6.2f}x  {name}", flush=True)
        if close:
            ratios.append(before / now)
    print(f"On the close games this one is {geometric_mean(ratios):.1f} times as fast.")


if __name__ == "__main__":
    compare(*sys.argv[1:]) if sys.argv[1:] else answer()
