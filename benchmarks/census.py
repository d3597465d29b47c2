"""How the census scales: the outcomes of the cubic graphs, on local processes and on Dask.

    uv run --group dev python benchmarks/census.py [VERTICES]

It needs nauty. The graphs are listed first, and that time is reported apart.
"""

import sys
import time
from typing import Any

from distributed import Client

import ludograph as lg


def timed(codes: list[str], executor: Any) -> float:
    began = time.monotonic()
    result = lg.census(codes, lg.domination.outcome, executor)
    took = time.monotonic() - began
    print(*(f"{answer} {result.counts[answer]:,}" for answer in result.answers), end=": ")
    return took


def main(vertices: str = "18") -> None:
    began = time.monotonic()
    codes = list(lg.geng(f"-c -d3 -D3 {vertices}"))
    print(f"geng listed {len(codes):,} graphs in {time.monotonic() - began:.0f} s")
    lg.census(codes[:500], lg.domination.outcome, 1)  # starts the solver and its imports
    print(f"one process, {(alone := timed(codes, 1)):.1f} s")
    print(f"two processes, {(took := timed(codes, 2)):.1f} s, {alone / took:.2f} times as fast")
    for count in (1, 2):
        local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
        with Client(n_workers=count, **local) as client:
            took = timed(codes, client)
        print(f"Dask with {count} workers, {took:.1f} s, {alone / took:.2f} times as fast")


if __name__ == "__main__":
    main(*sys.argv[1:])
