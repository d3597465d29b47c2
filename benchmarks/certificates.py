"""The size of some certificates, and the time to make and to check each.

    uv run --group dev python benchmarks/certificates.py

It rewrites the table in docs/certificates.md, and fails if a check takes over a minute. Times are
CPU seconds. Making starts with the solver's table empty, and includes one check. The check that is
timed is the separate file in a new Python, with no packages.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import networkx as nx

import ludograph as lg
from ludograph.certificates.certificate import CHECKER
from ludograph.colouring.claims.evidence import two_nets
from ludograph.solver.kernel.machine import forget, machine

PAGE = Path(__file__).parents[1] / "docs" / "certificates.md"
MOST_SECONDS_TO_CHECK = 60


def caterpillar(spine: int) -> nx.Graph:
    """A path, with two leaves at each inner vertex."""
    graph = nx.path_graph(spine)
    graph.add_edges_from((v, f"{v}{leaf}") for v in range(1, spine - 1) for leaf in "ab")
    return graph


def games() -> dict[str, lg.Game]:
    petersen = lg.graphs["generalised-petersen"]
    return {
        "Total domination, Heawood graph": lg.TotalDomination(lg.graphs["heawood"]()),
        "Total domination, GP(7,1), Staller first": lg.TotalDomination(petersen(7, 1), "Staller"),
        "Edge colouring [A,A], mini lobster, 3 colours": lg.EdgeColouring(
            lg.graphs["mini-lobster"](), 3, skipper="Alice"
        ),
        "Edge colouring [A,A], two nets, 3 colours": lg.EdgeColouring(
            two_nets(), 3, skipper="Alice"
        ),
        "Vertex colouring, caterpillar of 14, 3 colours": lg.VertexColouring(caterpillar(6), 3),
        "Edge-balance, K5": lg.EdgeBalance(nx.complete_graph(5)),
        "Hex, 4×4": lg.balance.hex_game(4),
        "Total domination, GP(20,2)": lg.TotalDomination(petersen(20, 2)),
        "Vertex colouring, 4×4 grid, 4 colours": lg.VertexColouring(nx.grid_2d_graph(4, 4), 4),
        "Edge-balance, K6": lg.EdgeBalance(nx.complete_graph(6)),
        "Hex, 5×5": lg.balance.hex_game(5),
    }


def row(name: str, game: lg.Game, file: Path) -> str:
    forget()
    machine()
    began = time.process_time()
    certificate = lg.prove(game, seconds=None)
    making = time.process_time() - began
    certificate.save(file)
    before = os.times()
    subprocess.run([sys.executable, "-I", "-S", CHECKER, file], check=True, capture_output=True)
    after = os.times()
    checking = sum(after[2:4]) - sum(before[2:4])
    if checking > MOST_SECONDS_TO_CHECK:
        raise SystemExit(f"{name} took {checking:.0f} s to check")
    size = f"{certificate.lemmas:,} | {file.stat().st_size / 1000:,.0f}"
    return f"| {name} | {certificate.value} | {size} | {making:.2f} | {checking:.2f} |"


def main() -> None:
    lines = ["| Game | Proves | Lemmas | kB | Making, s | Checking, s |", "|---" * 6 + "|"]
    with tempfile.TemporaryDirectory() as folder:
        for name, game in games().items():
            lines.append(row(name, game, Path(folder, "proof.json")))
            print(lines[-1], flush=True)
    table = "\n".join(lines)
    page = PAGE.read_text(encoding="utf-8")
    PAGE.write_text(re.sub(r"\| Game \| Proves \| Lemmas.*(\n\|.*)*", table, page), "utf-8")


if __name__ == "__main__":
    main()
