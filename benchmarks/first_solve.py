"""Time a first solve against importing networkx, in new processes with an empty home folder.

uv run python benchmarks/first_solve.py
"""

import os
import subprocess
import sys
import tempfile
from statistics import median

PROGRAM = """
from time import perf_counter as now
began = now()
import networkx as nx
networkx = now()
import ludograph as lg
ludograph = now()
assert lg.solve(lg.EdgeBalance(nx.petersen_graph())).exact
print(networkx - began, ludograph - networkx, now() - ludograph)
"""


def times() -> list[float]:
    with tempfile.TemporaryDirectory() as home:
        fresh = {**os.environ, **dict.fromkeys(["HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"], home)}
        printed = subprocess.check_output([sys.executable, "-c", PROGRAM], env=fresh, cwd=home)
    return [float(number) for number in printed.split()]


if __name__ == "__main__":
    networkx, ludograph, solve = map(median, zip(*(times() for _ in range(9)), strict=True))
    print(f"Importing networkx: {networkx:.3f} s")
    print(f"Then importing ludograph: {ludograph:.3f} s, {ludograph / networkx:.2f} times that")
    print(f"Then the first solve: {solve:.3f} s, {solve / networkx:.2f} times that")
