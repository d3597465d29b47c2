"""Time the solver on Hex: Hein's puzzles, and every first move of the small boards.

    uv run python benchmarks/hex.py [--puzzles FILE] [--sizes 4 5 6] [--seconds 60]

Each board gets new vertex names and a new order, so the solver sees only a graph.
"""

import argparse
import json
import random
import time
from pathlib import Path

import networkx as nx
from solver_cases import solved_within

import ludograph as lg
from ludograph.solver import Analyser
from ludograph.solver.kernel.machine import forget
from ludograph.solver.provers import prover_for

PUZZLES = Path(__file__).parents[2] / "shared" / "truth" / "hex-puzzles.json"


def disguised(game: lg.VertexSwitching, seed: int) -> tuple[lg.VertexSwitching, dict[str, int]]:
    """The same game on a shuffled graph, and each cell's new name."""
    rng, count = random.Random(seed), len(game.vertices)
    name = dict(zip(game.vertices, rng.sample(range(count), count), strict=True))
    graph = nx.empty_graph(count)
    graph.add_edges_from(rng.sample([(name[u], name[v]) for u, v in game.edges], len(game.edges)))
    preset = {name[cell]: owner for cell, owner in game.start.marks.items()}
    terminals = name["s"], name["t"]
    return lg.VertexSwitching(graph, terminals, game.start.turn, preset=preset), name


def empty_the_table() -> None:
    forget()
    lg.solve(lg.balance.hex_game(2))  # starts the solver again


def time_puzzles(path: Path, seconds: float, labellings: int) -> None:
    print("Puzzle  size  winner  slowest CPU s  its nodes")
    for puzzle in json.loads(path.read_text(encoding="utf-8"))["puzzles"]:
        board = lg.balance.hex_game(puzzle["size"], puzzle["black"], puzzle["white"])
        runs = []
        for seed in range(labellings):
            empty_the_table()
            game, began = disguised(board, seed)[0], time.process_time()
            value = solved_within(game, seconds)
            winner = value.winner if value.exact else "open"
            runs.append((time.process_time() - began, prover_for(game).nodes, winner))
        took, nodes, _ = max(runs)
        winners = "/".join(sorted({str(run[2]) for run in runs}))
        print(f"{puzzle['puzzle']:6} {puzzle['size']:5}  {winners:6} {took:14.3f} {nodes:10,}")


def time_first_moves(n: int, seconds: float) -> None:
    empty_the_table()
    board = lg.balance.hex_game(n)
    (game, name), began = disguised(board, 0), time.process_time()
    analyser, longest, last = Analyser(game), 0.0, time.process_time()
    for _ in analyser.steps():
        now = time.process_time()
        longest, last = max(longest, now - last), now
        if now - began > seconds:
            break
    analysis = analyser.analysis
    values = [analysis[lg.Move(vertex=name[cell])] for cell in board.start.free]
    print(
        f"\n{n}x{n}: {sum(value.exact for value in values)} of {n * n} first moves in "
        f"{last - began:.2f} CPU s and {prover_for(game).nodes:,} nodes; "
        f"the longest slice took {1000 * longest:.0f} ms. W wins, . loses, ? is open."
    )
    signs = ["?" if not v.exact else "W" if v.winner == "Short" else "." for v in values]
    for row in range(n):
        print(" " * row + " ".join(signs[row * n : (row + 1) * n]), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--puzzles", type=Path, default=PUZZLES, help="left out if it is missing")
    parser.add_argument("--labellings", type=int, default=5, help="of each puzzle")
    parser.add_argument("--sizes", type=int, nargs="*", default=[4, 5, 6])
    parser.add_argument(
        "--seconds", type=float, default=60, help="of CPU, for each puzzle and each size"
    )
    asked = parser.parse_args()
    if asked.puzzles.exists():
        time_puzzles(asked.puzzles, asked.seconds, asked.labellings)
    else:
        print(f"No puzzles at {asked.puzzles}")
    for size in asked.sizes:
        time_first_moves(size, asked.seconds)
