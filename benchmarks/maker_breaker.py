"""Time the solver on Maker–Breaker games: cliques, tic-tac-toe and domination.

    uv run python benchmarks/maker_breaker.py [CPU_SECONDS [WORD]]

Each game is solved with either player first, from an empty table, with its cells in a random order.
Only the games whose names hold WORD are run.
"""

import random
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

import networkx as nx
from solver_cases import shuffled, solved_within

import ludograph as lg
from ludograph.solver.kernel.machine import forget
from ludograph.solver.provers import prover_for


def in_a_row(side: int, dimensions: int, length: int, first: str) -> lg.Game:
    cells = list(product(range(side), repeat=dimensions))
    lines = {
        frozenset(
            tuple(x + k * dx for x, dx in zip(cell, step, strict=True)) for k in range(length)
        )
        for cell in cells
        for step in product((-1, 0, 1), repeat=dimensions)
        if any(step)
    }
    board = nx.empty_graph(random.Random(0).sample(cells, len(cells)))
    return lg.MakerBreaker(
        board, sorted(sorted(line) for line in lines if line <= set(cells)), first
    )


def games() -> Iterator[tuple[str, Callable[..., lg.Game], tuple[str, ...]]]:
    players = lg.MakerBreaker.players
    for k, sizes in (3, (5, 6, 7, 8, 16)), (4, (5, 6, 7, 8, 9, 10)), (5, (8, 9)):
        for n in sizes:
            rules = partial(lg.MakerBreaker, shuffled(nx.complete_graph(n), 0), f"{k}-cliques")
            yield f"K{k} game on K{n}", rules, players
    for n in 7, 8, 9:
        rules = partial(lg.MakerBreaker, nx.complete_graph(n), "triangles", bias={"Breaker": 2})
        yield f"K3 game on K{n}, Breaker takes 2", rules, players
    for n in 6, 7, 8:
        rules = partial(lg.MakerBreaker, nx.complete_graph(n), "hamilton-cycles")
        yield f"Hamilton cycle game on K{n}", rules, players
    for side, dimensions, length in (
        (4, 2, 4),
        (5, 2, 5),
        (5, 2, 4),
        (6, 2, 5),
        (4, 3, 4),
        (11, 2, 4),
    ):
        name = "x".join([str(side)] * dimensions) + f", {length} in a row"
        yield name, partial(in_a_row, side, dimensions, length), players
    graphs = {
        "path of 127": nx.path_graph(127),
        "path of 128": nx.path_graph(128),
        "cycle of 63": nx.cycle_graph(63),
        "cycle of 127": nx.cycle_graph(127),
        "cycle of 128": nx.cycle_graph(128),
        **{
            f"grid {a}x{b}": nx.grid_2d_graph(a, b)
            for a, b in [(7, 7), (8, 8), (3, 41), (11, 11), (8, 16)]
        },
        "cube of dimension 7": nx.hypercube_graph(7),
        "random tree of 128": nx.random_labeled_tree(128, seed=0),
        "binary tree of 127": nx.balanced_tree(2, 6),
        "random cubic, 128": nx.random_regular_graph(3, 128, seed=0),
        "random 4-regular, 127": nx.random_regular_graph(4, 127, seed=0),
    }
    for name, graph in graphs.items():
        for cls in lg.MakerBreakerDomination, lg.TotalDomination:
            yield f"{cls.title}, {name}", partial(cls, shuffled(graph, 0)), cls.players


def main(seconds: str = "10", word: str = "") -> None:
    for name, rules, players in games():
        if word not in name:
            continue
        print(f"{name:50}", end="")
        for first in players:
            forget()
            lg.solve(lg.MakerBreakerDomination(nx.path_graph(100)))  # starts the solver again
            game, began = rules(first=first), time.process_time()
            value = solved_within(game, float(seconds))
            took, nodes = time.process_time() - began, prover_for(game).nodes
            winner = value.winner if value.exact else "open"
            print(f" | {first} first: {winner:9} {took:6.3f} s {nodes:9,} nodes", end="")
        print(flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
